"""Each CV's vectors, computed once in the worker."""

import hashlib
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import transaction
from django.db.models import F, QuerySet

from candidates.models import PoolClock, Profile
from candidates.parsing.document import CV
from scoring.models.vectors import TextRun, TextScore, TextVector, TitleVector

BATCH = 25


class Encoder(NamedTuple):
    kind: str
    version: str
    encode: Callable[[list[CV]], Sequence[Any]]  # for each CV, something that MessagePack can hold


def digest(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()


def fill(encoder: Encoder, profiles: QuerySet[Profile], deadline: float) -> bool:
    """Encode the profiles that lack a vector, until the deadline. Says whether none is left."""
    _drop_outdated(TextVector.objects.filter(kind=encoder.kind, profile__in=profiles))
    present = _vectors(encoder).values("profile")
    missing = list(profiles.exclude(pk__in=present).order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(missing), BATCH):
        if start and time.monotonic() > deadline:
            return False
        batch = list(Profile.objects.filter(pk__in=missing[start : start + BATCH]))
        vectors = [
            TextVector(
                profile=profile,
                kind=encoder.kind,
                version=encoder.version,
                revision=profile.revision,
                document_digest=digest(profile.document),
                data=msgspec.msgpack.encode(encoded),
            )
            for profile, encoded in zip(batch, encoder.encode([p.cv for p in batch]), strict=True)
        ]
        with transaction.atomic():
            kept = still_there(Profile.objects.filter(pk__in=[profile.pk for profile in batch]))
            TextVector.objects.bulk_create(
                [vector for vector in vectors if vector.profile_id in kept],
                update_conflicts=True,
                unique_fields=["kind", "profile"],
                update_fields=["version", "revision", "document_digest", "data"],
            )
    return True


def read(encoder: Encoder, profiles: QuerySet[Profile]) -> dict[int, Any]:
    rows = _vectors(encoder).filter(profile__in=profiles).order_by("profile_id")
    return {pk: msgspec.msgpack.decode(data) for pk, data in rows.values_list("profile", "data")}


def still_there(profiles: QuerySet[Profile]) -> set[int]:
    """Their ids. None of them can be erased until the transaction ends."""
    PoolClock.lock()
    return set(profiles.values_list("pk", flat=True))


def drop_outdated() -> None:
    _drop_outdated(TextVector.objects.all())


@transaction.atomic
def forget(candidate_ids: Iterable[int]) -> None:
    """Drop what was computed from these people. Call it before deleting them.

    Their own rows would go with their profiles, but findings about a group would not.
    """
    ids = list(candidate_ids)
    TextRun.objects.filter(scores__profile__in=ids).update(findings={}, applicants="")
    TextScore.objects.filter(profile__in=ids).delete()
    TextVector.objects.filter(profile__in=ids).delete()
    TitleVector.objects.filter(holder__in=ids).delete()


def _vectors(encoder: Encoder) -> QuerySet[TextVector]:
    return TextVector.objects.filter(kind=encoder.kind, version=encoder.version)


def _drop_outdated(vectors: QuerySet[TextVector]) -> None:
    """A new alias gives every profile a new revision, but leaves its text and so its vectors."""
    doubtful = list(vectors.exclude(revision=F("profile__revision")).values_list("pk", flat=True))
    for start in range(0, len(doubtful), 500):
        with transaction.atomic():
            batch = TextVector.objects.filter(pk__in=doubtful[start : start + 500])
            by_revision: dict[int, list[int]] = {}
            columns = ("pk", "document_digest", "profile__document", "profile__revision")
            for pk, known, document, revision in list(batch.values_list(*columns)):
                if digest(document) == known:
                    by_revision.setdefault(revision, []).append(pk)
                else:
                    TextVector.objects.filter(pk=pk).delete()
            for revision, unchanged in by_revision.items():
                TextVector.objects.filter(pk__in=unchanged).update(revision=revision)
