"""A stored message as it travels: by SMTP, as an .eml file, or in a mailto link."""

from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime
from urllib.parse import quote, urlencode

from django.utils import timezone

from careers.mail_servers import accounts
from careers.messages import addressing, calendar
from careers.messages.models import Message
from careers.messages.wording import LINK_INTRODUCTIONS, one_line

SEVEN_BIT = policy.SMTP.clone(cte_type="7bit")  # which every server takes
CALENDAR_NAME = "interview.ics"


def as_mail(message: Message) -> EmailMessage:
    mail = EmailMessage(SEVEN_BIT)
    subject = message.text().subject
    if message.sender:
        named = accounts.sender()
        name = named.name if named and named.address == message.sender else ""
        mail["From"] = Address(one_line(name), addr_spec=message.sender)
    mail["To"] = Address(addr_spec=message.recipient)
    # The library would decode an encoded word, with any line break in it.
    mail["Subject"] = subject.replace("=?", "= ?")
    mail["Date"] = format_datetime(timezone.localtime())
    mail["Message-ID"] = message.message_id
    if message.in_reply_to:
        mail["In-Reply-To"] = mail["References"] = message.in_reply_to
    if not message.author:
        mail["Auto-Submitted"] = "auto-replied"
        mail["X-Auto-Response-Suppress"] = "OOF, AutoReply"  # Exchange's word for the same
    mail.set_content(_body(message), cte="quoted-printable")
    if message.calendar_uid:
        data = calendar.calendar_file(message, subject)
        # Outlook offers Accept and Decline only for an alternative; others want a file.
        parameters = {"method": calendar.method(message), "charset": "utf-8"}
        mail.add_alternative(data, "text", "calendar", params=parameters)
        mail.add_attachment(data, "application", "ics", filename=CALENDAR_NAME)
    mail["Content-Language"] = message.language
    return mail


def as_draft(message: Message) -> bytes:
    mail = as_mail(message)
    mail["X-Unsent"] = "1"  # opens ready to send, and not as a mail that was received
    return mail.as_bytes()


def as_mailto(message: Message) -> str:
    fields = {"subject": message.text().subject, "body": _body(message).replace("\n", "\r\n")}
    return f"mailto:{quote(message.recipient, safe='@')}?{urlencode(fields, quote_via=quote)}"


def _body(message: Message) -> str:
    body = message.text().body
    if link := addressing.link_for(message):
        return f"{body}\n\n-- \n{LINK_INTRODUCTIONS[message.language]}\n{link}\n"
    return f"{body}\n"
