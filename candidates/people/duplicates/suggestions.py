"""The pairs that still wait for a recruiter to say whether they are one person."""

from django.db.models import Q, QuerySet

from candidates.models import MergeSuggestion


def suggestions_about(candidate_id: int) -> QuerySet[MergeSuggestion]:
    either = Q(earlier=candidate_id) | Q(later=candidate_id)
    return MergeSuggestion.objects.filter(either, dismissed=False)


def listed_twice(offer_id: int) -> set[int]:
    """The candidates of an offer who may be the same person as another of its candidates."""
    pairs = MergeSuggestion.objects.filter(
        dismissed=False, earlier__applications__offer=offer_id, later__applications__offer=offer_id
    )
    return {one for pair in pairs.values_list("earlier", "later") for one in pair}
