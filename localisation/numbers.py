from functools import cache

from django.utils.formats import get_format
from django.utils.translation import get_language


def localised(english: str) -> str:
    """A number such as "1,234.5", with the reader's separators."""
    return english.translate(_separators(get_language()))


@cache
def _separators(language: str | None) -> dict[int, str]:
    return {
        ord(","): get_format("THOUSAND_SEPARATOR", language),
        ord("."): get_format("DECIMAL_SEPARATOR", language),
    }
