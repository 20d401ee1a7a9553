"""Certifications and projects."""

import re

from candidates.parsing.document import Activity
from candidates.parsing.freeform.jobs import description
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.rows import Row, span_of

_END_OF_NAME = re.compile(r"\t| [|•·–—-] |: |\. ")
_EDGE = " \t,;:|•·–—-(["


def read_activities(rows: list[Row], *, described: bool) -> list[Activity]:
    """`described` items, such as projects, usually run over several rows."""
    groups: list[list[Row]] = []
    for index, row in enumerate(rows):
        if not groups or _opens(row, groups[-1], rows[0], rows[index - 1], described):
            groups.append([])
        groups[-1].append(row)
    return [_activity(group, described) for group in groups]


def _opens(row: Row, group: list[Row], first: Row, above: Row, described: bool) -> bool:
    if (row.style, row.bullet) != (first.style, first.bullet):
        return False
    if ":" in row.text[:40] or "\t" in row.text:
        label = label_at(row)[0]
        if label or label_at(first)[0]:
            return label == label_at(first)[0]
    if row.dates and len(row.dates[0].text) > len(row.text) - 4:
        return bool(first.dates) and first.dates[0].text == first.text
    if row.bullet or row.style.bold or above.bullet or row.gap > 3:
        return True
    if first.dates:
        return bool(row.dates) and any(other.dates for other in group)
    return not described and (not row.dates or len(row.text) > 30)


def _activity(rows: list[Row], described: bool) -> Activity:
    dated = next((row for row in rows[:3] if row.dates), None)
    activity = Activity(span_of(rows), dates=dated.placed(dated.dates[-1]) if dated else None)
    for row in rows[:2]:
        start, end = label_at(row)[1], len(row.text)
        for dates in row.dates:
            if dates.span[0] <= start + 1:
                start = dates.span[1]
            elif not row.text[dates.span[1] :].strip(" ).]") or row.text[dates.span[0] - 1] == "\t":
                end = min(end, dates.span[0])
        start = end - len(row.text[start:end].lstrip(_EDGE + ")]"))
        # A certificate's name often has a dash in it; a project's is followed by its story.
        stop = (_END_OF_NAME if described else re.compile(r"\t| [|•·] ")).search(
            row.text, start, end
        )
        wording = row.text[start : stop.start() if stop else end].rstrip(_EDGE)
        if wording.count("(") > wording.count(")"):
            wording = wording[: wording.rindex("(")].rstrip()
        if not wording:
            continue
        activity.name = row.value(start, start + len(wording))
        if stop and not described and (issuer := row.text[stop.end() : end].rstrip(_EDGE)):
            activity.organisation = row.value(stop.end(), stop.end() + len(issuer))
        story = row.start + stop.end() if stop and described and stop.end() < end else row.end
        activity.description = description(rows, story)
        break
    return activity
