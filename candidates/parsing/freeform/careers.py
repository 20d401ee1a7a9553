"""Several jobs told in one line or paragraph, which get a row each."""

import re
from itertools import pairwise

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.rows import Row
from candidates.parsing.freeform.words import words_of
from vocabulary.text.dates import find_dates

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SENTENCE_END = re.compile(r"\. (?<=\w{4}\. )(?=[A-ZÀ-Ý][a-zà-ÿ ])")
_NEXT_ITEM = re.compile(r"\)? ?[,;|•/] (?=[A-ZÀ-Ý])")
_NAME_END = re.compile(r"[,(|]| [-–—] | (?:at|n[ao]|chez) ")
_LONGEST_LIST = 600


def one_job_to_a_row(row: Row) -> list[Row]:
    if row.bullet or len(row.text) < 45 or len(_YEAR.findall(row.text)) < 3:
        return [row]
    cuts = _sentences(row.text) or _items(row.text)
    if not cuts:
        return [row]
    return [row.cut(start, end) for start, end in pairwise(sorted({0, *cuts, len(row.text)}))]


def _sentences(text: str) -> list[int]:
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]
    dated = [start for start, end in pairwise(starts) if _YEAR.search(text, start, end)]
    return dated if len(dated) > 1 and len(text) >= 100 else []


def _items(text: str) -> list[int]:
    """ "Earlier: Buyer, Acme (2010-2015); Clerk, Bolt (2006-2010)"."""
    periods = find_dates(text[:_LONGEST_LIST])
    after = [_NEXT_ITEM.match(text, dates.span[1]) for dates in periods[:-1]]
    if not after or not all(after):
        return []
    label = text.find(": ", 0, min(30, periods[0].span[0]))
    starts = [label + 2 if label > 0 else 0, *(match.end() for match in after if match)]
    wordings = [text[start : dates.span[0]] for start, dates in zip(starts, periods, strict=True)]
    return starts if all(map(_names_role, wordings)) else []


def _names_role(text: str) -> bool:
    parts = _NAME_END.split(text)[:2]
    return any(cues.job_cues(part, words_of(part))[0] == cues.CLEAR for part in parts)
