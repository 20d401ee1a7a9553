"""Finds the names of one kind in a text: leftmost first, then longest."""

import re
from collections.abc import Iterable, Iterator
from itertools import compress, count, pairwise

from vocabulary.lexicon import context, namesakes, titles
from vocabulary.lexicon.spelling import (
    SENIORITY_WORDS,
    folded_for,
    is_inflected,
    name_words,
    reducer,
)
from vocabulary.lexicon.terms import Kind, Mention, Spelling
from vocabulary.text.stop_words import LINKING_WORDS
from vocabulary.text.tokens import WordCache, Words, located_words

MATCHING_VERSION = 9  # raise it when the same lists would find other mentions
_DIGITS = "0123456789"
_LONGEST_TITLE = 100
_MOST_WORDS = 14  # in a name, counting the linking and seniority words that are skipped
_JOINING_GAP = re.compile(r" *(?:\r?\n)? *|[-_]\n?|[.']| +& *|& +| \.")
_TITLE_GAP = re.compile(r" *[-–—,(:] *\.?")
_without_digits = WordCache(lambda word: word.rstrip(_DIGITS) or word).__getitem__


class Matcher:
    """Names are keyed by their words run together, so "Node.js", "node js" and "NodeJS" agree."""

    def __init__(self, kind: Kind, spellings: Iterable[Spelling], *, reorder: bool = True) -> None:
        self._kind = kind
        self._reorder = reorder
        self._inflected = is_inflected(kind)
        # A name runs on past these.
        self._linking = LINKING_WORDS if self._inflected else frozenset()
        self._ranks = SENIORITY_WORDS if kind == "role" else frozenset()
        self._spellings: dict[str, Spelling] = {}
        self._beginnings: set[str] = set()
        self._first_words: set[str] = set()
        worded = [(name_words(kind, spelling.text), spelling) for spelling in spellings]
        for words, spelling in worded:
            self._add(words, spelling)
            if kind == "degree" and len(words) == 1 and spelling.text.isupper():
                self._add(list(words[0]), spelling)  # B.F.A.
        if kind == "role" and reorder:
            for words, spelling in worded:
                for variant in titles.variants(words):
                    self._add(variant, spelling)
        if not self._inflected:
            self._first_words = {word.rstrip(_DIGITS) or word for word in self._first_words}

    def _add(self, words: list[str], spelling: Spelling) -> None:
        if words:
            key = words[0]
            self._first_words.add(key)
            for word in words[1:]:
                self._beginnings.add(key)
                key += word
            self._first_words.add(key)
            self._spellings.setdefault(key, spelling)

    def spellings_by_words(self) -> Iterator[tuple[tuple[str, ...], Spelling]]:
        """A name is one word, with a space wherever a text may break it."""
        for key, spelling in self._spellings.items():
            cuts = [0, *(at for at in range(1, len(key)) if key[:at] in self._beginnings), len(key)]
            yield (" ".join(key[start:end] for start, end in pairwise(cuts)),), spelling

    def lookup(self, text: str) -> str | None:
        words = name_words(self._kind, text)
        found = self._spellings.get("".join(words))
        if not found and self._kind == "role":
            found = self._without_seniority(words)
        if not found and self._kind == "technology":
            while words and words[-1].rstrip("x").isdigit():
                words.pop()
            key = "".join(words)
            found = self._spellings.get(key) or self._without_version(key)
        return found.name if found else None

    def _without_seniority(self, words: list[str]) -> Spelling | None:
        # One at a time, since "Senior Tech Lead" keeps its "Lead".
        for word in sorted(SENIORITY_WORDS.intersection(words)):
            if found := self._spellings.get("".join(one for one in words if one != word)):
                return found
        return self._spellings.get("".join(one for one in words if one not in SENIORITY_WORDS))

    def _without_version(self, key: str) -> Spelling | None:
        """Java8 is Java, but C1 is not C."""
        bare = key.rstrip(_DIGITS)
        return self._spellings.get(bare) if len(bare) > 2 or bare == "c#" else None

    def find(self, text: str) -> list[Mention]:
        located = located_words(folded_for(self._kind, text))
        words = list(map(reducer(self._kind), located.written))
        is_title = self._kind == "role" and len(text) <= _LONGEST_TITLE
        mentions = self._find(text, words, located, is_title)
        if is_title and not mentions and self._reorder:
            for reworded in titles.trainee_readings(words):
                mentions = mentions or self._find(text, reworded, located, is_title)
        if mentions and self._kind == "technology":
            return namesakes.without_namesakes(text, mentions)
        return mentions

    def lookup_by_rank(self, title: str) -> str | None:
        """For a job title that names no role as it stands."""
        words = name_words(self._kind, title) if len(title) <= _LONGEST_TITLE else []
        if len(set(words) - SENIORITY_WORDS) < 2:
            return None
        found = filter(None, map(self._without_seniority, titles.same_rank_readings(words)))
        return next((spelling.name for spelling in found), None)

    def _find(self, text: str, words: list[str], located: Words, is_title: bool) -> list[Mention]:
        hits: list[context.Hit] = []
        free_from = 0
        for first in self._starts(words, located):
            if first < free_from:
                continue
            for last, spelling in reversed(self._matches_at(first, words, located, is_title)):
                start = located.starts[first] + located.written[first].startswith(".")
                end = located.ends[last]
                if hit := context.hit(self._kind, text, start, end, *spelling):
                    hits.append(hit)
                    free_from = last + 1
                    break
        return context.confirmed(text, hits) if hits else []

    def _starts(self, words: list[str], located: Words) -> Iterator[int]:
        """Most words that begin a name, as "data" does, are followed by no more of it."""
        bare = words if self._inflected else map(_without_digits, words)
        spellings, beginnings, last = self._spellings, self._beginnings, len(words) - 1
        for at in compress(count(), map(self._first_words.__contains__, bare)):
            word = words[at]
            if word in spellings or word[-1] in _DIGITS:
                yield at
            elif at < last:
                pair = word + words[at + 1]
                is_known = pair in spellings or pair in beginnings or pair[-1] in _DIGITS
                if (
                    is_known
                    or located.written[at + 1] in self._linking
                    or words[at + 1] in self._ranks
                ):
                    yield at

    def _matches_at(
        self, first: int, words: list[str], located: Words, is_title: bool
    ) -> list[tuple[int, Spelling]]:
        """Every name that starts at a word, with the index of its last word, shortest first."""
        matches = []
        key = ""
        signs = ""  # punctuation passed on the way, which the name itself must have
        for at in range(first, min(len(words), first + _MOST_WORDS)):
            longer = key + words[at]
            if at > first and (gap := located.gap_before(at)) != " ":
                joins = _JOINING_GAP.fullmatch(gap) or (is_title and _TITLE_GAP.fullmatch(gap))
                signs += "" if joins else gap.strip(" ") or gap
            found = self._spellings.get(longer)
            if not found and longer[-1:].isdigit() and not words[at].isdigit():
                found = self._without_version(longer) if self._kind == "technology" else None
            if found and (not signs or all(sign in found.text for sign in signs)):
                matches.append((at, found))
            if longer in self._beginnings:
                key = longer
            elif not (key and (located.written[at] in self._linking or words[at] in self._ranks)):
                break
        return matches
