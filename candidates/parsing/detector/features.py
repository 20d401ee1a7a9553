"""What the detector sees of a document."""

import re
from functools import cache

import Stemmer

from candidates.parsing.words import words_of

LANGUAGES = ("en", "pt", "fr")

_STOP_WORDS = frozenset(
    "the and for with from that are was were has have had its not but all any been into "
    "dos das nos nas para com por aos uma que não como pela pelo entre foi são mais "
    "des les une pour avec dans sur aux par qui est chez sont pas plus".split()
)
# Enough for a long letter and the first page of a CV attached to it.
_SAMPLE = 6000
_DATE_RANGE = re.compile(
    r"(?:19|20)\d\d\s{0,2}(?:[-–—]|to|[aà])\s{0,2}"
    r"(?:\S{1,10} (?:de )?|[\d/.]{2,6})??(?:(?:19|20)\d\d|pr[eé]s|curr|now|a[ct]+u|aujo)",
    re.IGNORECASE,
)
_MOST_RANGES = 4


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language if language in LANGUAGES else "en")


def features_of(text: str, language: str) -> set[str]:
    """Its stems, and how many date ranges it has, since a CV is a list of periods."""
    sample = text[:_SAMPLE]
    words = [word for word in set(words_of(sample)) - _STOP_WORDS if len(word) > 2]
    ranges = min(len(_DATE_RANGE.findall(sample)), _MOST_RANGES)
    stems = _stemmer(language).stemWords(words)
    return {*stems, *(f"<{count + 1} ranges>" for count in range(ranges))}


def length_of(known_features: int) -> float:
    """What a document's vector is divided by. The constant keeps a few words from being sure."""
    return (known_features + 10) ** 0.5
