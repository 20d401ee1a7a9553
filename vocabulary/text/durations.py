"""Lengths of time, as a field ("1Y6M", "2 anos 5 meses") or in a sentence ("three years")."""

import re
from typing import NamedTuple

from vocabulary.text.word_patterns import WordPattern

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

_SPELLED = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
    "um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze",
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze",
    "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
)
_NUMBERS = {word: n for words in _SPELLED for n, word in enumerate(words.split(), 1)}
_NUMBERS |= {"sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19, "thirty": 30}
_NUMBERS |= dict.fromkeys(("twenty", "vinte", "vingt", "veinte"), 20) | {"une": 1}
_COUNT = rf"\d{{1,2}}(?:[.,]\d)?|{'|'.join(_NUMBERS)}"
_UNIT = WordPattern(r"(?<![a-z])(?:years?|yrs?|an(?:os?|s?|nees?)|(months?|meses|mois))\b")
_COUNT_BEFORE = re.compile(
    rf"(?<![\w.,])(?P<tens>(?:twenty|thirty)[ -])?(?P<count>{_COUNT})(?: ?\(\w+\+?\))?"
    rf"(?: ?(?:[-–/]|to|a|e|and|ou|or|et|y|o) ?(?:{_COUNT})(?: \(\w+\))?)?"
    rf" ?\+?(?: or more| ou mais| ou plus| o mas|[ -]plus)?(?P<half> (?:{_HALF}))?[\s-]?\Z"
)
_MONTHS_MORE = re.compile(rf",? (?:(?:and|e|et|y) )?(\d\d?) (?:months?|meses|mois)\b| (?:{_HALF})")
_NOT_WORK_AFTER = re.compile(
    r"['’]?[ -]?(?:old|ago|of age|de idade|de edad|atras|warranty|(?:fixed.term )?contract\b|degree"
    r"|course|program(?:me)?\b|college|university|de curso|d.etudes|de escolaridade|no mercado"
    r"|(?:of )?equivalent|internship|project\b(?! manag)|placement)"
)
_NOT_WORK_BEFORE = re.compile(
    r"\b(?:aged?|idade|edad|il y a|next|within|every|contrato de|contract of|duracao de|cdd de)"
    r"\W{0,4}\Z"
)
_COUNT_REACH = 40


class Length(NamedTuple):
    months: int
    start: int
    end: int


def find_lengths(folded: str) -> list[Length]:
    """Each "3+ years", "3 a 5 anos" or "six months" that may be time at work.

    A range gives its lower end. Ages, "two years ago", courses and contracts are left out.
    """
    lengths: list[Length] = []
    for unit in _UNIT.finditer(folded):
        reach = max(unit.start() - _COUNT_REACH, lengths[-1].end if lengths else 0)
        found = _COUNT_BEFORE.search(folded, reach, unit.start())
        if not found or (unit[0] == "an" and found["count"] not in ("1", "un")):
            continue
        count = _NUMBERS.get(found["count"]) or float(found["count"].replace(",", "."))
        count += _NUMBERS[found["tens"][:-1]] if found["tens"] else 0.5 * bool(found["half"])
        months, end = round(count if unit[1] else 12 * count), unit.end()
        if not unit[1] and (more := _MONTHS_MORE.match(folded, end)):
            months, end = months + int(more[1] or 6), more.end()
        before = _NOT_WORK_BEFORE.search(folded, max(0, found.start() - 16), found.start())
        if not before and not _NOT_WORK_AFTER.match(folded, end):
            lengths.append(Length(months, found.start(), end))
    return lengths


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
