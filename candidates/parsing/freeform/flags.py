"""Tells the recruiter what was guessed or could not be read."""

from candidates.parsing.document import CV, Flag, Job
from candidates.parsing.freeform.cues import is_career_break, is_self_employment
from candidates.parsing.freeform.jobs import within
from candidates.parsing.freeform.outline import is_range, is_since
from candidates.parsing.freeform.sections import Block
from candidates.parsing.freeform.words import words_of
from vocabulary.text.dates.values import Dates, Period

_MOST_UNPLACED = 3
_MOST_JOBS = 200
_WHERE_JOBS_GET_LOST = ("personal", "summary", "skills", "languages", "interests", "other")


def doubts(cv: CV) -> list[Flag]:
    flags = []
    name = cv.person.name
    if name is None:
        flags.append(Flag("no_name", "The applicant's name was not found."))
    elif name.unsure:
        flags.append(Flag("unsure_name", "The applicant's name is a guess.", name.span))
    names_employers = any(job.employer for job in cv.jobs)  # agencies leave them all out
    for number, job in enumerate(cv.jobs, 1):
        flags += _of_job(job, number)
        lacks_employer = (
            job.title and not is_self_employment(words_of(job.title.text)) and not job.employer
        )
        if lacks_employer and names_employers:
            flags.append(Flag("no_employer", f"No employer was found for job {number}.", job.span))
    for course in cv.education:
        if course.dates and course.dates.unsure:
            message = f"The dates “{course.dates.text}” of a degree could not be read in full."
            flags.append(Flag("unreadable_dates", message, course.dates.span))
    for section in cv.sections:
        start, end = section.span
        if "\n" not in cv.text[start:end]:
            continue
        if section.kind == "experience" and not cv.jobs:
            message = "No job could be read under the heading for experience."
            flags.append(Flag("no_jobs", message, section.span))
        elif section.kind == "education" and not cv.education:
            message = "No degree could be read under the heading for education."
            flags.append(Flag("no_education", message, section.span))
    if not (cv.jobs or cv.education or any(flag.code == "no_jobs" for flag in flags)):
        flags.append(Flag("no_jobs", "No job or degree was found. The text is still searched."))
    return flags


def unplaced_dates(cv: CV, blocks: list[Block]) -> list[Flag]:
    """Periods that no job accounts for, where they should or cannot be: one may be missing."""
    kinds = ("experience", "references", *(() if cv.jobs else _WHERE_JOBS_GET_LOST))
    read = {job.dates.span for job in cv.jobs if job.dates}
    flags: list[Flag] = []
    for row in (row for block in blocks if block.kind in kinds for row in block.rows):
        for dates in map(row.placed, filter(is_range, row.dates)):
            before = row.text[: dates.span[0] - row.start].rstrip().rpartition(" ")[2]
            in_a_sentence = is_since(dates) and (before.islower() or row.text[-1] == ".")
            if dates.span in read or in_a_sentence or len(flags) == _MOST_UNPLACED:
                continue
            if not _is_covered(dates, cv.jobs[:_MOST_JOBS]) and not is_career_break(
                words_of(row.text.replace(dates.text, ""))
            ):
                message = f"The period “{dates.text}” is in no job, so a job may have been missed."
                flags.append(Flag("unplaced_dates", message, dates.span))
    return flags


def _is_covered(dates: Dates, jobs: list[Job]) -> bool:
    """Whether both of its ends fall in jobs, as an employer's overall dates do."""
    ends = (dates.periods[0].start, dates.periods[-1].end)
    points = [Dates("", dates.span, [Period(end, end)]) for end in ends if end]
    return all(any(within(point, job.dates) for job in jobs) for point in points)


def _of_job(job: Job, number: int) -> list[Flag]:
    flags = []
    if job.title is None:
        flags.append(Flag("no_title", f"Job {number} has no title that could be read.", job.span))
    elif job.title.unsure:
        message = f"In job {number}, “{job.title.text[:80]}” may not be the right or whole title."
        flags.append(Flag("unsure_title", message, job.title.span))
    if job.employer and job.employer.unsure:
        message = f"In job {number}, “{job.employer.text[:80]}” may not be the employer."
        flags.append(Flag("unsure_employer", message, job.span))
    if job.dates is None:
        flags.append(Flag("no_dates", f"Job {number} has no dates.", job.span))
    elif job.dates.unsure:
        message = f"The dates “{job.dates.text}” of job {number} could not be read in full."
        flags.append(Flag("unreadable_dates", message, job.dates.span))
    return flags
