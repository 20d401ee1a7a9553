"""LinkedIn's "Save to PDF". Type size gives each line's part, so any language can be read."""

import re
from datetime import date
from itertools import groupby
from typing import cast

from candidates.parsing.builder import Context
from candidates.parsing.document import CV, Education, Job, SectionKind, Value
from candidates.parsing.freeform.cells import Cell, cells_of
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.labeller import shipped_labeller
from candidates.parsing.freeform.labels import Field
from candidates.parsing.freeform.parser import read_sections
from candidates.parsing.freeform.rows import Row, passage, span_of
from candidates.parsing.freeform.sections import Block, rows_under
from candidates.reading.document import Document
from vocabulary.text.dates import last_day, read_dates
from vocabulary.text.dates.values import Dates, PartialDate
from vocabulary.text.durations import read_months
from vocabulary.text.headings import heading_kind

NAME, HEADING, SIDE_HEADING, ORGANISATION, TITLE, DETAIL = 26, 16, 13, 12, 11.5, 10.5
_SIDEBAR_EDGE = 200
_LEVEL = re.compile(r"\((?:Native or|Full Prof|Professional|Limited|Elementary)")
_DURATION = re.compile(r"\s*\(([^()]*)\)$")
_STUDY_DATES = re.compile(r"\s*·?\s*\(([^()]*\d{4}[^()]*)\)$")


def parse(document: Document, context: Context) -> CV | None:
    if not _is_export(document):
        return None
    lines = sorted(document.lines, key=lambda line: line.fragments[0].left < _SIDEBAR_EDGE)
    # The line over the first heading is the town, never the rest of a long headline.
    town = lines[[round(line.fragments[0].size) for line in lines].index(HEADING) - 1]

    def may_join(above: Cell, cell: Cell) -> bool:
        alike = above.styles[-1][1].size == cell.styles[0][1].size
        return alike and cell.line is not town and not _DURATION.search(above.text)

    labelled = LabelledText(cells_of(lines), document, context, shipped_labeller(), may_join)
    blocks = _blocks(labelled.rows)
    cv = read_sections("linkedin", labelled, blocks, context)
    _introduce(cv, blocks)
    cv.jobs = [job for rows in rows_under(blocks, "experience") for job in _jobs(labelled, rows)]
    cv.education = [one for rows in rows_under(blocks, "education") for one in _education(rows)]
    if exported := _export_date(cv):
        cv.dated, cv.dated_by = min(exported, context.received), "document"
    return cv


def _is_export(document: Document) -> bool:
    """By its look, since printing the export again loses its metadata."""
    if not document.printed:
        return False
    main = [line for line in document.lines if line.fragments[0].left > _SIDEBAR_EDGE]
    sizes = {round(line.fragments[0].size * 2) / 2 for line in main}
    if not {NAME, HEADING} <= sizes:
        return False
    marked = any("(LinkedIn)" in line.text for line in document.lines)
    return marked or "LinkedIn" in document.metadata.values()


def _blocks(rows: list[Row]) -> list[Block]:
    blocks = []
    for in_sidebar in (False, True):
        blocks.append(Block("personal", None, []))
        for row in rows:
            if (row.left < _SIDEBAR_EDGE) != in_sidebar:
                continue
            if row.style.size == (SIDE_HEADING if in_sidebar else HEADING):
                blocks.append(Block("other", row, []))
            else:
                blocks[-1].rows.append(row)
    for block in blocks:
        if block.heading:
            block.kind = _kind(block, block.heading, [other.kind for other in blocks])
    return [block for block in blocks if block.all_rows]


def _kind(block: Block, heading: Row, so_far: list[SectionKind]) -> SectionKind:
    if known := heading_kind(heading.text):
        return cast(SectionKind, known)
    sizes = {row.style.size for row in block.rows}
    wording = " ".join(row.text for row in block.rows)
    if heading.style.size == HEADING:
        if TITLE in sizes:
            return "experience"
        return "education" if DETAIL in sizes or "experience" in so_far else "summary"
    if "@" in wording or "linkedin.com" in wording:
        return "personal"
    if _LEVEL.search(wording):
        return "languages"
    return "other" if "skills" in so_far or "languages" in so_far else "skills"


