"""From what a recruiter wrote to one message for each applicant."""

import datetime
import uuid
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from django.contrib.auth.models import User
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_noop

from candidates.models import Application, Phase
from candidates.models.applications import WITHDRAWN
from candidates.people.blind import is_masked
from careers.mail_servers import accounts
from careers.messages import addressing, invitations, states
from careers.messages.addressing import Addressee
from careers.messages.models import Message, SendingRules, State
from careers.messages.wording import Kind, Wording, spelled_moment
from careers.models import Company
from localisation.sentences import storable
from offers.models import Offer
from scoring.review import decisions
from scoring.review.interviews import set_interview

REPEAT_WITHIN = datetime.timedelta(days=1)

NO_ADDRESS = gettext_noop("No e-mail address is on file. Add one by correcting the CV.")
HIDDEN = gettext_noop(
    "Blind review hides the address, so only Recruit itself could send it, by SMTP."
)
NOT_DECLINED = gettext_noop("Not declined. Decline first, then write.")
WITHDREW = gettext_noop("They withdrew, so there is no decision to tell them.")
TOLD = gettext_noop("A message about this decision is already written.")
IS_DECLINED = gettext_noop("Declined. Reinstate first, then invite.")
NOT_INVITED = gettext_noop("There is no invitation to cancel.")
REPEAT = gettext_noop("The same message is already written.")


class Interview(NamedTuple):
    starts_at: datetime.datetime
    minutes: int
    place: str


class Audience:
    """Those of the chosen to whom this kind of message can go, and why the others are left out."""

    def __init__(self, offer: Offer, chosen: QuerySet[Application], kind: Kind, language: str = ""):
        self.offer, self.kind = offer, kind
        applications = list(chosen.select_related("candidate").order_by("pk"))
        ids = [one.pk for one in applications]
        self.earlier = Message.objects.filter(states.NOT_CANCELLED, application__in=ids, kind=kind)
        self.invited = invitations.upcoming(ids)
        self._told = set(
            self.earlier.filter(declined_at=F("application__declined_at")).values_list(
                "application", flat=True
            )
        )
        self.reached: dict[Application, Addressee] = {}
        self.left_out: dict[str, list[Application]] = defaultdict(list)
        addressees = addressing.addressees(applications)
        for one in applications:
            one.offer, addressee = offer, addressees[one.pk]
            if reason := self._obstacle(one, addressee):
                self.left_out[reason].append(one)
            else:
                self.reached[one] = addressee._replace(language=language or addressee.language)

    @property
    def languages(self) -> set[str]:
        return {one.language for one in self.reached.values()}

    def _obstacle(self, application: Application, addressee: Addressee) -> str:
        if self.kind == Kind.DECLINED and not application.declined_at:
            return NOT_DECLINED
        if self.kind == Kind.DECLINED and application.decline_reason == WITHDRAWN:
            return WITHDREW
        if application.pk in self._told:
            return TOLD
        if self.kind == Kind.INVITATION and application.declined_at:
            return IS_DECLINED
        if self.kind == Kind.CANCELLATION and application.pk not in self.invited:
            return NOT_INVITED
        if not addressee.address:
            return NO_ADDRESS
        # An invitation is contact, which ends the applicant's blind review.
        hidden = is_masked(application) and self.kind != Kind.INVITATION
        return HIDDEN if hidden and not accounts.is_set("smtp") else ""


