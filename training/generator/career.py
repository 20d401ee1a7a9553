"""A career in plain values, and the CV document that a perfect parser would make of it."""

from datetime import date

from msgspec import Struct

from candidates.parsing import document
from candidates.parsing.document import CV, SectionKind, Value
from training.generator.wording import own_lists
from vocabulary.text.dates.values import Dates, PartialDate, Period

DATED = date(2026, 12, 1)

When = tuple[int, int | None]  # a year and its month, which may be left out


class Job(Struct):
    title: str
    start: When | None = None
    end: When | None = None  # None with a start is "present"
    tasks: list[str] = []
    employer: str = "Alfa Systems"


class Degree(Struct):
    name: str
    start: When | None = None
    end: When | None = None
    school: str = "Universidade Exemplo"


class Row(Struct):
    """A skill with a level, a duration or dates."""

    name: str
    level: str = ""
    duration: str = ""
    start: When | None = None
    end: When | None = None
    group: str | None = None


class Career(Struct):
    name: str = "Ana Exemplo"
    email: str = "ana@example.org"
    headline: str = ""
    summary: str = ""
    jobs: list[Job] = []
    degrees: list[Degree] = []
    languages: dict[str, str] = {}
    skills: list[str] = []
    rows: list[Row] = []
    interests: str = ""
    personal: dict[str, str] = {}  # other fields of Person, such as "age"
    language: str = "en"
    dated: date = DATED


class _Writer:
    def __init__(self, present: str) -> None:
        self.pieces: list[str] = []
        self.at = 0
        self.sections: list[document.Section] = []
        self._present = present

    def write(self, text: str, end: str = "\n") -> Value:
        span = self.at, self.at + len(text)
        self.pieces += text, end
        self.at = span[1] + len(end)
        return Value(text, span)

    def maybe(self, text: str, end: str = "\n") -> Value | None:
        return self.write(text, end) if text else None

    def since(self, start: int) -> document.Span:
        return start, self.at - 1

    def dates(self, start: When | None, end: When | None, after: str = "\n") -> Dates | None:
        if not start:
            return None
        words = [f"{m:02}/{y}" if m else str(y) for y, m in filter(None, (start, end))]
        value = self.write(" - ".join([*words, self._present][:2]), after)
        period = Period(PartialDate(*start), PartialDate(*end) if end else None, not end)
        return Dates(value.text, value.span, [period])

    def close(self, kind: SectionKind, start: int) -> None:
        self.sections.append(document.Section(kind, self.since(start)))


def as_cv(career: Career) -> CV:
    out = _Writer(_usual(career, "present"))
    person = document.Person(
        name=out.maybe(career.name),
        headline=out.maybe(career.headline),
        emails=[out.write(career.email)] if career.email else [],
        **{field: out.write(text) for field, text in career.personal.items()},
    )
    out.close("personal", 0)
    cv = CV(
        version=document.DOCUMENT_VERSION,
        format="freeform",
        text="",
        language=career.language,
        dated=career.dated,
        dated_by="given",
        person=person,
    )
    parts = (
        ("summary", career.summary, _summary),
        ("experience", career.jobs, _jobs),
        ("education", career.degrees, _degrees),
        ("languages", career.languages, _languages),
        ("skills", career.skills or career.rows, _skills),
        ("interests", career.interests, lambda career, cv, out: out.write(career.interests)),
    )
    for kind, content, write in parts:
        if content:
            start = out.write(_usual(career, kind)).span[0]
            write(career, cv, out)
            out.close(kind, start)
    cv.text, cv.sections = "".join(out.pieces), out.sections
    return cv


def _usual(career: Career, key: str) -> str:
    return own_lists()[f"{career.language}.{key}"][0]


def _summary(career: Career, cv: CV, out: _Writer) -> None:
    cv.summary = out.write(career.summary)


def _jobs(career: Career, cv: CV, out: _Writer) -> None:
    for job in career.jobs:
        start, title, employer = out.at, out.maybe(job.title), out.maybe(job.employer)
        dates = out.dates(job.start, job.end)
        tasks = out.maybe("\n".join(f"• {task}" for task in job.tasks))
        cv.jobs.append(
            document.Job(out.since(start), title, employer, dates=dates, description=tasks)
        )


def _degrees(career: Career, cv: CV, out: _Writer) -> None:
    for degree in career.degrees:
        start, name, school = out.at, out.write(degree.name), out.write(degree.school)
        dates = out.dates(degree.start, degree.end)
        cv.education.append(document.Education(out.since(start), name, school, dates=dates))


def _languages(career: Career, cv: CV, out: _Writer) -> None:
    for language, stated in career.languages.items():
        start, name = out.at, out.write(language, ": " if stated else "\n")
        level = out.maybe(stated)
        cv.languages.append(document.LanguageSkill(out.since(start), name, level))


def _skills(career: Career, cv: CV, out: _Writer) -> None:
    for number, skill in enumerate(career.skills, 1):
        name = out.write(skill, ", " if number < len(career.skills) else "\n")
        cv.skills.append(document.Skill(name.span, name))
    for row in career.rows:
        start, name = out.at, out.write(row.name, "\t")
        level, duration = out.maybe(row.level, "\t"), out.maybe(row.duration, "\t")
        dates = out.dates(row.start, row.end, "\t")
        out.write("")
        cv.skills.append(document.Skill(out.since(start), name, row.group, level, duration, dates))
