"""Finds skills and licences, whose words come in any form and order.

"Bank reconciliation" is also "reconciled the bank accounts", and "Forklift licence" is also
"certified to operate forklifts".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, count, pairwise
from typing import NamedTuple

from vocabulary.lexicon import context, licence_context, skill_context
from vocabulary.lexicon.lookalikes import is_lookalike
from vocabulary.lexicon.terms import Kind, Mention, Spelling
from vocabulary.lexicon.word_forms import (
    Word,
    content_words,
    is_category,
    roots_of,
    singular,
)
from vocabulary.text.folding import fold

_MOST_WORDS_BETWEEN = 2
_MOST_CATEGORIES = 8
_NEAR = 10  # words on either side, within which a name must lie
_LONGEST_ACRONYM = 5
# The endings of an activity's name, and of the verb for it, in English and in Portuguese.
_ACTIVITIES = (
    (("ing", "ion"), ("ed", "ing", "ate", "ates", "ile", "iles")),
    (("cao", "agem", "mento"), ("ar", "ei", "ou")),
)
_VOWEL = re.compile("[AEIOUY]")


class _Phrase(NamedTuple):
    roots: tuple[str, ...]
    spelling: Spelling


class _Found(NamedTuple):
    places: tuple[int, ...]  # of the phrase's words among the text's, in the phrase's order
    spelling: Spelling

    @property
    def is_as_listed(self) -> bool:
        return self.places == tuple(range(self.places[0], self.places[0] + len(self.places)))


class PhraseMatcher:
    def __init__(self, kind: Kind, spellings: Iterable[Spelling], *, reorder: bool = True) -> None:
        self._kind = kind
        self._is_licence = kind == "licence"
        self._context = licence_context if self._is_licence else skill_context
        self._reorder = reorder
        self._listed: dict[tuple[str, ...], list[Spelling]] = defaultdict(list)
        self._unordered: dict[tuple[str, ...], Spelling] = {}
        for spelling in spellings:
            self._add(roots_of(kind, spelling.text), spelling)
            unhyphenated = "-" in spelling.text and roots_of(kind, spelling.text.replace("-", " "))
            if unhyphenated and len(unhyphenated) > 1:
                self._add(unhyphenated, spelling)
        uses = Counter(one for roots in self._listed for one in roots)
        self._by_rarest_word: dict[str, list[_Phrase]] = defaultdict(list)
        for roots, alike in self._listed.items():
            phrases = self._by_rarest_word[min(roots, key=uses.__getitem__)]
            phrases += (_Phrase(roots, one) for one in (alike if len(roots) == 1 else alike[:1]))

    def _add(self, roots: tuple[str, ...], spelling: Spelling) -> None:
        if roots and all(spelling.text != one.text for one in self._listed[roots]):
            self._listed[roots].append(spelling)
            self._unordered.setdefault(tuple(sorted(roots)), spelling)

    def spellings_by_words(self) -> Iterator[tuple[tuple[str, ...], Spelling]]:
        return ((roots, one) for roots, alike in self._listed.items() for one in alike)

    def lookup(self, text: str) -> str | None:
        roots = roots_of(self._kind, text)
        if self._is_licence and roots not in self._listed:
            return self._lookup_licence(text)
        listed = self._listed.get(roots)
        found = listed[0] if listed else self._unordered.get(tuple(sorted(roots)))
        return found.name if found else None

    def _lookup_licence(self, text: str) -> str | None:
        """An offer's "valid RN license" names what "RN" does."""
        text = re.sub(r"\b(?:[a-e]|[b-d]\+?e)\Z", lambda letters: letters[0].upper(), text)
        roots = [one for one in roots_of(self._kind, text) if one not in licence_context.QUALIFIERS]
        for words in (roots, [one for one in roots if one != "licence"], [*roots, "licence"]):
            if found := self._unordered.get(tuple(sorted(words))):
                return found.name
        return None

    def find(self, text: str) -> list[Mention]:
        """Mentions may overlap, as in "month-end and year-end close"."""
        words = content_words(self._kind, text)
        roots = [word.root for word in words]
        present = set(roots)
        possible = {
            one: [p for p in self._by_rarest_word[one] if present.issuperset(p.roots)]
            for one in self._by_rarest_word.keys() & present
        }
        found: list[_Found] = []
        for at in compress(count(), map(possible.get, roots)):
            near = set(roots[max(at - _NEAR, 0) : at + _NEAR])
            phrases = (one for one in possible[roots[at]] if near.issuperset(one.roots))
            found += filter(None, (self._match(text, words, at, one) for one in phrases))
        if self._is_licence:
            found = [f for f in found if licence_context.has_true_class(text, words, f.places)]
        hits = [hit for one in _fullest(found) if (hit := self._hit(text, words, one))]
        return context.confirmed(text, sorted(hits, key=lambda hit: hit.mention[1:]))

    def _match(self, text: str, words: list[Word], at: int, phrase: _Phrase) -> _Found | None:
        if len(phrase.roots) == 1:
            written = text[words[at].start : words[at].end]
            is_form = _is_form_of(phrase.spelling, written)
            return _Found((at,), phrase.spelling) if is_form else None
        first = at - phrase.roots.index(words[at].root)
        run = words[max(first, 0) : first + len(phrase.roots)]
        if tuple(word.root for word in run) == phrase.roots:
            found = _Found(tuple(range(first, first + len(run))), phrase.spelling)
            if self._is_one_clause(text, run, found.spelling):
                return found
        places = self._nearest(words, at, phrase.roots) if self._reorder else None
        if not places:
            return None
        found = _Found(places, phrase.spelling)
        run = words[min(places) : max(places) + 1]
        is_one_clause = self._is_one_clause(text, run, found.spelling)
        return (
            found if is_one_clause and self._context.belong_together(text, words, places) else None
        )

    def _nearest(
        self, words: list[Word], at: int, roots: tuple[str, ...]
    ) -> tuple[int, ...] | None:
        reach = len(roots) + (_MOST_CATEGORIES if self._is_licence else _MOST_WORDS_BETWEEN)
        near = range(max(at - reach + 1, 0), min(at + reach, len(words)))
        places: list[int] = []
        for one in roots:
            holding = [n for n in near if words[n].root == one and n not in places]
            if not holding:
                return None
            places.append(min(holding, key=lambda n: abs(n - at)))
        between = [n for n in range(min(places), max(places)) if n not in places]
        others = sum(not is_category(words[n]) for n in between)
        return tuple(places) if others <= _MOST_WORDS_BETWEEN else None

    def _is_one_clause(self, text: str, run: list[Word], spelling: Spelling) -> bool:
        """Punctuation parts the words, unless the name itself has it."""
        for left, right in pairwise(run):
            gap = text[left.end : right.start]
            if gap == " " or (self._is_licence and licence_context.leads_to_class(gap, right)):
                continue
            is_wrapped = gap.count("\n") == 1 and text[right.start].islower()
            if "\n" in gap and not is_wrapped:
                return False
            listed = spelling.text.replace("-to-", " to ")
            if any(sign not in listed for sign in self._context.CLAUSE_END.findall(gap)):
                return False
            if len(run) == 2 and skill_context.CONJUNCTION.search(gap):
                # "Sales and management" is no sales management.
                return bool(skill_context.CONJUNCTION.search(listed))
        return True

    def _hit(self, text: str, words: list[Word], found: _Found) -> context.Hit | None:
        start, end = words[min(found.places)].start, words[max(found.places)].end
        mention = Mention(found.spelling.name, start, end)
        before, after = context.around(text, start, end)
        if context.is_in_address(text, start, end):
            return None
        if is_lookalike(self._kind, before, text[start:end], after):
            return None
        return self._context.hit(text, mention, found.spelling)


