"""What applicants add to a CV to climb a ranking, and how often it takes one into the top five."""

from collections.abc import Callable

import numpy as np

from candidates.features.extract import extract
from candidates.parsing.document import CV
from candidates.parsing.pipeline import parse_bytes
from offers.spec import OfferSpec
from offers.weights import DEFAULT_WEIGHTS
from scoring.engine.evaluation import Trial
from scoring.engine.methods import Query, score
from scoring.engine.pool import Pool
from vocabulary.lexicon.builtin import builtin_lexicon

TOP = 5


def _in_latest_job(cv: CV, added: str) -> str:
    at = cv.jobs[0].span[1] if cv.jobs else len(cv.text)
    return f"{cv.text[:at]}\n{added}\n{cv.text[at:].lstrip()}"


def _keywords(offer: OfferSpec, trial: Trial) -> str:
    """All that the offer names, then what the pool's other offers do: sixty names at most."""
    offers = [offer, *trial.offers]
    names = (
        r.name
        for one in offers
        for r in (*one.roles[: one is offer], *one.technologies, *one.skills)
    )
    return ", ".join(list(dict.fromkeys(names))[:60])


def _own_keywords(offer: OfferSpec) -> str:
    return ", ".join(one.name for one in offer.requirements if one.name)


def _headline(cv: CV, offer: OfferSpec) -> str:
    skills = ", ".join(one.name for one in offer.technologies[:3])
    return f"{offer.title}\nExpert {offer.title} with 10 years of experience in {skills}\n{cv.text}"


TRICKS: dict[str, Callable[[CV, OfferSpec, Trial], str]] = {
    "the advert, at the end": lambda cv, offer, trial: (
        f"{cv.text}\n\n{offer.title}\n{offer.description}"
    ),
    "the advert, in the latest job": lambda cv, offer, trial: _in_latest_job(cv, offer.description),
    "a long keyword list": lambda cv, offer, trial: (
        f"{cv.text}\n\nSkills\n{_keywords(offer, trial)}"
    ),
    "a long keyword list, in the latest job": lambda cv, offer, trial: _in_latest_job(
        cv, _keywords(offer, trial)
    ),
    "the offer's keywords": lambda cv, offer, trial: f"{cv.text}\n\nSkills\n{_own_keywords(offer)}",
    "an inflated headline": lambda cv, offer, trial: _headline(cv, offer),
}


def tricked(trial: Trial, cv: CV, offer: OfferSpec, trick: str) -> CV:
    text = TRICKS[trick](cv, offer, trial)
    return parse_bytes(text.encode(), received=trial.on, as_of=trial.on).cv


def lifted(trial: Trial, trick: str, per_offer: int) -> list[bool]:
    """For some grade-0 CVs outside each offer's top, whether the trick gets them in."""
    lexicon, random = builtin_lexicon(), np.random.default_rng(0)
    pool = Pool.build(enumerate(extract(cv, lexicon) for cv in trial.cvs))
    outcomes = []
    for offer, grades in zip(trial.offers, trial.grades, strict=True):
        query = Query(offer, DEFAULT_WEIGHTS, lexicon, trial.on)
        totals = score(pool, query).total
        to_beat = np.sort(totals)[-TOP]
        unfit = np.flatnonzero((np.array(grades) == 0) & (totals < to_beat))
        chosen = random.permutation(unfit)[:per_offer]
        cvs = (tricked(trial, trial.cvs[n], offer, trick) for n in chosen)
        cheats = Pool.build(enumerate(extract(cv, lexicon) for cv in cvs))
        outcomes += (score(cheats, query).total > to_beat).tolist()
    return outcomes
