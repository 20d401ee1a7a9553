"""Tells the recruiter what was guessed or could not be read."""

from candidates.parsing.document import CV, Flag, Job


def doubts(cv: CV) -> list[Flag]:
    flags = []
    name = cv.person.name
    if name is None:
        flags.append(Flag("no_name", "The applicant's name was not found."))
    elif name.unsure:
        flags.append(Flag("unsure_name", "The applicant's name is a guess.", name.span))
    for number, job in enumerate(cv.jobs, 1):
        flags += _of_job(job, number)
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


def _of_job(job: Job, number: int) -> list[Flag]:
    flags = []
    if job.title is None:
        flags.append(Flag("no_title", f"Job {number} has no title that could be read.", job.span))
    elif job.title.unsure:
        message = f"In job {number}, which words are the title and which the employer is a guess."
        flags.append(Flag("unsure_title", message, job.title.span))
    if job.dates is None:
        flags.append(Flag("no_dates", f"Job {number} has no dates.", job.span))
    elif job.dates.unsure:
        message = f"The dates “{job.dates.text}” of job {number} could not be read in full."
        flags.append(Flag("unreadable_dates", message, job.dates.span))
    return flags
