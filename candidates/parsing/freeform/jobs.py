"""Jobs: one for each role, under the employer that it names or stands beneath."""

import re
from itertools import pairwise

from msgspec import structs

from candidates.parsing.document import Job, Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.confidence import mark_doubts
from candidates.parsing.freeform.entries import Entry, find_entries
from candidates.parsing.freeform.heads import Head, read_heads
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.outline import is_range
from candidates.parsing.freeform.rows import Row, Style, passage, span_of
from candidates.parsing.freeform.words import words_of
from vocabulary.text.dates import first_day, last_day
from vocabulary.text.dates.values import Dates


def read_jobs(sections: list[list[Row]], body: Style) -> list[Job]:
    entries = [find_entries(rows, cues.job_cues, body) for rows in sections]
    heads = iter(read_heads([entry for section in entries for entry in section]))
    return [job for section in entries for job in _jobs([next(heads) for _ in section])]


def _jobs(heads: list[Head]) -> list[Job]:
    kept: list[Head] = []
    banner: Head | None = None  # the entry whose employer the next roles may share
    for head, following in zip(heads, [*heads[1:], None], strict=False):
        if _is_break(head):
            continue
        heads_roles = following is not None and _is_banner(head, following)
        if kept and not heads_roles and _shares_role(head, kept[-1]):
            head.role, head.role_cue, head.under_role = kept[-1].role, kept[-1].role_cue, True
        if (
            kept
            and head.organisation
            and cues.means_same_employer(words_of(head.organisation.text))
        ):
            head.organisation = kept[-1].organisation
        if kept and not heads_roles and _belongs_to(head, kept[-1]):
            kept[-1].entry.lines += head.entry.lines
        elif heads_roles:
            banner = _as_banner(head)
        else:
            if banner and _works_under(head, banner):
                first = not kept or kept[-1].entry.rows[-1].end < banner.entry.rows[0].start
                _put_under(head, banner, first=first)
            elif head.organisation:
                banner = head
            if (
                head.entry.dates
                or head.role_cue >= cues.LIKELY
                or (head.role and head.organisation)
            ):
                kept.append(head)
            elif kept:
                kept[-1].entry.lines += head.entry.lines
    for head in kept:
        _guess_role(head)
    mark_doubts(kept)
    return [_job(head) for head in kept]


def _as_banner(head: Head) -> Head:
    """The roles under it show that the line names an employer, and any second name its town."""
    employer, place = head.organisation or head.role, head.place
    if head.inline and head.organisation_cue < 1.5 and head.role_cue < cues.LIKELY:
        employer, place = head.role, place or head.organisation
    assert employer
    sure = structs.replace(employer, unsure=False)
    return Head(head.entry, None, sure, place, organisation_cue=head.organisation_cue)


def _shares_role(head: Head, above: Head) -> bool:
    """Whether this is another employer in a list under one title."""
    line = above.organisation_line
    if head.role or head.organisation_line != 0 or not head.entry.dates or line is None:
        return False
    listed = above.under_role or (above.role_line is not None and above.role_line < line)
    last = line == len(above.entry.lines) - 1 and line == above.entry.anchor
    return listed and last and above.entry.lines[line].look == head.entry.lines[0].look


def _guess_role(head: Head) -> None:
    """Some people name their field, not their post: a few words straight under the employer."""
    lines = head.entry.lines
    below = max(head.organisation_line or 0, head.entry.anchor or 0) + 1
    if head.role or not head.organisation or below >= len(lines):
        return
    line = lines[below]
    row, short = line.row, len(line.row.text.split()) < 6 and len(line.pieces) == 1
    if short and not (row.bullet or line.label or row.text[-1] in ".:;" or line.pieces[0].place):
        head.role, head.end = row.value(unsure=True), row.end


def _is_break(head: Head) -> bool:
    pieces = [
        piece for line in head.entry.lines[:2] if not line.is_prose for piece in line.pieces[:1]
    ]
    return head.role_cue < cues.CLEAR and any(cues.is_career_break(piece.words) for piece in pieces)


def _put_under(head: Head, banner: Head, *, first: bool) -> None:
    entry = head.entry
    if head.inline and head.role and head.organisation:  # what seemed an employer is the team
        row = entry.rows[head.role_line or 0]
        head.role = row.value(head.role.span[0] - row.start, head.organisation.span[1] - row.start)
    head.organisation, head.place = banner.organisation, head.place or banner.place
    if first and banner.role is None:  # the employer's lines belong to its first role
        above = banner.entry
        entry.anchor = above.anchor if entry.anchor is None else entry.anchor + len(above.lines)
        entry.lines = above.lines + entry.lines


def within(inner: Dates | None, outer: Dates | None) -> bool:
    if not (inner and outer and inner.periods and outer.periods):
        return False
    start, end = outer.periods[0].start, outer.periods[-1].end
    first, last = inner.periods[0].start, inner.periods[-1].end
    if not (start and first) or last_day(first) < first_day(start):
        return False
    return outer.periods[-1].current or bool(end and last and first_day(last) <= last_day(end))


