"""Cuts an advert into rows and sentences, keeping each one's place in the text."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from vocabulary.text.spans import Span

_BLOCK_TAG = re.compile(r"</?(?:br|p|li|ul|ol|div|h[1-6])\b(?: [^<>\n]{0,200}(?=>))? ?/?>?", re.I)
_MARKUP = re.compile(
    r"^[ \t]*#+ |\*{2,}|_{2,}|</?(?:b|i|u|em|strong|span)>|&nbsp;?|[\0\u200b\ufeff\ufe0f]",
    re.MULTILINE,
)
_OPTIONAL_PLURAL = re.compile(r"(?<=\d )[Aa]n\(s\)")
_INCLUSIVE_ENDING = re.compile(r"(?<=[^\W\d]{3})·(?:e|ne|le|se|ve|t?rice|euse|ère)(?:·?s)?\b")
_OPENERS = (
    "Experience|Ability|Able|Strong|Excellent|Knowledge|Bachelor|Must|We|The|This|You|Minimum|"
    "Proficien(?:t|cy)|Familiarity|Requirements|Qualifications|Responsibilities|Benefits|Vous|"
    "Experiência|Conhecimentos?|Requisitos|Benefícios"
)
# Text copied from a job board loses line breaks, or keeps only its bullets.
_ROW_BREAK = re.compile(
    r"\r\n|[\n\r\v\f\x85\u2028\u2029]|(?=[•·▪●■►➢✓✔✅](?<!\w·(?=\w)))"
    rf"|(?<=[^\W\d_]{{2}})(?=(?:{_OPENERS})[ :])|"
    rf"(?<=[a-zà-ÿ)]{{3}}[.;!])(?=[A-ZÀ-Ý][a-zà-ÿ]{{3,}} )"
    r"|(?<=\((?:Required)\))(?=\w)|(?<=\((?:Preferred)\))(?=\w)|(?<=[.;:]) (?=[-*] ?[A-ZÀ-Ý])"
    r"|(?:(?<=[a-z]{7})|(?<= [a-z]{4})|(?<= [a-z]{5})|(?<= [a-z]{6}))(?=[A-Z][a-z]{2,} )"
    r"|(?<=\S)  (?=[A-ZÀ-Ý]{7,}\b)"
    r"|(?<=[a-z)]) (?=(?:You|We|Have|Are|Must|Vous|Nous|Você) (?!to\b)[a-zà-ÿ]+ [a-zà-ÿ\d])"
)
_BULLET = re.compile(
    r"\s*(?:(?!\+\d|[$€£]|\.\w)[^\w\s#(\[\"“«]+|\d{1,2}[.)](?= )|[a-z]\)(?= )|o(?=\s+[A-Z]))\s*"
)
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!e\.g\.)(?<!\bex\.)(?<!\b[mM]in\.)(?<!\.\w\.)(?<!Sc\.)"
    r"(?<!\b(?:St|Dr|Sr|Jr|Co|vs|No)\.)(?<!\b(?:Inc|Ltd|Lda|Réf|Ref)\.)\s+(?=[A-ZÀ-Ý])"
)
_LEFT_OPEN = (
    ",",
    " and",
    " or",
    " e",
    " ou",
    " et",
    " with",
    " of",
    " de",
    " in",
    " em",
    " the",
    "i.e.",
    "e.g.",
)
_SHORTEST_WRAPPED = 45
_FULL_ROW = 65
_LONGEST_SENTENCE = 600  # the names in a sentence are compared in pairs


class Row(NamedTuple):
    start: int  # past the bullet
    end: int
    bullet: str
    opens_paragraph: bool


def without_markup(text: str) -> str:
    """The same length as the text, so that positions hold."""
    text = _BLOCK_TAG.sub(lambda tag: "\n".ljust(len(tag[0])), text)
    text = _OPTIONAL_PLURAL.sub("ans  ", text)
    for unread in (_INCLUSIVE_ENDING, _MARKUP):
        text = unread.sub(lambda mark: " " * len(mark[0]), text)
    return text


def wording(text: str, span: Span) -> str:
    return unicodedata.normalize("NFC", " ".join(text[span[0] : span[1]].split()))


def rows(text: str) -> list[Row]:
    """Lines and list items. One that only continues a sentence is joined to it."""
    found: list[Row] = []
    previous, after_blank = "", True
    for start, end in _between(_ROW_BREAK, text, 0, len(text)):
        bullet = _BULLET.match(text, start, end)
        start, end = trimmed(text, bullet.end() if bullet else start, end)
        line = text[start:end]
        if not any(map(str.isalnum, line)):
            after_blank |= text[end : end + 1] in "\r\n"
            continue
        is_open = len(previous) > _SHORTEST_WRAPPED and (
            previous[-1] not in ".;:!?" or previous.endswith(_LEFT_OPEN)
        )
        runs_on = previous.endswith(_LEFT_OPEN) or line[0].islower()
        # In a bulleted list, a full row that stops in mid-sentence goes on whatever comes next.
        is_wrapped_item = len(previous) > _FULL_ROW and found[-1].bullet and not after_blank
        runs_on = runs_on or (bool(is_wrapped_item) and text[start - 1] in " \t")
        is_cut = previous.endswith(_LEFT_OPEN[1:]) and line[0].islower() and not after_blank
        is_item = _is_lower_case_item(text, found) and not previous.endswith(_LEFT_OPEN)
        if (is_cut or (is_open and runs_on and not is_item)) and not bullet:
            found[-1] = found[-1]._replace(end=end)
        else:
            mark = re.sub(r"\d+|[a-z](?=\))", "1", bullet[0].strip()) if bullet else ""
            found.append(Row(start, end, mark, after_blank))
        previous, after_blank = line, False
    return found


def _is_lower_case_item(text: str, found: list[Row]) -> bool:
    """Whether the last row is of a list without bullets or capitals, where none shows a wrap."""
    last = found[-2:]
    return len(last) == 2 and all(not row.bullet and text[row.start].islower() for row in last)


def row_sentences(text: str, start: int, end: int) -> Iterator[Span]:
    for first, last in _between(_SENTENCE_END, text, start, end):
        while last - first > _LONGEST_SENTENCE:
            reach = first + _LONGEST_SENTENCE
            cut = max(text.rfind(sign, first, reach) for sign in ";,") + 1
            cut = cut or text.rfind(" ", first, reach) + 1 or reach
            yield trimmed(text, first, cut)
            first = cut
        yield trimmed(text, first, last)


def trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    return start, start + len(piece.strip())


def _between(separator: re.Pattern[str], text: str, start: int, end: int) -> Iterator[Span]:
    for found in separator.finditer(text, start, end):
        yield start, found.start()
        start = found.end()
    yield start, end
