"""What a bad layout or a bad export does to a CV's text."""

import re
from collections.abc import Callable
from itertools import zip_longest

from candidates.parsing.document import CV
from vocabulary.text.dates import find_dates

_LONGEST_HEADING = 5  # words
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SIDEBAR = ("skills", "languages", "education", "certifications", "interests")


def without_dates(cv: CV) -> str:
    lines = []
    for line in cv.text.split("\n"):
        for dates in reversed(find_dates(line)):
            line = line[: dates.span[0]] + line[dates.span[1] :]
        lines.append(_YEAR.sub("", line))
    return "\n".join(lines)


def without_headings(cv: CV) -> str:
    """A heading is the short line that opens a section, or precedes it, and is in no field."""
    fields = [*cv.jobs, *cv.education, *cv.languages, *cv.skills, *cv.projects, *cv.certifications]
    taken = [one.span for one in (*fields, cv.summary, cv.person.name, cv.person.headline) if one]
    openings = [one.span[0] for one in cv.sections if one.kind != "personal"]
    kept, start = [], 0
    for line in cv.text.split("\n"):
        end = start + len(line)
        is_heading = (
            len(line.split()) <= _LONGEST_HEADING
            and any(start <= opening <= end + 1 for opening in openings)
            and not any(first < end and start < last for first, last in taken)
        )
        kept += [] if is_heading else [line]
        start = end + 1
    return "\n".join(kept)


def interleaved(cv: CV) -> str:
    """A sidebar read across into the main column: one line of each in turn."""
    aside = [one.span for one in cv.sections if one.kind in _SIDEBAR]
    columns: tuple[list[str], list[str]] = [], []
    start = 0
    for line in cv.text.split("\n"):
        columns[any(first <= start < last for first, last in aside)].append(line)
        start += len(line) + 1
    return "\n".join(line for pair in zip_longest(*columns) for line in pair if line)


def flattened(cv: CV) -> str:
    """Fonts, positions, tables and blank lines are gone; the lines remain."""
    return "\n".join(" ".join(line.split()) for line in cv.text.split("\n") if line.strip())


def one_paragraph(cv: CV) -> str:
    """The line breaks are gone too, as in text pasted into a spreadsheet cell."""
    return " ".join(cv.text.split())


DEGRADATIONS: dict[str, Callable[[CV], str]] = {
    "dates removed": without_dates,
    "headings removed": without_headings,
    "columns interleaved": interleaved,
    "flattened to plain text": flattened,
    "flattened to one paragraph": one_paragraph,
}
