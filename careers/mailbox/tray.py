"""Mail that needs a recruiter: it names no offer, holds no CV, or could not be read."""

from typing import NamedTuple

from django.contrib.admin.utils import NestedObjects
from django.contrib.auth.models import User
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from audit.log import Action, record_each
from candidates.models import (
    Application,
    Candidate,
    Outcome,
    PoolClock,
    Scope,
    StoredFile,
    Submission,
    Upload,
)
from candidates.people import blind, lookup
from candidates.people.removal import delete_unowned_items
from careers.entering import assign_offer
from careers.mailbox.models import Heading, Stage, TakenMail
from careers.mailbox.settling import UNDO_WITHIN, cvs_in, masked, settle
from careers.messages.models import OwedAcknowledgement
from localisation.sentences import storable
from offers.models import Offer
from privacy.erasure import erase
from scoring.ranking.disclosure import latest_title

NO_CV = storable("No CV was found in it.")
NOT_TAKEN = storable("Open it in your mail program, and upload what you need.")


class MailedPerson(NamedTuple):
    name: str
    title: str
    url: str


class TrayLine(NamedTuple):
    mail: TakenMail
    reason: str  # in English, as it is stored
    people: list[MailedPerson]
    sender: str = ""
    subject: str = ""
    opening: str = ""
    hidden: bool = False


def waiting() -> QuerySet[TakenMail]:
    return TakenMail.objects.filter(stage=Stage.TRAY).order_by("-received_at", "-pk")


def just_sorted() -> QuerySet[TakenMail]:
    recent = TakenMail.objects.filter(sorted_at__gt=timezone.now() - UNDO_WITHIN)
    return recent.filter(upload__offer__isnull=False).order_by("-sorted_at")


def line(mail: TakenMail, user: User) -> TrayLine:
    cvs, heading = cvs_in(mail), Heading.objects.filter(mail=mail).first()
    files = [one.file for one in cvs if one.file and one.file.candidate]
    hidden = _is_hidden(mail, heading, files, user)
    people = [
        MailedPerson(
            _("An applicant") if hidden else str(file.candidate),
            latest_title(file.cv, hide=hidden),
            "" if hidden or not file.candidate else file.candidate.get_absolute_url(),
        )
        for file in files
    ]
    shown = TrayLine(mail, mail.remark if cvs else _why_no_cv(mail), people, hidden=hidden)
    if not heading or (hidden and not cvs):  # only a CV tells which words to mask
        return shown
    if hidden:
        return shown._replace(
            subject=masked(heading.subject, cvs), opening=masked(heading.opening, cvs)
        )
    sender = f"{heading.sender_name} <{heading.sender}>"
    sender = sender if heading.sender_name not in ("", heading.sender) else heading.sender
    return shown._replace(sender=sender, subject=heading.subject, opening=heading.opening)


def _is_hidden(
    mail: TakenMail, heading: Heading | None, files: list[StoredFile], user: User
) -> bool:
    offer = mail.upload.offer if mail.upload else None
    # A CV without an offer may turn out to be for the blind one.
    if offer.blind if offer else files and Offer.objects.open().filter(blind=True).exists():
        return True
    people = [file.candidate_id for file in files if file.candidate_id]
    if heading and heading.sender:
        people += lookup.called(heading.sender).values_list("pk", flat=True)
    return bool(blind.hidden_behind(user, people))


def _why_no_cv(mail: TakenMail) -> str:
    if not mail.upload:
        return f"{mail.remark} {NOT_TAKEN}"
    failed = mail.upload.items.filter(outcome=Outcome.FAILED).first()
    return f"{NO_CV} {failed.reason}" if failed else NO_CV


@transaction.atomic
def sort(mail_id: int, offer: Offer, user: User) -> bool:
    PoolClock.lock()
    mail = waiting().filter(pk=mail_id).first()
    if not mail or not (cvs := cvs_in(mail)):
        return False
    assign_offer(cvs[0], offer)
    mail.sorted_at = timezone.now()
    mail.save(update_fields=["sorted_at"])
    settle(mail)
    _log(cvs, offer.pk, user, storable("mail sorted into the offer"))
    return True


@transaction.atomic
def undo_sorting(mail_id: int, user: User) -> bool:
    """Only while nothing has been done with the applications that it made."""
    PoolClock.lock()
    if not (mail := just_sorted().filter(pk=mail_id).first()) or not mail.upload:
        return False
    cvs = cvs_in(mail)
    made = [
        application
        for one in cvs
        if (application := one.application) and application.created_at == one.received_at
    ]
    if not all(map(_is_untouched, made)):
        return False
    _log(cvs, mail.upload.offer_id, user, storable("mail put back in the tray"))
    Application.objects.filter(pk__in=[one.pk for one in made]).delete()
    OwedAcknowledgement.objects.filter(submission__in=cvs).delete()
    submissions = Submission.objects.filter(upload=mail.upload)
    submissions.filter(scope=Scope.APPLICATION).update(scope=Scope.NOTHING)
    submissions.update(offer=None)
    Upload.objects.filter(pk=mail.upload.pk).update(offer=None)
    TakenMail.objects.filter(pk=mail.pk).update(stage=Stage.TRAY, sorted_at=None)
    return True


def _is_untouched(application: Application) -> bool:
    collector = NestedObjects(using=DEFAULT_DB_ALIAS)  # of whatever a deletion would take
    collector.collect([application])
    return not application.interview_at and collector.nested() == [application]


@transaction.atomic
def remove(mail_id: int, user: User) -> bool:
    """Erase what only this mail brought. The mail itself stays in the mailbox."""
    PoolClock.lock()
    if not (mail := waiting().filter(pk=mail_id).first()):
        return False
    if upload := mail.upload:
        from_elsewhere = StoredFile.objects.filter(
            candidate__files__items__upload=upload,
            items__upload__in=Upload.objects.exclude(pk=upload.pk),
        )
        brought = Candidate.objects.filter(
            files__submissions__upload=upload,
            files__submissions__scope=Scope.PERSON,
            applications=None,
        ).exclude(files__in=from_elsewhere)
        erase(
            set(brought.values_list("pk", flat=True)),
            user,
            storable("mail removed"),
            unread_too=False,
        )
        delete_unowned_items(upload.items.all())
        upload.submissions.all().delete()
    mail.stage = Stage.SET_ASIDE
    mail.save(update_fields=["stage"])
    _log([], None, user, storable("mail %(number)d removed from the tray", number=mail.pk))
    return True


def _log(cvs: list[Submission], offer_id: int | None, user: User, what: str) -> None:
    people = [one.file.candidate_id for one in cvs if one.file] or [None]
    record_each(user, Action.CHANGED, people, offer_id=offer_id, detail=what)
