"""The CV document: the wording of one CV, and where in its text each value stands.

It holds no vocabulary ids and no computed durations, so lists and dates can change without
re-parsing.
"""

import datetime
from typing import Literal

from msgspec import Struct, field

from offers.spec import TechnologyGroup
from vocabulary.text.dates.values import Dates
from vocabulary.text.spans import Span

DOCUMENT_VERSION = 1

SectionKind = Literal[
    "personal", "summary", "experience", "education", "certifications", "projects", "languages",
    "skills", "volunteering", "publications", "interests", "references", "other",
    "corrections",  # a recruiter's wording, appended to the text so that it can be quoted
    "superseded",  # wording that a correction replaced
]  # fmt: skip


class Part(Struct, omit_defaults=True):
    """Empty fields are left out of the JSON."""


class Value(Part):
    """A piece of wording. `CV.text[span]` holds it, white space and bullets aside."""

    text: str
    span: Span
    unsure: bool = False


class Person(Part):
    name: Value | None = None
    headline: Value | None = None
    emails: list[Value] = []
    phones: list[Value] = []
    links: list[Value] = []
    address: Value | None = None
    age: Value | None = None
    birth_date: Value | None = None
    gender: Value | None = None
    nationality: Value | None = None


class Job(Part):
    span: Span
    title: Value | None = None
    employer: Value | None = None
    location: Value | None = None
    sector: Value | None = None
    dates: Dates | None = None
    description: Value | None = None
    technologies: Value | None = None  # a labelled list, such as "Stack: Java, Kafka"


class Education(Part):
    span: Span
    degree: Value | None = None  # the qualification with its area, as written
    institution: Value | None = None
    subjects: Value | None = None
    dates: Dates | None = None
    unfinished: bool = False  # the CV says so: in progress, abandoned, expected


class Activity(Part):
    """A certification or a project."""

    span: Span
    name: Value | None = None
    organisation: Value | None = None
    dates: Dates | None = None
    description: Value | None = None


class LanguageSkill(Part):
    span: Span
    name: Value
    level: Value | None = None  # one level for the whole language
    reading: Value | None = None
    writing: Value | None = None
    speaking: Value | None = None
    listening: Value | None = None


class Skill(Part):
    """An item of a skills list, or a row of a technologies table."""

    span: Span
    name: Value
    group: TechnologyGroup | None = None
    level: Value | None = None
    duration: Value | None = None
    dates: Dates | None = None
    description: Value | None = None


class Section(Part):
    kind: SectionKind
    span: Span


class Flag(Part):
    """Something that a recruiter should know about how the CV was read."""

    code: str
    message: str
    span: Span | None = None


class CV(Part, kw_only=True):
    version: int
    format: str  # the parser that read it
    text: str  # all visible text in reading order, whether or not it fits a field
    language: str = ""  # ISO 639-1; empty when unknown
    dated: datetime.date  # "present" means this day
    dated_by: Literal["given", "document", "received"]
    ocr: bool = False
    person: Person = field(default_factory=Person)
    summary: Value | None = None
    jobs: list[Job] = []
    education: list[Education] = []
    certifications: list[Activity] = []
    projects: list[Activity] = []
    languages: list[LanguageSkill] = []
    skills: list[Skill] = []
    sections: list[Section] = []
    hidden: list[str] = []  # text that a reader of the file cannot see; never scored
    flags: list[Flag] = []
