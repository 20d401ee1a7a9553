"""Show a sentence that was stored in English in the reader's language.

The sentence is recognised among those marked `storable`, so nothing but its text need be kept, and
what an earlier release stored is translated too. What is not recognised is shown as it stands.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext, ngettext

from localisation.choosing import active_language
from localisation.numbers import localised
from localisation.sentences import is_count, is_phrase

_PLACEHOLDER = re.compile(r"%\((\w+)\)([sd])")
_BETWEEN_SENTENCES = re.compile(r"((?<=[.?!]) +|\n+)")
_LONGEST = 1000  # characters; matching slows faster than a text grows


class _Wording(NamedTuple):
    forms: list[str]  # a sentence, or a singular and its plural
    fixed: list[str]  # the words between the values
    pattern: re.Pattern[str]


def translated(text: str) -> str:
    if not text or active_language() == "en":
        return text
    pieces = _BETWEEN_SENTENCES.split(text)
    each = [_recognised(sentence) for sentence in pieces[::2]]
    if not all(each) and len(each) > 1 and (whole := _recognised(text)):
        return whole
    pieces[::2] = [new or old for new, old in zip(each, pieces[::2], strict=True)]
    return "".join(pieces)


def _recognised(text: str) -> str | None:
    if len(text) > _LONGEST:
        return None
    for forms, fixed, pattern in _wordings():
        if all(words in text for words in fixed) and (found := pattern.fullmatch(text)):
            values = found.groupdict()
            if len(forms) == 1:
                message = gettext(forms[0])
            else:
                values.setdefault("count", "1" if fixed == _fixed(forms[0]) else "2")
                message = ngettext(forms[0], forms[1], int(values["count"].replace(",", "")))
            shown = {name: _shown(name, value) for name, value in values.items()}
            return _PLACEHOLDER.sub(r"%(\1)s", message) % shown
    return None


def _shown(name: str, value: str) -> str:
    if is_count(name):
        return localised(value)
    if not is_phrase(name) or not value:
        return value
    return phrase if (phrase := translated(value)) != value else gettext(value)


@cache
def _wordings() -> list[_Wording]:
    """Those with most words of their own come first, as they are the closest match."""
    files = [Path(folder) / "storable.json" for folder in settings.LOCALE_PATHS]
    wordings = [
        _Wording(forms, _fixed(form), _pattern(form))
        for file in files
        if file.exists()
        for forms in json.loads(file.read_bytes())
        for form in forms
    ]
    return sorted(wordings, key=lambda one: -sum(map(len, one.fixed)))


def _fixed(form: str) -> list[str]:
    return [words.replace("%%", "%") for words in _PLACEHOLDER.split(form)[::3]]


def _pattern(form: str) -> re.Pattern[str]:
    first, *rest = map(re.escape, _fixed(form))
    parts, seen = [first], set()
    for (name, kind), words in zip(_PLACEHOLDER.findall(form), rest, strict=True):
        value = r"\d+(?:,\d{3})*" if kind == "d" or is_count(name) else ".*?"
        parts += [f"(?P={name})" if name in seen else f"(?P<{name}>{value})", words]
        seen.add(name)
    return re.compile("".join(parts), re.DOTALL)
