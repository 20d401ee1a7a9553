"""Puts together what the page broke apart: wrapped lines, wrapped rail cells, lone labels."""

import re

from candidates.parsing.dates import find_dates
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.headings import heading_kind, is_filler
from candidates.parsing.freeform.labels import END_LABEL, LABELS, label_at
from candidates.parsing.freeform.rows import Row, row_of
from candidates.parsing.freeform.words import CONNECTORS, words_of
from candidates.reading.document import Line

_LONG_LINE = 55
_LONGEST_ROW = 3000
_PARAGRAPH_GAP = 4.0
_RULE = re.compile(r"[-=_*~.#─━═•· ]+")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SENTENCE_END = re.compile(r"\. (?<=\w{4}\. )(?=[A-ZÀ-Ý][a-zà-ÿ ])")
_OPEN_RANGE = re.compile(r"(?:\d\s?[-–—]|\d (?:to|a|à|au|até)|^(?:since|desde|depuis))$", re.I)
_RANGE_END = re.compile(r"(?:[-–—]|(?:to|a|à|au|até) )", re.I)
_ADDRESS_END = re.compile(r"(?:\S*@|www\.|https?:|\w\.com/)\S*$")
_WHOLE_EMAIL = re.compile(r"@.*\.(?:com|org|net|edu|pt|fr|br|uk|in|io|eu|de|es)$")
_LABEL_OPENINGS = frozenset(
    " ".join(words[:length])
    for words in map(str.split, LABELS)
    for length in range(3, len(words) + 1)
)
_VALUE_LABELS = ("title", "employer", "dates", "place", "sector", "degree", "institution", "name")


def mended_rows(lines: list[Line]) -> list[Row]:
    rows: list[Row] = []
    rail: Row | None = None  # the latest row whose outer cell may go on in the next
    for line in lines:
        row = row_of(line)
        if row is None or _RULE.fullmatch(row.text):
            if row and rows and len(row.text) > 3 and row.text[0] in "=-" and not row.gap:
                rows[-1].heading |= len(rows[-1].text) <= len(row.text) <= len(rows[-1].text) + 3
            continue
        if rail and rail.column == row.column:
            rest = _mend_rail(rail, row)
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


def _mend_rail(above: Row, row: Row) -> Row | None:
    """Moves a wrapped outer cell up to its beginning. Returns what is left of the row."""
    upper, lower = above.text.split("\t"), row.text.split("\t")
    if abs(above.left - row.left) < 60 and _goes_on(above, upper[0], row, lower[0]):
        _replace(above, len(upper[0]), row.cut(0, len(lower[0])))
        return row.cut(len(lower[0])) if len(lower) > 1 else None
    if len(lower) > 1 and _stacks_dates(above, upper, row, lower):
        _replace(above, len(upper[0]), row.cut(0, len(lower[0])))
        return row.cut(len(lower[0]))
    if _completes_dates(upper[-1], lower[-1]):
        cut = len(row.text) - len(lower[-1])
        above.extend(row.cut(cut))
        return row.cut(0, cut) if cut else None
    return row


def _replace(row: Row, offset: int, addition: Row) -> None:
    """Inserts the addition at the end of a cell."""
    head, tail = row.cut(0, offset), row.cut(offset)
    head.extend(addition)
    head.extend(tail, "\t")
    row.text, row.styles, row.lefts = head.text, head.styles, head.lefts


def _goes_on(above: Row, upper: str, row: Row, lower: str) -> bool:
    if _completes_dates(upper, lower):
        return True
    if above.style != row.style or row.bullet or row.gap > _PARAGRAPH_GAP or len(upper) > 200:
        return False
    if _one_heading(upper, lower) or " ".join(words_of(f"{upper} {lower}")) in _LABEL_OPENINGS:
        return True
    unfinished = _ends_open(upper) or (above.style.bold and lower[0].islower())
    return unfinished and len(upper) > 25 and not find_dates(lower)


def _completes_dates(upper: str, lower: str) -> bool:
    if len(upper) > 32 or len(lower) > 28:
        return False
    month_alone = upper[-1].isalpha() and lower[:4].isdigit()
    if not (_OPEN_RANGE.search(upper) or _RANGE_END.match(lower) or month_alone):
        return False
    return _is_one_range(f"{upper} {lower}")


