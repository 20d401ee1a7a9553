"""The pairs who may be one person, and a recruiter's word that they are two."""

from collections.abc import Mapping

from django.db.models import Q, QuerySet
from django.utils import timezone

from candidates.models import MergeSuggestion

SHOWN_WITH_A_PERSON = 3


def suggest(candidate_id: int, reasons: Mapping[int, str]) -> None:
    """`reasons` is by the other candidate's id. A suggestion that was dismissed stays so."""
    MergeSuggestion.objects.bulk_create(
        (
            MergeSuggestion(**pair(candidate_id, other), reason=reason)
            for other, reason in reasons.items()
        ),
        ignore_conflicts=True,
    )


def keep_apart(one: int, other: int) -> None:
    suggest(one, {other: MergeSuggestion.Reason.SPLIT})
    MergeSuggestion.objects.filter(**pair(one, other)).update(
        dismissed=True, dismissed_at=timezone.now()
    )


def reopen(suggestion: MergeSuggestion) -> None:
    MergeSuggestion.objects.filter(pk=suggestion.pk).update(dismissed=False, dismissed_at=None)


def pair(one: int, other: int) -> dict[str, int]:
    return {"earlier_id": min(one, other), "later_id": max(one, other)}


def involving(candidate_id: int) -> QuerySet[MergeSuggestion]:
    return MergeSuggestion.objects.filter(Q(earlier=candidate_id) | Q(later=candidate_id))


def suggestions_about(candidate_id: int) -> QuerySet[MergeSuggestion]:
    """The first few that wait. The page of possible duplicates has them all."""
    return involving(candidate_id).filter(dismissed=False).order_by("pk")[:SHOWN_WITH_A_PERSON]


def listed_twice(offer_id: int) -> set[int]:
    """The candidates of an offer who may be the same person as another of its candidates."""
    pairs = MergeSuggestion.objects.filter(
        dismissed=False, earlier__applications__offer=offer_id, later__applications__offer=offer_id
    )
    return {one for both in pairs.values_list("earlier", "later") for one in both}
