"""Take new mail from the mailbox, each one once.

A mail's digest, its files and the bookmark are stored in one transaction. When the server numbers
its mail anew, all of it is looked at again, and the digests tell what is known.
"""

import datetime
import hashlib
import io
import logging
import time

from django.db import DatabaseError, transaction
from django.db.models import F
from django.utils import timezone

from audit.models import Policy
from candidates.intake.receiving import NOT_STORED
from candidates.models import Outcome, PoolClock, Source
from candidates.reading.document import UnreadableFile
from candidates.reading.limits import MAX_FILE_BYTES, MEGABYTE
from careers.entering import submit
from careers.mail_servers import accounts, imap
from careers.mail_servers.accounts import ServerProblem, SignInRefused
from careers.mail_servers.imap import Fetched, Folder
from careers.mailbox import replies
from careers.mailbox.incoming import Incoming
from careers.mailbox.models import Bookmark, Heading, Stage, TakenMail
from careers.mailbox.routing import Route, Router, own_address
from careers.messages.models import LONGEST_SUBJECT
from careers.messages.server_turns import TURN_SECONDS, turn
from localisation.sentences import storable
from privacy.retention import cutoff

MOST_ATTEMPTS = 3  # at one mail, which must not hold up those behind it
OPENING_LENGTH = 400
PAUSE = datetime.timedelta(minutes=1)
PAUSE_AFTER_REFUSAL = datetime.timedelta(minutes=10)  # providers lock an account that keeps trying

TOO_LARGE = storable("It is larger than %(most)d MB.", most=MAX_FILE_BYTES // MEGABYTE)
UNREADABLE = storable("It could not be read.")

logger = logging.getLogger(__name__)


def take_new() -> bool:
    """Returns whether more is waiting."""
    if not accounts.is_set("imap") or Bookmark.read().paused_until > timezone.now():
        return False
    with turn("imap") as ours:
        if not ours:
            return False
        Bookmark.objects.get_or_create(pk=1)
        try:
            with imap.opened() as folder:
                more = _take_some(folder)
        except ServerProblem as problem:
            pause = PAUSE_AFTER_REFUSAL if isinstance(problem, SignInRefused) else PAUSE
            Bookmark.objects.update(problem=str(problem), paused_until=timezone.now() + pause)
            return False
        Bookmark.objects.update(problem="", read_at=timezone.now())
    return more


def _take_some(folder: Folder) -> bool:
    Bookmark.objects.exclude(folder=folder.identity).update(
        folder=folder.identity, last_uid=0, attempts=0
    )
    uids = folder.uids_after(Bookmark.read().last_uid)
    router, deadline = Router(), time.monotonic() + TURN_SECONDS
    for uid in uids:
        if not _attempt(folder, uid, router):
            return False
        if time.monotonic() > deadline:
            return True
    return False


def _attempt(folder: Folder, uid: int, router: Router) -> bool:
    """The attempt is counted beforehand, since the mail may be what kills the worker."""
    has_failed = Bookmark.read().attempts >= MOST_ATTEMPTS
    Bookmark.objects.update(attempts=F("attempts") + 1)
    try:
        fetched = None if has_failed else folder.fetch(uid, MAX_FILE_BYTES)
        with transaction.atomic():
            PoolClock.lock()
            if has_failed:
                _give_up(folder, uid)
            elif fetched:
                _take(fetched, router)
            Bookmark.objects.update(last_uid=uid, attempts=0)
    except (ServerProblem, DatabaseError, *imap.CONNECTION_ERRORS):
        Bookmark.objects.update(attempts=0)  # no fault of the mail's
        raise
    except Exception as error:  # whatever a stranger's bytes make a parser raise
        logger.warning("Mail number %d could not be taken: %s", uid, type(error).__name__)
        return False
    return True


def _give_up(folder: Folder, uid: int) -> None:
    digest = hashlib.sha256(f"{folder.identity} {uid}".encode()).hexdigest()
    facts = {"received_at": timezone.now(), "stage": Stage.TRAY, "remark": UNREADABLE}
    TakenMail.objects.get_or_create(digest=digest, defaults=facts)


def _take(fetched: Fetched, router: Router) -> None:
    mail = Incoming(fetched.data)
    taken, is_new = TakenMail.objects.get_or_create(
        digest=mail.digest(own_address()),
        defaults={"received_at": fetched.received_at, "stage": Stage.SET_ASIDE},
    )
    months = Policy.read().retention_months
    if not is_new or replies.is_ours(mail) or (months and taken.received_at < cutoff(months)):
        return
    try:
        if not fetched.is_whole:
            taken.stage, taken.remark = Stage.TRAY, TOO_LARGE
        elif replies.is_delivery_report(mail):
            replies.note_bounce(mail)
        elif mail.content.attachments or not mail.is_automatic_answer:
            _place(mail, taken, router.route(mail))
    except UnreadableFile as error:
        taken.stage, taken.remark = Stage.TRAY, str(error)
    taken.save()


def _place(mail: Incoming, taken: TakenMail, route: Route) -> None:
    attachments = mail.content.attachments
    message = answered = replies.answered_message(mail)
    if not answered and not attachments:
        message = replies.last_message_to_sender(mail, route.offer)
    offer = message.application.offer if message else None
    # As a letter, a body is a CV only beyond doubt, so a question makes no applicant.
    whole = [("mail.eml", mail.data if attachments else mail.content.letter())]
    if not message or (route.offer and route.offer != offer and not replies.is_direct_reply(mail)):
        _submit(whole, mail, taken, route, may_acknowledge=True)
        return
    taken.stage, taken.reply = Stage.REPLY, replies.keep_reply(mail, message, taken.received_at)
    route = route if route.offer or not offer or offer.closed_at else Route(offer, "")
    if attachments:
        files = [(one.name, one.data) for one in attachments]
        _submit(files, mail, taken, route, may_acknowledge=False)
    elif not answered and not mail.quotes_link and mail.text:
        _submit(whole, mail, taken, route, may_acknowledge=True)


def _submit(
    files: list[tuple[str, bytes]],
    mail: Incoming,
    taken: TakenMail,
    route: Route,
    *,
    may_acknowledge: bool,
) -> None:
    submission = submit(
        [(name, io.BytesIO(data)) for name, data in files],
        source=Source.MAIL,
        offer=route.offer,
        received_at=taken.received_at,
    )
    assert submission.upload
    refusals = submission.upload.items.filter(outcome=Outcome.FAILED)
    if unstored := refusals.filter(reason__startswith=NOT_STORED).first():
        raise ServerProblem(unstored.reason)
    taken.stage, taken.upload, taken.remark = Stage.READING, submission.upload, route.doubt
    if not submission.file_id:  # then no erasure would reach a heading
        taken.stage, taken.remark = Stage.TRAY, UNREADABLE
        return
    # Guessing at numbers must not draw out the title of an offer that is not public.
    is_secret = route.offer and not route.offer.published and not route.by_title
    Heading.objects.create(
        mail=taken,
        submission=submission,
        sender_name=mail.sender_name[:LONGEST_SUBJECT],
        sender=mail.sender,
        subject=mail.subject[:LONGEST_SUBJECT],
        opening=" ".join(mail.text[: 2 * OPENING_LENGTH].split())[:OPENING_LENGTH],
        answer_to=mail.answer_to,
        message_id=next(iter(mail.message_ids("Message-ID")), ""),
        may_acknowledge=may_acknowledge and not is_secret,
        is_reply_text=bool(taken.reply) and not mail.content.attachments,
    )
