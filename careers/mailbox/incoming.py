"""What the headers of a mail say: who sent it, to which address, and whether it may be answered."""

import email
import hashlib
import re
from email.utils import getaddresses
from functools import cached_property

from bs4 import BeautifulSoup

from candidates.reading.mail import Mail, read_message
from careers.mail_servers.accounts import usable_address
from careers.messages.wording import one_line

DELIVERY_HEADERS = ("X-Original-To", "Envelope-To", "Delivered-To")  # the most telling first
LONGEST_BODY = 200_000  # characters looked at
_MESSAGE_ID = re.compile(r"<[!-;?-~][!-;=?-~]{0,250}@[\w.-]{1,100}>", re.ASCII)
_MACHINE = re.compile(
    r"mailer-daemon|postmaster|^owner-|-request$|bounce|no[-_.]?reply|do[-_.]?not[-_.]?reply"
    r"|nao[-_.]?respond|ne[-_.]?pas[-_.]?repondre",
    re.IGNORECASE,
)
_LINK = re.compile(r"/jobs/application/[\w-]+")


class Incoming:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.message = email.message_from_bytes(data)

    @cached_property
    def content(self) -> Mail:
        """Raises UnreadableFile."""
        return read_message(self.data)

    def digest(self, own_address: str) -> str:
        """The same after a move to another server, which adds headers and may encode it anew."""
        named = [self.header(name).split() for name in ("Message-ID", "From", "Date", "Subject")]
        # One mail that was sent to the addresses of two offers is two applications.
        tagged = {one for one in self.addresses(*DELIVERY_HEADERS) if "+" in one}
        copy_for = sorted(tagged | self._aliases(own_address))
        digest = hashlib.sha256(repr([named, copy_for]).encode())
        for part in self.message.walk():
            if isinstance(content := part.get_payload(decode=True), bytes):
                digest.update(content.translate(None, b" \t\r\n"))
        return digest.hexdigest()

    def _aliases(self, own_address: str) -> set[str]:
        """Those that tell this copy from another. Any more could change when the mailbox moves."""
        delivered = next(filter(None, map(self.addresses, DELIVERY_HEADERS)), [])
        mailbox, written = own_address.casefold().rpartition("@")[0], self.addresses("To", "Cc")
        return {one for one in delivered if one.rpartition("@")[0] != mailbox and [one] != written}

    def header(self, name: str) -> str:
        return str(self.message.get(name, "")).strip()

    def addresses(self, *names: str) -> list[str]:
        values = [str(value) for name in names for value in self.message.get_all(name, [])]
        return [found.casefold() for _, found in getaddresses(values) if "@" in found]

    def message_ids(self, *names: str) -> list[str]:
        found = (one for name in names for one in _MESSAGE_ID.findall(self.header(name)))
        return [one for one in found if "=?" not in one]

    @property
    def sender(self) -> str:
        return usable_address(next(iter(self.addresses("From")), ""))

    @property
    def return_path(self) -> str:
        return usable_address(self.header("Return-Path").strip("<> ")).casefold()

    @property
    def sender_name(self) -> str:
        return one_line(self.content.sender.partition("<")[0]).strip('" ')

    @property
    def subject(self) -> str:
        return one_line(self.content.subject[:2000])

    @cached_property
    def text(self) -> str:
        """Its body as plain text, without the applicant's own link, which a reply may quote."""
        body = self.content.body[:LONGEST_BODY].replace("\0", "")
        if self.content.is_html:
            page = BeautifulSoup(body, "lxml")
            for quotation in page.find_all(["head", "blockquote"]):
                quotation.clear()
            for end in page.find_all(["br", "p", "div", "li", "tr"]):
                end.append("\n")
            body = page.get_text()
        lines = [line.rstrip() for line in _LINK.sub("/…", body).splitlines()]
        while lines and lines[-1][:1] in ("", ">"):
            lines.pop()
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()

    @property
    def quotes_link(self) -> bool:
        return bool(_LINK.search(self.content.body))

    @property
    def is_automatic_answer(self) -> bool:
        """An absence notice or a receipt. A job board's own mail is auto-generated, not this."""
        return (
            self.header("Auto-Submitted").lower().startswith("auto-replied")
            or self.header("Precedence").lower() == "auto_reply"
            or "X-Autoreply" in self.message
            or self.message.get_content_type() == "multipart/report"
        )

    @property
    def answer_to(self) -> str:
        """Where an automatic answer may go, by RFC 3834: the Return-Path, and only a person's."""
        is_automatic = (
            not re.match(r"no\b|$", self.header("Auto-Submitted").lower())
            or self.header("Precedence").lower() in ("bulk", "list", "junk")
            or any(name.lower().startswith("list-") for name in self.message)
            or re.search(r"all|autoreply", self.header("X-Auto-Response-Suppress").lower())
            or _MACHINE.search(self.return_path.rpartition("@")[0])
        )
        return "" if is_automatic or self.is_automatic_answer else self.return_path
