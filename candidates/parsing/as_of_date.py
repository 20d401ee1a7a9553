"""A CV's own date: the day that "present" means in it."""

import re
from collections.abc import Iterator
from datetime import date

from candidates.parsing.document import CV, Activity, Job, Skill
from candidates.reading.document import Document
from vocabulary.text.dates import find_dates, first_day, last_day
from vocabulary.text.dates.values import PartialDate

_UPDATED = re.compile(
    r"(?:last\s+(?:updated?|modified|revised)|(?:cv|r[ée]sum[ée])\s+(?:updated|dated?)|^\W*updated"
    r"|última\s+a[ct]+ualização|^\W*(?:cv\s+|currículo\s+)?a[ct]+ualizado|dernière\s+mise\s+à\s+jour"
    r"|última\s+actualización|^\W*(?:cv\s+)?mise?\s+à\s+jour)"
    r"(?:\s+(?:on|in|em|a|le|en|el)\b)?[\s:]*",
    re.IGNORECASE,
)
_BIRTH = re.compile(r"birth|born|nasc|naci[dm]|naissance|\bnée?\b|\bdob\b", re.IGNORECASE)
_EDGE_LINES = 4


def date_cv(
    cv: CV, document: Document, *, received: date, as_of: date | None, month_first: bool
) -> None:
    """The date given; else one the file states, if no past event is later; else when it came."""
    if as_of:
        cv.dated, cv.dated_by = as_of, "given"
        return
    latest = max((day for day in _events(cv) if day <= received), default=date.min)
    for stated in _stated(cv, document, received, month_first):
        if latest <= stated <= received:
            cv.dated, cv.dated_by = stated, "document"
            return
    cv.dated, cv.dated_by = received, "received"


def _events(cv: CV) -> Iterator[date]:
    """Not the end of a course or a certificate, which is often written ahead of time."""
    work: list[Job | Activity | Skill] = [*cv.jobs, *cv.projects, *cv.skills]
    for dates in (entry.dates for entry in work):
        for period in dates.periods if dates else ():
            yield from (first_day(day) for day in (period.start, period.end) if day)
    courses = [course.dates for course in cv.education if not course.unfinished]
    for dates in (*courses, *(certificate.dates for certificate in cv.certifications)):
        for period in dates.periods if dates else ():
            if period.start:
                yield first_day(period.start)


def _stated(cv: CV, document: Document, received: date, month_first: bool) -> Iterator[date]:
    """The dates that the file gives for itself, the most trustworthy first."""
    if cv.dated_by == "document":
        yield cv.dated
    edges = document.lines[:_EDGE_LINES] + document.lines[-_EDGE_LINES:]
    for line in (*document.margins, *edges):
        if match := _UPDATED.search(line.text):
            for start, written in _lone_dates(line.text[match.end() :], month_first):
                if start == 0 and first_day(written) <= received:
                    yield min(last_day(written), received)
    for line in document.margins:
        if not _BIRTH.search(line.text):
            for _, written in _lone_dates(line.text, month_first):
                if written.day:
                    yield first_day(written)
    if document.created:
        yield document.created


def _lone_dates(text: str, month_first: bool) -> Iterator[tuple[int, PartialDate]]:
    for dates in find_dates(text, month_first):
        for period in dates.periods:
            if period.start and period.start == period.end:
                yield dates.span[0], period.start
