"""Reads a CV in any layout: lines to rows, rows to sections, and each section to its fields."""

import logging
import re
from collections.abc import Callable
from typing import TypeVar

from candidates.parsing.builder import Context, new_cv
from candidates.parsing.document import CV, Section, SectionKind, Value
from candidates.parsing.freeform.activities import read_activities
from candidates.parsing.freeform.education import read_education
from candidates.parsing.freeform.flags import doubts, unplaced_dates
from candidates.parsing.freeform.jobs import read_jobs
from candidates.parsing.freeform.labels import END_LABEL
from candidates.parsing.freeform.languages import is_grid_wording, read_languages
from candidates.parsing.freeform.line_joining import mended_rows
from candidates.parsing.freeform.person import read_person
from candidates.parsing.freeform.rows import Row, Style, body_style, lay_out, passage, span_of
from candidates.parsing.freeform.sections import Block, split_sections
from candidates.parsing.freeform.skills import read_skills
from candidates.parsing.freeform.trailing_sections import with_tails_parted
from candidates.parsing.freeform.unheaded_entries import with_strays
from candidates.reading.document import Document
from vocabulary.text.dates import find_dates
from vocabulary.text.dates.values import Dates, Period

_BLANK_YEAR = re.compile(r"(?:20|19)[xX]{2}\b")
_SHORTEST_SUMMARY = 90
_DATED_OPENING = 600  # dates further into a paragraph than this are part of its story

Part = TypeVar("Part")
log = logging.getLogger(__name__)


def parse(document: Document, context: Context) -> CV | None:
    return parse_as("freeform", document, context) if document.lines else None


def parse_as(format: str, document: Document, context: Context) -> CV:
    rows = mended_rows(document.lines, printed=document.printed)
    body = body_style(rows)
    blocks = split_sections(rows, body)
    if margins := mended_rows(document.margins, printed=False):
        blocks.append(Block("personal", None, margins))
    text = set_out(blocks, context)
    blocks = with_tails_parted(with_strays(blocks, body))
    cv = read_sections(format, text, blocks, body)
    cv.jobs = _or_none(read_jobs, rows_of(blocks, "experience"), body)
    cv.education = _or_none(read_education, rows_of(blocks, "education"), body)
    cv.flags = doubts(cv) + unplaced_dates(cv, blocks)
    return cv


def _or_none(
    read: Callable[[list[list[Row]], Style], list[Part]], sections: list[list[Row]], body: Style
) -> list[Part]:
    """A fault in one kind of entry must not cost the rest. The empty section is then flagged."""
    try:
        return read(sections, body)
    except MemoryError:
        raise
    except Exception as error:  # its message may quote the CV
        log.error("%s failed with %s", read.__name__, type(error).__name__)
        return []


def set_out(blocks: list[Block], context: Context) -> str:
    """The CV's text. Each row learns its place in it, and its dates."""
    for block in blocks:
        for row in block.rows:
            row.dates = _dates_of(row.text[:_DATED_OPENING], context)
            if row.dates and row.dates[0].text == row.text:
                row.bullet = False  # a calendar icon
    return lay_out([row for block in blocks for row in block.all_rows])


def _dates_of(text: str, context: Context) -> list[Dates]:
    """Dates, also where two labels share one range, or a template's year was never filled in."""
    readable = _BLANK_YEAR.sub("2000", text)
    found = find_dates(readable, context.month_first)
    if found and ":" in text and (label := END_LABEL.search(text, found[0].span[1])):
        start, end = label.span()
        ranged = readable[:start] + "-".ljust(end - start) + readable[end:]
        found = find_dates(ranged, context.month_first)
    for dates in found:
        dates.text = text[slice(*dates.span)]
        if readable != text and _BLANK_YEAR.search(dates.text):
            dates.periods = [Period(current=True) for period in dates.periods if period.current]
            dates.unsure = True
    return found


def rows_of(blocks: list[Block], kind: SectionKind) -> list[list[Row]]:
    return [block.rows for block in blocks if block.kind == kind and block.rows]


def read_sections(format: str, text: str, blocks: list[Block], body: Style) -> CV:
    """A CV with everything but its jobs and education."""
    languages = read_languages(blocks)
    # Under "Languages" a programmer may list Java and C.
    lists = [
        block.rows
        for block in blocks
        if block.kind == "skills" or (block.kind == "languages" and not languages)
    ]
    if format == "europass_print":
        lists = [[row for row in rows if not is_grid_wording(row.text)] for rows in lists]
    spoken = [language.span for language in languages]
    return new_cv(
        format,
        text,
        person=read_person(blocks, body),
        summary=_summary(blocks),
        languages=languages,
        skills=[
            skill
            for rows in lists
            for skill in read_skills(rows)
            if not any(start < skill.span[1] and skill.span[0] < end for start, end in spoken)
        ],
        certifications=[
            activity
            for rows in rows_of(blocks, "certifications")
            for activity in read_activities(rows, described=False)
        ],
        projects=[
            activity
            for rows in rows_of(blocks, "projects")
            for activity in read_activities(rows, described=True)
        ],
        sections=[Section(block.kind, span_of(block.all_rows)) for block in blocks],
    )


def _summary(blocks: list[Block]) -> Value | None:
    if headed := rows_of(blocks, "summary"):
        return passage(max(headed, key=lambda rows: rows[-1].end - rows[0].start))
    for block in blocks[:3]:
        for row in block.rows if block.heading is None and block.kind == "personal" else ():
            if len(row.text) > _SHORTEST_SUMMARY and "@" not in row.text and "|" not in row.text:
                return passage([row])
    return None
