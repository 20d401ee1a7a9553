"""Who may be offered to other vacancies."""

from collections.abc import Collection

from django.db.models import Exists, F, Max, OuterRef, Q

from candidates.models import Candidate, Kind, PoolObjection, Scope, StoredFile, Submission


def refresh(candidate_ids: Collection[int]) -> None:
    """Call it when people's files, consents or objections have changed."""
    theirs = StoredFile.objects.filter(candidate=OuterRef("pk"))
    concerned = Candidate.objects.filter(pk__in=candidate_ids).filter(
        Q(in_pool=False)
        | Exists(theirs.filter(Q(from_stranger=True) | Q(pool_objections__isnull=False)))
    )
    for pk, was_in in concerned.values_list("pk", "in_pool"):
        if _belongs(pk) != was_in:
            Candidate.objects.filter(pk=pk).update(in_pool=~F("in_pool"))


def _belongs(candidate_id: int) -> bool:
    consents = Submission.objects.filter(
        file__candidate=candidate_id,
        scope=Scope.PERSON,
        pool_consent=True,
        consent_withdrawn_at=None,
    )
    objections = PoolObjection.objects.filter(file__candidate=candidate_id)
    if objected_at := objections.aggregate(at=Max("made_at"))["at"]:
        return consents.filter(received_at__gt=objected_at).exists()
    uploaded = StoredFile.objects.filter(candidate=candidate_id, kind=Kind.CV, from_stranger=False)
    return consents.exists() or uploaded.exists()
