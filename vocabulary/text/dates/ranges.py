"""Ranges and lists of dates. What cannot be read is marked unsure, and never guessed."""

import re

from vocabulary.text.dates.bounds import first_day, last_day
from vocabulary.text.dates.foreign import in_english
from vocabulary.text.dates.lookalikes import is_lookalike
from vocabulary.text.dates.points import LAST_YEAR, YEAR, Point, calendar_date, find_points
from vocabulary.text.dates.values import Dates, PartialDate, Period
from vocabulary.text.dates.words import EXPECTED, PRESENT, SINCE, UNTIL
from vocabulary.text.durations import DURATION


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_DASH = r"[-‐‑‒–—―−~_→➔➜►▸>]{1,3}"
_TO = rf"(?:{_DASH}\s*)?(?:{UNTIL}|ao?|[àá]|au|al|bis|tot)(?![^\W\d])"
_LINK = rf"\s*(?:{_TO}|{_DASH})\s*"
_PREFIX = rf"(?:{EXPECTED})[\s:]*(?:(?:in|for|by|em|para|en|pour)\s+)?"

_MAY_HOLD_DATE = re.compile(r"\d\d(?:(?<=19|20)\d\d|(?<=['’‘/-]..)|\s*[-–—]|\s(?:to|a|à)\s)")
_WORD_BEFORE_YEAR = re.compile(r"[^\W\d]\.?\s(?:19|20)\d\d")
_JOINS = _pattern(rf"(?:{_LINK}|\s*[/|]\s*|\s+)(?:{_PREFIX})?")
_LISTS = _pattern(r"\s*(?:[;,&+/]|,?\s*(?:and|e|et|y|puis)\s)\s*|\s+")
_PRESENT = _pattern(PRESENT)
_TO_DATE = _pattern(r"(?:[àa] )?dat[ae]\b(?! *\w)|\.{3}|…")
_LOOSE_LINK = _pattern(r"\s*/\s*|(?:,|\s*[-–—])?\s*\(\s*|,?\s+")
_WORD_FOLLOWS = _pattern(r" *\w")
_TO_SHORT_YEAR = _pattern(r"\s?[-–—]\s?(\d\d)(?![\w%+]|[/.,:-]\d| [a-z])")
_TO_UNREADABLE = _pattern(rf"{_LINK}(?:\d[\d/.]{{2,}}(?![\w%+]| +[a-z])|\?+|x{{2,}}\b)")
_TO_MISSPELT = _pattern(rf"\s*{_DASH}\s*[^\W\d]{{3,10}}\.? \d{{4}}\b")
_TO_NOTHING = _pattern(rf"\s*{_DASH}(?= *(?:$|\t|\)))")
_LINK_ALONE = _pattern(_LINK)
_LEAD = _pattern(
    rf"(?<!\w)(?:(?P<since>{SINCE})|(?P<until>{_PREFIX}|un?till?|até|hasta|jusqu['’](?:à|au|en))"
    r"|(?P<from>from)|(?P<between>between|entre)|(?P<of>del?|du)"
    rf"|(?P<number>\d\d?)(?:st|nd|rd|th|er)?{_LINK}):?\s*$"
)
_AND = _pattern(r"\s+(?:and|e|et|y|&)\s+")
_EXPECTED_AFTER = _pattern(rf"\s*\(\s*(?:{EXPECTED})\s*\)|,?\s+(?:{EXPECTED})(?! *\w)")
_SAYS_EXPECTED = _pattern(rf"\b(?:{EXPECTED})(?!\w)")
_EMPTY = _pattern(r"[\W_]*(?:n\s?[/.]\s?[ad]\.?|na)?[\W_]*")
_ASIDE = _pattern(rf"\([^()]*\)|{DURATION}|\b(?:from|de|du|in|em|en)\b")
_BLANK_YEAR = re.compile(r"(?:20|19)[xX]{2}\b")
_YEAR_OR_MONTH = re.compile(rf"(?<![\d+]){YEAR}(?!\d)|\b[01]?\d/\d\d\b|['’]\d\d\b")
_OPEN_END = _pattern(rf"(?:\d\.?\s*(?:{_DASH}|\b(?:{UNTIL}|a|à|au))|[^\W\d]\.?)$")
_OPEN_START = _pattern(rf"{_DASH}|(?:{UNTIL}|a|à|au) ")
_ANY_RANGE = re.compile(
    rf"{YEAR}(?i:{_LINK}(?:\S{{1,10}} (?:de )?|[\d/.]{{2,6}})??(?:{YEAR}|{PRESENT}))"
)
_OR_PRESENT = _pattern(rf" ?/ ?{PRESENT}")
_LEAD_REACH = 44
_LONGEST_LIST = 40


def find_dates(text: str, month_first: bool = False) -> list[Dates]:
    """Every date, range or list of them inside a line. Spans are relative to `text`."""
    if not _MAY_HOLD_DATE.search(text):
        return []
    return _scan(text, month_first, whole_cell=False)