def _is_form_of(spelling: Spelling, written: str) -> bool:
    """A name of one word has no other word to confirm it, so fewer of its forms count."""
    listed = spelling.text
    if listed.isupper() and len(listed) <= _LONGEST_ACRONYM:
        is_no_word = len(listed) > 2 and not (spelling.ambiguous or _VOWEL.search(listed))
        if is_no_word:  # "cpr" can be nothing else, but "pals" can
            return written.upper() == listed
        return written == listed or (len(listed) > 3 and written == listed.title())
    listed, written = fold(listed), fold(written)
    if singular(listed) == singular(written):
        return written.endswith("s") or not listed.endswith("s")  # "vital" is not "vitals"
    if spelling.ambiguous or listed[:4] != written[:4]:
        return False
    return any(listed.endswith(nouns) and written.endswith(verbs) for nouns, verbs in _ACTIVITIES)


def _fullest(found: list[_Found]) -> Iterator[_Found]:
    """Without a name whose words all belong to a longer one, or to one in its listed order."""
    claims: dict[int, list[_Found]] = defaultdict(list)
    for one in sorted(found, key=lambda one: (-len(one.places), not one.is_as_listed)):
        rivals = [other for at in one.places for other in claims[at]]
        if not any(_displaces(other, one) for other in rivals):
            yield one
            for at in one.places:
                claims[at].append(one)


def _displaces(kept: _Found, other: _Found) -> bool:
    return kept.spelling.name == other.spelling.name or set(other.places) <= set(kept.places)
