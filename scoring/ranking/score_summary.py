"""One person's figures in a ranking, read from its columns without opening their CV."""

import math
from collections.abc import Sequence

from msgspec import Struct

from localisation.sentences import gettext, labelled
from offers.spec import EducationRequirement, OfferSpec, Requirement
from offers.weights import SECTIONS, Section
from scoring.engine.knockouts import FAILING, knockout_columns
from scoring.engine.results import Explanation, RequirementResult, Scores, Status


class ScoreSummary(Struct):
    total: float
    sections: dict[Section, float]  # percent, for those that the offer asks for
    fit: float | None  # percent of the points for the work itself, where the method gives any
    copies_advert: bool
    statuses: list[Status]  # one for each requirement
    must_haves: int
    must_haves_met: int
    missing: list[str]  # these three name the must-haves that are not met
    partly_met: list[str]
    unclear: list[str]

    @property
    def percents(self) -> dict[str, float]:
        """For the columns that `percent_columns` names."""
        fit = {} if self.fit is None else {"fit": self.fit}
        return {str(section): percent for section, percent in self.sections.items()} | fit


def requirement_label(requirement: Requirement) -> str:
    if isinstance(requirement, EducationRequirement):
        if not requirement.name:
            return gettext("Degree")
        return gettext("Degree in %(area)s") % {"area": requirement.name}
    return requirement.name


def failed_knockouts(spec: OfferSpec, statuses: Sequence[int]) -> list[str]:
    requirements = spec.requirements
    return [
        labelled(requirement_label(requirements[column]), Status(statuses[column]).label)
        for column in knockout_columns(spec)
        if statuses[column] in FAILING
    ]


def asked_sections(spec: OfferSpec) -> list[Section]:
    asked = (
        spec.roles,
        spec.education,
        spec.languages,
        spec.technologies or spec.skills or spec.licences,
    )
    return [section for section, wanted in zip(SECTIONS, asked, strict=True) if wanted]


def percent_columns(spec: OfferSpec, scores: Scores) -> list[str]:
    return [*asked_sections(spec), *["fit"] * scores.has_fit]


def requirement_results(explanation: Explanation) -> list[RequirementResult]:
    """In the order of `OfferSpec.requirements`."""
    return [result for result in explanation.lines if result.section != "fit"]


def score_summaries(spec: OfferSpec, scores: Scores, rows: Sequence[int]) -> list[ScoreSummary]:
    sections = [(section, SECTIONS.index(section)) for section in asked_sections(spec)]
    must_haves = [
        (column, requirement_label(requirement))
        for column, requirement in enumerate(spec.requirements)
        if requirement.required
    ]
    every_status = sorted(Status)
    found = []
    for row in rows:
        statuses = [every_status[status] for status in scores.status[row].tolist()]
        named: dict[Status, list[str]] = {status: [] for status in every_status}
        for column, label in must_haves:
            named[statuses[column]].append(label)
        percents = scores.sections[row].tolist()
        found.append(
            ScoreSummary(
                total=float(scores.total[row]),
                sections={
                    section: 0.0 if math.isnan(percents[at]) else percents[at]
                    for section, at in sections
                },
                fit=scores.fit_percent(row),
                copies_advert=scores.copies_advert is not None and bool(scores.copies_advert[row]),
                statuses=statuses,
                must_haves=len(must_haves),
                must_haves_met=len(named[Status.MET]),
                missing=named[Status.NOT_FOUND],
                partly_met=named[Status.PARTLY_MET],
                unclear=named[Status.UNCLEAR],
            )
        )
    return found
