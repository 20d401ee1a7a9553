"""Month names in other languages, and misspelt ones."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from vocabulary.text.dates.points import YEAR
from vocabulary.text.dates.words import ENGLISH_MONTHS, MONTHS, SEASONS

_WORD = r"[^\s\d()/,.·–—-]{3,15}"
_MONTH_YEAR = rf"({_WORD})\.?\s(?:del?\s)?{YEAR}(?:\sг\.)?"
_RANGE = rf"{_MONTH_YEAR}\s*(?:[-–—]|bis|al?|tot)\s*(?:{_MONTH_YEAR}|{_WORD})"
_ANY_RANGE = re.compile(rf"(?<![^\s(]){_RANGE}", re.IGNORECASE)
_LONE = re.compile(rf"\s*{_MONTH_YEAR}\s*$", re.IGNORECASE)
_DURATION_FOLLOWS = re.compile(r"\s\(\d+\s")
# Only long names are mended: a slip in a short one makes another word.
_LONG_NAMES = [name for name in MONTHS if len(name) > 6]
_LONG_WORD = re.compile(rf"(?<!\w)[^\W\d_]{{6,11}}(?=\s(?:del?\s)?{YEAR})")


@cache
def _month_names() -> dict[str, int]:
    table = Path(__file__).with_name("foreign_months.txt").read_text("utf-8")
    lines = (line for line in table.splitlines() if not line.startswith("#"))
    return {name: month for month, line in enumerate(lines, 1) for name in line.split()}


@lru_cache(maxsize=256)
def _mended(word: str) -> str:
    """ "Novmber" as November, at the same length."""
    lower = word.lower()
    names = [name for name in _LONG_NAMES if name[0] == lower[0] and abs(len(name) - len(word)) < 2]
    close = [] if lower in MONTHS else get_close_matches(lower, names, 1, 0.85)
    return ENGLISH_MONTHS[MONTHS[close[0]] - 1].ljust(len(word)) if close else word


def in_english(text: str, *, whole_cell: bool) -> str:
    """The text with foreign and misspelt month names replaced, at the same length."""
    return _LONG_WORD.sub(lambda word: _mended(word[0]), _translated(text, whole_cell))


def _translated(text: str, whole_cell: bool) -> str:
    """The words "Acme 2019 - Present" have the shape of a foreign date, so inside a line it takes
    two such words, another alphabet, or a duration after the range.
    """
    match = _ANY_RANGE.search(text) or (_LONE.match(text) if whole_cell else None)
    if not match:
        return text
    unknown = [
        group
        for group in range(1, match.re.groups + 1)
        if match[group] and match[group].lower() not in MONTHS
        if match[group].lower() not in SEASONS
    ]
    for group in unknown:
        word = match[group]
        likely = match.lastindex == 2 or word[0] > "ɏ" or _DURATION_FOLLOWS.match(text, match.end())
        if (whole_cell or likely) and (month := _month_names().get(word.lower())):
            start, end = match.span(group)
            end += text[end] == "."
            text = text[:start] + ENGLISH_MONTHS[month - 1].ljust(end - start) + text[end:]
    return text
