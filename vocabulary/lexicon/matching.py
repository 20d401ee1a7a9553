"""Finds the names of one kind in a text: leftmost first, then longest."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, compress, count, pairwise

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
            self._first_words = set(map(_without_digits, self._first_words))

    def _add(self, words: list[str], spelling: Spelling) -> None:
        if words:
            *beginnings, key = accumulate(words)
            self._spellings.setdefault(key, spelling)
            self._beginnings.update(beginnings)
            self._first_words.update((words[0], key))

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
        return (
            namesakes.without_namesakes(text, mentions) if self._kind == "technology" else mentions
        )

    def lookup_by_rank(self, title: str) -> str | None:
        """For a job title that names no role as it stands."""
        words = name_words(self._kind, title) if len(title) <= _LONGEST_TITLE else []
        if len(set(words) - SENIORITY_WORDS) < 2:
            return None
        found = filter(None, map(self._without_seniority, titles.same_rank_readings(words)))
        return next((spelling.name for spelling in found), None)

    def _find(self, text: str, words: list[str], located: Words, is_title: bool) -> list[Mention]:
        bare = words if self._inflected else map(_without_digits, words)
        starts = compress(count(), map(self._first_words.__contains__, bare))
        hits: list[context.Hit] = []
        free_from = 0
        for first in starts:
            if first < free_from or not self._may_start(first, words, located):
                continue
            for last, spelling in reversed(self._matches_at(first, words, located, is_title)):
                start = located.starts[first] + located.written[first].startswith(".")
                end = located.ends[last]
                if hit := context.hit(self._kind, text, start, end, *spelling):
                    hits.append(hit)
                    free_from = last + 1
                    break
        return context.confirmed(text, hits)

    def _may_start(self, at: int, words: list[str], located: Words) -> bool:
        """Most words that begin a name, as "data" does, are followed by no more of it."""
        if words[at] in self._spellings or words[at][-1] in _DIGITS:
            return True
        if at + 1 == len(words):
            return False
        pair = words[at] + words[at + 1]
        is_known = pair in self._spellings or pair in self._beginnings or pair[-1] in _DIGITS
        return is_known or self._may_skip(located.written[at + 1], words[at + 1])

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
            elif not (key and self._may_skip(located.written[at], words[at])):
                break
        return matches

    def _may_skip(self, word: str, stemmed: str) -> bool:
        is_seniority = self._kind == "role" and stemmed in SENIORITY_WORDS
        return is_seniority or (self._inflected and word in LINKING_WORDS)
