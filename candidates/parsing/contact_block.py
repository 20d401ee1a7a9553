"""What blind review hides of the lines that introduce a CV.

Handles, addresses and birth dates take too many forms to list. So these lines are hidden whole,
except for the words that are known to be about work.
"""

import re
from collections.abc import Iterator

from candidates.parsing.document import CV
from candidates.parsing.values import wordings
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.terms import KINDS
from vocabulary.text.spans import Span, covers, merged

LONGEST_HEAD = 600
LONGEST_BLOCK = 1500
LINES_OF_AN_UNSURE_NAME = 3
PROSE_WORDS = 6  # in lower case

_CELL = re.compile(r"[^\s|•·][^\n\t|•·]*")
_WORD = re.compile(r"[^\s,:()/]+")
_LABEL = re.compile(r"[^\W\d][^\d:@/]{0,24}:(?!/)")
_PROSE_WORD = re.compile(r"(?<!\S)[a-zà-ÿ]{2,}[,.]?(?!\S)")


def name_is_unsure(cv: CV) -> bool:
    return cv.person.name is None or cv.person.name.unsure


def hidden_in_contact_blocks(cv: CV) -> Iterator[Span]:
    entries = [
        one.span for part in (cv.jobs, cv.education, cv.certifications, cv.projects) for one in part
    ]
    items = [one.span for part in (cv.languages, cv.skills) for one in part]
    facts = merged([*entries, *items, *([cv.summary.span] if cv.summary else [])])
    headline = cv.person.headline
    if headline and not name_is_unsure(cv) and _about_work(headline.text):
        facts = merged([*facts, headline.span])
    body = min(
        (one.span[0] for one in cv.sections if one.kind not in ("personal", "superseded")),
        default=len(cv.text),
    )
    head = 0, min(LONGEST_HEAD, body, *(start for start, _ in entries))
    personal = [one.span for one in cv.sections if one.kind == "personal"]
    for start, end in merged([head, *personal]):
        yield from _unknown_words(cv.text, (start, min(end, start + LONGEST_BLOCK)), facts)
    if name_is_unsure(cv):  # it may have been read as an employer, a summary or a label
        lines = cv.text[: min(LONGEST_HEAD, body or LONGEST_HEAD)].split("\n")
        opening = 0, len("\n".join(lines[:LINES_OF_AN_UNSURE_NAME]))
        sure = merged(one.span for one in wordings([[job.dates, job.title] for job in cv.jobs]))
        yield from _unknown_words(cv.text, opening, sure, keep_labels=False)


def _unknown_words(
    text: str, block: Span, facts: list[Span], *, keep_labels: bool = True
) -> Iterator[Span]:
    start, end = block
    about_work = _about_work(text[start:end])
    known = merged([*facts, *((start + left, start + right) for left, right in about_work)])
    for cell in _cells_outside_prose(text, block):
        label = keep_labels and _LABEL.match(text, *cell)
        run_start = None
        for word in _WORD.finditer(text, label.end() if label else cell[0], cell[1]):
            if covers(known, (word.start(), word.start() + len(word[0].rstrip(".;")))):
                run_start = None
            elif any(map(str.isalnum, word[0])):
                run_start = word.start() if run_start is None else run_start
                yield run_start, word.end()


def _cells_outside_prose(text: str, block: Span) -> Iterator[Span]:
    in_a_sentence = False
    for cell in _CELL.finditer(text, *block):
        is_prose = len(_PROSE_WORD.findall(cell[0])) >= PROSE_WORDS
        if not (is_prose or (in_a_sentence and cell[0].endswith("."))):
            yield cell.span()
        in_a_sentence = is_prose and not cell[0].endswith(".")


def _about_work(text: str) -> list[Span]:
    lexicon = builtin_lexicon()
    return merged((one.start, one.end) for kind in KINDS for one in lexicon.find(kind, text))
