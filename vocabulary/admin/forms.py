from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from vocabulary.lexicon.narrower import names_in
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.terms import GROUP_LABELS, Kind
from vocabulary.models import Entry, Link
from vocabulary.rows import SPELLING_FIELDS
from vocabulary.store import already_taken, checked_spelling, current_lexicon


class EntryForm(forms.ModelForm):
    def clean_name(self) -> str:
        kind = self.instance.KIND
        name = checked_spelling(kind, self.cleaned_data["name"])
        if Entry.objects.filter(kind=kind, name=name).exclude(pk=self.instance.pk).exists():
            raise ValidationError(_("“%(name)s” is already on the list.") % {"name": name})
        if name != self.instance.name:
            self._refuse_if_taken(name)
        return name

    def clean(self) -> dict[str, Any]:
        for field in set(SPELLING_FIELDS).intersection(self.cleaned_data):
            try:
                self.cleaned_data[field] = self._spellings(field)
            except ValidationError as error:
                self.add_error(field, error)
        old, new = self.instance.name, self.cleaned_data.get("name")
        kind = self.instance.KIND
        if old and new and "aliases" in self.cleaned_data:
            # Offers name terms in words, so the old name has to go on working.
            aliases = self.cleaned_data["aliases"].splitlines()
            if name_key(kind, old) not in [name_key(kind, one) for one in (new, *aliases)]:
                self.cleaned_data["aliases"] = "\n".join([*aliases, old])
        return self.cleaned_data

    def _spellings(self, field: str) -> str:
        lines = self.cleaned_data[field].replace("|", "\n").splitlines()
        spellings = [checked_spelling(self.instance.KIND, line) for line in lines if line.strip()]
        for spelling in set(spellings).difference(getattr(self.instance, field).splitlines()):
            if "," in spelling or ";" in spelling:
                message = _("Write one name to a line: “%(name)s” looks like several.")
                raise ValidationError(message % {"name": spelling})
            for name in names_in(spelling):
                self._refuse_if_taken(name)
        return "\n".join(dict.fromkeys(spellings))

    def _refuse_if_taken(self, spelling: str) -> None:
        kind = self.instance.KIND
        key = name_key(kind, spelling)
        owner = current_lexicon().lookup(kind, spelling, imported=False)
        # A lookup also answers for "Angular 2" or "Lead Developer", which may become terms.
        if owner and self.instance.name not in (owner.name, owner.broader or owner.name):
            own_spellings = (owner.name, *owner.aliases, *owner.ambiguous)
            if any(name_key(kind, one) == key for one in own_spellings):
                raise already_taken(spelling, owner)


class TechnologyForm(EntryForm):
    group = forms.ChoiceField(
        label=_("Group"),
        choices={group: _(label) for group, label in GROUP_LABELS.items()},
        initial="tools",
    )


class RoleForm(EntryForm):
    class Meta:
        help_texts = {
            "ambiguous": _(
                "Titles that also mean something else, such as Server, one to a line. "
                "They count only where they are the whole title."
            )
        }


class SkillForm(EntryForm):
    class Meta:
        help_texts = {
            "aliases": _(
                "Other ways to say it, in any language, one to a line. Word forms and word "
                "order do not matter: “bank reconciliation” also finds “reconciled bank accounts”."
            ),
            "ambiguous": _(
                "Words that also mean something else, such as Training, one to a line. "
                "They count only as an item of a list."
            ),
        }


class LicenceForm(EntryForm):
    class Meta:
        labels = {"ambiguous": _("Short forms")}
        help_texts = {
            "aliases": _(
                "Other names, one to a line. Word order does not matter, and “licence”, "
                "“certificate”, “certified” and “permit” are one word."
            ),
            "ambiguous": _(
                "Initials that also mean something else, such as CAM, one to a line. They count "
                "only in capitals, beside a number, another licence or a word such as “valid”. A "
                "name such as Medical licence counts here only with its own word for a licence."
            ),
        }


class LinkForm(forms.ModelForm):
    """Names its target in words, which are completed from the list and may be new to it."""

    kinds: list[Kind]
    kind: Kind  # of the target, once its name is cleaned
    name = forms.CharField(label=_("Name"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs.update(
            {
                "data-kind": ",".join(self.kinds),
                "size": 45,
                "autocomplete": "off",
                "aria-label": _("Name"),
            }
        )
        if "share" in self.fields:
            attributes = {
                "min": 0,
                "max": 1,
                "step": "any",
                "aria-label": self.fields["share"].label,
            }
            self.fields["share"].widget.attrs.update(attributes)
        if self.instance.pk:
            self.initial["name"] = self.instance.target.name

    def clean_name(self) -> str:
        name = checked_spelling(self.kinds[0], self.cleaned_data["name"])
        if name == self.initial.get("name"):
            self.kind = self.instance.target.kind
            return name
        term = current_lexicon().lookup_among(self.kinds, name)
        self.kind = term.kind if term else self.kinds[0]
        return term.name if term else name


class LinkFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        seen = set()
        for form in self.forms:
            name = getattr(form, "cleaned_data", {}).get("name")
            if not name or form.cleaned_data.get("DELETE"):
                continue
            kind = cast(LinkForm, form).kind
            key = name_key(kind, name)
            if kind == self.instance.KIND and key == name_key(kind, self.instance.name):
                form.add_error("name", _("%(name)s is this very term.") % {"name": name})
            elif key in seen:
                form.add_error("name", _("%(name)s is in this list twice.") % {"name": name})
            seen.add(key)

    def changed_links(self) -> list[tuple[Link, Kind, str]]:
        """Each new or edited link, with the kind and name of its target."""
        return [
            (form.instance, cast(LinkForm, form).kind, form.cleaned_data["name"])
            for form in self.forms
            if form.has_changed() and not form.cleaned_data.get("DELETE")
        ]


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"), help_text=_("A list as CSV, or an ESCO or O*NET download as CSV or ZIP.")
    )
    replace = forms.BooleanField(
        required=False,
        label=_("Replace instead of adding"),
        help_text=_(
            "For the terms in the file, remove the aliases and links that their rows lack."
        ),
    )
