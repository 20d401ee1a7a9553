"""A sentence of an advert as words, each tagged with its part in a requirement."""

import re
from typing import NamedTuple

from offers.drafting.words import EXPRESSION, TAGS, Tag
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span
from vocabulary.text.tokens import token_spans

_SIGNS = {
    ",": Tag.COMMA, "/": Tag.OR, "(": Tag.OPEN, "[": Tag.OPEN, ")": Tag.CLOSE, "]": Tag.CLOSE,
    "...": Tag.ETC, "…": Tag.ETC, "&": Tag.AND, "+": Tag.AND,
}  # fmt: skip
_ADVERB = re.compile(r"\w{4,}(?:(?<!emb)(?<!supp)(?<!onth)(?<!fami)ly|mente)")


class Token(NamedTuple):
    tag: Tag
    start: int
    end: int
    folded: str
    is_listed: bool = False  # a list has it


def tokens_of(text: str, language: str, settled: dict[Span, Tag]) -> list[Token]:
    """`settled` tags the stretches that a list or another reader has recognised."""
    folded = fold(text)
    ends = {start: (end, tag) for (start, end), tag in sorted(settled.items())}
    tokens: list[Token] = []
    done = 0
    for start, end in token_spans(folded):
        if start < done:
            continue
        if known := next((ends[at] for at in range(start, end) if at in ends), None):
            end, tag = max(end, known[0]), known[1]
        elif expression := EXPRESSION.match(folded, start):
            end, tag = expression.end(), Tag[expression.lastgroup or ""]
        else:
            tag = _tag(text[start:end], folded[start:end], language, is_first=not tokens)
            tag = Tag.WORD if tag is not Tag.WORD and _is_name(text, start, end) else tag
        tokens.append(Token(tag, start, end, folded[start:end], bool(known)))
        done = end
    return tokens


def is_light(token: Token) -> bool:
    """Whether a cue is a verb that any sentence may use, and not a word for knowing."""
    return token.tag is not Tag.ABLE and bool(
        re.fullmatch(
            r"work\w*|us(?:e|ed|ar|o)|do|doing|done|perform\w*|giving|provid\w+|running|conducting|"
            r"carry\w*.*|handling|deal\w*.*|utili\w+|maintain|keep|show|need\w*|record|trabalhar|"
            r"atuar|lidar|fazer|realizar|efetuar|executar|desenvolver|base|travailler|effectuer|"
            r"realiser|faire",
            token.folded,
        )
    )


def _tag(written: str, word: str, language: str, *, is_first: bool) -> Tag:
    if not any(map(str.isalnum, word)):
        return _SIGNS.get(word, Tag.STOP)
    if (language, written.lower()) in (("pt", "é"), ("pt", "está")):
        return Tag.SUBJECT
    if (language, written) in (("fr", "a"), ("fr", "où")):
        return Tag.CLAUSE
    if language == "en" and is_first and word in ("use", "maintain", "work"):
        return Tag.KNOWS
    return TAGS[language].get(word) or (Tag.QUALIFIER if _ADVERB.fullmatch(word) else Tag.WORD)


def _is_name(text: str, start: int, end: int) -> bool:
    """The "A" of "Class A" and the "IT" of "IT support" are no small words."""
    written = text[start:end]
    if not written.isupper() or len(written) > 2 or text.isupper():
        return False
    if written == "OR":  # the operating room, unless it stands between two names
        return not text[end:].strip()[:1].isupper()
    return written in ("IT", "US", "AS", "OS", "SE") if len(written) == 2 else start > 2
