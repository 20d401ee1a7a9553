"""Short ways to parse a file and look at the result."""

from datetime import date

from candidates.parsing.pipeline import parse_bytes
from candidates.parsing.values import wordings
from vocabulary.text.dates import iso

RECEIVED = date(2027, 1, 2)


def parse(data, **options):
    """The CV, after checking that each of its values stands where its span says."""
    data = data.encode() if isinstance(data, str) else data
    cv = parse_bytes(data, **{"received": RECEIVED, **options}).cv
    for wording in wordings(cv):
        assert cv.text[slice(*wording.span)].split() == wording.text.split()
    return cv


def text(value):
    return value.text if value else ""


def shown(dates):
    """Periods as `start..end`, and "?" when unsure."""

    def end(period):
        return "now" if period.current else iso(period.end) if period.end else ""

    if dates is None:
        return ""
    periods = [f"{iso(p.start) if p.start else ''}..{end(p)}" for p in dates.periods]
    return " ".join(periods) + ("?" if dates.unsure else "")


def jobs(cv):
    return [(text(job.title), text(job.employer), shown(job.dates)) for job in cv.jobs]


def courses(cv):
    return [
        (text(course.degree), text(course.institution), shown(course.dates), course.unfinished)
        for course in cv.education
    ]


def languages(cv):
    """Name, overall level, reading, writing and speaking."""
    return [
        tuple(map(text, (one.name, one.level, one.reading, one.writing, one.speaking)))
        for one in cv.languages
    ]
