"""What the detector sees of a document."""

import re
from functools import cache

import Stemmer

from candidates.parsing.detector.signs import signs_of
from vocabulary.text.dates import count_ranges
from vocabulary.text.stop_words import SMALL_WORDS
from vocabulary.text.tokens import words_of

LANGUAGES = ("en", "pt", "fr")

_PRONOUNS = {"i", "my", "me", "we", "us", "he", "eu", "je", "j", "ma", "il"}
# Enough for a long letter and the first page of a CV attached to it.
SAMPLE = 6000
_MOST_COUNTED = 4
# Credits and a mark, or a quantity and a price.
_FIGURES = re.compile(r"\s\d{1,3}(?:[.,]\d\d?)?\s+\d{1,3}(?:[.,/]\d\d?)?$")
_ADDRESS = re.compile(r"@|www\.|://")
_LONGEST_HEADING = 30


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language if language in LANGUAGES else "en")


def features_of(text: str, language: str) -> set[str]:
    """Its stems, those that stand as headings, its form, and counts of date ranges and rows."""
    lines = text[:SAMPLE].split("\n")
    sample = "\n".join(_without_addresses(line) for line in lines)
    headings = words_of(" ".join(line for line in lines if _is_heading(line)))
    words = [
        word for word in set(words_of(sample)) - SMALL_WORDS if len(word) > 2 or word in _PRONOUNS
    ]
    ranges = min(count_ranges(sample), _MOST_COUNTED)
    figures = sum(bool(_FIGURES.search(line[-14:])) for line in lines if line[-1:].isdigit())
    stem = _stemmer(language).stemWords
    return {
        *stem(words),
        *signs_of(lines),
        *(f"#{heading}" for heading in stem(headings) if len(heading) > 3),
        *(f"<{count + 1} ranges>" for count in range(ranges)),
        *(f"<{count + 1} rows of figures>" for count in range(min(figures, _MOST_COUNTED))),
    }


def _without_addresses(line: str) -> str:
    if "@" not in line and "www." not in line and "://" not in line:
        return line
    return " ".join(word for word in line.split() if not _ADDRESS.search(word))


def _is_heading(line: str) -> bool:
    return len(line) < _LONGEST_HEADING and line.rstrip(":").replace(" ", "").isalpha()


def length_of(known_features: int) -> float:
    """What a document's vector is divided by. The constant keeps a few words from being sure."""
    return (known_features + 10) ** 0.5
