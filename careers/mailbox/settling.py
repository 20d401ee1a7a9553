"""Once a mail's files are read, it is known who applied, and whether the sender is that person."""

import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from candidates.models import Outcome, PoolClock, StoredFile, Submission, UploadItem
from candidates.parsing.masking import mask_text
from candidates.people.blind import even_masks
from candidates.people.duplicates.fingerprints import same_name, spells_name
from candidates.people.duplicates.keys import identity_of
from candidates.people.removal import delete_unowned_items
from careers.mailbox.models import Heading, Stage, TakenMail
from careers.messages.acknowledging import acknowledge
from careers.messages.addressing import known
from vocabulary.text.person_names import name_words

SETTLED_AT_ONCE = 200
UNDO_WITHIN = datetime.timedelta(minutes=10)  # of sorting; the acknowledgement waits as long


def settle_read() -> None:
    items = UploadItem.objects.filter(upload=OuterRef("upload"))
    cvs = Submission.objects.filter(upload=OuterRef("upload"), filed=True)
    is_read = Q(stage=Stage.READING) & ~Exists(items.filter(outcome=Outcome.WAITING))
    # In the tray, a recruiter may have said that a file is a CV, or its people were erased.
    is_solved = Q(stage=Stage.TRAY, upload__isnull=False) & (
        Exists(cvs.exclude(offer=None)) | ~Exists(items.exclude(name=""))
    )
    due = TakenMail.objects.filter(is_read | is_solved)
    for pk in list(due.values_list("pk", flat=True)[:SETTLED_AT_ONCE]):
        with transaction.atomic():
            PoolClock.lock()
            if mail := due.filter(pk=pk).first():
                settle(mail)
    undoable = Q(mail__sorted_at__gt=timezone.now() - UNDO_WITHIN)
    unneeded = Heading.objects.exclude(undoable | Q(mail__stage__in=[Stage.READING, Stage.TRAY]))
    if unneeded.exists():
        unneeded.delete()


def cvs_in(mail: TakenMail) -> list[Submission]:
    if not mail.upload:
        return []
    return list(mail.upload.submissions.filter(filed=True).select_related("file__candidate"))


def settle(mail: TakenMail) -> None:
    cvs, heading = cvs_in(mail), Heading.objects.filter(mail=mail).first()
    if heading and heading.is_reply_text and not cvs:
        _keep_only_reply(mail)
        return
    for submission in cvs:
        assert submission.file
        submission.language = known(submission.file.cv.language)
        if heading and _is_from(heading, submission.file):
            submission.email = heading.answer_to
        submission.save(update_fields=["language", "email"])
        if heading and heading.may_acknowledge and submission.offer_id:
            due_at = mail.sorted_at and mail.sorted_at + UNDO_WITHIN
            acknowledge(submission, heading.message_id, due_at)
    if heading and len(cvs) > 1:  # it would outlive all of them but the first
        heading.subject, heading.opening = (
            masked(heading.subject, cvs),
            masked(heading.opening, cvs),
        )
        heading.save()
    if any(one.offer_id for one in cvs):
        mail.stage = Stage.FILED
    elif mail.upload and mail.upload.items.exclude(name="").exists():
        mail.stage = Stage.TRAY
    else:
        mail.stage = Stage.SET_ASIDE
    mail.save(update_fields=["stage"])


def _keep_only_reply(mail: TakenMail) -> None:
    if upload := mail.upload:
        delete_unowned_items(upload.items.all())
        upload.submissions.all().delete()
        upload.delete()
    TakenMail.objects.filter(pk=mail.pk).update(stage=Stage.REPLY, remark="")


def masked(text: str, cvs: list[Submission]) -> str:
    for one in cvs:
        text = mask_text(text, one.file.cv) if one.file else text
    return even_masks(text)


def _is_from(heading: Heading, cv: StoredFile) -> bool:
    """Whether the mail came from the person in the CV, and not from a job board or an agency."""
    person, address = identity_of(cv), heading.answer_to
    if address in person.emails:
        return True
    is_named_so = same_name(name_words(heading.sender_name), person.name)
    return (
        address == heading.sender.casefold() and is_named_so and spells_name(address, person.name)
    )
