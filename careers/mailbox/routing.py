"""Which offer a mail is for. In doubt it is for none, and a recruiter sorts it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from django.conf import settings

from careers.mail_servers import accounts
from careers.mailbox.incoming import DELIVERY_HEADERS, Incoming
from localisation.sentences import storable
from offers.models import Offer
from vocabulary.text.folding import fold

NONE_NAMED = storable("Neither its address nor its subject names an offer.")
SEVERAL_NAMED = storable("It names more than one offer.")
CLOSED = storable("The offer that it names is closed.")

_WORD = re.compile(r"\w+(?:\+\+|#)?")
_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]|\b[hmf]/[hmf](?:/[dx])?\b")
_PART_END = re.compile(r"\s[-–—/]\s|[|,:·]")
_NUMBER = r"[\s.:#-]*(?:n[.o°º]{0,2}\s*)?(\d{1,9})(?![\w/-]|[.,]\d)"
_REFERENCE = re.compile(
    rf"(?:\b(?:ref|reference|referencia|job|offer|vacancy|vaga|oferta|offre)|(?<!\w)#){_NUMBER}"
    r"|\[(\d{1,9})\]"
)
# A job board numbers its own things too.
_OTHER_NUMBER = re.compile(r"\b(?:applica\w+|candidat\w*|ticket|order|invoice|id)\W*#\s*\d+")


class Route(NamedTuple):
    offer: Offer | None = None
    doubt: str = NONE_NAMED
    by_title: bool = False  # so the sender knows what the offer is called


def own_address() -> str:
    sender = accounts.sender()
    user = accounts.usable_address(settings.MAIL_SERVERS["imap"]["user"])
    return user or (sender.address if sender else "")


def address_of(offer: Offer) -> str:
    local, _, domain = own_address().rpartition("@")
    return f"{local}+{offer.pk}@{domain}" if local else ""


class Router:
    """Closed offers count too, or mail for one would go to an open offer with a shorter title."""

    def __init__(self) -> None:
        offers = Offer.objects.only("title", "closed_at", "sample", "published", "requirements")
        self.offers = {offer.pk: offer for offer in offers}
        self.titles = [
            (title, offer)
            for offer in self.offers.values()
            for title in {_words(offer.title), _bare_title(offer)}
            if title.strip()
        ]
        self.short_titles = [
            (title, offer) for offer in self.offers.values() for title in _short_titles(offer)
        ]

    def route(self, mail: Incoming) -> Route:
        subject = fold(mail.subject)
        titled = _titled(_words(subject), self.titles)
        addressed, titled_by_address = self._addressed(mail)
        numbers = _REFERENCE.findall(_OTHER_NUMBER.sub(" ", subject))
        numbered = self._numbered(one or other for one, other in numbers)
        if numbered and titled:  # they must agree, since the number may be someone else's
            in_subject = numbered & titled or numbered | titled
        else:
            in_subject = numbered or _likeliest(titled)
        named = addressed or in_subject or _likeliest(_titled(_words(subject), self.short_titles))
        if len(named) != 1:
            return Route(doubt=SEVERAL_NAMED if named else NONE_NAMED)
        (offer,) = named
        if offer.closed_at:
            return Route(doubt=CLOSED)
        return Route(offer, "", offer in titled | titled_by_address)

    def _addressed(self, mail: Incoming) -> tuple[set[Offer], set[Offer]]:
        """By jobs+12@, jobs+12-anything@, jobs+java-developer@ or java-developer@."""
        mailbox, _, domain = own_address().casefold().rpartition("@")
        written = mail.addresses("To", "Cc")
        ours = [one for one in written if one.endswith(f"@{domain}")] or mail.addresses("To")
        for addresses in (mail.addresses(*DELIVERY_HEADERS), ours):
            parts = [one.rpartition("@")[0].partition("+") for one in addresses]
            numbers = (re.match(r"(\d{1,9})(?:[-_.]|$)", tag) for _, _, tag in parts)
            names = {_words(tag or local) for local, _, tag in parts if tag or local != mailbox}
            titled = _likeliest({offer for title, offer in self.titles if title in names})
            if named := self._numbered(found[1] for found in numbers if found) | titled:
                return named, titled
        return set(), set()

    def _numbered(self, numbers: Iterable[str]) -> set[Offer]:
        return {self.offers[pk] for pk in map(int, numbers) if pk in self.offers}


def _titled(subject: str, titles: list[tuple[str, Offer]]) -> set[Offer]:
    """A title that stands only inside a longer one is not named."""
    found: set[Offer] = set()
    for title in sorted({title for title, _ in titles}, key=len, reverse=True):
        if title in subject:
            subject = subject.replace(title, " | ")
            found |= {offer for its, offer in titles if its == title}
    return found


def _likeliest(offers: set[Offer]) -> set[Offer]:
    """Among offers of one title: open before closed, and real before a sample."""

    def preference(offer: Offer) -> tuple[bool, bool]:
        return offer.closed_at is None, not offer.sample

    best = {_bare_title(offer): preference(offer) for offer in sorted(offers, key=preference)}
    return {offer for offer in offers if preference(offer) == best[_bare_title(offer)]}


def _bare_title(offer: Offer) -> str:
    """Without such as "(m/f)", which people leave out."""
    return _words(_ASIDE.sub(" ", fold(offer.title)))


def _short_titles(offer: Offer) -> list[str]:
    """Of "Welder - Porto, nights", the part that holds a role which the offer asks for."""
    roles = [_words(role["name"]) for role in offer.requirements.get("roles", ())]
    parts = map(_words, _PART_END.split(_ASIDE.sub(" ", fold(offer.title))))
    return [part for part in parts if any(role in part for role in roles)]


def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(fold(text).replace('_', ' ')))} "
