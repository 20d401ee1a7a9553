"""Puts together what the page broke apart: wrapped lines, wrapped rail cells, lone labels."""

import math
import re

from candidates.parsing.dates import find_dates
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.headings import heading_kind, is_one_heading
from candidates.parsing.freeform.labels import END_LABEL, label_at
from candidates.parsing.freeform.rails import completes_dates, mend_rail
from candidates.parsing.freeform.rows import PARAGRAPH_GAP, Row, row_of
from candidates.parsing.freeform.words import ends_open, words_of
from candidates.reading.document import Line

_LONG_LINE = 55
_LONGEST_ROW = 3000
_RULE = re.compile(r"[-=_*~.#─━═•· ]+")
_SEPARATOR = re.compile(r"[\t,|·•(]| [-–—/] ")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SENTENCE_END = re.compile(r"\. (?<=\w{4}\. )(?=[A-ZÀ-Ý][a-zà-ÿ ])")
_ADDRESS_END = re.compile(r"(?:\S*@|www\.|https?:|\w\.com/)\S*$")
_WHOLE_EMAIL = re.compile(r"@.*\.(?:com|org|net|edu|pt|fr|br|uk|in|io|eu|de|es)$")
_VALUE_LABELS = ("title", "employer", "dates", "place", "sector", "degree", "institution", "name")


def mended_rows(lines: list[Line], *, printed: bool) -> list[Row]:
    """`printed` lines end where the page made them end, not where their writer did."""
    rows: list[Row] = []
    rail: Row | None = None  # the latest row whose outer cell may go on in the next
    for line in lines:
        row = row_of(line)
        if row is None or _RULE.fullmatch(row.text):
            if row and rows and len(row.text) > 3 and row.text[0] in "=-" and not row.gap:
                rows[-1].heading |= len(rows[-1].text) <= len(row.text) <= len(rows[-1].text) + 3
            continue
        if not printed:
            row.room = math.inf
        if rail and rail.column == row.column:
            rest = mend_rail(rail, row)
            if rest is None:
                continue
            rail, row = (rail if rest is not row else None), rest
        joint = _joint(rows[-1], row) if rows else None
        if joint is None:
            rows.append(row)
            if "\t" in row.text:
                rail = row
        else:
            rows[-1].extend(row, joint)
    return [part for row in rows for part in _dated_sentences(row)]


def _dated_sentences(row: Row) -> list[Row]:
    """A career told in one paragraph gets a row for each sentence that has dates."""
    if row.bullet or len(row.text) < 100 or len(_YEAR.findall(row.text)) < 3:
        return [row]
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(row.text))]
    bounds = zip(starts, [*starts[1:], len(row.text)], strict=True)
    dated = [start for start, end in bounds if _YEAR.search(row.text, start, end)]
    if len(dated) < 2:
        return [row]
    cuts = sorted({0, *dated})
    return [row.cut(start, end) for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _joint(above: Row, row: Row) -> str | None:
    """What joins the row to the one above, or None if it stands by itself."""
    if row.bullet or above.column != row.column or len(above.text) > _LONGEST_ROW:
        return None
    upper, lower = above.text, row.text
    if upper[-1] == ":" and len(upper) < 40 and "\t" not in upper:
        takes_value = label_at(above)[0] in _VALUE_LABELS and not heading_kind(upper)
        return "\t" if takes_value and not label_at(row)[0] else None
    if completes_dates(upper, lower) or (END_LABEL.match(lower) and upper[-2:].isdigit()):
        return " "
    if "\t" in lower or above.styles[-1][1].size != row.style.size:
        return None
    same_style = above.styles[-1][1] == row.style
    close = row.gap <= PARAGRAPH_GAP
    if same_style and close and is_one_heading(upper, lower):
        return " "
    if close and " " not in lower and _splits_address(above, lower):
        return ""
    hanging = above.bullet and not row.gap and abs(row.left - above.lefts[-1]) < 3
    if row.heading or not (above.wrapped or hanging or len(upper) > _LONG_LINE):
        return None
    if ends_open(upper) and close and not heading_kind(lower):
        return "" if upper[-1] == "-" and upper[-2:-1].isalpha() else " "
    if lower[:2].islower():
        first = lower.split(" ", 1)[0]
        fresh = "@" in first or "www." in first or ".com" in first or first[-1] == ":"
        dated = any(dates.span[0] == 0 for dates in find_dates(lower[:30]))
        listed = upper.islower() and " " not in lower and not above.wrapped
        return None if fresh or dated or listed or not same_style else " "
    if above.wrapped and same_style and close and _is_overflow(above, row):
        return " "
    return None


def _splits_address(above: Row, lower: str) -> bool:
    upper = above.text[-80:]
    if "@" in lower:
        last = upper[upper.rfind(" ") + 1 :]
        opens = last.islower() and "@" not in last and "/" not in last and not last.endswith(":")
        return opens and (lower[0] == "@" or (above.wrapped and last == upper))
    if not (lower.islower() or lower.isdigit()) or not _ADDRESS_END.search(upper):
        return False
    if _WHOLE_EMAIL.search(upper):
        return lower in (".br", ".uk", ".pt")
    if "@" in upper:
        return "/" not in lower and not lower.isdigit()
    return above.wrapped and "." not in lower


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


def _is_overflow(above: Row, row: Row) -> bool:
    """After a full line, whether a row that opens with a capital is still the rest of it."""
    upper, lower = above.text, row.text
    if upper[-1] in ".!?:" or "@" in upper or "@" in lower or row.left < above.lefts[-1] - 3:
        return False
    if "\t" in upper and find_dates(upper[upper.rfind("\t") :]):
        return False
    if label_at(row)[0] or heading_kind(lower) or heading_kind(upper) or ": " in lower[:25]:
        return False
    if _closes_name(upper, lower):
        return True
    if any(dates.span[0] == 0 or len(dates.text) > 8 for dates in find_dates(lower)):
        return False
    if above.bullet and not row.gap and (len(upper) > _LONG_LINE or not find_dates(upper)):
        return True
    words = words_of(lower)
    if len(words) > 9:
        return len(upper) > _LONG_LINE and not find_dates(upper)
    signs = max(*cues.job_cues(lower, words), *cues.education_cues(lower, words))
    if row.style.bold and len(words) < 3:
        return cues.job_cues(upper, words_of(upper))[0] < cues.CLEAR or signs < cues.LIKELY
    if signs >= 1.5 or cues.is_place(lower, words) or find_dates(upper[-24:]):
        return False
    return row.style.bold or len(upper) > _LONG_LINE or len(words) == 1
