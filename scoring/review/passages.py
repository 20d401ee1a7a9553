"""Cut a CV's text at the edges of its quotations, so that a page can highlight any of them."""

from itertools import pairwise

from msgspec import Struct

from candidates.parsing.document import CV
from candidates.people.blind import even_masks
from scoring.ranking.disclosure import Shown
from vocabulary.text.spans import Span

LONGEST_HEADING = 45


class Passage(Struct):
    text: str
    start: int
    end: int
    roles: list[str]  # "quoted", "heading" or "entry-start"


def quoted_spans(shown: Shown) -> set[Span]:
    return {quote.span for line in shown.explanation.lines for quote in line.quotes}


def flagged_spans(shown: Shown) -> set[Span]:
    return {flag.span for flag in shown.cv.flags if flag.span}


def passages(shown: Shown) -> list[Passage]:
    cv = shown.cv
    spans = {
        "quoted": quoted_spans(shown),
        "heading": _headings(cv),
        "entry-start": {(job.span[0], job.span[0] + 1) for job in cv.jobs},
    }
    cuts = flagged_spans(shown).union(spans["quoted"], spans["heading"])
    starts = {job.span[0] for job in cv.jobs}
    edges = sorted({0, len(cv.text), *starts, *(edge for span in cuts for edge in span)})
    return [
        Passage(
            even_masks(cv.text[start:end]),
            start,
            end,
            [role for role, marked in spans.items() if any(a <= start < b for a, b in marked)],
        )
        for start, end in pairwise(edges)
    ]


def _headings(cv: CV) -> set[Span]:
    """The short first line of each section, unless an entry starts right there."""
    entries = {0, *(job.span[0] for job in cv.jobs), *(skill.span[0] for skill in cv.skills)}
    entries |= {course.span[0] for course in cv.education}
    found = set()
    for start, end in (section.span for section in cv.sections):
        line_end = cv.text.find("\n", start, min(end, start + LONGEST_HEADING))
        if line_end > start and not any(start <= entry < line_end for entry in entries):
            found.add((start, line_end))
    return found
