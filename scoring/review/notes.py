"""Notes on an application, which hiring managers may write too."""

import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from msgspec import Struct

from candidates.models import Application, Candidate, Note, PoolClock
from scoring.models.decisions import Decision
from scoring.ranking.disclosure import shown_text


class ActivityItem(Struct):
    """A note or a decision, with its words as they may be shown."""

    at: datetime.datetime
    author: str
    text: str
    note: Note | None = None
    decision: Decision | None = None


@transaction.atomic
def add_note(application: Application, text: str, user: User) -> Note:
    """Raises Application.DoesNotExist if it has just been erased or merged."""
    PoolClock.lock()
    application.refresh_from_db(fields=["candidate"])
    Candidate.objects.filter(pk=application.candidate_id).update(last_activity=timezone.now())
    return Note.objects.create(application=application, author=user, text=text)


def activity(application: Application) -> list[ActivityItem]:
    """Notes and decisions together, newest first."""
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
    return sorted(entries, key=lambda entry: entry.at, reverse=True)
