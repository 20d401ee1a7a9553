"""Sentences for code that cannot import Django, and sentences that are stored.

Without Django, as on the command line, everything here is English.
"""

import gettext as standard
from collections.abc import Callable, Iterable
from typing import Any

_translator: Any = standard.NullTranslations()
_localised: Callable[[str], str] = str


def translate_with(translator: Any, localised: Callable[[str], str]) -> None:
    global _translator, _localised
    _translator, _localised = translator, localised


def gettext(message: str) -> str:
    return _translator.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translator.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translator.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _translator.npgettext(context, singular, plural, count)


def gettext_noop(message: str) -> str:
    """Marks a constant, which `gettext` translates where it is used."""
    return message


def number(value: float, form: str = ",") -> str:
    """`format(value, form)`, with the reader's decimal and thousands separators."""
    return _localised(format(value, form))


def percent(share: float) -> str:
    return gettext("%(number)s%%") % {"number": number(100 * share, ".0f")}


def labelled(label: object, value: object) -> str:
    """French puts a space before the colon."""
    return gettext("%(label)s: %(value)s") % {"label": label, "value": value}


def joined_by_and(parts: Iterable[str]) -> str:
    return _joined(gettext_noop("%(first)s and %(second)s"), parts)


def joined_by_or(parts: Iterable[str]) -> str:
    return _joined(gettext_noop("%(first)s or %(second)s"), parts)


def joined_by_semicolons(parts: Iterable[str]) -> str:
    return _joined(gettext_noop("%(first)s; %(second)s"), parts)


def _joined(pair: str, parts: Iterable[str]) -> str:
    joined, *rest = [*parts] or [""]
    for part in rest:
        joined = gettext(pair) % {"first": joined, "second": part}
    return joined


def storable(message: str, **values: object) -> str:
    """The sentence in English, which `localisation.stored.translated` translates when it is read.

    A value named `count` or `…_count` is a number. One named `phrase` or `…_phrase` is storable
    itself, or a marked label. Any other is shown as it stands.
    """
    return message % {
        name: f"{value:,}" if is_count(name) else value for name, value in values.items()
    }


def storable_plural(singular: str, plural: str, count: int, **values: object) -> str:
    return storable(singular if count == 1 else plural, count=count, **values)


def is_count(name: str) -> bool:
    return name.rpartition("_")[2] == "count"


def is_phrase(name: str) -> bool:
    return name.rpartition("_")[2] == "phrase"