def dates_in_line(text: str, month_first: bool = False) -> list[Dates]:
    """As `find_dates`, with the dates of a template whose years were never filled in."""
    if "xx" not in text and "XX" not in text:
        return find_dates(text, month_first)
    found = find_dates(_BLANK_YEAR.sub("2000", text), month_first)
    for dates in found:
        dates.text = text[slice(*dates.span)]
        if _BLANK_YEAR.search(dates.text):
            dates.periods = [Period(current=True) for period in dates.periods if period.current]
            dates.unsure = True
    return found


def count_ranges(text: str) -> int:
    """A rough count in a whole text, several times quicker than reading its dates."""
    return len(_ANY_RANGE.findall(text))


def mentions_date(text: str) -> bool:
    """A quick test for a date or a part of a range, such as its "Present"."""
    return bool(_YEAR_OR_MONTH.search(text) or _PRESENT.fullmatch(text.lstrip("-–— ")))


def is_broken_range(upper: str, lower: str, *, stacked: bool = False) -> bool:
    """Whether a date or a range runs on from the end of one line to the start of the next.

    `stacked` also counts a start over an end, with no dash or word between them.
    """
    upper, lower = upper[-32:], lower[:28]
    if not (_MAY_HOLD_DATE.search(upper[-20:]) or lower.removeprefix("de ")[:4].isdigit()):
        return False
    if not (
        _OPEN_END.search(upper[-12:]) or _OPEN_START.match(lower) or (stacked and len(lower) < 16)
    ):
        return False
    both = [one for one in find_dates(f"{upper} {lower}") if stacked or not one.unsure]
    return any(one.span[0] < len(upper) < one.span[1] and len(one.periods) == 1 for one in both)


def read_dates(text: str, offset: int = 0, month_first: bool = False) -> Dates | None:
    """A cell that should hold dates and nothing else. None when it is empty or "N/A"."""
    if _EMPTY.fullmatch(text) and "?" not in text:
        return None
    wording = text.strip()
    offset += len(text) - len(text.lstrip())
    dates = Dates(wording, (offset, offset + len(wording)))
    if _PRESENT.fullmatch(wording.strip("().-– ")):
        dates.periods = [Period(current=True)]
        return dates
    position = 0
    for found in _scan(wording, month_first, whole_cell=True):
        start, end = found.span
        unread = _unread(wording[position:start])
        if not dates.periods and any(map(str.isdigit, wording[:start])):
            break  # "1 week 2018" is not the year 2018
        if unread and dates.periods and _LINK_ALONE.match(wording, position):
            break  # a misspelt end
        dates.periods += found.periods
        dates.unsure |= found.unsure or bool(unread)
        position = end
    if not dates.periods or _unread(wording[position:]):
        dates.unsure = True
        last = dates.periods[-1] if dates.periods else None
        if last and last.start == last.end and _LINK_ALONE.match(wording, position):
            dates.periods[-1] = Period(last.start)
    return dates


def says_expected(text: str) -> bool:
    """Whether the wording calls a date expected, as of a degree that is not finished."""
    return bool(_SAYS_EXPECTED.search(text))


def _unread(text: str) -> str:
    return text and "".join(filter(str.isalnum, _ASIDE.sub("", text)))


def _scan(original: str, month_first: bool, whole_cell: bool) -> list[Dates]:
    text = original
    points = find_points(text, month_first)
    if any(point.bare for point in points) and _WORD_BEFORE_YEAR.search(text):
        text = in_english(original, whole_cell=whole_cell)
        if text != original:
            points = find_points(text, month_first)
    found: list[Dates] = []
    taken = 0
    for index, point in enumerate(points):
        if point.start < taken:
            continue
        following = points[index + 1 : index + 3]
        dates = _range(text, point, following, taken, whole_cell)
        if dates is None:
            continue
        start, end = dates.span
        doubtful = point.bare and not whole_cell
        if doubtful and is_lookalike(text, point.start, end, is_range=end > point.end):
            taken = _skip_list(text, points, index, end)
            continue
        open_list = found and found[-1].span[1] == taken and len(found[-1].periods) < _LONGEST_LIST
        if open_list and _continues(text, taken, start):
            earlier = found.pop()
            start = earlier.span[0]
            dates.periods = earlier.periods + dates.periods
            dates.unsure |= earlier.unsure
        dates.text, dates.span = original[start:end], (start, end)
        found.append(dates)
        taken = end
    return found


def _continues(text: str, end: int, start: int) -> bool:
    return "\t" not in text[end:start] and bool(_LISTS.fullmatch(text, end, start))


def _skip_list(text: str, points: list[Point], index: int, end: int) -> int:
    """Where the versions end in "SQL Server 2008, 2012 and 2016"."""
    for later in range(index + 1, len(points)):
        point = points[later]
        if point.start >= end:
            if not point.bare or not _continues(text, end, point.start):
                break
            end = point.end
    return end


