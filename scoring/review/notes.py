"""Notes on an application, which hiring managers may write too."""

import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct

from candidates.models import Application, Note, PoolClock
from scoring.models import Clearance, Decision, Verdict, VerdictRequest
from scoring.models.decisions import BULKY
from scoring.ranking.disclosure import shown_text
from scoring.ranking.reasons import reason_label
from scoring.review.last_action import Act


class ActivityItem(Struct):
    """One thing that was written or done on an application, with its words as they may be shown."""

    at: datetime.datetime
    author: str
    text: str
    note: Note | None = None
    decision: Decision | None = None
    clearance: Clearance | None = None
    request: VerdictRequest | None = None
    verdict: Verdict | None = None

    @property
    def act(self) -> Act | None:
        """What can be undone."""
        return self.decision or self.clearance or self.request


@transaction.atomic
def add_note(application: Application, text: str, user: User) -> Note:
    """Raises Application.DoesNotExist if it has just been erased or merged."""
    PoolClock.lock()
    application.refresh_from_db(fields=["candidate"])
    return Note.objects.create(application=application, author=user, text=text)


def activity(application: Application, *, with_verdicts: bool) -> list[ActivityItem]:
    """Newest first."""
    entries = [
        ActivityItem(
            note.created_at,
            _name(note.author),
            shown_text(application, note.text),
            note=note,
        )
        for note in application.notes.select_related("author")
    ]
    entries += [
        ActivityItem(
            one.made_at, one.author, shown_text(application, reason_label(one.reason)), decision=one
        )
        for one in Decision.objects.filter(application=application).defer(*BULKY)
    ]
    entries += [
        ActivityItem(one.made_at, one.author, "", clearance=one)
        for one in Clearance.objects.filter(application=application)
    ]
    entries += [
        ActivityItem(one.made_at, one.author, shown_text(application, one.question), request=one)
        for one in application.verdict_requests.select_related("manager")
    ]
    if with_verdicts:
        entries += [
            ActivityItem(
                one.given_at, _name(one.manager), shown_text(application, one.reason), verdict=one
            )
            for one in application.verdicts.select_related("manager")
        ]
    return sorted(entries, key=lambda entry: entry.at, reverse=True)


def _name(user: User | None) -> str:
    return user.get_username() if user else _("A former user")
