"""Whether a line is the rest of the line above it."""

import re

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.headings import heading_kind, is_one_heading
from candidates.parsing.freeform.labels import END_LABEL, label_at
from candidates.parsing.freeform.outline import is_range
from candidates.parsing.freeform.rows import CLEAR_GAP, PARAGRAPH_GAP, Row
from candidates.parsing.freeform.side_cells import completes_dates, ends_in_month
from candidates.parsing.freeform.words import ends_open, words_of
from vocabulary.text.dates import find_dates

_LONG_LINE = 55
_LONGEST_ROW = 3000
_SEPARATOR = re.compile(r"[\t,|·•(]| [-–—/] ")
_DANGLING = re.compile(r" (?:&|of|and|et|d[aeou]s?|OF|AND|ET|DES|DU)$")
_GOES_ON = ("and ", "of ", "for ", "e ", "et ", "des ", "da ", "das ", "dos ")
_REMARK_IN_LIST = re.compile(r"\([^()]*\)[,;] ")
_ADDRESS_END = re.compile(r"(?:@|www\.|https?:|\w\.com/)\S*$")
_WHOLE_EMAIL = re.compile(r"@.*\.(?:com|org|net|edu|gov|info|dev|biz|(?P<country>[a-z]{2}))$")
_COUNTRY = re.compile(r"\.[a-z]{2}")
_LAST_LETTERS = re.compile(r"[a-z]?(?:\.[a-z]{2})?")  # "...@example.co" over "m.br"
_VALUE_LABELS = ("title", "employer", "dates", "place", "sector", "degree", "institution", "name")


def joint_between(above: Row, row: Row) -> str | None:
    """What joins the row to the one above, or None if it stands by itself."""
    if row.bullet or above.column != row.column or len(above.text) > _LONGEST_ROW:
        return None
    upper, lower = above.text, row.text
    if upper[-1] == ":" and len(upper) < 40 and "\t" not in upper:
        takes_value = label_at(above)[0] in _VALUE_LABELS and not heading_kind(upper)
        return "\t" if takes_value and not label_at(row)[0] else None
    if completes_dates(upper, lower) or (upper[-2:].isdigit() and END_LABEL.match(lower)):
        return " "
    if "\t" in lower or above.styles[-1][1].size != row.style.size:
        return None
    close = row.gap <= PARAGRAPH_GAP
    if close and above.wrapped and (lower[0] == "|" or _splits_dates(upper, lower)):
        return " "
    if close and " " not in lower and _splits_address(above, lower):
        return ""
    same_style = above.styles[-1][1] == row.style
    if close and same_style and is_one_heading(upper, lower):
        return " "
    if close and same_style and upper[-1].isalpha() and _REMARK_IN_LIST.match(lower):
        return " "
    hanging = above.bullet and not row.gap and abs(row.left - above.lefts[-1]) < 3
    dangling = same_style and "@" not in lower and bool(_DANGLING.search(upper[-5:]))
    dangling = dangling or (same_style and _is_half_a_title(upper))
    dangling = dangling or (same_style and row.style.bold and lower.startswith(_GOES_ON))
    if row.heading or not (above.wrapped or len(upper) > _LONG_LINE or hanging or dangling):
        return None
    if close and ends_open(upper) and not heading_kind(lower):
        return "" if upper[-1] == "-" and upper[-2:-1].isalpha() else " "
    if not same_style:
        return None
    if lower[:2].islower():
        return None if _begins_anew(above, row) else " "
    return " " if above.wrapped and row.gap < CLEAR_GAP and _is_overflow(above, row) else None


def _splits_dates(upper: str, lower: str) -> bool:
    """A full line may end inside a date or a range: "Acme | May 2019 - June" over "2021"."""
    if not ends_in_month(upper, lower):
        return False
    ending = upper[-32:]
    both = find_dates(f"{ending} {lower[:32]}")
    return any(dates.span[0] < len(ending) < dates.span[1] for dates in both)


def _splits_address(above: Row, lower: str) -> bool:
    """Narrow columns break e-mail addresses and links in mid-word."""
    upper = above.text[-80:]
    if "@" in lower:
        last = upper[upper.rfind(" ") + 1 :]
        opens = last.islower() and "@" not in last and "/" not in last and not last.endswith(":")
        return opens and (lower[0] == "@" or (above.wrapped and last == upper))
    if not (lower.islower() or lower.isdigit()) or not _ADDRESS_END.search(upper):
        return False
    if whole := _WHOLE_EMAIL.search(upper):
        ending = _LAST_LETTERS if whole["country"] else _COUNTRY
        return bool(ending.fullmatch(lower))
    if "@" in upper:
        return "/" not in lower and not lower.isdigit() and "." in upper.rpartition("@")[2] + lower
    return above.wrapped and "." not in lower


def _begins_anew(above: Row, row: Row) -> bool:
    """Whether a row in lower case is, after all, not the rest of a sentence."""
    upper, lower = above.text, row.text
    first = lower.split(" ", 1)[0]
    if "@" in first or "www." in first or ".com" in first or first[-1] == ":":
        return True
    if row.gap > max(PARAGRAPH_GAP, above.gap + 1):
        return True
    if upper.islower() and first == lower and not above.wrapped:  # a list of single words
        return True
    if any(dates.span[0] == 0 for dates in find_dates(lower[:30])):  # "janv. 2020"
        return not _ends_sentence(above, row)
    if above.wrapped and not find_dates(upper[-12:]):
        return False
    return lower.count(" ") > 2 and not above.bullet and _is_dated_head(upper)


