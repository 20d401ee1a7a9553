"""Single dates in a line: the ends that ranges are made of."""

import re
from calendar import monthrange
from collections.abc import Iterable

from msgspec import Struct

from vocabulary.text.dates.values import PartialDate
from vocabulary.text.dates.words import MONTHS, SEASONS

LAST_YEAR = 2047
YEAR = r"(?:19[3-9]\d|20[0-3]\d|204[0-7])"


class Point(Struct):
    """`first` and `last` differ for a season or a school year, and are None if it is impossible."""

    start: int
    end: int
    first: PartialDate | None = None
    last: PartialDate | None = None
    weak: bool = False  # a date only as one end of a range, or as a whole cell
    bare: bool = False  # digits that could as well be a version, a postcode or a phone number
    month: int = 0  # a start that takes its year from the end
    day: int = 0
    season: bool = False  # `month` is only where a season begins
    last_year: int = 0  # `2008/09` standing alone runs to this year


def _any_of(words: Iterable[str]) -> str:
    """Grouped by first letter, so that most words fail after one comparison."""
    tails: dict[str, list[str]] = {}
    for word in sorted(words, key=len, reverse=True):
        tails.setdefault(word[0], []).append(word[1:])
    return "|".join(f"{letter}(?:{'|'.join(rest)})" for letter, rest in tails.items())


_MONTH = rf"(?:{_any_of(MONTHS)})(?![^\W\d_])"
_ORDINAL = r"(?:st|nd|rd|th|er|ère|re|ème|e|\.?[ºª°o])"
_OF = r"(?:(?:de|of|del)\s+)?"
_POINT = re.compile(
    rf"""(?<![\w$€£#@])(?:(?=\d)(?<!\d[.,:])(?:
      (?P<iso>(?P<iso_y>{YEAR})(?P<s1>[-/.])(?P<iso_m>\d\d?)(?P=s1)(?P<iso_d>\d\d?)(?!\d))
    | (?P<full>(?P<full_a>\d\d?)\ ?(?P<s2>[-/.])\ ?(?P<full_b>\d\d?)\ ?(?P=s2)\ ?(?P<full_y>{YEAR}))
    | (?P<short>(?P<short_a>\d\d?)(?P<s3>[-/.])(?P<short_b>\d\d?)(?P=s3)(?P<short_y>\d\d)
        (?!(?P=s3)\d))
    | (?P<numeric>(?P<numeric_m>\d\d?)(?:\ ?/\ ?|[-.]|(?<=\d\d)\.\ |(?<=0\d)\ )
        (?P<numeric_y>{YEAR}))
    | (?P<cjk>(?P<cjk_y>{YEAR})\ ?[年년]\ ?(?P<cjk_m>\d\d?)\ ?[月월])
    | (?P<years>(?P<years_a>{YEAR})\ ?/\ ?(?P<years_b>{YEAR}))
    | (?P<pair>(?P<pair_y>{YEAR})[-/.](?P<pair_n>\d\d|(?<=/)\d)(?![/.]\d))
    | (?P<part>(?P<part_n>[1-4]){_ORDINAL}?\ ?
        (?P<part_kind>q|t|quarter|trim(?:estre|\.)?|sem(?:ester|estre|\.)?)
        [\s/]+{_OF}(?P<part_y>{YEAR}))
    | (?P<reverse>(?P<reverse_y>{YEAR})(?:[-/,.]?\ |[-/]|\ [-–]\ (?=\w+\.?$))
        (?P<reverse_m>{_MONTH})\.?
        (?![\s,./-]{{0,2}}{_OF}['’]?\d|\.?\ [^\W\d]{{4}}))
    | (?P<year>{YEAR})
    | (?P<slash>(?P<slash_m>\d\d?)/['’]?(?P<slash_y>\d\d)(?![/.]\d))
    )
    | (?P<named>(?:(?P<named_d>\d\d?){_ORDINAL}?(?:\.?\s+{_OF}|[-/.])?)?(?P<named_m>{_MONTH})\.?
        (?:(?:\s+(?P<named_e>\d\d?){_ORDINAL}?(?=[,\s]))?
           (?:,?\s*{_OF}|\ ?/\ ?|-|\.|\ -\ )(?P<named_y>{YEAR})
          |(?P<named_s>\s*['’‘`´]|[-/]|\ ?)(?P<named_n>\d\d?)(?:st|nd|rd|th)?(?![\w%]|[/.,]\d))?)
    | (?P<season>(?P<season_n>{_any_of(SEASONS)})(?:\ (?:semester|term|quarter|season))?
        (?:[\s,/-]+{_OF}(?P<season_y>{YEAR}|['’]\d\d))?)
    | (?P<code>(?P<code_kind>[qths])(?P<code_n>[1-4])(?:[\s/-]+{_OF}(?P<code_y>{YEAR}|['’]\d\d))?)
    | (?P<clipped>['’‘]\d\d)
    )(?:\ г\.)?(?![\w%€$£@+]|[.,:]\d{{1,3}}(?![\d/]))""",
    re.IGNORECASE | re.VERBOSE,
)
# The number in "Support Level 2 May 2019" is no day.
_RANK = re.compile(r"\b(?:level|tier|grade|year|n[íi]vel|niveau|master|licence) $", re.IGNORECASE)


