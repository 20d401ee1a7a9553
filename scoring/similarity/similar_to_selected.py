"""A second look at an offer: who resembles the selected, and what sets the selected apart."""

from dataclasses import dataclass, field
from typing import cast, get_args

import msgspec
import numpy as np

from offers import spec
from offers.models import Offer
from scoring.engine.query import section_of
from scoring.engine.text.feedback import FEWEST_SELECTED, DistinguishingTerm
from scoring.engine.text.study import verdict
from scoring.similarity.runs import Applicants, RunScores
from scoring.similarity.selected import read_likeness
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.store import current_lexicon
from vocabulary.text.folding import fold

LISTED = 15


@dataclass
class SecondLook:
    selected: int
    run_scores: RunScores | None = None  # None until enough candidates are selected
    verdict: str = ""
    resembling: list[tuple[int, float]] = field(default_factory=list)  # candidate and percent
    among_selected: float | None = None
    terms: list[tuple[DistinguishingTerm, bool]] = field(default_factory=list)  # and: asked for?


def second_look(offer: Offer) -> SecondLook:
    applicants = Applicants(offer)
    look = SecondLook(int(applicants.selected.sum()))
    if look.selected < FEWEST_SELECTED:
        return look
    look.run_scores = read_likeness(offer, applicants, applicants.ids)
    totals, findings = look.run_scores.totals, look.run_scores.findings
    if not findings:
        return look
    look.verdict = verdict(findings["p"])
    if np.isfinite(among := totals[applicants.selected]).all():
        look.among_selected = float(among.mean())
    others = np.flatnonzero(~applicants.selected & (totals > 0))
    rows = others[np.argsort(-totals[others], kind="stable")[:LISTED]]
    look.resembling = [(int(applicants.ids[row]), float(totals[row])) for row in rows]
    lexicon, asked = current_lexicon(), offer.spec
    terms = msgspec.convert(findings["terms"], list[DistinguishingTerm])
    look.terms = [(term, _is_asked(asked, term, lexicon)) for term in terms]
    return look


def as_requirement(term: DistinguishingTerm, lexicon: Lexicon) -> spec.Requirement:
    """Nice to have: what a few people share is too little to shut others out."""
    if term.kind == "role":
        return spec.RoleRequirement(term.name, required=False)
    if term.kind == "area":
        return spec.EducationRequirement(term.name, required=False)
    if term.kind == "language":
        return spec.LanguageRequirement(term.name, required=False)
    known = lexicon.competence(term.name)
    if known and known.kind == "licence":
        return spec.LicenceRequirement(term.name, required=False)
    if known and known.kind == "technology" and known.group in get_args(spec.TechnologyGroup):
        group = cast(spec.TechnologyGroup, known.group)
        return spec.TechnologyRequirement(term.name, group, required=False)
    return spec.SkillRequirement(term.name, required=False)


def _is_asked(offer: spec.OfferSpec, term: DistinguishingTerm, lexicon: Lexicon) -> bool:
    section = section_of(as_requirement(term, lexicon))
    present = (one for one in offer.requirements if section_of(one) == section)
    names = (name for one in present for name in lexicon.alternatives(term.kind, one.name))
    return fold(term.name) in map(fold, names)