class Drafts:
    """The messages, not yet stored."""

    def __init__(
        self,
        audience: Audience,
        wordings: Mapping[str, Wording],
        interviews: Mapping[int, Interview],
        user: User,
    ) -> None:
        self.audience, self.user = audience, user
        self.left_out = defaultdict(list, audience.left_out)
        self._values = {
            "job": audience.offer.title,
            "company": Company.read().name,
            "sender": user.get_full_name(),
        }
        self.blank = {
            name
            for name, value in self._values.items()
            if not value and any(name in wording.placeholders for wording in wordings.values())
        }
        recent = audience.earlier.filter(created_at__gt=timezone.now() - REPEAT_WITHIN)
        if audience.kind in (Kind.INVITATION, Kind.CANCELLATION):  # to and fro is no repeat
            recent = recent.filter(pk__in=[one.pk for one in audience.invited.values()])
        written = {_gist(one) for one in recent} if audience.kind != Kind.DECLINED else set()
        self.messages: list[Message] = []
        for application, addressee in audience.reached.items():
            wording, interview = wordings[addressee.language], interviews.get(application.pk)
            message = self._draft(application, addressee, wording, interview)
            if _gist(message) in written:
                self.left_out[REPEAT].append(application)
            else:
                self.messages.append(message)

    @property
    def digest(self) -> str:
        """Of all that a preview shows. It is keyed, since it covers names that may be hidden."""
        gists = msgspec.json.encode([_gist(one) for one in self.messages])
        return salted_hmac(__name__, gists, algorithm="sha256").hexdigest()

    def _draft(
        self,
        application: Application,
        addressee: Addressee,
        wording: Wording,
        interview: Interview | None,
    ) -> Message:
        kind = self.audience.kind
        message = Message(
            application=application,
            author=self.user.get_username(),
            kind=kind,
            language=addressee.language,
            recipient=addressee.address,
            values=self._values | {"name": addressee.name},
            declined_at=application.declined_at if kind == Kind.DECLINED else None,
            **wording._asdict(),
        )
        if kind == Kind.CANCELLATION:
            invitation = self.audience.invited[application.pk]
            assert invitation.starts_at and invitation.minutes
            interview = Interview(
                invitation.starts_at, invitation.minutes, invitation.values["place"]
            )
        if interview:
            message.starts_at, message.minutes = interview.starts_at, interview.minutes
            message.values |= {
                "when": spelled_moment(interview.starts_at, addressee.language),
                "minutes": str(interview.minutes),
                "place": interview.place,
            }
        return message


def _gist(message: Message) -> tuple[int | None, str, Wording, str]:
    facts = (message.starts_at and message.starts_at.timestamp(), message.minutes)
    interview = f"{facts} {message.values.get('place')}"
    return message.application_id, message.recipient, message.text(), interview


def decline_delay() -> datetime.timedelta:
    return datetime.timedelta(hours=SendingRules.read().decline_delay_hours)


def new_message_id(sender: str) -> str:
    """Its random part is what makes an answer that quotes it credible."""
    return f"<{uuid.uuid4().hex}@{sender.rpartition('@')[2] or 'recruit.invalid'}>"


def queue(drafts: Drafts) -> uuid.UUID:
    """Call it in the transaction that made the drafts, under the pool's lock."""
    audience, user, batch = drafts.audience, drafts.user, uuid.uuid4()
    named = accounts.sender()
    sender = named.address if named else accounts.usable_address(user.email)
    delay = decline_delay() if audience.kind == Kind.DECLINED else datetime.timedelta()
    for message in drafts.messages:
        message.batch, message.sender, message.message_id = batch, sender, new_message_id(sender)
        message.state = State.WAITING if accounts.is_set("smtp") else State.BY_HAND
        message.due_at = timezone.now() + delay
        if message.starts_at:
            _join_series(message, audience.invited.get(message.application.pk))
            invites = message.kind == Kind.INVITATION
            set_interview(message.application, message.starts_at if invites else None, user)
    Message.objects.bulk_create(drafts.messages, batch_size=500)
    if audience.kind == Kind.INVITATION:
        invited = [one.application for one in drafts.messages]
        seen = {one.pk: one.version for one in invited if one.phase < Phase.CONTACTED}
        if seen:
            decisions.decide(audience.offer, seen, decisions.move_to(Phase.CONTACTED), user)
    written = Message.objects.filter(batch=batch)
    states.log(written, user, lambda kind: storable("message written: %(kind)s", kind=kind))
    states.wake_sender()
    return batch


def _join_series(message: Message, earlier: Message | None) -> None:
    message.calendar_uid, message.sequence = invitations.next_in_series(earlier)
    if earlier:
        message.sender = earlier.sender or message.sender  # calendars trust one organiser only
        series = Message.objects.filter(states.OPEN, calendar_uid=message.calendar_uid)
        series.update(state=State.CANCELLED, problem=storable("A later message replaces it."))
