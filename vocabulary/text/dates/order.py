"""Whether a text writes 03/04/2021 for the fourth of March or for the third of April."""

import re

from vocabulary.text.dates.points import YEAR

_NUMERIC_DATE = re.compile(rf"([-/.])(?<=\d.)(\d\d?)\1(?:{YEAR}|(?<=/)\d\d)(?![\d/])")
_STATE = (
    r", ?(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI"
    r"|S[CD]|T[NX]|UT|V[AT]|W[AIVY])\b"
)
_STATE_AND_ZIP = re.compile(rf"{_STATE} \d{{5}}\b(?!-\d{{3}}\b)")  # not Brazil's 01310-100
_AMERICAN_PHONE = re.compile(r"(?<![\d+])\d{3}(?:\)[ -]?|[-.])\d{3}[-.]\d{4}(?!\d)")


def is_month_first(text: str) -> bool:
    """By a date that can be read only one way; else by firsts of the month; else by the country."""
    pairs = set()
    for match in _NUMERIC_DATE.finditer(text):
        before = text[max(0, match.start() - 3) : match.start()]
        digits = before[len(before.rstrip("0123456789")) :]
        if 0 < len(digits) < 3:
            pairs.add((int(digits), int(match[2])))
    if not pairs or any(12 < first <= 31 and second <= 12 for first, second in pairs):
        return False
    if any(0 < first <= 12 < second <= 31 for first, second in pairs):
        return True
    firsts, seconds = map(set, zip(*pairs, strict=True))
    if len(pairs) > 1 and {1} in (firsts, seconds):
        return seconds == {1}
    return _is_from_the_united_states(text)


def _is_from_the_united_states(text: str) -> bool:
    return bool(
        _STATE_AND_ZIP.search(text) or (re.search(_STATE, text) and _AMERICAN_PHONE.search(text))
    )
