"""File what strangers sent by form or mail. `careers.entering.submit` is how it comes in."""

from django.db.models import Q

from candidates.models import Application, FileKind, Scope, Source, StoredFile, Submission, Upload
from candidates.models.applications import WITHDRAWN
from candidates.parsing.document import CV
from candidates.people.corrections.anchors import anchor_of
from candidates.people.duplicates.attachments import Mentions
from candidates.people.duplicates.keys import identity_of
from localisation.sentences import storable

TYPED_BY = storable("the applicant, on the form")


def file_cv(upload: Upload, file: StoredFile, *, brought: bool) -> bool:
    """Whether the offer gained an applicant. `brought`: the CV was not on file before."""
    submission = _submission_of(upload, file)
    if submission is None:  # its sender was erased meanwhile
        return False
    submission.file, submission.filed = file, True
    if brought and file.from_stranger:
        submission.scope = Scope.PERSON
    submission.save(update_fields=["file", "filed", "scope"] if submission.pk else None)
    return apply(submission)


def name_as_typed(file: StoredFile, cv: CV) -> bool:
    """Where no name was read, the form's stands in. Blind review could not hide it otherwise."""
    if not file.from_stranger or cv.person.name:
        return False
    sent = file.submissions.filter(source=Source.FORM).exclude(name="").first()
    if sent:
        anchor, values = anchor_of(cv, "person", 0), {"name": sent.name}
        file.corrections.create(part="person", anchor=anchor, values=values, author=TYPED_BY)
    return sent is not None


def apply(submission: Submission) -> bool:
    """Make the application of a filed submission, unless there is one."""
    assert submission.file and submission.file.candidate_id
    if not submission.offer_id:
        return False
    _, is_new = Application.objects.get_or_create(
        offer_id=submission.offer_id,
        candidate_id=submission.file.candidate_id,
        defaults={
            "source": submission.source,
            "created_at": submission.received_at,
            "declined_at": submission.withdrawn_at,
            "decline_reason": WITHDRAWN if submission.withdrawn_at else "",
        },
    )
    if is_new and submission.scope == Scope.NOTHING:
        submission.scope = Scope.APPLICATION
        submission.save(update_fields=["scope"])
    return is_new


def _submission_of(upload: Upload, file: StoredFile) -> Submission | None:
    rows = list(upload.submissions.all())
    for row in rows:
        if not row.filed or row.file_id == file.pk:
            return row
    if not rows:
        return None
    first = rows[0]
    shared = ("source", "offer_id", "upload_id", "received_at", "name", "email", "language")
    return Submission(**{name: getattr(first, name) for name in shared})


def share_documents(upload: Upload) -> None:
    """Give letters and diplomas to the person whose CV they came with, and to nobody else.

    Anyone can send a CV that is on file, so what comes with one waits for confirmation.
    """
    sent = StoredFile.objects.filter(items__upload=upload).distinct()
    # One that was marked "Not a CV" keeps its person and letters, so that this can be undone.
    is_cv = Q(kind=FileKind.CV) | Q(pk__in=upload.submissions.filter(filed=True).values("file"))
    documents = [
        file
        for file in sent.filter(kind=FileKind.OTHER, from_stranger=True).exclude(is_cv)
        if not file.candidate_id or not file.items.exclude(upload=upload).exists()
    ]
    if not documents:
        return
    cvs = list(sent.filter(is_cv, candidate__isnull=False).only("identity", "candidate"))
    confirmed = set(
        upload.submissions.filter(scope=Scope.PERSON).values_list("file__candidate", flat=True)
    )
    for document in documents:
        owners = {cv.candidate_id for cv in cvs}
        if len(owners) > 1:
            mentions = Mentions(document)
            owners = {cv.candidate_id for cv in cvs if mentions.strength(identity_of(cv))}
        document.candidate_id = owners.pop() if len(owners) == 1 and owners <= confirmed else None
        document.save(update_fields=["candidate"])
