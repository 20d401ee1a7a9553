"""The parts of a CV under the names that applicants see, and their form for correcting one."""

from typing import Any

from django.forms import ValidationError
from django.utils.translation import gettext_lazy as _

from candidates.people.corrections.forms import LEVELS, EntryForm
from candidates.people.corrections.parts import PARTS, YES

# The date of the CV is left out: it may be the day on which someone else first sent the file.
HEADINGS = {
    "person": _("Personal details"),
    "summary": _("Summary"),
    "jobs": _("Experience"),
    "education": _("Education"),
    "languages": _("Languages"),
    "skills": _("Skills"),
    "certifications": _("Certifications"),
    "projects": _("Projects"),
}
LABELS = {
    "name": _("Name"), "headline": _("Headline"), "emails": _("E-mail"), "phones": _("Phone"),
    "links": _("Links"), "address": _("Address"), "age": _("Age"),
    "birth_date": _("Date of birth"), "gender": _("Sex"), "nationality": _("Nationality"),
    "summary": _("Summary"), "title": _("Job title"), "employer": _("Employer"),
    "dates": _("Dates"), "location": _("Location"), "sector": _("Sector"),
    "description": _("Description"), "technologies": _("Technologies"), "degree": _("Degree"),
    "institution": _("Institution"), "subjects": _("Subjects"), "unfinished": _("Not finished"),
    "level": _("Level"), "reading": _("Reading"), "writing": _("Writing"),
    "speaking": _("Speaking"), "listening": _("Listening"), "duration": _("Duration"),
    "organisation": _("Organisation"),
}  # fmt: skip
EXAMPLES = {
    "dates": _("Write the dates like this: 03/2019 – 11/2021, or 2022 – present."),
    "duration": _("Write the duration like this: 3 years."),
    **dict.fromkeys(LEVELS, _("Write a level such as B2, good, advanced or native.")),
}
# An address on a CV decides whose link reaches the person.
FIXED = {"emails"}
LONGEST_TEXT = 5000


def labelled(values: dict[str, str]) -> list[tuple[Any, str]]:
    return [
        (LABELS[name], str(_("Yes")) if name == "unfinished" and text == YES else text)
        for name, text in values.items()
        if name in LABELS
    ]


class ApplicantEntryForm(EntryForm):
    def __init__(self, part: str, shown: dict[str, str], data: Any = None) -> None:
        super().__init__(part, shown, data)
        for name in PARTS[part].fields:
            if name in FIXED or name not in LABELS:
                del self.fields[name]
            else:
                field = self.fields[name]
                field.label, field.help_text = LABELS[name], EXAMPLES.get(name, "")
                field.widget.attrs.pop("autofocus", None)

    def clean(self) -> None:
        """As a recruiter's correction is checked, in the applicant's language."""
        wrong_already = set(self.errors)
        try:
            super().clean()
        except ValidationError:
            raise ValidationError(_("Fill in at least one field.")) from None
        for name in set(self.errors) - wrong_already:
            del self.errors[name]
            self.add_error(name, _("This cannot be read."))
        for name, text in self.changes.items():
            if len(text) > LONGEST_TEXT:
                self.add_error(name, _("This text is too long."))
