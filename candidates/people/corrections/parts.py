"""The parts of a CV that can be corrected, each seen as entries made of text fields."""

from typing import Any, NamedTuple

from candidates.parsing.document import (
    CV,
    Activity,
    Education,
    Job,
    LanguageSkill,
    Person,
    Skill,
    Value,
)
from vocabulary.text.dates.values import Dates

YES = "yes"
LIST_FIELDS = {"emails", "phones", "links"}  # one value a line


class CVPart(NamedTuple):
    heading: str
    noun: str
    fields: dict[str, str]  # name -> label
    entry_type: Any = None  # None for a part that a CV has exactly once

    @property
    def repeats(self) -> bool:
        return self.entry_type is not None


_ACTIVITY = {
    "name": "Name", "organisation": "Organisation", "dates": "Dates", "description": "Description",
}  # fmt: skip
PARTS = {
    "person": CVPart("Personal details", "personal details", {
        "name": "Name", "headline": "Headline", "emails": "E-mail", "phones": "Phone",
        "links": "Links", "address": "Address", "age": "Age", "birth_date": "Date of birth",
        "gender": "Gender", "nationality": "Nationality",
    }),
    "dated": CVPart("Date of the CV", "date of the CV", {"dated": "Date"}),
    "summary": CVPart("Summary", "summary", {"summary": "Summary"}),
    "jobs": CVPart("Experience", "job", {
        "title": "Title", "employer": "Employer", "dates": "Dates", "location": "Location",
        "sector": "Sector", "description": "Description", "technologies": "Technologies",
    }, Job),
    "education": CVPart("Education", "course", {
        "degree": "Degree", "institution": "Institution", "dates": "Dates", "subjects": "Subjects",
        "unfinished": "Not finished",
    }, Education),
    "languages": CVPart("Languages", "language", {
        "name": "Language", "level": "Level", "reading": "Reading", "writing": "Writing",
        "speaking": "Speaking", "listening": "Listening",
    }, LanguageSkill),
    "skills": CVPart("Skills", "skill", {
        "name": "Skill", "level": "Level", "duration": "Duration", "dates": "Dates",
        "group": "Group", "description": "Description",
    }, Skill),
    "certifications": CVPart("Certifications", "certification", _ACTIVITY, Activity),
    "projects": CVPart("Projects", "project", _ACTIVITY, Activity),
}  # fmt: skip


def entries(cv: CV, part: str) -> list[Any]:
    """The objects that hold the part's fields."""
    if PARTS[part].repeats:
        return list(getattr(cv, part))
    holder: CV | Person = cv.person if part == "person" else cv
    return [holder]


def wordings(entry: Any, field: str) -> list[Value | Dates]:
    held = getattr(entry, field)
    return [
        one
        for one in (held if isinstance(held, list) else [held])
        if isinstance(one, Value | Dates)
    ]


def field_text(entry: Any, field: str) -> str:
    held = getattr(entry, field)
    if isinstance(held, Value | Dates | list):
        return "\n".join(one.text for one in wordings(entry, field))
    return YES if held is True else str(held or "")


def texts(entry: Any, part: str) -> dict[str, str]:
    return {field: field_text(entry, field) for field in PARTS[part].fields}


def unsure_fields(entry: Any, part: str) -> set[str]:
    fields = PARTS[part].fields
    return {field for field in fields if any(one.unsure for one in wordings(entry, field))}
