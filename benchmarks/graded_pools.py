"""The pools of CVs with graded offers: real ones from the outside data, and the invented ones."""

import tomllib
from datetime import date
from pathlib import Path

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from candidates.features.extract import extract
from candidates.intake.batch import list_files
from offers.drafting.advert import draft_offer
from offers.spec import EducationRequirement, OfferSpec, RoleRequirement, SkillRequirement
from offers.syone import read_offer
from offers.weights import Weights
from scoring.engine.evaluation import Trial, measure
from scoring.engine.evidence.constants import Constants
from scoring.engine.labelled import read_trial
from scoring.engine.methods import Query, score
from scoring.engine.pool import Pool
from vocabulary.lexicon.builtin import builtin_lexicon

DATES = {"it-a": date(2019, 9, 1), "it-b": date(2019, 9, 1), "trades": date(2017, 9, 1)}
GIVEN, ADDED, KEPT_ASIDE = "its own", "added", "kept aside"  # the last are in no fit and no test
FROM_ADVERTS = ", from adverts"
_WRITTEN = Path(__file__).with_name("graded_offers")
_ROOT = Path(__file__).parent.parent

Vector = NDArray[np.float64]


def read_sample() -> Trial:
    return read_trial(_ROOT / "recruit" / "sample", builtin_lexicon(), date(2026, 12, 1), print)


def read_untidy() -> list[Trial]:
    """Short CVs with broken columns, lost dates and skills only in lists."""
    folders = sorted((_ROOT / "tests" / "fixtures" / "untidy").glob("*/qrels.tsv"))
    return [read_trial(one.parent, builtin_lexicon(), date(2027, 1, 1), print) for one in folders]


def read_pools(data: Path) -> dict[tuple[str, str], Trial]:
    """By pool and set of offers. Of the offers that come with a pool, only trades have adverts."""
    pools = {}
    for name, on in DATES.items():
        folder = data / "graded" / name
        pools[name, GIVEN] = trial = read_trial(folder, builtin_lexicon(), on, print)
        if (folder / "forms").exists():
            forms = (folder / "forms" / f"{offer}.json" for offer in trial.names)
            offers = [read_offer(one.read_bytes()) for one in forms]
            pools[name, GIVEN] = structs.replace(trial, offers=offers)
            pools[name, GIVEN + FROM_ADVERTS] = trial
        for offers, written in ((ADDED, _WRITTEN), (KEPT_ASIDE, _WRITTEN / "kept-aside")):
            pools[name, offers] = forms_only = _with_offers(written, folder, trial)
            adverts = (f"{one.title}\n\n{one.description}" for one in forms_only.offers)
            drafts = [draft_offer(one, builtin_lexicon()) for one in adverts]
            pools[name, offers + FROM_ADVERTS] = structs.replace(forms_only, offers=drafts)
    return pools


def _with_offers(offers: Path, folder: Path, trial: Trial) -> Trial:
    written = tomllib.loads((offers / f"{folder.name}.toml").read_text("utf-8"))["offer"]
    stems = [Path(file).stem for file in list_files([folder / "cvs"])]
    grades = (
        {stem: grade for grade in (1, 2, 3) for stem in one[f"grade_{grade}"].split()}
        for one in written
    )
    return structs.replace(
        trial,
        names=[one["title"] for one in written],
        offers=[*map(_as_form, written)],
        grades=[[given.get(stem, 0) for stem in stems] for given in grades],
    )


def _as_form(written: dict) -> OfferSpec:
    years = written.get("skill_years", {})
    must = (SkillRequirement(name, years.get(name)) for name in written["must"])
    nice = (SkillRequirement(name, required=False) for name in written["nice"])
    return OfferSpec(
        written["title"],
        written["advert"],
        roles=(RoleRequirement(written["role"], written.get("years")),),
        education=(EducationRequirement(written["degree"]),) if "degree" in written else (),
        skills=(*must, *nice),
    )


class Graded:
    """A pool, indexed once."""

    def __init__(self, trial: Trial, weight: float = 1) -> None:
        self.trial, self.weight = trial, weight
        self._pool = Pool.build(enumerate(extract(cv, builtin_lexicon()) for cv in trial.cvs))

    def totals(self, constants: Constants, weights: Weights) -> Vector:
        """By offer and CV."""
        queries = (
            Query(offer, weights, builtin_lexicon(), self.trial.on, constants=constants)
            for offer in self.trial.offers
        )
        return np.array([score(self._pool, query).total for query in queries])

    def ndcg(self, constants: Constants, weights: Weights) -> Vector:
        totals = zip(self.totals(constants, weights), self.trial.grades, strict=True)
        return np.array([measure(*one)[0] for one in totals])