def _is_one_range(both: str) -> bool:
    found = find_dates(both)
    if len(found) != 1 or found[0].unsure or len(found[0].periods) != 1:
        return False
    return len(found[0].text) > len(both) - 4


def _stacks_dates(above: Row, upper: list[str], row: Row, lower: list[str]) -> bool:
    """A start beside the title and an end beside the employer, with no dash between them."""
    if row.gap > _PARAGRAPH_GAP or not (upper[0][-4:].isdigit() and lower[0][-4:].isdigit()):
        return False
    if above.styles[-1][1] == row.styles[-1][1] and "," in upper[1] + lower[1]:
        return False
    roles = [
        max(score(text, words_of(text))[0] for score in (cues.job_cues, cues.education_cues))
        for text in (upper[1], lower[1])
    ]
    return min(roles) < cues.LIKELY <= max(roles) and _is_one_range(f"{upper[0]} {lower[0]}")


def _one_heading(upper: str, lower: str) -> bool:
    if len(upper) > 28 or len(lower) > 28 or upper.isupper() != lower.isupper():
        return False
    partial = is_filler(upper) or is_filler(lower) or _ends_open(upper)
    partial = partial or lower.lower().startswith(("& ", "and ", "e ", "et ", "lingu"))
    partial = partial or upper.lower() in ("work", "career", "language", "volunteer", "parcours")
    return partial and heading_kind(f"{upper} {lower}") is not None


def _ends_open(text: str) -> bool:
    last = text[text.rfind(" ") + 1 :]
    if last in CONNECTORS or (
        len(last) > 1 and text.isupper() and last in ("DE", "OF", "AND", "EM")
    ):
        return True
    return last[-1] in ",&/–—-+" or text.rfind("(") > text.rfind(")")


def _joint(above: Row, row: Row) -> str | None:
    """What joins the row to the one above, or None if it stands by itself."""
    if row.bullet or above.column != row.column or len(above.text) > _LONGEST_ROW:
        return None
    upper, lower = above.text, row.text
    if upper[-1] == ":" and len(upper) < 40 and "\t" not in upper:
        takes_value = label_at(above)[0] in _VALUE_LABELS and not heading_kind(upper)
        return "\t" if takes_value and not label_at(row)[0] else None
    if _completes_dates(upper, lower) or (END_LABEL.match(lower) and upper[-2:].isdigit()):
        return " "
    if "\t" in lower or above.styles[-1][1].size != row.style.size:
        return None
    same_style = above.styles[-1][1] == row.style
    close = row.gap <= _PARAGRAPH_GAP
    if same_style and close and _one_heading(upper, lower):
        return " "
    if close and " " not in lower and _splits_address(above, lower):
        return ""
    if row.heading or not (above.wrapped or len(upper) > _LONG_LINE):
        return None
    if _ends_open(upper) and close and not heading_kind(lower):
        return "" if upper[-1] == "-" and upper[-2:-1].isalpha() else " "
    if lower[0].islower():
        first = lower.split(" ", 1)[0]
        fresh = "@" in first or "www." in first or ".com" in first or first[-1] == ":"
        dated = any(dates.span[0] == 0 for dates in find_dates(lower[:30]))
        return None if fresh or dated or upper.islower() or not same_style else " "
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


def _is_overflow(above: Row, row: Row) -> bool:
    """After a full line, whether a row that opens with a capital is still the rest of it."""
    upper, lower = above.text, row.text
    if upper[-1] in ".!?:" or "@" in upper or "@" in lower or row.left < above.lefts[-1] - 3:
        return False
    if "\t" in upper and find_dates(upper[upper.rfind("\t") :]):
        return False
    if label_at(row)[0] or heading_kind(lower) or heading_kind(upper) or ": " in lower[:25]:
        return False
    if any(dates.span[0] == 0 or len(dates.text) > 8 for dates in find_dates(lower)):
        return False
    if above.bullet and len(upper) > _LONG_LINE and not row.gap:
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
