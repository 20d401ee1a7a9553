"""Assembles labelled phrases into entries: jobs, degrees, projects and certificates."""

import re

from msgspec import Struct, structs

from candidates.parsing.document import Value
from candidates.parsing.freeform.entry_dates import dates_of_entry, range_set_apart
from candidates.parsing.freeform.grouping import DATES, ORGANISATION, ROLE, Fields, Head, group
from candidates.parsing.freeform.labelled import SURE, LabelledText
from candidates.parsing.freeform.labels import Field
from candidates.parsing.freeform.rows import Row, passage, span_of
from vocabulary.text.dates import lies_within
from vocabulary.text.dates.values import Dates
from vocabulary.text.spans import Span

# How likely the model must find it that an entry shares a field with the one above: when that
# field stood over its own role or organisation there, and when it did not.
_UNDER_BANNER, _ELSEWHERE = 0.25, 0.7
_LONGEST_BLURB = 200  # characters about an employer, between its name and its first role
_SELF_EMPLOYED = re.compile(r"freelanc|self.employed|aut[oóô]nom[oa]|ind[eé]pend", re.IGNORECASE)
_PLURAL = re.compile(
    r"(?:professor|fellow|assistant|intern|trainee|apprentice)ships$", re.IGNORECASE
)


class Entry(Struct, eq=False):
    span: Span
    role: Value | None = None
    organisation: Value | None = None
    dates: Dates | None = None
    description: Value | None = None
    others: dict[Field, Value] = {}
    shares: bool = False  # its role or its organisation is that of the entry above
    overall: Dates | None = None  # the dates of all the roles under its organisation
    overlooked: bool = False  # it has no organisation, though some word may be one


def read_entries(
    labelled: LabelledText, sections: list[list[Row]], odds: dict[Fields, float]
) -> list[Entry]:
    entries: list[Entry] = []
    for rows in sections:
        first, last = span_of(rows)
        heads = group(labelled.parts_within(first, last), odds)
        pairs = zip([None, *heads], heads, strict=False)
        starts = [_start(labelled, head, above, first) for above, head in pairs]
        for head, start, following in zip(heads, starts, [*starts[1:], last + 1], strict=False):
            end = start + len(labelled.text[start : following - 1].rstrip())
            entry = _entry(labelled, head, (start, min(max(end, head.end), last)))
            if entries and entries[-1].span[0] >= first and _is_banner(entries[-1], entry):
                entry = _under(entries.pop(), entry)
            elif entries:
                _share(entry, entries[-1], head.sharing)
            entries.append(entry)
    return entries


def _start(labelled: LabelledText, head: Head, above: Head | None, earliest: int) -> int:
    """With its row, unless the entry above has a field in that row too."""
    row = max(labelled.row_at(head.start).start, earliest)
    return head.start if above and above.end > row else row


def _entry(labelled: LabelledText, head: Head, span: Span) -> Entry:
    entry, inside = Entry(span), labelled.within(*span)
    for phrase in inside:  # a second name of one kind in the head: either may be the right one
        rival = phrase.field in head.spans and not head.holds(phrase)
        if rival and phrase.span[0] < labelled.row_at(head.end - 1).end:
            head.certainty[phrase.field] *= 1 - phrase.fields[phrase.field] / 2
    if ROLE in head.spans and not labelled.knows_a_word_of(head.spans[ROLE]):
        head.certainty[ROLE] = 0
    named = {
        field: labelled.value(words, unsure=head.certainty[field] < SURE)
        for field, words in head.spans.items()
    }
    entry.role, entry.organisation = named.get(ROLE), named.get(ORGANISATION)
    if dated := head.spans.get(DATES):
        others = [one.span for one in inside if one.field == DATES and not head.holds(one)]
        entry.dates = dates_of_entry(labelled, dated, others, span)
    else:
        entry.dates = range_set_apart(labelled, span)
    for phrase in inside:
        if phrase.field > DATES and phrase.field not in entry.others and not head.holds(phrase):
            start, end = phrase.span
            entry.others[phrase.field] = labelled.value((start, min(end, span[1])))
    if not entry.organisation:
        entry.overlooked = labelled.likeliest(ORGANISATION, *span) > 1 - SURE
    # The description is all that follows the head's last row, unless prose begins earlier.
    prose = (
        one.span[0]
        for one in inside
        if one.field == Field.BODY and one.span[0] > head.start and not head.holds(one)
    )
    start, place = labelled.row_at(head.end - 1).end, entry.others.get(Field.PLACE)
    if place and place.span[0] == start + 1:
        start = labelled.row_at(place.span[0]).end
    entry.description = passage(labelled.text, min(start, next(prose, start)), span[1])
    return entry


def _is_banner(above: Entry, entry: Entry) -> bool:
    """An organisation, perhaps with its overall dates, over the first role held there."""
    if above.role or entry.organisation or not (above.organisation and entry.role):
        return False
    if above.dates and entry.dates:
        return lies_within(entry.dates, [above.dates])
    return not above.description or len(above.description.text) < _LONGEST_BLURB


def _under(banner: Entry, entry: Entry) -> Entry:
    return structs.replace(
        entry,
        span=(banner.span[0], entry.span[1]),
        organisation=banner.organisation,
        dates=entry.dates or banner.dates,
        overall=entry.dates and banner.dates,
        others=banner.others | entry.others,
        overlooked=False,
    )


def _singular(role: Value) -> Value:
    """Over several employers, a role is often written in the plural: "Research Fellowships"."""
    if not _PLURAL.search(role.text):
        return role
    cut = len("ships")
    return Value(role.text[:-cut], (role.span[0], role.span[1] - cut), role.unsure)


def _share(entry: Entry, above: Entry, likelihood: float) -> None:
    if not (above.role and above.organisation) or (entry.role and entry.organisation):
        return
    shared, own = (above.organisation, above.role)[:: 1 if entry.role else -1]
    if entry.role and entry.dates and above.overall and lies_within(entry.dates, [above.overall]):
        likelihood = 1.0
    elif entry.role and _SELF_EMPLOYED.search(entry.role.text):
        return
    if likelihood < (_UNDER_BANNER if shared.span < own.span else _ELSEWHERE):
        return
    if shared is above.role:
        shared = above.role = _singular(shared)
    shared = structs.replace(shared, unsure=shared.unsure or likelihood < SURE)
    entry.shares, entry.overlooked, entry.overall = True, False, above.overall
    entry.role, entry.organisation = entry.role or shared, entry.organisation or shared
    if entry.organisation is shared and (place := above.others.get(Field.PLACE)):
        entry.others.setdefault(Field.PLACE, place)
