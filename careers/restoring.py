"""A restore must not put back into the talent pool those who left it after the backup."""

import datetime
import uuid
from typing import NamedTuple

from candidates.models import PoolObjection, StoredFile, Submission
from candidates.people import pool_consent


class Departures(NamedTuple):
    consents_ended: dict[uuid.UUID, datetime.datetime]  # by the form's key
    # By each file of the person, since the one that they objected through may not be in the backup.
    objections: dict[str, datetime.datetime]


def pool_departures() -> Departures:
    ended = Submission.objects.exclude(consent_withdrawn_at=None)
    objections = PoolObjection.objects.order_by("made_at")
    return Departures(
        dict(ended.values_list("key", "consent_withdrawn_at")),  # type: ignore[arg-type]
        dict(objections.values_list("file__candidate__files__sha256", "made_at")),
    )


def keep_out_of_pool(before: Departures) -> None:
    people: set[int | None] = set()
    for key, ended_at in before.consents_ended.items():
        given = Submission.objects.filter(key=key, consent_withdrawn_at=None)
        people.update(given.values_list("file__candidate", flat=True))
        given.update(consent_withdrawn_at=ended_at)
    for sha256, made_at in before.objections.items():
        file = StoredFile.objects.filter(sha256=sha256).exclude(candidate=None).first()
        known = PoolObjection.objects.filter(file__candidate__files=file, made_at__gte=made_at)
        if file and not known.exists():
            file.pool_objections.create(made_at=made_at)
            people.add(file.candidate_id)
    pool_consent.refresh([pk for pk in people if pk])
