"""Tells the recruiter what the model was unsure of, and what could not be read."""

from datetime import date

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
_YEARS_AHEAD = 3  # no contract is written further into the future
_HALF_SEEN = 0.2  # the probability from which a period may be a job's
_SURELY = 0.8
_WHERE_JOBS_GET_LOST = ("personal", "summary", "skills", "interests", "references", "other")
_EXPERIENCE = SECTIONS.index("experience")


def flags_of(cv: CV, received: date) -> list[Flag]:
    flags = []
    name = cv.person.name
    if name is None:
        flags.append(Flag("no_name", storable("The applicant's name was not found.")))
    elif name.unsure:
        flags.append(Flag("unsure_name", storable("The applicant's name is a guess."), name.span))
    for number, job in enumerate(cv.jobs, 1):
        flags += _of_job(job, number, received)
    for course in cv.education:
        if course.dates and course.dates.unsure:
            message = storable(
                "The dates “%(dates)s” of a degree could not be read in full.",
                dates=course.dates.text,
            )
            flags.append(Flag("unreadable_dates", message, course.dates.span))
    for section in cv.sections:
        start, end = section.span
        if "\n" not in cv.text[start:end]:
            continue
        if section.kind == "experience" and not cv.jobs:
            message = storable("No job could be read under the heading for experience.")
            flags.append(Flag("no_jobs", message, section.span))
        elif section.kind == "education" and not cv.education:
            message = storable("No degree could be read under the heading for education.")
            flags.append(Flag("no_education", message, section.span))
    if not (cv.jobs or cv.education or any(flag.code == "no_jobs" for flag in flags)):
        flags.append(
            Flag("no_jobs", storable("No job or degree was found. The text is still searched."))
        )
    return flags


def _of_job(job: Job, number: int, received: date) -> list[Flag]:
    flags = []
    if job.title is None:
        flags.append(
            Flag(
                "no_title",
                storable("Job %(number)d has no title that could be read.", number=number),
                job.span,
            )
        )
    elif job.title.unsure:
        message = storable(
            "In job %(number)d, “%(title)s” may not be the right or whole title.",
            number=number,
            title=job.title.text[:80],
        )
        flags.append(Flag("unsure_title", message, job.title.span))
    if job.employer and job.employer.unsure:
        message = storable(
            "In job %(number)d, “%(employer)s” may not be the employer.",
            number=number,
            employer=job.employer.text[:80],
        )
        flags.append(Flag("unsure_employer", message, job.span))
    if job.dates is None:
        flags.append(
            Flag("no_dates", storable("Job %(number)d has no dates.", number=number), job.span)
        )
    elif job.dates.unsure:
        message = storable(
            "The dates “%(dates)s” of job %(number)d could not be read in full.",
            dates=job.dates.text,
            number=number,
        )
        flags.append(Flag("unreadable_dates", message, job.dates.span))
    elif any(one.end and one.end.year > received.year + _YEARS_AHEAD for one in job.dates.periods):
        message = storable(
            "The dates “%(dates)s” of job %(number)d end far in the future.",
            dates=job.dates.text,
            number=number,
        )
        flags.append(Flag("unreadable_dates", message, job.dates.span))
    return flags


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
