"""Who may be offered to other vacancies."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef

from candidates.models import Candidate, FileKind, PoolObjection, Scope, StoredFile, Submission


def refresh(candidate_ids: Collection[int]) -> None:
    """Call it when people's files, consents or objections have changed."""
    objections = PoolObjection.objects.filter(file__candidate=OuterRef("pk"))
    later_objections = PoolObjection.objects.filter(
        file__candidate=OuterRef("file__candidate"), made_at__gte=OuterRef("received_at")
    )
    consents = Submission.objects.filter(
        ~Exists(later_objections),
        file__candidate=OuterRef("pk"),
        scope=Scope.PERSON,
        pool_consent=True,
        consent_withdrawn_at=None,
    )
    files = StoredFile.objects.filter(candidate=OuterRef("pk"))
    by_recruiters = Exists(files.filter(kind=FileKind.CV, from_stranger=False)) | ~Exists(
        files.filter(from_stranger=True)
    )
    belongs = Exists(consents) | (by_recruiters & ~Exists(objections))
    Candidate.objects.filter(pk__in=candidate_ids).update(in_pool=belongs)
