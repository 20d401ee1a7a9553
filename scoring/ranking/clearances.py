"""What verified licences and restorations change: statuses and the order, and never a score."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import numpy as np
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _
from msgspec import structs

from offers.models import Offer
from offers.spec import LicenceRequirement, SkillRequirement, TechnologyRequirement
from scoring.engine.knockouts import Ordering, knockout_columns, order_with_knockouts
from scoring.engine.query import Query
from scoring.engine.results import Explanation, Scores, Status
from scoring.engine.wording import section_status
from scoring.models.clearances import Clearance
from scoring.ranking.answers import failed_answers
from scoring.ranking.score_summary import requirement_results
from vocabulary.text.folding import fold

RESTORATION = ""  # in place of a licence's name


def licence_columns(query: Query) -> dict[int, str]:
    """The offer's licences, also those that were entered as skills or tools."""
    return {
        column: one.name
        for column, one in enumerate(query.offer.requirements)
        if isinstance(one, LicenceRequirement)
        or (
            isinstance(one, SkillRequirement | TechnologyRequirement)
            and (term := query.lexicon.competence(one.name))
            and term.kind == "licence"
        )
    }


def clearances_in_force(application_ids: Collection[int]) -> dict[int, dict[str, Clearance]]:
    """For each application, by the licence's folded name or by RESTORATION."""
    found: dict[int, dict[str, Clearance]] = defaultdict(dict)
    for one in Clearance.objects.filter(application__in=application_ids, undone_at=None):
        found[one.application_id][fold(one.licence)] = one
    return found


def cleared_order(
    offer: Offer, query: Query, scores: Scores, failing: Collection[int] | None = None
) -> tuple[Scores, Ordering]:
    """Applicants' scores with verified licences as met, and their order.

    A caller that has those who failed a question at hand saves a query by passing them.
    """
    failing = failed_answers(offer) if failing is None else failing
    licences, people = licence_columns(query), defaultdict(list)
    if licences or failing or knockout_columns(query.offer):
        given = Clearance.objects.filter(application__offer=offer, undone_at=None)
        for licence, candidate_id in given.values_list("licence", "application__candidate"):
            people[fold(licence)].append(candidate_id)
    if people:
        status = scores.status.copy()
        for column, name in licences.items():
            status[np.isin(scores.ids, people[fold(name)]), column] = Status.MET
        scores = structs.replace(scores, status=status)
    return scores, order_with_knockouts(query.offer, scores, people[RESTORATION], failing=failing)


def mark_verified(explanations: Mapping[int, Explanation], query: Query) -> None:
    """Say so in the explanation of each application, given by its id."""
    if licences := licence_columns(query):
        for pk, clearances in clearances_in_force(list(explanations)).items():
            keys = ((column, fold(name)) for column, name in licences.items())
            _mark(
                explanations[pk], [(at, clearances[key]) for at, key in keys if key in clearances]
            )


def _mark(explanation: Explanation, verified: Iterable[tuple[int, Clearance]]) -> None:
    results = requirement_results(explanation)
    for column, clearance in verified:
        result = results[column]
        day = dateformat.format(timezone.localtime(clearance.made_at), "j M Y")
        result.status = Status.MET
        verified_on = _("Verified on %(day)s; the points are the CV's own.") % {"day": day}
        result.sentence = f"{verified_on} {result.sentence}"
        (section,) = (one for one in explanation.sections if one.section == result.section)
        section.status = section_status(section.requirements)
