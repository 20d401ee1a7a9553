"""CVs typed in a small markup: "# heading", "- bullet", **bold**, __italic__, " >> " for a tab."""

import re
from datetime import date
from textwrap import dedent

from candidates.parsing.pipeline import parse_bytes, parse_document
from candidates.reading.document import Document, Fragment, Line
from vocabulary.text.dates import iso

RECEIVED = date(2026, 12, 1)


def document(markup):
    lines, gap = [], 0
    for source in dedent(markup).strip().splitlines():
        if not source.strip():
            gap = 9
            continue
        heading, bullet = source.startswith("# "), source.startswith("- ")
        fragments = []
        for number, cell in enumerate(source[2 * (heading or bullet) :].split(" >> ")):
            for index, run in enumerate(filter(None, re.split(r"(\*\*.*?\*\*|__.*?__)", cell))):
                left = 50 + 12 * bullet + 130 * number
                bold, italic = heading or run.startswith("**"), run.startswith("__")
                text, apart = run.strip("*_"), number > 0 and index == 0
                fragments.append(
                    Fragment(text, left, left, 13 if heading else 10, bold, italic, apart)
                )
        text = "".join("\t" * fragment.apart + fragment.text for fragment in fragments)
        lines.append(Line(text, fragments, gap=9 if heading else gap, bullet=bullet))
        gap = 0
    return Document("docx", lines)


def styled(markup):
    return parse_document(document(markup), received=RECEIVED).cv


def plain(markup):
    """The same CV saved as text, which loses its styles."""
    text = re.sub(r"(?m)^# (.*)", lambda match: f"\n{match[1].upper()}", dedent(markup).strip())
    text = re.sub(r"\*\*|__", "", text).replace(" >> ", "\t")
    return parse_bytes(text.encode(), received=RECEIVED).cv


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
