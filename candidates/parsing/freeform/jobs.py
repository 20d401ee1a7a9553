"""Jobs: one for each role, under the employer that it names or stands beneath."""

from candidates.parsing.dates import first_day, last_day
from candidates.parsing.document import Dates, Job, Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import Entry, find_entries
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.rows import Row, Style, passage, span_of
from candidates.parsing.freeform.slots import Head, read_heads
from candidates.parsing.freeform.words import words_of


def read_jobs(sections: list[list[Row]], body: Style) -> list[Job]:
    entries = [find_entries(rows, cues.job_cues, body) for rows in sections]
    heads = iter(read_heads([entry for section in entries for entry in section]))
    return [job for section in entries for job in _jobs([next(heads) for _ in section])]


def _jobs(heads: list[Head]) -> list[Job]:
    kept: list[Head] = []
    banner: Head | None = None  # the entry whose employer the next roles may share
    for index, head in enumerate(heads):
        following = heads[index + 1] if index + 1 < len(heads) else None
        if kept and _belongs_to(head, kept[-1]):
            kept[-1].entry.lines += head.entry.lines
            continue
        if following and _is_banner(head, following):
            banner = head
            continue
        if banner and _works_under(head, banner):
            head.organisation, head.place = banner.organisation, head.place or banner.place
            if banner.role is None and banner not in kept and not kept_since(kept, banner):
                head.entry.lines[:0] = banner.entry.lines
                if head.entry.anchor is None:
                    head.entry.anchor = banner.entry.anchor
                else:
                    head.entry.anchor += len(banner.entry.lines)
        elif head.organisation:
            banner = head
        if head.entry.dates or head.role_cue >= cues.LIKELY or (head.role and head.organisation):
            kept.append(head)
    return [_job(head) for head in kept]


def kept_since(kept: list[Head], banner: Head) -> bool:
    return bool(kept) and kept[-1].end > banner.entry.lines[0].row.start


def _within(inner: Dates | None, outer: Dates | None) -> bool:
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
        return entry.lines[0].look != job.entry.lines[0].look or not entry.dates
    if not (job.role and job.organisation):
        return False
    inside = _within(entry.dates, job.entry.dates)
    labels = {line.label for line in entry.lines[: (entry.anchor or 0) + 2]}
    if "client" in labels or _opens_with_client(entry):
        own_employer = "employer" in labels or (entry.anchor or 0) < _client_line(entry)
        return not own_employer and (inside or not entry.dates)
    if not inside:
        return False
    unlike = entry.lines[0].look != job.entry.lines[0].look
    return unlike and head.role_cue < cues.LIKELY and head.organisation_cue <= cues.CLEAR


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
    """An employer with its overall dates, over the roles held there."""
    if head.role_cue >= cues.LIKELY or not head.organisation or not following.role:
        return False
    if head.role and not head.role.unsure and head.role_cue:
        return False
    if following.organisation and following.organisation_cue > cues.CLEAR:
        return False
    dates, inner = head.entry.dates, following.entry.dates
    if dates and inner:
        banner = _within(inner, dates) and not (following.organisation and head.role)
    else:
        banner = not following.organisation and not head.role
    if banner:
        head.role = None
    return banner


def _works_under(head: Head, banner: Head) -> bool:
    if not head.role or cues.is_self_employment(words_of(head.role.text)):
        return False
    if banner.role is None:
        within = _within(head.entry.dates, banner.entry.dates)
        if head.organisation:
            alike = head.entry.lines[0].look == banner.entry.lines[0].look
            return within and not alike and head.organisation_cue < cues.LIKELY
        return within or not (head.entry.dates and banner.entry.dates)
    return not head.organisation and banner.organisation_above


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
    return passage(rest, max(0, start - rest[0].start)) if rest else None


def technologies(rows: list[Row]) -> Value | None:
    for index, row in enumerate(rows):
        if len(row.text) < 30 or ":" in row.text[:40] or "\t" in row.text or len(row.styles) > 1:
            kind, start = label_at(row)
            if kind == "technologies":
                return passage(rows[index : index + 1 + (start == len(row.text))], start)
    return None
