"""What can be learnt from the CVs that a recruiter selected."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import scipy
from msgspec import Struct

from candidates.parsing.document import CV
from scoring.engine.text.encoding import visible_text
from scoring.engine.text.likeness import Stems, Values, likeness
from scoring.engine.text.study import permutation_p, sampled
from scoring.engine.text.word_counts import hashed
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.folding import fold

FEWEST_SELECTED = 3
VARIANT = "cosine-tfidf"
MOST_TERMS = 20
LONGEST_TERM = 80
SMALLEST_GAP = 0.25  # between the shares of the selected and of the others who have a term
MOST_CHANCE = 0.1  # that a group drawn by lot would have as many holders of a term
MOST_CHOSEN = 500  # more would cost memory and hardly move the mean

KindAndName = tuple[Kind, str]


class DistinguishingTerm(Struct):
    kind: Kind
    name: str
    selected: int
    others: int


class Traits(NamedTuple):
    stems: Stems
    terms: Sequence[KindAndName]


def resemblance(cvs: Sequence[Traits], rows: Sequence[int] | None = None) -> Values:
    """Each of `rows` against every CV: the mean of the likeness of wording and that of terms.

    Wording alone mostly finds CVs in the same language and template; terms are the same in all.
    """
    terms = [hashed(f"{kind} {name}" for kind, name in cv.terms) for cv in cvs]
    by_wording = likeness([cv.stems for cv in cvs], [VARIANT], rows)[VARIANT]
    return (by_wording + likeness(terms, [VARIANT], rows, influence=(1, 0, 0))[VARIANT]) / 2


def like_the_chosen(cvs: Sequence[Traits], chosen: Sequence[int]) -> Values:
    """Each CV's mean resemblance to the chosen ones but itself, in percent."""
    rows = list(chosen[:MOST_CHOSEN])
    scores = resemblance(cvs, rows)
    scores[np.arange(len(rows)), rows] = 0
    compared = len(rows) - np.bincount(rows, minlength=len(cvs))
    return np.round(100 * scores.sum(axis=0) / np.maximum(compared, 1), 4)


def pattern_p(cvs: Sequence[Traits], selected: Sequence[bool]) -> float | None:
    """The permutation test over the selected and the rejected CVs."""
    rows = sampled(selected)
    return permutation_p(resemblance([cvs[row] for row in rows]), np.array(selected)[rows])


def job_titles(cv: CV) -> list[str]:
    """Those that are short, and hold nothing of the person's identity."""
    text = visible_text(cv)
    titles = (
        " ".join(job.title.text.replace("\0", "").split())
        for job in cv.jobs
        if job.title and text[slice(*job.title.span)] == cv.text[slice(*job.title.span)]
    )
    return list(dict.fromkeys(title for title in titles if 1 < len(title) <= LONGEST_TERM))


def terms_of(cv: CV, lexicon: Lexicon) -> list[KindAndName]:
    """Only what an offer could ask for: a town or a hobby must never become a requirement."""
    text = visible_text(cv)
    found: list[KindAndName] = [
        ("technology", one.name) for one in lexicon.find("technology", text)
    ]
    degrees = (entry.degree.text for entry in cv.education if entry.degree)
    found += [("area", one.name) for degree in degrees for one in lexicon.find("area", degree)]
    for language in cv.languages:
        found += [("language", one.name) for one in lexicon.find("language", language.name.text)]
    for title in job_titles(cv):
        found += [("role", one.name) for one in lexicon.find("role", title)] or [("role", title)]
    for skill in cv.skills:
        name = " ".join(text[slice(*skill.name.span)].replace("\0", "").split())
        unlisted = not lexicon.find("technology", name) and not lexicon.lookup("language", name)
        if unlisted and 2 < len(name) <= LONGEST_TERM:
            found.append(("technology", name))
    return list(dict.fromkeys(found))


def distinguishing_terms(
    selected: Sequence[Collection[KindAndName]], others: Sequence[Collection[KindAndName]]
) -> list[DistinguishingTerm]:
    """Terms that several of the selected share, those least likely by chance first."""
    spelling = {(kind, fold(name)): name for terms in selected for kind, name in terms}
    inside, outside = (
        Counter(key for terms in group for key in {(kind, fold(name)) for kind, name in terms})
        for group in (selected, others)
    )
    terms = [
        DistinguishingTerm(key[0], spelling[key], holders, outside[key])
        for key, holders in inside.items()
        if others
        and holders >= 2
        and holders / len(selected) - outside[key] / len(others) >= SMALLEST_GAP
    ]
    everyone = len(selected) + len(others)
    by_chance = scipy.stats.hypergeom.sf(
        [term.selected - 1 for term in terms],
        everyone,
        [term.selected + term.others for term in terms],
        len(selected),
    )
    ranked = sorted(zip(by_chance, terms, strict=True), key=lambda one: (one[0], one[1].name))
    return [term for chance, term in ranked if chance <= MOST_CHANCE][:MOST_TERMS]