def _runs(rows: list[Row]) -> list[tuple[float, list[Row]]]:
    return [(size, list(run)) for size, run in groupby(rows, lambda row: row.style.size)]


def _joined(rows: list[Row]) -> Value:
    return Value(" ".join(row.text for row in rows), span_of(rows))


def _introduce(cv: CV, blocks: list[Block]) -> None:
    """Under the name come the headline and, last, the town."""
    runs = _runs(blocks[0].rows)
    if not runs or runs[0][0] != NAME:
        return
    name = _joined(runs[0][1])
    wording = name.text.split(",")[0]  # ", PhD"
    cv.person.name = Value(wording, (name.span[0], name.span[0] + len(wording)))
    if len(runs) > 1:
        *headline, town = runs[1][1]
        cv.person.address = town.value()
        cv.person.headline = _joined(headline) if headline else None


def _jobs(labelled: LabelledText, rows: list[Row]) -> list[Job]:
    jobs: list[Job] = []
    employer: Value | None = None
    start: int | None = None
    previous = 0.0
    for size, run in _runs(rows):
        if size == ORGANISATION:
            employer, start = _joined(run), run[0].start
        elif size == TITLE:
            span = (run[0].start if start is None else start, run[-1].end)
            jobs.append(Job(span, title=_joined(run), employer=employer))
            start = None
        elif previous == TITLE:  # after an employer, it is the total of the roles below
            _describe(labelled, jobs[-1], run)
        elif jobs and start is None:
            jobs[-1].span = (jobs[-1].span[0], run[-1].end)
        previous = size
    return jobs


def _describe(labelled: LabelledText, job: Job, rows: list[Row]) -> None:
    job.span = (job.span[0], rows[-1].end)
    first = rows[0]
    if re.search(r"\d{4}", first.text) and len(first.text) < 90:
        job.dates = read_dates(_DURATION.sub("", first.text), first.start)
        rows = rows[1:]
    if rows and _is_town(labelled, rows[0]):
        job.location, rows = rows[0].value(), rows[1:]
    if rows:
        job.description = passage(labelled.text, *span_of(rows))
        listed = (one for one in labelled.within(*span_of(rows)) if one.field == Field.TECHNOLOGIES)
        job.technologies = next((labelled.value(one.span) for one in listed), None)


def _is_town(labelled: LabelledText, row: Row) -> bool:
    """The place sits right under the dates, and a description after a gap."""
    if row.bullet or len(row.text) > 70 or row.text[-1] in ".:":
        return False
    return labelled.likeliest(Field.PLACE, row.start, row.end) > (0.1 if row.gap < 3 else 0.5)


def _education(rows: list[Row]) -> list[Education]:
    found: list[Education] = []
    for size, run in _runs(rows):
        if size == ORGANISATION:
            starts = [i for i, row in enumerate(run) if not i or not run[i - 1].wrapped]
            for start, end in zip(starts, [*starts[1:], len(run)], strict=True):
                school = _joined(run[start:end])
                found.append(Education(school.span, institution=school))
        elif found:
            course, line = found[-1], _joined(run)
            course.span = (course.span[0], line.span[1])
            dates = _STUDY_DATES.search(line.text)
            if dates:
                course.dates = read_dates(dates[1], line.span[0] + dates.start(1))
            if degree := line.text[: dates.start() if dates else None]:
                course.degree = Value(degree, (line.span[0], line.span[0] + len(degree)))
    return found


def _export_date(cv: CV) -> date | None:
    """The length of a current job counts to the month of the export."""
    for job in cv.jobs:
        if month := _current_month(job.dates, cv.text):
            return last_day(month)
    return None


def _current_month(dates: Dates | None, text: str) -> PartialDate | None:
    period = dates.periods[-1] if dates and dates.periods else None
    if not (dates and period and period.current and period.start and period.start.month):
        return None
    duration = _DURATION.match(text[dates.span[1] : dates.span[1] + 60].partition("\n")[0])
    if not duration or not (months := read_months(duration[1])):
        return None
    year, month = divmod(period.start.year * 12 + period.start.month + months - 2, 12)
    return PartialDate(year, month + 1)
