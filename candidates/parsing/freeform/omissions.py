"""Flags a job or an employer that the parser may have left out."""

import numpy as np

from candidates.parsing.document import CV, Flag, Job
from candidates.parsing.freeform.entries import Entry
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.labels import SECTIONS, Field
from candidates.parsing.freeform.rows import Row, span_of
from candidates.parsing.freeform.sections import Block, rows_under
from localisation.sentences import storable
from vocabulary.text.dates import lies_within
from vocabulary.text.dates.values import Dates

_MOST_UNPLACED = 3
_MOST_JOBS = 200
_HALF_SEEN = 0.2  # the probability from which a period may be a job's
_SURELY = 0.8
_WHERE_JOBS_GET_LOST = ("personal", "summary", "skills", "interests", "references", "other")
_EXPERIENCE = SECTIONS.index("experience")


def possible_omissions(
    cv: CV, labelled: LabelledText, blocks: list[Block], work: list[Entry]
) -> list[Flag]:
    """An employer or a whole job that the model half saw, or a period that is in no job."""
    mostly_named = 2 * sum(bool(entry.organisation) for entry in work) > len(work)
    flags = [
        Flag(
            "no_employer",
            storable("No employer was found for job %(number)d.", number=number),
            entry.span,
        )
        for number, entry in enumerate(work, 1)
        if entry.overlooked or (mostly_named and not entry.organisation)
    ]
    held = [job.dates for job in cv.jobs[:_MOST_JOBS] if job.dates]
    read = {job.dates.span for job in cv.jobs if job.dates}
    read |= {course.dates.span for course in cv.education if course.dates}
    read |= {entry.overall.span for entry in work if entry.overall}
    expected = ("experience", *(() if cv.jobs else _WHERE_JOBS_GET_LOST))
    elsewhere = [part.span for part in cv.sections if part.kind not in expected]
    unplaced: list[Flag] = []
    for row, kinds in zip(labelled.rows, labelled.sections[:, _EXPERIENCE].tolist(), strict=True):
        for dates in row.dates if kinds > _HALF_SEEN or not cv.jobs else ():
            if len(unplaced) == _MOST_UNPLACED or dates.span in read:
                continue
            if any(start <= dates.span[0] < end for start, end in read):
                continue
            outside = any(start <= row.start < end for start, end in elsewhere)
            dated = min(kinds, labelled.likeliest(Field.DATES, *dates.span)) > _HALF_SEEN
            in_a_sentence = row.bullet and dates.periods and dates.periods[-1].current
            uncovered = dates.is_range and not in_a_sentence and not lies_within(dates, held)
            if dated and _is_part_of_a_job(dates, row, cv.jobs, labelled):
                continue
            if (dated and dates.is_range) or (uncovered and not outside):
                message = storable(
                    "The period “%(dates)s” is in no job, so a job may have been missed.",
                    dates=dates.text,
                )
                unplaced.append(Flag("unplaced_dates", message, dates.span))
    return flags + (unplaced or _unplaced_names(cv, labelled, blocks))


def _is_part_of_a_job(dates: Dates, row: Row, jobs: list[Job], labelled: LabelledText) -> bool:
    """A project's period, or the job's own again: within the job's, with no other title near."""
    job = next((job for job in jobs[:_MOST_JOBS] if job.span[0] <= row.start < job.span[1]), None)
    if not (job and job.title and job.dates and lies_within(dates, [job.dates])):
        return False
    start = max(labelled.row_at(max(row.start - 1, 0)).start, job.title.span[1])
    return labelled.likeliest(Field.ROLE, start, labelled.row_at(row.end + 1).end) < _HALF_SEEN


def _unplaced_names(cv: CV, labelled: LabelledText, blocks: list[Block]) -> list[Flag]:
    """A title or an employer that the model is sure of, but that fits in no job."""
    named = [value for job in cv.jobs for value in (job.title, job.employer)]
    named += [value for course in cv.education for value in (course.degree, course.institution)]
    used = np.zeros(len(labelled.text), bool)
    for value in filter(None, named):
        used[slice(*value.span)] = True
    for title in (job.title for job in cv.jobs if job.title and job.title.unsure):
        row = labelled.row_at(title.span[0])  # its flag already sends the reader to this line
        used[row.start : row.end] = True
    for rows in rows_under(blocks, "experience"):
        for phrase in labelled.within(*span_of(rows)):
            is_name = phrase.field in (Field.ROLE, Field.ORGANISATION)
            if is_name and max(phrase.fields) > _SURELY and not used[slice(*phrase.span)].any():
                wording = labelled.value(phrase.span).text[:80]
                message = storable(
                    "“%(wording)s” is in no job, so a job may have been missed.", wording=wording
                )
                return [Flag("unplaced_words", message, phrase.span)]
    return []