def _range(
    text: str, point: Point, following: list[Point], taken: int, whole_cell: bool
) -> Dates | None:
    """The period that opens at this point, with the words around it that belong to it."""
    lead = _LEAD.search(text, max(taken, point.start - _LEAD_REACH), point.start)
    word = lead.lastgroup if lead else None
    opens_cell = lead is not None and text[lead.start() - 1 : lead.start()] in ("", "\t", "(")
    if word in ("of", "from", "number") and not opens_cell:
        word = None
    start = lead.start() if lead and word else point.start
    first = point.first

    if following and _is_end(text, point, following, between=word == "between"):
        last = following[0]
        if point.month and last.first and (first is None or last.first.day):
            first = _in_year_of(last.first, point.month, point.day)
            if first and point.season:
                first = PartialDate(first.year, season_month=point.month)
        start = point.start if word == "number" else start
        if first and (now := _OR_PRESENT.match(text, last.end)):  # "2013 - 2014/today"
            return Dates("", (start, now.end()), [Period(first, current=True)])
        return _closed(text, start, last.end, first, last.last)
    if first is None:
        impossible = not point.month and (whole_cell or not point.weak)
        return Dates("", (point.start, point.end), unsure=True) if impossible else None
    if end := _present_end(text, point.end):
        start = point.start if word == "number" else start
        return Dates("", (start, end), [Period(first, current=True)])
    if word in ("since", "from"):
        return Dates("", (start, point.end), [Period(first, current=True)])
    if point.weak and not whole_cell:
        return None
    if word == "until":
        return Dates("", (start, point.end), [Period(end=point.last)])
    if lead and word == "number" and first.month and not point.bare:  # "1 - 15 June 2011"
        number = int(lead["number"])
        month, day = (first.month, number) if first.day else (number, 0)
        if number < (first.day or first.month):
            return _closed(text, start, point.end, _in_year_of(first, month, day), point.last)
    return _unlinked(text, point, first)


def _present_end(text: str, position: int) -> int:
    """Where the words end that make the date before this position run to the present, or 0."""
    link = _LINK_ALONE.match(text, position)
    if link and (word := _PRESENT.match(text, link.end()) or _TO_DATE.match(text, link.end())):
        return word.end()
    link = _LOOSE_LINK.match(text, position)
    if not link or not (word := _PRESENT.match(text, link.end())):
        return 0
    if "(" in link[0]:
        return word.end() + 1 if text.startswith(")", word.end()) else 0
    return word.end() if "/" in link[0] or not _WORD_FOLLOWS.match(text, word.end()) else 0


def _unlinked(text: str, point: Point, first: PartialDate) -> Dates:
    """A date with no second date after it."""
    if point.bare and (match := _TO_SHORT_YEAR.match(text, point.end)):
        year = first.year + (int(match[1]) - first.year) % 100
        if year <= min(LAST_YEAR, first.year + 40):
            return _closed(text, point.start, match.end(), first, PartialDate(year))
    postcode = point.bare and text[point.end : point.end + 1] == "-" and len(text) > point.end + 5
    match = _TO_UNREADABLE.match(text, point.end) or _TO_NOTHING.match(text, point.end)
    match = match or (None if point.bare else _TO_MISSPELT.match(text, point.end))
    if match and not postcode and not re.fullmatch(r"-\d{3}", match[0]):
        return Dates("", (point.start, match.end()), [Period(first)], unsure=True)
    if match := _EXPECTED_AFTER.match(text, point.end):
        return Dates("", (point.start, match.end()), [Period(end=point.last)])
    period = Period(first, point.last)
    if point.last_year:
        period = Period(PartialDate(first.year), PartialDate(point.last_year))
    return Dates("", (point.start, point.end), [period])


def _is_end(text: str, point: Point, following: list[Point], *, between: bool) -> bool:
    last = following[0]
    if last.first is None and (last.month or point.first is None):
        return False
    # "July and August 2019"
    in_a_row = point.first is None and last.first and last.first.month == point.month + 1 > 1
    if (between or in_a_row) and _AND.fullmatch(text, point.end, last.start):
        return True
    if not _JOINS.fullmatch(text, point.end, last.start):
        return False
    link = text[point.end : last.start].strip()
    if link not in ("", "/", "|"):
        return point.first is not None or bool(point.month) or not last.weak
    # With no dash or word between them, only two like dates in order make a range.
    if _LINK_ALONE.match(text, last.end) and (
        _present_end(text, last.end)
        or (len(following) > 1 and _LINK_ALONE.fullmatch(text, last.end, following[1].start))
    ):
        return False
    if point.first is None or last.first is None:
        return link == "/" and bool(point.month)
    alike = point.bare == last.bare and not (point.weak or last.weak)
    return alike and first_day(point.first) <= first_day(last.first)


def _in_year_of(end: PartialDate, month: int, day: int) -> PartialDate | None:
    after_end = (month, day) > (last_day(end).month, end.day or 31)
    return calendar_date(end.year - after_end, month, day or None)


def _closed(
    text: str, start: int, end: int, first: PartialDate | None, last: PartialDate | None
) -> Dates:
    if match := _EXPECTED_AFTER.match(text, end):
        end = match.end()
    if first and last and first_day(first) > last_day(last):
        return Dates("", (start, end), unsure=True)
    periods = [Period(first, last)] if first or last else []
    return Dates("", (start, end), periods, unsure=not (first and last))
