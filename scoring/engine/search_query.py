"""Read what is typed in a search box: words, "phrases", AND, OR, NOT and brackets.

NOT binds closest, then AND, which a space or a comma also means, then OR. The box searches while
one types, so an open quote or bracket is closed, and an operator that lacks a side is dropped.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from localisation.sentences import gettext, pgettext
from vocabulary.text.word_hashes import stems

MOST_TERMS = 40
DEEPEST_BRACKETS = 10
LONGEST_NAME = 4  # words that may make one term without quotes

Mask = NDArray[np.bool_]

_TOKEN = re.compile(
    r'["“”„«»](?P<phrase>[^"“”„«»]*)["“”„«»]?'
    r"|(?P<sign>[(),;]|-(?=[^\s-]))"
    r'|(?P<word>[^\s(),;"“”„«»]+)'
)
_OPERATORS = {
    **dict.fromkeys(["and", "&", "&&", ",", ";"], "AND"),
    **dict.fromkeys(["or", "ou", "|", "||"], "OR"),
    **dict.fromkeys(["not", "exceto", "sauf", "-"], "NOT"),
    "(": "(",
    ")": ")",
}


class InvalidSearch(ValueError):
    """The message is for the user."""


class SearchTerm(Struct, frozen=True):
    text: str
    quoted: bool = False


class Not(Struct, frozen=True):
    part: "Expression"


class Group(Struct, frozen=True):
    operator: Literal["AND", "OR"]
    parts: tuple["Expression", ...]


Expression = SearchTerm | Not | Group


def parse(text: str, is_name: Callable[[str], bool]) -> Expression | None:
    """None if nothing is asked. Words that `is_name` knows as one thing stay together."""
    tokens = deque(_balanced(_tokens(text)))
    if sum(isinstance(token, SearchTerm) for token in tokens) > MOST_TERMS:
        refusal = gettext("A search can have at most %(most)d words or phrases.")
        raise InvalidSearch(refusal % {"most": MOST_TERMS})
    return _Parser(tokens, is_name).alternatives()


def describe(expression: Expression, *, nested: bool = False) -> str:
    """With every operator and bracket written out."""
    match expression:
        case SearchTerm(text):
            return gettext("“%(words)s”") % {"words": text}
        case Not(part):
            return " ".join([pgettext("search", "NOT"), describe(part, nested=True)])
    is_and = expression.operator == "AND"
    operator = pgettext("search", "AND") if is_and else pgettext("search", "OR")
    parts = f" {operator} ".join(describe(one, nested=True) for one in expression.parts)
    return f"({parts})" if nested else parts


def terms(expression: Expression) -> Iterator[SearchTerm]:
    match expression:
        case SearchTerm():
            yield expression
        case Not(part):
            yield from terms(part)
        case Group(_, parts):
            for part in parts:
                yield from terms(part)


def evaluate(expression: Expression, matches: Callable[[SearchTerm], Mask]) -> Mask:
    match expression:
        case SearchTerm():
            return matches(expression)
        case Not(part):
            return ~evaluate(part, matches)
    combine = np.logical_and if expression.operator == "AND" else np.logical_or
    return np.asarray(combine.reduce([evaluate(part, matches) for part in expression.parts]))


def _tokens(text: str) -> Iterator[SearchTerm | str]:
    for found in _TOKEN.finditer(text):
        if found["phrase"] is None:
            yield _OPERATORS.get(found[0].lower()) or SearchTerm(found[0])
        elif phrase := " ".join(found["phrase"].split()):
            yield SearchTerm(phrase, quoted=True)


def _balanced(tokens: Iterator[SearchTerm | str]) -> Iterator[SearchTerm | str]:
    depth = 0
    for token in tokens:
        if token == ")" and not depth:
            continue
        depth += (token == "(") - (token == ")")
        if depth > DEEPEST_BRACKETS:
            refusal = gettext("Brackets can be nested at most %(most)d deep.")
            raise InvalidSearch(refusal % {"most": DEEPEST_BRACKETS})
        yield token
    yield from ")" * depth


class _Parser:
    def __init__(self, tokens: deque[SearchTerm | str], is_name: Callable[[str], bool]) -> None:
        self.tokens, self.is_name = tokens, is_name

    def alternatives(self) -> Expression | None:
        parts = [self._conjunction()]
        while self._takes("OR"):
            parts.append(self._conjunction())
        return _group("OR", [part for part in parts if part])

    def _conjunction(self) -> Expression | None:
        parts = []
        while self.tokens and self.tokens[0] not in ("OR", ")"):
            if not self._takes("AND") and (part := self._operand()):
                parts.append(part)
        # The index holds no "of" or "the", so beside other words they would match nobody.
        searchable = [one for one in parts if not isinstance(one, SearchTerm) or stems(one.text)]
        return _group("AND", searchable or parts)

    def _operand(self) -> Expression | None:
        negated = False
        while self._takes("NOT"):
            negated = not negated
        part = None
        if self._takes("("):
            part = self.alternatives()
            self._takes(")")
        elif self.tokens and isinstance(first := self.tokens[0], SearchTerm):
            self.tokens.popleft()
            part = first if first.quoted else self._longest_name(first)
        return Not(part) if part and negated else part

    def _longest_name(self, first: SearchTerm) -> SearchTerm:
        words = [first.text]
        for token in self.tokens:
            if not isinstance(token, SearchTerm) or token.quoted or len(words) == LONGEST_NAME:
                break
            words.append(token.text)
        while len(words) > 1 and not self.is_name(" ".join(words)):
            words.pop()
        for _ in words[1:]:
            self.tokens.popleft()
        return SearchTerm(" ".join(words))

    def _takes(self, operator: str) -> bool:
        return bool(self.tokens) and self.tokens[0] == operator and bool(self.tokens.popleft())


def _group(operator: Literal["AND", "OR"], parts: list[Expression]) -> Expression | None:
    return Group(operator, tuple(parts)) if len(parts) > 1 else next(iter(parts), None)
