"""An applicant's data and its erasure. What goes beyond their own form passes a recruiter."""

import datetime
import zipfile
from itertools import product
from pathlib import PurePosixPath
from typing import IO, Any

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from audit.log import Action, record
from candidates.intake import originals
from candidates.models import (
    Application,
    DeclaredSex,
    PoolClock,
    Scope,
    Source,
    StoredFile,
    Submission,
    UploadItem,
)
from candidates.models import Kind as FileKind
from candidates.people import overrides, pool_consent
from candidates.people.blind import PLAIN_SUFFIXES
from candidates.people.duplicates.fingerprints import same_name
from candidates.people.lookup import Leftovers
from candidates.people.removal import delete_unowned_items
from careers import withdrawing
from careers.bearers import Bearer, as_user
from careers.messages.models import Message
from careers.models import ApplicantRequest, Arrival
from privacy.erasure import erase, erase_leftovers, form_hash, scrub
from privacy.models import Erasure
from privacy.subject_access import write_archive
from reports import register
from vocabulary.text.person_names import Name, name_words

Kind = ApplicantRequest.Kind
RELEASED_FOR = datetime.timedelta(days=30)
OWN_FIELDS = (
    "received_at", "name", "email", "letter", "notice", "consent_wording", "pool_consent",
    "consent_withdrawn_at", "withdrawn_at",
)  # fmt: skip


def requests_of(bearer: Bearer) -> QuerySet[ApplicantRequest]:
    """The link that was shown does not see what the mailed one asked for."""
    return ApplicantRequest.objects.filter(**bearer.place, address__in=["", bearer.proven_address])


def ask(bearer: Bearer, kind: ApplicantRequest.Kind) -> None:
    """Whoever asks for erasure is out of the running and of the pool at once."""
    if kind != Kind.DATA:
        withdrawing.set_withdrawn(bearer, True)
        withdrawing.set_in_pool(bearer, False)
    with transaction.atomic():
        PoolClock.lock()
        for place in [bearer.place, *(_other_places(bearer) if kind == Kind.ERASURE else [])]:
            _, is_new = ApplicantRequest.objects.get_or_create(
                **place, kind=kind, address=bearer.proven_address, closed_at=None
            )
            if is_new:
                person = place["file"].candidate_id
                record(as_user(), Action.CHANGED, candidate_id=person, detail=f"request: {kind}")


def cancel_erasure(bearer: Bearer) -> None:
    asked = ApplicantRequest.objects.filter(kind=Kind.ERASURE, closed_at=None)
    (asked & requests_of(bearer)).delete()
    for place in _other_places(bearer):
        asked.filter(**place, address=bearer.proven_address).delete()


def _other_places(bearer: Bearer) -> list[dict[str, Any]]:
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
    return [one.place for one in theirs]


def _names(bearer: Bearer) -> list[Name]:
    person, submission = bearer.file.candidate, bearer.submission
    return [name_words(one.name) for one in (person, submission) if one and one.name]


def is_released(bearer: Bearer) -> bool:
    recent = timezone.now() - RELEASED_FOR
    granted = requests_of(bearer).filter(kind=Kind.DATA, granted=True, closed_at__gt=recent)
    return granted.exclude(address="").exists() and bearer.reaches_person


def write_data(bearer: Bearer, target: IO[bytes]) -> None:
    """Everything held, once a recruiter has released it. Until then, what was sent."""
    if is_released(bearer) and bearer.file.candidate:
        write_archive(bearer.file.candidate, target)
        person = bearer.file.candidate_id
        record(as_user(), Action.EXPORTED, candidate_id=person, detail="everything held")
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


def erase_submission(submission: Submission, user: User) -> bool:
    """Erase what came with it. Returns whether its file went too: not if another sent it also."""
    reason = f"submission {submission.pk}, on request"
    file = submission.file
    assert file
    if _shared(StoredFile.objects.filter(pk=file.pk), submission):
        _erase_form(submission, user, reason)
        scrub()
        return False
    cvs = StoredFile.objects.filter(candidate=file.candidate_id, kind=FileKind.CV)
    if file.candidate_id and _shared(cvs, submission):  # it has been joined to someone on file
        if file.kind == FileKind.CV:
            overrides.split_off(file)
        else:
            overrides.set_owner(file, None)
    if file.candidate_id:
        # The name in it may be another's, whose unread files must stay.
        erase([file.candidate_id], user, reason, unread_too=False)
    else:
        erase_leftovers(Leftovers([file], []), user, reason)
    return True


def erase_forms_again(erasures: list[Erasure]) -> None:
    """Repeat, on data that was restored from before them, the erasures that left the CV."""
    marks = {mark for erasure in erasures for mark in erasure.fingerprints}
    if not marks:
        return
    for key in list(Arrival.objects.values_list("key", flat=True)):
        if form_hash(key) in marks:
            Arrival.objects.filter(key=key).delete()
    for key in list(Submission.objects.exclude(file=None).values_list("key", flat=True)):
        if form_hash(key) in marks:
            _erase_form(Submission.objects.get(key=key), None, "a form, again, after a restore")


@transaction.atomic
def _erase_form(submission: Submission, user: User | None, reason: str) -> None:
    PoolClock.lock()
    assert submission.file
    application, person = submission.application, submission.file.candidate_id
    counts = submission.scope > Scope.NOTHING
    if application and counts and Submission.objects.of(application).count() == 1:
        made_by_it = Application.objects.filter(pk=application.pk, source=submission.source)
        register.keep_counts(made_by_it)
        made_by_it.delete()
    UploadItem.objects.filter(upload=submission.upload_id, file=submission.file).update(name="")
    _delete_documents(submission)
    Message.objects.filter(submission=submission).delete()  # the acknowledgement has the address
    Submission.objects.filter(pk=submission.pk).delete()
    pool_consent.refresh([person] if person else [])
    Erasure.objects.create(fingerprints=[form_hash(submission.key)])
    record(user, Action.ERASED, candidate_id=person, detail=reason)


def _delete_documents(submission: Submission) -> None:
    """The letters, and the mail itself, that came with it and with nothing else."""
    assert submission.file
    if not submission.upload:
        return
    person = submission.file.candidate_id
    rest = submission.upload.submissions.exclude(pk=submission.pk)
    documents = StoredFile.objects.filter(items__upload=submission.upload, from_stranger=True)
    documents = documents.exclude(kind=FileKind.CV).exclude(pk=submission.file.pk)
    if rest.filter(file__candidate=person).exists():
        return
    if rest.exists():  # the mail held other people's CVs too
        documents = documents.filter(candidate=person)
    ids = list(documents.values_list("pk", flat=True))
    sent_elsewhere = UploadItem.objects.filter(file__in=ids).exclude(upload=submission.upload)
    only_here = StoredFile.objects.filter(pk__in=ids).exclude(items__in=sent_elsewhere)
    only_here.update(candidate=None)
    delete_unowned_items(submission.upload.items.filter(file__in=ids))


def _shared(files: QuerySet[StoredFile], submission: Submission) -> bool:
    others = Submission.objects.filter(file__in=files).exclude(pk=submission.pk)
    if submission.upload_id and submission.source == Source.MAIL:
        others = others.exclude(upload=submission.upload_id)
    return others.exists() or files.filter(from_stranger=False).exists()
