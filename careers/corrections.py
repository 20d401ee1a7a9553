"""What was read from an applicant's CV, and their corrections of it."""

from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from candidates.models import Outcome, PoolClock, UploadItem
from candidates.people.contact import note_contact
from candidates.people.corrections import editing
from candidates.people.corrections.parts import PARTS, entries, texts
from careers.bearers import Bearer
from careers.models import ProposedCorrection
from localisation.sentences import storable

MOST_CORRECTIONS = 50


class TooManyCorrections(Exception):
    pass


class NoLongerThere(Exception):
    def __init__(self) -> None:
        super().__init__(_("That entry is no longer read as it was, so correct the CV by hand."))


class ReadingState(NamedTuple):
    is_read: bool
    has_failed: bool


def reading_state(bearer: Bearer) -> ReadingState:
    """From the submission, since the file may have been read long before, for someone else."""
    submission = bearer.submission
    if not submission or submission.filed:
        return ReadingState(is_read=True, has_failed=False)
    waits = UploadItem.objects.filter(upload=submission.upload_id, outcome=Outcome.WAITING)
    return ReadingState(is_read=False, has_failed=not waits.exists())


def as_read(bearer: Bearer, part: str) -> list[dict[str, str]]:
    """Without anybody's corrections, which did not come with the link."""
    return [texts(entry, part) for entry in entries(bearer.file.cv, part)]


def corrections_of(bearer: Bearer) -> QuerySet[ProposedCorrection]:
    return ProposedCorrection.objects.filter(**bearer.link_fields)


@transaction.atomic
def propose(
    bearer: Bearer, part: str, read: dict[str, str] | None, values: dict[str, str], removed: bool
) -> None:
    """It replaces what they proposed for this entry before, if that still waits."""
    PoolClock.lock()
    for earlier in corrections_of(bearer).filter(part=part, closed_at=None):
        if earlier.read == read and (read or earlier.values == values):
            earlier.delete()
    if corrections_of(bearer).count() >= MOST_CORRECTIONS:
        raise TooManyCorrections
    if values or removed:
        ProposedCorrection.objects.create(
            **bearer.link_fields, address=bearer.proven_address,
            part=part, read=read, values=values, removed=removed,
        )  # fmt: skip
    if bearer.reaches_person and bearer.file.candidate_id:
        note_contact([bearer.file.candidate_id])


@transaction.atomic
def accept(proposal: ProposedCorrection, user: User) -> None:
    PoolClock.lock()
    proposal.refresh_from_db()
    if proposal.granted:
        return
    file, name = proposal.file, user.get_username()
    row = _row_of(proposal)
    if row is None or not file.candidate_id:
        raise NoLongerThere
    before = dict(file.corrections.values_list("pk", "changed_at"))
    if proposal.removed:
        editing.remove(file, row, user)
    else:
        editing.change(file, row, proposal.values, user)
    made = [one.pk for one in file.corrections.all() if before.get(one.pk) != one.changed_at]
    author = storable("the applicant, accepted by %(name)s", name=name)[:150]
    file.corrections.filter(pk__in=made, part=proposal.part).update(author=author)
    proposal.close(name, granted=True)


def _row_of(proposal: ProposedCorrection) -> editing.CorrectableEntry | None:
    if proposal.read is None:
        return editing.CorrectableEntry(proposal.part)
    rows = (row for row in editing.rows_of(proposal.file) if row.part == proposal.part)
    is_single = not PARTS[proposal.part].repeats
    return next((row for row in rows if is_single or row.read == proposal.read), None)
