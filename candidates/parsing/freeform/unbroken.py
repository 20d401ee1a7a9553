"""Text that has lost its line breaks, as when it is pasted through a form, cut into lines again."""

import re
from itertools import pairwise

from candidates.reading.document import Document, Fragment, Line
from vocabulary.text.dates import find_dates
from vocabulary.text.headings import heading_kind

_SHORTEST = 600  # characters
_MOST_OF_THE_TEXT = 0.8
_BULLETS = "•▪◦●■"
_BREAK = re.compile(rf"(?<=\S) {{2,}}|\t| (?=[{_BULLETS}])|(?<=\w{{4}}[.;!]) (?=[A-ZÀ-Ý])")
_CAPITALISED = re.compile(r"(?<!\S)[A-ZÀ-Ý][^\W\d_]+(?= )")
_WORD = re.compile(r"\S+")
_HEADING_WORDS = 3
_HEADINGS = ("experience", "education", "skills", "languages", "summary", "certifications")


def is_unbroken(document: Document) -> bool:
    lengths = [len(line.text) for line in document.lines]
    return max(lengths, default=0) > max(_SHORTEST, _MOST_OF_THE_TEXT * sum(lengths))


def broken_again(lines: list[Line]) -> list[Line]:
    return [one for line in lines for one in (_cut(line) if len(line.text) > _SHORTEST else [line])]


def _cut(line: Line) -> list[Line]:
    """At wide spaces, bullets and full stops, around headings, and after ranges of dates."""
    text, size = line.text, line.fragments[0].size
    headings = _headings(text)
    cuts = {0, len(text), *headings, *headings.values()}
    cuts |= {match.end() for match in _BREAK.finditer(text)}
    cuts |= {dates.span[1] for dates in find_dates(text) if dates.is_range}
    lines = []
    for start, end in pairwise(sorted(cuts)):
        marked = text[start:end].strip()
        if wording := marked.lstrip(_BULLETS + " "):
            fragments = [Fragment(wording, 0, 0, size)]
            gap = size * (start in headings)
            lines.append(Line(wording, fragments, gap=gap, bullet=wording != marked))
    return lines


def _headings(text: str) -> dict[int, int]:
    """The start and the end of each. "Experience with Java" is none, as its sentence goes on."""
    found: dict[int, int] = {}
    taken = 0
    for opening in _CAPITALISED.finditer(text):
        start = opening.start()
        words = list(_WORD.finditer(text, start, start + 80))[: _HEADING_WORDS + 1]
        for last, following in reversed(list(pairwise(words))) if start >= taken else ():
            stands_apart = last[0][0].isupper() and not following[0][0].islower()
            wording = text[start : last.end()]
            if stands_apart and last[0].isalpha() and heading_kind(wording) in _HEADINGS:
                found[start] = taken = last.end()
                break
    return found
