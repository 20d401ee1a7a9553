"""Words by their subject: "reconciled", "reconciliation" and "reconciliações" are one topic.

A word is read alone, whatever the language around it, since CVs mix languages freely.
"""

import math
import threading
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import Stemmer

from vocabulary.text.dates.words import MONTHS
from vocabulary.text.folding import fold
from vocabulary.text.glossary import glossary
from vocabulary.text.spans import Span
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import WORD, TokenReader, WordCache, words_of

FREQUENCIES = Path(__file__).with_name("word_frequencies.tsv")
PER = 10_000  # the table says in how many of so many CVs a word stands
UNKNOWN_RARITY = 3.5  # middling, so that other languages' words do not all look rare

_NO_SUBJECT = frozenset(
    fold(word)
    for word in (*MONTHS, "present", "current", "go", *frozenset().union(*STOP_WORDS.values()))
)
_RAREST = 5.5
_PLAINLY_ENGLISH = 100  # a word that so many English CVs hold is not looked up in the glossary
_ALSO_ENGLISH = 10
_STEM_LENGTH = 7  # beyond it, verbs and their nouns differ: reconcile, reconciliation
_stemming = threading.Lock()  # a Snowball stemmer keeps state


class Topic(NamedTuple):
    key: int
    rarity: float  # minus the logarithm of the share of CVs that hold it

    @property
    def weight(self) -> float:
        """In a comparison of texts, where the commonest word still counts."""
        return self.rarity + 1


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language, 0)


def _stems(language: str, words: list[str]) -> list[str]:
    with _stemming:
        return _stemmer(language).stemWords(words)


def _english_stems(words: list[str]) -> list[str]:
    spelt_alike = [word.replace("yz", "ys").replace("ysis", "yse") for word in words]
    return [stem[:_STEM_LENGTH] for stem in _stems("en", spelt_alike)]


@cache
def _frequencies() -> dict[str, int]:
    cells = FREQUENCIES.read_text("utf-8").split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))


@cache
def _shares() -> dict[str, float]:
    """Of each stem. Its forms tend to stand in the same CVs, so they do not simply add up."""
    shares: dict[str, float] = defaultdict(float)
    counts = _frequencies()
    for stem, count in zip(_english_stems(list(counts)), counts.values(), strict=True):
        low, high = sorted((shares[stem], count / PER))
        shares[stem] = high + (1 - high) * low / 2
    return dict(shares)


@cache
def _glossary() -> tuple[dict[str, str], dict[str, dict[str, str]]]:
    """The English for each folded word, and for each stem of each language."""
    entries = {language: glossary(language) for language in ("pt", "fr", "es")}
    exact = {fold(w): one for words in reversed(entries.values()) for w, one in words.items()}
    by_stem = {}
    for language, words in entries.items():
        # CVs are typed with and without accents, and the stemmers tell the two apart.
        spelt = {fold(word): english for word, english in words.items()} | words
        stems = map(fold, _stems(language, list(spelt)))
        by_stem[language] = dict(reversed([*zip(stems, spelt.values(), strict=True)]))
    return exact, by_stem


def is_english(text: str) -> bool:
    """Whether English CVs use every one of its words."""
    counts = _frequencies()
    return all(counts.get(word, 0) >= _ALSO_ENGLISH for word in words_of(text))


def _in_english(word: str, folded: str) -> str:
    count = _frequencies().get(folded, 0)
    if count >= _PLAINLY_ENGLISH and word == folded:
        return folded
    exact, by_stem = _glossary()
    if count and word == folded:
        return exact.get(folded, folded)
    if english := exact.get(folded) or exact.get(folded.removesuffix("s")):
        return english
    found = (stems.get(fold(_stems(code, [word])[0])) for code, stems in by_stem.items())
    return next(filter(None, found), folded) if len(word) > 4 else folded


def _topic(word: str) -> Topic:
    (stem,) = _english_stems([_in_english(word, fold(word)).rpartition(" ")[2]])
    share = _shares().get(stem)
    if not share and len(stem) > 4:
        stem = stem.rstrip("aeo")  # gender and number, in a word that no table knows
    rarity = min(-math.log(share), _RAREST) if share else UNKNOWN_RARITY
    return Topic(zlib.crc32(stem.encode(errors="replace")) or 1, rarity)


def _topic_if_any(token: str) -> Topic | None:
    word = token.lower()
    is_empty = len(word) < 2 or word[0].isdigit() or fold(word) in _NO_SUBJECT
    return None if is_empty else _topic(word)


_topics = WordCache(_topic_if_any)
_reader = TokenReader(WORD, _topics.__getitem__)


def topics_in(text: str, start: int = 0, end: int | None = None) -> list[Topic]:
    return _reader.read(text[start:end])


@cache
def topics_of_term(name: str) -> tuple[Topic, ...]:
    """Of a name from the lists, in which "R", "Go" and "IT" are no small words."""
    return tuple(topics_in(name)) or tuple(_topic(word.lower()) for word in WORD.findall(name))


def located_topics(text: str, within: Span) -> Iterator[tuple[Topic, Span]]:
    for token in WORD.finditer(text, *within):
        if topic := _topics[token[0]]:
            yield topic, token.span()
