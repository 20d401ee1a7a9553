"""Where, under which name and in which language an applicant is written to."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db.models import Q

from candidates.models import Application, Profile, Scope, Source, Submission
from candidates.people.duplicates.strangers import is_address_of
from careers.links import mailed_link
from careers.mail_servers.accounts import usable_address
from careers.messages.models import Message, State
from careers.messages.wording import Language
from vocabulary.text.person_names import PARTICLES


class Addressee(NamedTuple):
    address: str  # empty if none is known
    name: str
    language: str


class _WrittenIn(msgspec.Struct):
    """The one field of a CV document that is needed here."""

    language: str | None = None


def addressees(applications: Sequence[Application]) -> dict[int, Addressee]:
    """By application id. Never what a stranger typed beside someone else's file."""
    people = [one.candidate_id for one in applications]
    theirs = Submission.objects.filter(file__candidate__in=people, scope=Scope.PERSON)
    sent = {
        (row.offer, row.file__candidate): row
        for row in theirs.last_counted().values_list(
            "offer", "file__candidate", "source", "email", "name", "language", named=True
        )
    }
    languages, outcomes = _cv_languages(people), _last_outcomes(applications)
    found = {}
    for application in applications:
        person = application.candidate
        addresses, name, language = [person.email], person.name, languages.get(person.pk)
        if row := sent.get((application.offer_id, person.pk)):
            if row.source == Source.MAIL:
                addresses.append(row.email)
            elif person.email in ("", row.email) or is_address_of(row.email, person.pk):
                addresses, name, language = [row.email, *addresses], row.name or name, row.language
        usable = filter(None, map(usable_address, addresses))
        # One that was mistyped on the form gives way to the CV's.
        address = max(usable, key=outcomes[application.pk].__getitem__, default="")
        found[application.pk] = Addressee(address, _as_greeted(name), known(language))
    return found


def _last_outcomes(applications: Sequence[Application]) -> dict[int, Counter[str]]:
    """By application and address: 1 if the last message was taken, -1 if it was refused."""
    outcomes: dict[int, Counter[str]] = defaultdict(Counter)
    tried = Message.objects.filter(
        Q(state__in=[State.SENT, State.FAILED]) | Q(state=State.CANCELLED) & ~Q(server_reply=""),
        application__in=[one.pk for one in applications],
    )
    for pk, address, state in tried.values_list("application", "recipient", "state"):
        outcomes[pk][address] = 1 if state == State.SENT else -1
    return outcomes


def _cv_languages(candidate_ids: Sequence[int]) -> dict[int, str | None]:
    documents = Profile.objects.filter(pk__in=candidate_ids).values_list("pk", "document")
    return {
        pk: msgspec.json.decode(document, type=_WrittenIn).language
        for pk, document in documents.iterator()
    }


def known(language: str | None) -> str:
    return language if language in Language.values else Language.ENGLISH.value


def _as_greeted(name: str) -> str:
    """CVs often print the name in capitals, which a greeting would shout."""
    if not name.isupper():
        return name
    words = name.title().split()
    return " ".join(words[:1] + [w.lower() if w.lower() in PARTICLES else w for w in words[1:]])


def link_for(message: Message) -> str:
    """It is made when the message leaves, and never stored."""
    # An acknowledgement goes to an unproven address, so it speaks only for what was sent from it.
    about = message.application if message.author else message.submission
    return mailed_link(about, message.recipient) if about and settings.CAREERS_URL else ""