def _belongs_to(head: Head, job: Head) -> bool:
    """A client's project or a dated remark inside a job is not another job."""
    entry = head.entry
    if not (head.role or head.organisation):
        alike = entry.lines[0].look == job.entry.lines[0].look
        return not (alike and entry.dates and is_range(entry.dates))
    if not (job.role and job.organisation):
        return False
    inside = within(entry.dates, job.entry.dates)
    labels = {line.label for line in entry.lines[: (entry.anchor or 0) + 2]}
    if "client" in labels or _opens_with_client(entry):
        own_employer = "employer" in labels or (entry.anchor or 0) < _client_line(entry)
        return not own_employer and (inside or not entry.dates)
    if not inside:
        return False
    if not head.organisation and _follows_a_project(entry, job.entry):
        return True
    unlike = entry.lines[0].look != job.entry.lines[0].look or not (head.role and head.organisation)
    return unlike and head.role_cue < cues.LIKELY and head.organisation_cue <= cues.CLEAR


def _follows_a_project(entry: Entry, job: Entry) -> bool:
    """Whether the job has already taken in a dated line that is set like this one."""
    look, own = entry.lines[0].look, job.anchor or 0
    taken = any(line.look == look and line.dates for line in job.lines[own + 1 :])
    return taken and all(line.look != look for line in job.lines[: own + 1])


def _opens_with_client(entry: Entry) -> bool:
    pieces = entry.lines[0].pieces
    if not pieces:
        return False
    opening = pieces[0].words[0] in ("client", "cliente", "mission", "project", "projet", "projeto")
    return pieces[0].label == "client" or (opening and pieces[0].role < cues.LIKELY)


def _client_line(entry: Entry) -> int:
    """Which line names the client; a job's own head has a role and dates above that line."""
    found = next((i for i, line in enumerate(entry.lines) if line.label == "client"), 0)
    return found if any(line.role >= cues.LIKELY for line in entry.lines[:found]) else 0


def _is_banner(head: Head, following: Head) -> bool:
    """An employer, perhaps with its overall dates, over the roles held there."""
    if not (head.organisation or head.role) or not following.role:
        return False
    if _describes_employer(head, following):
        return True
    if head.role_cue >= cues.LIKELY:
        return False
    if _opens_with_client(head.entry):
        return False
    if following.organisation and following.organisation_cue > cues.CLEAR:
        return False
    if following.remit and not head.role_cue and within(following.entry.dates, head.entry.dates):
        return True
    if following.organisation and (head.role or not following.inline):
        alike = head.entry.lines[0].look == following.entry.lines[0].look
        if alike or head.role_cue or following.organisation_cue >= cues.LIKELY:
            return False
    dates, inner = head.entry.dates, following.entry.dates
    if dates and inner:
        return within(inner, dates)
    return not following.organisation and not (head.role and head.organisation)


def _describes_employer(head: Head, following: Head) -> bool:
    """What seems a role is a line about the employer, if the next is unlike it and has none."""
    if following.organisation or not (head.role and head.organisation_above and head.role_line):
        return False
    own, other = (one.entry.lines[one.role_line or 0] for one in (head, following))
    dates, inner = head.entry.dates, following.entry.dates
    alike = own.look == other.look and not own.wordiness
    if not inner or alike or (dates and not within(inner, dates)):
        return False
    return len(head.entry.lines) <= 3 and not any(row.bullet for row in head.entry.rows)


def _works_under(head: Head, banner: Head) -> bool:
    if not head.role or cues.is_self_employment(words_of(head.role.text)):
        return False
    if banner.role is None:
        inside = within(head.entry.dates, banner.entry.dates)
        if head.organisation:
            own, other = head.entry.lines[0], banner.entry.lines[0]
            alike = own.look == other.look and own.capitals == other.capitals
            return inside and (head.remit or (not alike and head.organisation_cue < cues.LIKELY))
        return inside or not (head.entry.dates and banner.entry.dates)
    if not (head.organisation and banner.organisation_above):
        return banner.organisation_above
    employer, role = banner.entry.lines[0], banner.entry.lines[banner.role_line or 0]
    has_team = bool(banner.role and re.search(", | [-–—] ", banner.role.text))
    subordinate = head.entry.lines[0].look == role.look and (role.look != employer.look or has_team)
    subordinate = subordinate and head.role_line == 0
    return subordinate and head.inline and head.organisation_cue <= cues.CLEAR


def _job(head: Head) -> Job:
    rows = head.entry.rows
    return Job(
        span_of(rows),
        title=head.role,
        employer=head.organisation,
        location=head.place,
        sector=head.sector,
        dates=head.entry.dates,
        description=description(rows, head.end),
        technologies=technologies(rows),
    )


def description(rows: list[Row], start: int) -> Value | None:
    rest = [row for row in rows if row.end > start]
    for count, (above, row) in enumerate(pairwise(rest), 1):
        if row.start > above.end + 1:  # the header of a table was left out
            rest = rest[:count]
            break
    return passage(rest, max(0, start - rest[0].start)) if rest else None


def technologies(rows: list[Row]) -> Value | None:
    for index, row in enumerate(rows):
        if len(row.text) < 30 or ":" in row.text[:40] or "\t" in row.text or len(row.styles) > 1:
            kind, start = label_at(row)
            if kind == "technologies":
                return passage(rows[index : index + 1 + (start == len(row.text))], start)
    return None