def calendar_date(year: int, month: int | None, day: int | None = None) -> PartialDate | None:
    """None for a month or day that does not exist."""
    if month is not None and not 1 <= month <= 12:
        return None
    if day is not None and (month is None or not 1 <= day <= monthrange(year, month)[1]):
        return None
    return PartialDate(year, month, day)


def full_year(digits: str) -> int:
    year = int(digits.lstrip("'’‘"))
    if year > 99:
        return year
    return year + (2000 if year + 2000 <= LAST_YEAR else 1900)


def find_points(text: str, month_first: bool) -> list[Point]:
    return [_point(match, month_first) for match in _POINT.finditer(text)]


def _point(match: re.Match[str], month_first: bool) -> Point:
    point = Point(*match.span())
    kind = match.lastgroup
    if kind == "year":
        point.first, point.bare = PartialDate(int(match["year"])), True
    elif kind == "named":
        _named(point, match)
    elif kind in ("numeric", "slash", "cjk"):
        point.first = calendar_date(full_year(match[f"{kind}_y"]), int(match[f"{kind}_m"]))
        point.weak = kind == "slash" or point.first is None
    elif kind == "iso":
        point.first = calendar_date(*map(int, match.group("iso_y", "iso_m", "iso_d")))
    elif kind in ("full", "short"):
        day, month = int(match[f"{kind}_a"]), int(match[f"{kind}_b"])
        if month > 12 or (month_first and day <= 12):
            day, month = month, day
        point.first = calendar_date(full_year(match[f"{kind}_y"]), month, day)
        point.weak = kind == "short"
    elif kind == "years":
        first, last = int(match["years_a"]), int(match["years_b"])
        point.bare = True
        if first <= last:
            point.first, point.last = PartialDate(first), PartialDate(last)
    elif kind == "pair":
        _pair(point, int(match["pair_y"]), int(match["pair_n"]))
    elif kind == "reverse":
        month = MONTHS.get(match["reverse_m"].lower(), 0)
        point.first = calendar_date(int(match["reverse_y"]), month)
    elif kind == "clipped":
        point.first, point.weak = PartialDate(full_year(match["clipped"])), True
    elif kind == "season":
        _season(point, match["season_y"], *SEASONS.get(match["season_n"].lower(), (1, 12)))
    else:
        length = 3 if match[f"{kind}_kind"][0] in "qtQT" else 6
        last = int(match[f"{kind}_n"]) * length
        _months(point, match[f"{kind}_y"], last - length + 1, last)
    point.last = point.last or point.first
    return point


def _named(point: Point, match: re.Match[str]) -> None:
    month = MONTHS.get(match["named_m"].lower(), 0)
    day = int(match["named_e"] or match["named_d"] or 0)
    number = match["named_n"]
    if match["named_y"]:
        year = int(match["named_y"])
        point.first = calendar_date(year, month, day or None)
        if day > 31 or (day and _RANK.search(match.string, max(0, point.start - 9), point.start)):
            point.first, point.start = calendar_date(year, month), match.start("named_m")
    elif number and len(number) == 2:
        point.first = calendar_date(full_year(number), month, day or None)
        if not match["named_s"].strip():  # "June 15" may be a day or a year
            point.weak, point.month, point.day = True, month, int(number)
    else:
        point.weak, point.month, point.day = True, month, int(number or day)


def _pair(point: Point, year: int, number: int) -> None:
    later = year + (number - year) % 100
    point.bare = True
    if 1 <= number <= 12:
        point.first = PartialDate(year, number)
        point.last_year = later if later == year + 1 else 0
    elif later - year <= 40 and later <= LAST_YEAR:
        point.first, point.last = PartialDate(year), PartialDate(later)
    else:
        point.weak = True


def _season(point: Point, year: str | None, first: int, last: int) -> None:
    if year:
        point.first = PartialDate(full_year(year), season_month=first)
        point.last = PartialDate(full_year(year), season_month=last)
    else:
        point.weak, point.month, point.season = True, first, True


def _months(point: Point, year: str | None, first: int, last: int) -> None:
    if year:
        point.first = calendar_date(full_year(year), first)
        point.last = calendar_date(full_year(year), last)
    else:
        point.weak, point.month = True, first
