"""An applicant asks for their data or erasure. What goes beyond their form passes a recruiter."""

import datetime
import zipfile
from itertools import product
from pathlib import PurePosixPath
from typing import IO, Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from audit.log import Action, record
from candidates.intake import originals
from candidates.models import (
    DeclaredSex,
    PoolClock,
    Submission,
    UploadItem,
)
from candidates.people.blind import PLAIN_SUFFIXES
from candidates.people.duplicates.fingerprints import same_name
from careers import withdrawing
from careers.bearers import Bearer, as_user
from careers.models import ApplicantRequest
from localisation.sentences import storable
from privacy.subject_access import write_archive
from vocabulary.text.person_names import Name, name_words

RequestKind = ApplicantRequest.Kind
RELEASED_FOR = datetime.timedelta(days=30)
OWN_FIELDS = (
    "received_at", "name", "email", "letter", "notice", "consent_wording", "pool_consent",
    "consent_withdrawn_at", "withdrawn_at",
)  # fmt: skip


def requests_of(bearer: Bearer) -> QuerySet[ApplicantRequest]:
    """The link that was shown does not see what the mailed one asked for."""
    return ApplicantRequest.objects.filter(
        **bearer.link_fields, address__in=["", bearer.proven_address]
    )


def ask(bearer: Bearer, kind: ApplicantRequest.Kind) -> None:
    """Whoever asks for erasure is out of the running and of the pool at once."""
    if kind != RequestKind.DATA:
        withdrawing.set_withdrawn(bearer, True)
        withdrawing.set_in_pool(bearer, False)
    with transaction.atomic():
        PoolClock.lock()
        for fields in [
            bearer.link_fields,
            *(_other_links(bearer) if kind == RequestKind.ERASURE else []),
        ]:
            _request, is_new = ApplicantRequest.objects.get_or_create(
                **fields, kind=kind, address=bearer.proven_address, closed_at=None
            )
            if is_new:
                person = fields["file"].candidate_id
                detail = storable("request: %(kind)s", kind=kind)
                record(as_user(), Action.CHANGED, candidate_id=person, detail=detail)


def cancel_erasure(bearer: Bearer) -> None:
    asked = ApplicantRequest.objects.filter(kind=RequestKind.ERASURE, closed_at=None)
    (asked & requests_of(bearer)).delete()
    for fields in _other_links(bearer):
        asked.filter(**fields, address=bearer.proven_address).delete()


def _other_links(bearer: Bearer) -> list[dict[str, Any]]:
    """What else is theirs by the proven address, and would outlast the erasure of this link's."""
    others = bearer.same_address.select_related("file", "offer")
    if bearer.reaches_person:
        others = others.exclude(file__candidate=bearer.file.candidate_id)
    names = _names(bearer)
    theirs = [
        other
        for one in others
        if one.file
        for other in [Bearer(one.file, one.offer, one)]
        # A family or an agency sends several people's CVs from one address.
        if any(same_name(*pair) for pair in product(names, _names(other)))
    ]
    if cv := bearer.unmerged_cv:
        theirs.append(Bearer(cv, None, None))
    return [one.link_fields for one in theirs]


def _names(bearer: Bearer) -> list[Name]:
    person, submission = bearer.file.candidate, bearer.submission
    return [name_words(one.name) for one in (person, submission) if one and one.name]


def is_released(bearer: Bearer) -> bool:
    recent = timezone.now() - RELEASED_FOR
    granted = requests_of(bearer).filter(kind=RequestKind.DATA, granted=True, closed_at__gt=recent)
    return granted.exclude(address="").exists() and bearer.reaches_person


def write_data(bearer: Bearer, target: IO[bytes]) -> None:
    """Everything held, once a recruiter has released it. Until then, what was sent."""
    if is_released(bearer) and bearer.file.candidate:
        write_archive(bearer.file.candidate, target)
        person = bearer.file.candidate_id
        record(as_user(), Action.EXPORTED, candidate_id=person, detail=storable("everything held"))
    else:
        _write_what_was_sent(bearer, target)


def _write_what_was_sent(bearer: Bearer, target: IO[bytes]) -> None:
    submission = bearer.submission
    # The stored name is that of whoever sent these bytes first.
    own = UploadItem.objects.filter(upload__submissions=submission, file=bearer.file)
    name = own.values_list("name", flat=True).first() if submission else None
    suffix = PurePosixPath(name or bearer.file.name).suffix.lower()
    with zipfile.ZipFile(target, "w") as archive:
        original = originals.load(bearer.file.sha256)
        archive.writestr(f"cv{suffix if suffix in PLAIN_SUFFIXES else ''}", original)
        if submission:
            typed = msgspec.json.encode(_typed(submission))
            archive.writestr("application.json", msgspec.json.format(typed))


def _typed(submission: Submission) -> dict[str, Any]:
    sex = DeclaredSex.objects.filter(submission=submission).values_list("sex", flat=True).first()
    return {
        **{name: getattr(submission, name) for name in OWN_FIELDS},
        "answers": list(submission.answers.values("asked", "text")),
        "sex": sex,
    }
