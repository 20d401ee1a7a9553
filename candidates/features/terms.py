"""The lexicon's terms in a text, and the text's topics with every term under its one name."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from candidates.features.layout import term_key
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind, Mention
from vocabulary.text.spans import Span
from vocabulary.text.topic_words import UNKNOWN_RARITY, Topic, topics_in, topics_of_term

# Where two overlap, the earlier kind gives the topics.
TAGGED_KINDS: tuple[Kind, ...] = ("technology", "role", "licence", "skill")


class Named(Struct, order=True):
    start: int
    end: int
    kind: Kind
    name: str


class NamedTerms:
    def __init__(
        self, text: str, found: Iterable[tuple[Kind, Iterable[Mention]]], lexicon: Lexicon
    ) -> None:
        self._text, self._lexicon = text, lexicon
        self._all: list[Named] = []
        self._spelt_alike: list[Named] = []
        is_taken = bytearray(len(text))
        for kind, mentions in found:
            for name, start, end in mentions:
                self._all.append(named := Named(start, end, kind, name))
                if is_taken.find(1, start, end) < 0:
                    is_taken[start:end] = b"\1" * (end - start)
                    self._spelt_alike.append(named)
        self._all.sort()
        self._spelt_alike.sort()
        self._starts = list(map(attrgetter("start"), self._all))
        self._alike_starts = list(map(attrgetter("start"), self._spelt_alike))

    @classmethod
    def find(cls, text: str, lexicon: Lexicon) -> "NamedTerms":
        return cls(text, ((kind, lexicon.find(kind, text)) for kind in TAGGED_KINDS), lexicon)

    def within(self, span: Span) -> list[Named]:
        """Those that start in it."""
        return _starting_in(self._all, self._starts, span)

    def topics(self, span: Span, tells_of_work: bool = False) -> list[Topic]:
        """In a description of work, "help desk" or "the developers" is nobody's title."""
        topics: list[Topic] = []
        position = span[0]
        for one in _starting_in(self._spelt_alike, self._alike_starts, span):
            if tells_of_work and one.kind == "role":
                continue
            topics += topics_in(self._text, position, one.start)
            topics += term_topics(one.name, self._lexicon)
            position = one.end
        return topics + topics_in(self._text, position, span[1])


def topics_of_text(text: str, lexicon: Lexicon) -> list[Topic]:
    return NamedTerms.find(text, lexicon).topics((0, len(text)))


@lru_cache(maxsize=8192)
def term_topics(name: str, lexicon: Lexicon) -> tuple[Topic, ...]:
    """A technology has a topic apart from its namesake: Shell is neither a shell nor a garage."""
    topics: list[Topic] = []
    for word in name.split():
        if term := lexicon.lookup("technology", word, imported=False):
            rarity = max((one.rarity for one in topics_of_term(term.name)), default=UNKNOWN_RARITY)
            topics.append(Topic(term_key(term.kind, term.name), rarity))
        else:
            topics += topics_in(word)
    return tuple(topics) or topics_of_term(name)


def _starting_in(terms: list[Named], starts: list[int], span: Span) -> list[Named]:
    return terms[bisect_left(starts, span[0]) : bisect_left(starts, span[1])]
