"""The template's fixed words."""

import re

from offers.spec import TechnologyGroup
from vocabulary.text.tokens import words_of

HEADINGS = {
    "personal information": "personal",
    "executive summary": "summary",
    "professional experience": "experience",
    "education": "education",
    "languages": "languages",
    "technologies": "technologies",
}
# The field of Job or Education that each row fills.
FIELDS = {
    "dates from to": "dates",
    "company name": "employer",
    "type of business or sector": "sector",
    "occupation or position held": "title",
    "main activities and responsibilities": "description",
    "software and environments used": "technologies",
    "name and type of organization providing education and training": "institution",
    "principal subjects occupational skills covered": "subjects",
    "title of qualification awarded": "degree",
}
PROSE = {"description", "subjects", None}  # fields of several paragraphs; None has no known label
EDUCATION_FIELDS = {"institution", "subjects", "degree"}
GROUPS: dict[str, TechnologyGroup] = {
    "programming languages": "programming_languages",
    "programming language": "programming_languages",
    "databases": "databases",
    "database": "databases",
    "data bases": "databases",
    "operating systems": "operating_systems",
    "operating system": "operating_systems",
    "tools": "tools",
}
# For each table, the field that each word of its header stands for.
COLUMNS = {
    "languages": {
        "other": "name",
        "language": "name",
        "languages": "name",
        "reading": "reading",
        "writing": "writing",
        "verbal": "speaking",
        "speaking": "speaking",
    },
    "technologies": {
        "technology": "name",
        "level": "level",
        "duration": "duration",
        "date": "dates",
        "dates": "dates",
        "detail": "description",
        "details": "description",
        "description": "description",
    },
}
LEGEND = re.compile(
    r"\W*(?:(?:languages?|level)\s*:\s*basic\b|duration\s*:\s*x\b|dates?\s*:\s*years?\b)",
    re.IGNORECASE,
)

_LONGEST = 90


def key_of(text: str) -> str:
    """The words alone, so that case, punctuation and line breaks do not matter."""
    if len(text) > _LONGEST:
        return ""
    return " ".join(words_of(text)).replace("organisation", "organization")


def field_of(label: str) -> str | None:
    """A label may be cut short, as "Dates" or "Main activities"."""
    key = key_of(label)
    if key in FIELDS:
        return FIELDS[key]
    if key == "dates" or key.count(" ") >= 1:
        return next((field for full, field in FIELDS.items() if full.startswith(key)), None)
    return None


def header_of(cells: list[str]) -> tuple[str, list[str | None]] | None:
    """Which table this row is the header of, and the field of each of its cells."""
    openings = [key_of(cell).partition(" ")[0] for cell in cells]
    for table, columns in COLUMNS.items():
        fields = [columns.get(word) for word in openings]
        if len(set(filter(None, fields))) >= 3:
            return table, fields
    return None
