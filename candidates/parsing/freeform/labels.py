"""The answers that the model chooses among."""

from enum import IntEnum

from candidates.parsing.document import SectionKind

SECTIONS: tuple[SectionKind, ...] = (
    "personal", "summary", "experience", "education", "certifications", "projects", "languages",
    "skills", "volunteering", "publications", "interests", "references", "other",
)  # fmt: skip


class Field(IntEnum):
    """What a word is part of."""

    BODY = 0
    DETAIL = 1  # in the head of an entry but no field of it: a label, a contract, a mark
    HEADING = 2
    NAME = 3
    HEADLINE = 4
    ROLE = 5  # a job's title, a degree, the name of a project or a certificate
    ORGANISATION = 6
    DATES = 7
    PLACE = 8
    SECTOR = 9
    TECHNOLOGIES = 10
    SUBJECTS = 11


class Opens(IntEnum):
    """What begins at a word."""

    NOTHING = 0
    FIELD = 1
    ENTRY = 2
    SHARING_ENTRY = 3  # it takes the organisation or the role that it lacks from the entry above


ENTRY_FIELDS = (Field.ROLE, Field.ORGANISATION, Field.DATES)  # only these open an entry
