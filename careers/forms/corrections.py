"""What applicants see of their CV as it was read, and their form for correcting an entry."""

from typing import Any

from django.utils.translation import gettext as _

from candidates.people.corrections.forms import EntryForm
from candidates.people.corrections.parts import PARTS, YES

# The date of the CV is left out: it may be the day on which someone else first sent the file.
SHOWN_PARTS = {name: part for name, part in PARTS.items() if name != "dated"}
UNSHOWN_FIELDS = {"group"}
# An address on a CV decides whose link reaches the person.
FIXED_FIELDS = {"emails"}
LONGEST_TEXT = 5000


def labelled(part: str, values: dict[str, str]) -> list[tuple[Any, str]]:
    return [
        (PARTS[part].fields[name], _("Yes") if name == "unfinished" and text == YES else text)
        for name, text in values.items()
        if name not in UNSHOWN_FIELDS
    ]


class ApplicantEntryForm(EntryForm):
    def __init__(self, part: str, shown: dict[str, str], data: Any = None) -> None:
        super().__init__(part, shown, data)
        for name in self.fields.keys() & (UNSHOWN_FIELDS | FIXED_FIELDS):
            del self.fields[name]
        for field in self.fields.values():
            field.widget.attrs.pop("autofocus", None)

    def clean(self) -> None:
        super().clean()
        for name, text in self.changes.items():
            if len(text) > LONGEST_TEXT:
                self.add_error(name, _("This text is too long."))
