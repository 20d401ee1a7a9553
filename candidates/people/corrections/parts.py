"""The parts of a CV that can be corrected, each seen as entries made of text fields."""

from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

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
from localisation.sentences import storable
from vocabulary.text.dates.values import Dates

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

YES = "yes"
LIST_FIELDS = {"emails", "phones", "links"}  # one value a line
FIELD_LABELS = {
    "name": _("Name"),
    "headline": pgettext_lazy("in a CV", "Headline"),
    "emails": _("E-mail"),
    "phones": _("Phone"),
    "links": _("Links"),
    "address": pgettext_lazy("in a CV", "Address"),
    "age": _("Age"),
    "birth_date": _("Date of birth"),
    "gender": _("Gender"),
    "nationality": _("Nationality"),
    "dated": _("Date"),
    "summary": _("Summary"),
    "title": pgettext_lazy("in a CV", "Title"),
    "employer": _("Employer"),
    "dates": _("Dates"),
    "location": pgettext_lazy("in a CV", "Location"),
    "sector": _("Sector"),
    "description": _("Description"),
    "technologies": _("Technologies"),
    "degree": _("Degree"),
    "institution": _("Institution"),
    "subjects": pgettext_lazy("in a CV", "Subjects"),
    "unfinished": pgettext_lazy("in a CV", "Not finished"),
    "level": _("Level"),
    "reading": pgettext_lazy("in a CV", "Reading"),
    "writing": pgettext_lazy("in a CV", "Writing"),
    "speaking": pgettext_lazy("in a CV", "Speaking"),
    "listening": pgettext_lazy("in a CV", "Listening"),
    "duration": _("Duration"),
    "group": _("Group"),
    "organisation": _("Organisation"),
}


class CVPart(NamedTuple):
    heading: "StrOrPromise"
    noun: str  # in English, for the log
    fields: dict[str, "StrOrPromise"]  # name -> label
    entry_type: Any = None  # None for a part that a CV has exactly once
    add_label: "StrOrPromise" = ""
    remove_label: "StrOrPromise" = ""

    @property
    def repeats(self) -> bool:
        return self.entry_type is not None


def _fields(names: str, **own_labels: "StrOrPromise") -> dict[str, "StrOrPromise"]:
    return {name: (FIELD_LABELS | own_labels)[name] for name in names.split()}


_ACTIVITY = _fields("name organisation dates description")
PARTS = {
    "person": CVPart(
        _("Personal details"), storable("personal details"),
        _fields("name headline emails phones links address age birth_date gender nationality"),
    ),
    "dated": CVPart(_("Date of the CV"), storable("date of the CV"), _fields("dated")),
    "summary": CVPart(_("Summary"), storable("summary"), _fields("summary")),
    "jobs": CVPart(
        _("Experience"), storable("job"),
        _fields("title employer dates location sector description technologies"),
        Job, _("Add a job"), _("Remove this job"),
    ),
    "education": CVPart(
        _("Education"), storable("course"), _fields("degree institution dates subjects unfinished"),
        Education, _("Add a course"), _("Remove this course"),
    ),
    "languages": CVPart(
        _("Languages"), storable("language"),
        _fields("name level reading writing speaking listening", name=_("Language")),
        LanguageSkill, _("Add a language"), _("Remove this language"),
    ),
    "skills": CVPart(
        _("Skills"), storable("skill"),
        _fields("name level duration dates group description", name=_("Skill")),
        Skill, _("Add a skill"), _("Remove this skill"),
    ),
    "certifications": CVPart(
        _("Certifications"), storable("certification"), _ACTIVITY,
        Activity, _("Add a certification"), _("Remove this certification"),
    ),
    "projects": CVPart(
        _("Projects"), storable("project"), _ACTIVITY,
        Activity, _("Add a project"), _("Remove this project"),
    ),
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
