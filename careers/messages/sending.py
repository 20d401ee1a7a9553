"""Hand due messages to the SMTP server.

A message is marked SENDING, and that is committed, just before its text goes out. So one that
still waits has surely not been delivered, and one that a dead worker left SENDING may have been.
"""

import datetime
import smtplib
import time
from email.errors import MessageError

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.encoding import force_bytes

from careers.mail_servers import accounts, smtp
from careers.mail_servers.accounts import ServerProblem
from careers.messages import states
from careers.messages.formats import as_mail
from careers.messages.models import Message, State
from careers.messages.server_turns import LEASE, TURN_SECONDS, turn
from localisation.sentences import storable

DATA_SECONDS = 60  # servers may scan a mail before they answer
MOST_ATTEMPTS = 30  # about a day
LONGEST_WAIT_MINUTES = 60
ACCEPTED = range(200, 300)
REFUSED_FOR_GOOD = range(500, 600)

NO_ANSWER = storable("The connection broke before the server said whether it took the message.")
STOPPED = storable("Recruit stopped while it was sending the message.")


def due() -> QuerySet[Message]:
    return Message.objects.filter(state=State.WAITING, due_at__lte=timezone.now())


def send_due() -> bool:
    """Returns whether more can be sent at once."""
    abandoned = Message.objects.filter(state=State.SENDING, due_at__lt=timezone.now() - LEASE)
    if abandoned.exists():
        abandoned.update(state=State.UNKNOWN, problem=STOPPED)
    states.cancel_outdated(Message.objects.all())
    if not due().exists():
        return False
    if not accounts.is_set("smtp"):
        due().update(state=State.FAILED, problem=storable("No SMTP server is set up any more."))
        return False
    with turn("smtp") as ours:
        if not ours:
            return False
        try:
            _send_some()
        except ServerProblem as problem:
            _postpone(due(), str(problem))
    return due().exists()


def _send_some() -> None:
    with smtp.connected() as server:
        deadline = time.monotonic() + TURN_SECONDS
        while time.monotonic() < deadline and (message := due().order_by("due_at", "pk").first()):
            _send(server, message)
            if not server.sock:  # it hung up, which is no fault of the other messages
                return


def _send(server: smtplib.SMTP, message: Message) -> None:
    row = Message.objects.filter(pk=message.pk)
    message.sender = smtp.required_sender().address
    try:
        data = as_mail(message).as_bytes()
    except (ValueError, MessageError):  # it must not hold up those behind it
        row.update(
            state=State.FAILED, problem=storable("Its address or text cannot be put in a mail.")
        )
        return
    code, words = server.mail(message.sender)
    if code not in ACCEPTED:
        raise ServerProblem(
            storable(
                "The SMTP server refused the sender: %(error)s", error=smtp.reply_text(code, words)
            )
        )
    try:
        code, words = server.rcpt(message.recipient)
    except OSError as error:  # servers may hang on one address, and the others must not wait for it
        problem = accounts.unreachable(accounts.account("smtp"), error)
        _postpone(row.filter(state=State.WAITING), str(problem))
        server.close()
        return
    if code not in ACCEPTED:
        _refused(server, row.filter(state=State.WAITING), code, words)
        return
    states.cancel_outdated(row)
    if not row.filter(state=State.WAITING).update(state=State.SENDING, due_at=timezone.now()):
        server.rset()  # undone or erased a moment ago
        return
    # A very slow send may have been given up for lost meanwhile.
    under_way = row.filter(state__in=[State.SENDING, State.UNKNOWN])
    try:
        code, words = _transmit(server, data)
    except OSError:
        code = -1
    if code in ACCEPTED:
        states.mark_sent(under_way)
    elif code >= 400:
        _refused(server, under_way, code, words)
    else:
        under_way.update(state=State.UNKNOWN, problem=NO_ANSWER, server_reply="")
        server.close()


def _transmit(server: smtplib.SMTP, data: bytes) -> tuple[int, bytes]:
    assert server.sock
    server.sock.settimeout(DATA_SECONDS)
    try:
        return server.data(data)
    except smtplib.SMTPDataError as error:
        return error.smtp_code, force_bytes(error.smtp_error)
    finally:
        if server.sock:
            server.sock.settimeout(accounts.TIMEOUT_SECONDS)


def _refused(server: smtplib.SMTP, row: QuerySet[Message], code: int, words: bytes) -> None:
    reply = smtp.reply_text(code, words)
    if code in REFUSED_FOR_GOOD:
        row.update(
            state=State.FAILED, problem=storable("The server refused it."), server_reply=reply
        )
    else:
        _postpone(row, storable("The server could not take it."), reply)
    try:
        server.rset()
    except OSError:
        server.close()


def _postpone(messages: QuerySet[Message], problem: str, reply: str = "") -> None:
    # Highest first, so that no row is counted twice.
    for attempts in sorted(set(messages.values_list("attempts", flat=True)), reverse=True):
        wait = datetime.timedelta(minutes=min(2**attempts, LONGEST_WAIT_MINUTES))
        messages.filter(attempts=attempts).update(
            state=State.WAITING if attempts + 1 < MOST_ATTEMPTS else State.FAILED,
            attempts=attempts + 1,
            due_at=timezone.now() + wait,
            problem=problem,
            server_reply=reply,
        )
