"""Lengths of time as CVs write them: "3Y", "1Y6M", "2 anos 5 meses"."""

import re

_NUMBER = r"\d{1,3}(?:[.,]\d{1,2})?"
_YEARS = r"years?|yrs?|y|anos?|années?|ans?|años?|a|jahre?|ann[io]|года?|лет"
_MONTHS = r"months?|mths?|mos?|meses|m[êe]s|mois|m|monate?|mes[ei]|месяц(?:а|ев)?"
_WEEKS = r"weeks?|wks?|w|semanas?|semaines?"
_HALF = r"and a half|e meio|et demi"
_AMOUNT = rf"{_NUMBER}\s*\+?\s*(?:{_YEARS}|{_MONTHS}|{_WEEKS})(?![^\W\d])\.?"
_JOIN = r"[\s,]*(?:(?:and|e|et|y|&|\+)\s*)?"
DURATION = rf"{_AMOUNT}(?:{_JOIN}{_AMOUNT})?"

_WHOLE = re.compile(
    r"[\s(~≈+>]*(?:(?:about|over|more than|approx\.?|cerca de|mais de|environ|plus de)\s*)?"
    rf"(?:(?P<years>{_NUMBER})\s*\+?\s*(?:{_YEARS})\.?(?P<half>\s+(?:{_HALF}))?{_JOIN})?"
    rf"(?:(?P<months>{_NUMBER})\s*\+?\s*(?:{_MONTHS})\.?{_JOIN})?"
    rf"(?:(?P<weeks>{_NUMBER})\s*(?:{_WEEKS}))?[\s.+)]*",
    re.IGNORECASE,
)
_MONTHS_IN = {"years": 12.0, "months": 1.0, "weeks": 12 / 52}
_LONGEST = 60


def read_months(text: str) -> int | None:
    """Whole months, or None unless the text is a duration and nothing else."""
    match = _WHOLE.fullmatch(" ".join(text.split())) if len(text) <= _LONGEST else None
    if not match or not any(match[unit] for unit in _MONTHS_IN):
        return None
    months = sum(
        float(match[unit].replace(",", ".")) * factor
        for unit, factor in _MONTHS_IN.items()
        if match[unit]
    )
    return round(months) + (6 if match["half"] else 0)