def _ends_sentence(above: Row, row: Row) -> bool:
    """ "since 2014" under a full line of description, and flush with it."""
    upper = above.text
    if not (above.wrapped or len(upper) > 80) or row.gap >= CLEAR_GAP or upper[-1] in ".!;":
        return False
    if above.bullet:
        return abs(row.left - above.lefts[-1]) < 3
    return cues.wordiness(upper, words_of(upper)) > 6


def _is_dated_head(text: str) -> bool:
    dated = len(text) < 120 and any(map(is_range, find_dates(text)))
    return dated and cues.wordiness(text, words_of(text)) < 4.5


def _is_overflow(above: Row, row: Row) -> bool:
    """After a full line, whether a row that opens with a capital is still the rest of it."""
    upper, lower = above.text, row.text
    if upper[-1] in ".!?:" or "@" in upper or "@" in lower or row.left < above.lefts[-1] - 3:
        return False
    if "\t" in upper and find_dates(upper[upper.rfind("\t") :]):
        return False
    last_word = row.style.bold and lower.isalpha() and not row.gap
    if last_word and not heading_kind(upper) and _closes_name(upper, lower):
        return True
    if last_word and len(upper) > _LONG_LINE and _is_a_title(above):
        return True
    if label_at(row)[0] or heading_kind(lower) or heading_kind(upper) or ": " in lower[:25]:
        return False
    if _closes_name(upper, lower) or (lower[0] == "(" and not find_dates(lower)):
        return True
    if len(upper) > 80 and "|" in lower and lower[0].isalpha() and not above.bullet:
        return cues.wordiness(upper, words_of(upper)) < 3.5 and not find_dates(upper)
    if _finishes_prose(upper, lower):
        return True
    if (
        _opens_description(lower)
        and not above.bullet
        and (_is_dated_head(upper) or _is_a_title(above))
    ):
        return False
    if row.tight and not above.bullet and not _parts_fields(upper, lower):
        return True
    if any(dates.span[0] == 0 or len(dates.text) > 8 for dates in find_dates(lower)):
        return False
    if above.bullet and not row.gap and (len(upper) > _LONG_LINE or not find_dates(upper)):
        return True
    words = words_of(lower)
    if len(words) > 9:
        return len(upper) > _LONG_LINE and not (find_dates(upper) or _is_a_title(above))
    signs = max(*cues.job_cues(lower, words), *cues.education_cues(lower, words))
    if row.style.bold and len(words) < 3:
        return cues.job_cues(upper, words_of(upper))[0] < cues.CLEAR or signs < cues.LIKELY
    if signs >= 1.5 or cues.is_place(lower, words) or find_dates(upper[-24:]):
        return False
    return row.style.bold or len(upper) > _LONG_LINE or len(words) == 1


def _opens_description(text: str) -> bool:
    opening = " ".join(text.split()[:7])
    return cues.wordiness(opening, words_of(opening)) > 1.5


def _parts_fields(upper: str, lower: str) -> bool:
    """Dates at the joint, or a title on each side of it, belong to different things."""
    if find_dates(upper[-12:]) or any(dates.span[0] == 0 for dates in find_dates(lower)):
        return True
    return cues.job_cues(lower, words_of(lower))[0] == cues.CLEAR and bool(find_dates(lower))


def _finishes_prose(upper: str, lower: str) -> bool:
    """An unfinished sentence goes on in a line that has ordinary words and a full stop."""
    if not (lower[-1] == "." or ". " in lower) or cues.wordiness(upper, words_of(upper)) < 6:
        return False
    words = words_of(lower)
    return cues.wordiness(lower, words) > 1 and cues.job_cues(lower, words)[0] < cues.CLEAR


def _is_half_a_title(text: str) -> bool:
    cell = text.rpartition("\t")[2]
    return text[-1] == "," and cues.job_cues(cell, words_of(cell))[0] == cues.CLEAR


def _is_a_title(row: Row) -> bool:
    words = words_of(row.text)
    named = len(words) < 16 and cues.job_cues(row.text, words)[0] == cues.CLEAR
    return label_at(row)[0] in ("title", "employer") or (named and "," not in row.text)


def _closes_name(upper: str, lower: str) -> bool:
    """ "Westminster Kingsway" over "College": the noun alone is no name."""
    before, after = _SEPARATOR.split(upper)[-1], words_of(_SEPARATOR.split(lower)[0])
    if not (after and before[-1:].isalpha() and cues.closes_a_name(after[0])):
        return False
    words = words_of(before)
    role, school = cues.education_cues(before, words)
    whole = role or school > cues.LIKELY or cues.job_cues(before, words)[0] == cues.CLEAR
    whole = whole or cues.is_place(before, words) or cues.wordiness(before, words)
    return not whole or (len(after) == 1 and not cues.job_cues(after[0], after)[0])
