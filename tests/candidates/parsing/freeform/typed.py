"""Reads CVs typed in the markup of training.parser.typed, and words what was found."""

from datetime import date

from candidates.parsing.pipeline import parse_bytes, parse_document
from training.parser.typed import as_text, document
from vocabulary.text.dates import iso

RECEIVED = date(2026, 12, 1)


def styled(markup):
    return parse_document(document(markup), received=RECEIVED).cv


def plain(markup):
    return parse_bytes(as_text(markup), received=RECEIVED).cv


def wording(value):
    return value.text if value else ""


def period(dates):
    if not dates or not dates.periods:
        return ""
    start, last = dates.periods[0].start, dates.periods[-1]
    end = "now" if last.current else iso(last.end) if last.end else ""
    return f"{iso(start) if start else ''}..{end}"


def jobs(cv):
    return [f"{wording(j.title)} @ {wording(j.employer)} @ {period(j.dates)}" for j in cv.jobs]


def degrees(cv):
    return [f"{wording(e.degree)} @ {wording(e.institution)}" for e in cv.education]
