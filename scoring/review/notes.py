"""Notes on an application, which hiring managers may write too."""

import datetime

from django.contrib.auth.models import User
from django.db import transaction
from msgspec import Struct

from candidates.models import Application, Note, PoolClock
from scoring.models import Clearance, Decision
from scoring.ranking.disclosure import shown_text


class ActivityItem(Struct):
    """A note, a decision or a clearance, with its words as they may be shown."""

    at: datetime.datetime
    author: str
    text: str
    note: Note | None = None
    decision: Decision | None = None
    clearance: Clearance | None = None

    @property
    def act(self) -> Decision | Clearance | None:
        """What can be undone."""
        return self.decision or self.clearance


@transaction.atomic
def add_note(application: Application, text: str, user: User) -> Note:
    """Raises Application.DoesNotExist if it has just been erased or merged."""
    PoolClock.lock()
    application.refresh_from_db(fields=["candidate"])
    return Note.objects.create(application=application, author=user, text=text)


def activity(application: Application) -> list[ActivityItem]:
    """Newest first."""
    entries = [
        ActivityItem(
            note.created_at,
            note.author.get_username() if note.author else "A former user",
            shown_text(application, note.text),
            note=note,
        )
        for note in application.notes.select_related("author")
    ]
    entries += [
        ActivityItem(one.made_at, one.author, shown_text(application, one.reason), decision=one)
        for one in Decision.objects.filter(application=application).defer("explanation", "settings")
    ]
    entries += [
        ActivityItem(one.made_at, one.author, "", clearance=one)
        for one in Clearance.objects.filter(application=application)
    ]
    return sorted(entries, key=lambda entry: entry.at, reverse=True)
