"""Flags on the fields of a CV, in any format, that are missing, guessed or implausible."""

from datetime import date

from candidates.parsing.document import CV, Flag, Job
from localisation.sentences import storable
from vocabulary.text.dates.values import Period

_YEARS_AHEAD = 3  # no contract is written further into the future


def add_field_flags(cv: CV, received: date) -> None:
    """They come before the format's own, and do not repeat them."""
    own = {(flag.code, flag.span) for flag in cv.flags}
    cv.flags[:0] = [flag for flag in _flags_of(cv, received) if (flag.code, flag.span) not in own]


def _flags_of(cv: CV, received: date) -> list[Flag]:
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
    elif any(_is_far_ahead(period, received) for period in job.dates.periods):
        message = storable(
            "The dates “%(dates)s” of job %(number)d end far in the future.",
            dates=job.dates.text,
            number=number,
        )
        flags.append(Flag("unreadable_dates", message, job.dates.span))
    return flags


def _is_far_ahead(period: Period, received: date) -> bool:
    if period.current and period.start:
        return period.start.year > received.year + 1
    return bool(period.end and period.end.year > received.year + _YEARS_AHEAD)
