"""The dates of an entry, from the words that the model took for them."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from msgspec import structs

from candidates.parsing.document import Job
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.rows import Row
from vocabulary.text.dates import dates_in_line, first_day, mentions_date, read_dates
from vocabulary.text.dates.values import Dates, PartialDate, Period
from vocabulary.text.dates.words import MONTHS
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span, overlap

_HEAD_ROWS = 3
_FURTHEST_END = 40  # characters from a start date to an end date written apart
_DASHES = ("-", "–", "—", "→")
_LONGEST_END = 20
_MISTYPED_YEAR = r"\b(?!\d{4})[12][09Oo][\dOolI]{2}\b"  # a letter for a digit, as in scans
_MISTYPED_START = re.compile(rf"{_MISTYPED_YEAR} ?[-–—] ?$")
_MISTYPED_END = re.compile(rf" ?[-–—] ?(?:\w+[ ./]+)?{_MISTYPED_YEAR}")
_WORD_BEFORE = re.compile(r"\b([^\W\d]{3,9})\.? $")
_WORD_AFTER = re.compile(r" ?[-–—] ?([^\W\d]{4,12})(?:$|[\n\t)])")
_NOW = ("present", "current", "atual", "atualmente", "actualidad", "actuellement", "ongoing")


def dates_of_entry(
    labelled: LabelledText, dated: Span, others: list[Span], entry: Span
) -> Dates | None:
    """One of the `others`, which were also taken for dates, may be the other end of the range."""
    near = [
        one
        for one in others
        if one[1] > dated[0] - _FURTHEST_END and mentions_date(labelled.text[slice(*one)])
    ]
    dates = _dates(labelled, *sorted([dated, *near])[:2])
    if not dates or dates.span[1] <= dated[0]:  # an earlier range, complete
        dates = _dates(labelled, dated)
    if dates and _has_unread_end(labelled.text, dates):
        dates = structs.replace(dates, unsure=True)
    return dates and _in_months(labelled, dates, entry)


def _has_unread_end(text: str, dates: Dates) -> bool:
    """Whether a dash joins a mistyped year or "present" to the dates, or their month is one."""
    start, end = dates.span
    before, after = text[max(0, start - _LONGEST_END) : start], text[end : end + _LONGEST_END]
    if len(dates.periods) != 1:
        return False
    first, last = dates.periods[0].start, dates.periods[0].end
    if first and last and first != last:
        word = _WORD_BEFORE.search(before) if last.month and not first.month else None
        return bool(word and get_close_matches(fold(word[1]), MONTHS, 1, 0.65))
    word = _WORD_AFTER.match(after)
    return bool(
        _MISTYPED_START.search(before)
        or _MISTYPED_END.match(after)
        or (word and not dates.is_range and get_close_matches(fold(word[1]), _NOW, 1, 0.8))
    )


def leave_newest_open(jobs: list[Job], text: str) -> None:
    """The newest job goes on if a dash follows its only date, where the others have two.

    It is unsure if words follow the dash, which may then only part them from the date.
    """
    dated = [job.dates for job in jobs if job.dates and job.dates.periods]
    starts = [(first_day(start), one) for one in dated if (start := one.periods[-1].start)]
    if not starts:
        return
    _, newest = max(starts, key=lambda pair: pair[0])
    period = newest.periods[-1]
    if period.end is None and newest.text.endswith(_DASHES):
        newest.unsure = False
    elif (
        not newest.is_range
        and period.start
        and period.start.month
        and text[newest.span[1] : newest.span[1] + 2].lstrip(" ").startswith(_DASHES)
        and 1 < sum(one.is_range for one in dated) == len(dated) - 1
    ):
        newest.unsure = True
    else:
        return
    newest.periods = [*newest.periods[:-1], Period(period.start, current=True)]


def range_set_apart(labelled: LabelledText, span: Span) -> Dates | None:
    """A range in a cell of its own near the head is the entry's, whatever the model made of it."""
    for row, dates in _in_head_rows(labelled, span):
        if dates.is_range and dates.text in row.text.split("\t"):
            return dates if dates.span[0] >= span[0] else None
    return None


def _in_head_rows(labelled: LabelledText, span: Span) -> Iterator[tuple[Row, Dates]]:
    at = span[0]
    for _ in range(_HEAD_ROWS):
        row = labelled.row_at(at)
        yield from ((row, dates) for dates in row.dates if dates.span[1] <= span[1])
        at = min(row.end + 1, span[1])


def _in_months(labelled: LabelledText, dates: Dates, entry: Span) -> Dates:
    """ "2010-2011" beside the title, and "(June 2010 - August 2011)" under it."""

    def ends(one: Dates) -> list[PartialDate]:
        return [end for period in one.periods for end in (period.start, period.end) if end]

    if years := [end.year for end in ends(dates) if not end.month]:
        for row, other in _in_head_rows(labelled, (dates.span[0], entry[1])):
            stands_alone = row.text.strip("() ") == other.text
            if stands_alone and years == [end.year for end in ends(other) if end.month]:
                return other
    return dates


def _dates(labelled: LabelledText, span: Span, later: Span | None = None) -> Dates | None:
    """The model says where they stand, and the grammar what they are."""
    text, (start, end) = labelled.text, span
    rows = dict.fromkeys(labelled.row_at(at) for at in (start, end - 1))
    found = [one for row in rows for one in row.dates if overlap(one.span, span)]
    wording = text[start:end]
    if ranges := [one for one in found if one.is_range and not one.unsure]:
        found = ranges[:1] if len(ranges) == 1 else found
    elif later and later[0] - end < _FURTHEST_END:
        wording += "-".center(later[0] - end) + text[slice(*later)]
        end = later[1]
    if not ranges and (period := _end_over_start(labelled, (start, end), later)):
        return Dates(" ".join(text[start:end].split()), (start, end), [period])
    if len(found) == 1 and (ranges or found[0].span[0] <= start < end <= found[0].span[1]):
        return found[0]
    wording = wording.replace("\n", " ").replace("\t", " ")
    dates = read_dates(wording, start, labelled.month_first)
    if dates is None or dates.unsure:
        spelt = dates_in_line(wording, labelled.month_first)
        if len(spelt) == 1:  # the model took in a word too many
            first, last = spelt[0].span
            dates = structs.replace(spelt[0], span=(start + first, start + last))
            dates.unsure |= any(map(str.isdigit, wording[:first] + wording[last:]))
    if dates is None or not (dates.periods or any(map(str.isdigit, wording))):
        return None
    return structs.replace(dates, text=" ".join(text[slice(*dates.span)].split()))


def _end_over_start(labelled: LabelledText, span: Span, later: Span | None) -> Period | None:
    """A timeline that runs back in time sets a job's end on the line over its start."""
    text, (start, end) = labelled.text, span
    at = later[0] if later and later[1] == end else labelled.last_cell_start(end)
    upper = text[start:at].partition("\t")[0].partition("\n")[0].strip()
    if at <= start or not upper[-1:].isalnum():
        return None
    turned = read_dates(f"{text[at:end]} - {upper}", 0, labelled.month_first)
    return turned.periods[0] if turned and turned.is_range and not turned.unsure else None
