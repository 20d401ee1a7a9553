"""A CV as a Word file in the Syone template. Reading it back gives the same Syone JSON."""

import datetime
import re

import msgspec

from candidates.parsing.document import CV, Activity, Person, Value
from candidates.parsing.exports import SYONE_GROUPS, line_of, paragraphs_of, syone_group
from candidates.parsing.masking import MASK, masked
from candidates.parsing.values import wordings
from candidates.parsing.word_writer import WordWriter
from vocabulary.text.dates import first_day
from vocabulary.text.dates.values import Dates, PartialDate, Period

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
WITHHELD = "[…]"
EMPTY = "N/A"
LANGUAGE_COLUMNS = {
    "Other Languages": 5.0, "Reading Skills": 4.0, "Writing Skills": 4.0, "Verbal Skills": 4.0,
}  # fmt: skip
TECHNOLOGY_COLUMNS = {
    "Technology": 5.4, "Level": 2.6, "Duration": 2.2, "Date": 2.8, "Detail Description": 4.0,
}  # fmt: skip

_MASKED = re.compile(rf"{MASK}+(?:\s+{MASK}+)*")


def anonymous(cv: CV, reference: str = "") -> CV:
    """Without all that blind review withholds. `reference` stands in for the name."""
    copy = masked(cv)
    for wording in wordings(copy):
        wording.text = _MASKED.sub(WITHHELD, wording.text)
    person = Person(name=Value(reference, (0, 0)), headline=copy.person.headline)
    return msgspec.structs.replace(copy, person=person)


def to_syone_docx(cv: CV) -> bytes:
    # The reader takes the footer's date as the day that "Present" means.
    word = WordWriter("TECHNICAL RESUME", footer="Proprietary & Confidential", day=cv.dated)
    word.heading("PERSONAL INFORMATION")
    word.labelled_line("NAME", _line(cv.person.name))
    word.labelled_line("JOB DESCRIPTION", _line(cv.person.headline))
    word.labelled_line("AGE", _line(cv.person.age))
    word.labelled_line("GENDER", _line(cv.person.gender))
    word.heading("EXECUTIVE SUMMARY")
    for paragraph in _prose(cv.summary).split("\n"):
        word.paragraph(paragraph)
    _experience(word, cv)
    _education(word, cv)
    _languages(word, cv)
    _technologies(word, cv)
    # The template has no place for these, and a client would miss them.
    _appendix(word, "CERTIFICATIONS", cv.certifications, cv.dated)
    _appendix(word, "PROJECTS", cv.projects, cv.dated)
    return word.finish()


def _experience(word: WordWriter, cv: CV) -> None:
    word.heading("PROFESSIONAL EXPERIENCE")
    for job in cv.jobs:
        word.form(
            {
                **_date_rows(job.dates, cv.dated),
                "Company Name": _line(job.employer),
                "Type of business or sector": _line(job.sector),
                "Occupation or position held": _line(job.title),
                "Main activities and responsibilities": _prose(job.description),
                "Software and Environments used": _line(job.technologies),
            }
        )
    if not cv.jobs:
        word.form({"Dates (from to)": EMPTY, "Company Name": EMPTY})


def _education(word: WordWriter, cv: CV) -> None:
    word.heading("EDUCATION")
    school = "Name and type of organization providing education and training"
    for course in cv.education:
        word.form(
            {
                **_date_rows(course.dates, cv.dated),
                school: _line(course.institution),
                "Principal subjects / occupational skills covered": _prose(course.subjects),
                "Title of qualification awarded": _line(course.degree),
            }
        )
    if not cv.education:
        word.form({"Dates (from to)": EMPTY, school: EMPTY})


def _languages(word: WordWriter, cv: CV) -> None:
    word.heading("LANGUAGES")
    rows = [
        [
            _line(one.name),
            *(_line(level or one.level) for level in (one.reading, one.writing, one.speaking)),
        ]
        for one in cv.languages
    ]
    word.grid(LANGUAGE_COLUMNS, rows or [[EMPTY] * len(LANGUAGE_COLUMNS)])
    word.legend("Language: Basic | Average | Good | Very Good | Native")


def _technologies(word: WordWriter, cv: CV) -> None:
    word.heading("TECHNOLOGIES")
    groups: dict[str, list[list[str]]] = {group: [] for group in SYONE_GROUPS}
    for skill in cv.skills:
        cells = [_line(value) for value in (skill.name, skill.level, skill.duration)]
        cells += [_dates(skill.dates, cv.dated), _prose(skill.description)]
        groups[syone_group(skill)].append(cells)
    rows = []
    for group, members in groups.items():
        if members:
            rows += [[group.replace("_", " ").title()], *members]
    word.grid(TECHNOLOGY_COLUMNS, rows or [[EMPTY] * len(TECHNOLOGY_COLUMNS)])
    word.legend("Level: Basic | Average | Good | Very Good | Advanced")
    word.legend("Duration: X Months | X Years")
    word.legend("Date: Year(s) you worked with the technology")


def _appendix(word: WordWriter, title: str, entries: list[Activity], dated: datetime.date) -> None:
    if entries:
        word.heading(title)
    for entry in entries:
        parts = _line(entry.name), _line(entry.organisation), _dates(entry.dates, dated)
        head = ", ".join(part for part in parts if part != EMPTY)
        word.list_item("\n".join(filter(None, [head, paragraphs_of(entry.description)])))


def _line(value: Value | None) -> str:
    return line_of(value) or EMPTY


def _prose(value: Value | None) -> str:
    return paragraphs_of(value) or EMPTY


def _date_rows(dates: Dates | None, dated: datetime.date) -> dict[str, str]:
    """Wording that was not understood gets a row of its own, where nothing takes it for a date."""
    if dates and not dates.periods:
        return {"Dates (from to)": EMPTY, "Dates as written": _dates(dates, dated)}
    return {"Dates (from to)": _dates(dates, dated)}


def _dates(dates: Dates | None, dated: datetime.date) -> str:
    """Spelled out, since `03/04/2021` reads two ways once it has left the rest of its CV."""
    if not dates or not dates.periods:
        return _line(Value(dates.text, dates.span) if dates else None)
    return "; ".join(_period(period, dated) for period in dates.periods)


def _period(period: Period, dated: datetime.date) -> str:
    start, end = period.start, period.end
    if not start:
        return f"Until {_day(end)}" if end and not period.current else "Present"
    if period.current or not end:
        return f"{_day(start)} – {'Present' if period.current else '?'}"
    if first_day(start) <= dated < first_day(end):
        return f"{_day(start)} – Present (until {_day(end)})"
    return _day(start) if start == end else f"{_day(start)} – {_day(end)}"


def _day(written: PartialDate) -> str:
    month = f"{first_day(written):%B}" if written.month or written.season_month else None
    return " ".join(str(part) for part in (written.day, month, written.year) if part)
