"""Finds skills and licences, whose words come in any form and order.

"Bank reconciliation" is also "reconciled the bank accounts", and "Forklift licence" is also
"certified to operate forklifts".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain, compress, count, pairwise
from operator import attrgetter

from msgspec import Struct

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
_LONGEST_ACRONYM = 5
_OUTWARDS = sorted(range(-120, 121), key=abs)  # 0, -1, 1: further than the longest name reaches
# The endings of an activity's name, and of the verb for it, in English and in Portuguese.
_ACTIVITIES = (
    (("ing", "ion"), ("ed", "ing", "ate", "ates", "ile", "iles")),
    (("cao", "agem", "mento"), ("ar", "ei", "ou")),
)
_INNER_CAPITAL = re.compile("(?<=[a-z]{3})(?=[A-Z][a-z])")
_VOWEL = re.compile("[AEIOUY]")

_Roots = tuple[str, ...]
_root = attrgetter("root")


class _Found(Struct):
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
        self._listed: dict[_Roots, list[Spelling]] = defaultdict(list)
        for spelling in spellings:
            self._add(roots_of(kind, spelling.text), spelling)
            unhyphenated = "-" in spelling.text and roots_of(kind, spelling.text.replace("-", " "))
            if unhyphenated and len(unhyphenated) > 1:
                self._add(unhyphenated, spelling)
            if (
                self._is_licence
                and (parted := _INNER_CAPITAL.sub(" ", spelling.text)) != spelling.text
            ):
                self._add(roots_of(kind, parted), spelling)  # "Serv-Safe Manager"
        self._between = _MOST_CATEGORIES if self._is_licence else _MOST_WORDS_BETWEEN
        self._one_word = {roots[0]: alike for roots, alike in self._listed.items() if not roots[1:]}
        self._reach: dict[str, int] = {}
        # The longer names, by their rarest word and their next rarest.
        self._by_rarest: dict[str, dict[str, list[_Roots]]] = defaultdict(dict)
        uses = Counter(chain.from_iterable(self._listed)).__getitem__
        for roots in self._listed:
            if len(roots) > 1:
                rarest, following = sorted(roots, key=uses)[:2]
                self._by_rarest[rarest].setdefault(following, []).append(roots)
                if len(roots) + self._between > self._reach.get(rarest, 0):
                    self._reach[rarest] = len(roots) + self._between

    def _add(self, roots: _Roots, spelling: Spelling) -> None:
        if not roots:
            return
        alike = self._listed[roots]
        # The first stands, so that a name which is also listed as ambiguous is ambiguous.
        if not alike or all(spelling.text != one.text for one in alike):
            alike.append(spelling)

    @cached_property
    def _unordered(self) -> dict[_Roots, Spelling]:
        return {tuple(sorted(roots)): alike[0] for roots, alike in reversed(self._listed.items())}

    def spellings_by_words(self) -> Iterator[tuple[_Roots, Spelling]]:
        return ((roots, one) for roots, alike in self._listed.items() for one in alike)

    def lookup(self, text: str) -> str | None:
        roots = roots_of(self._kind, text)
        listed = self._listed.get(roots)
        if listed:
            found: Spelling | None = listed[0]
        elif self._is_licence:
            found = self._lookup_licence(text)
        else:
            found = self._unordered.get(tuple(sorted(roots)))
        if found and self._is_licence and licence_context.is_other_document(found, text):
            return None
        return found.name if found else None

    def _lookup_licence(self, text: str) -> Spelling | None:
        """An offer's "valid RN license" names what "RN" does."""
        text = re.sub(r"\b(?:[a-e]|[b-d]\+?e)\Z", lambda letters: letters[0].upper(), text)
        roots = [one for one in roots_of(self._kind, text) if one not in licence_context.QUALIFIERS]
        readings = (roots, [one for one in roots if one != "licence"], [*roots, "licence"])
        return next(filter(None, (self._unordered.get(tuple(sorted(r))) for r in readings)), None)

    def find(self, text: str) -> list[Mention]:
        """Mentions may overlap, as in "month-end and year-end close"."""
        words = content_words(self._kind, text)
        roots = list(map(_root, words))
        found = [
            _Found((at,), spelling)
            for at in compress(count(), map(self._one_word.__contains__, roots))
            for spelling in self._one_word[roots[at]]
            if _is_form_of(spelling, text[words[at].start : words[at].end])
        ]
        found += filter(None, (self._match(text, words, *one) for one in self._near(roots)))
        if not found:
            return []
        if self._is_licence:
            found = [f for f in found if licence_context.has_true_class(text, words, f.places)]
        hits = [hit for one in _fullest(found) if (hit := self._hit(text, words, one))]
        return context.confirmed(text, sorted(hits, key=lambda hit: hit.mention[1:]))

    def _near(self, roots: list[str]) -> Iterator[tuple[int, _Roots]]:
        """Each name whose words all stand near its rarest, with the place of that."""
        for at in compress(count(), map(self._by_rarest.__contains__, roots)):
            by_next, reach = self._by_rarest[roots[at]], self._reach[roots[at]]
            near = roots[at - reach + 1 if at >= reach else 0 : at + reach]
            if not by_next.keys().isdisjoint(near):
                for following in dict.fromkeys(filter(by_next.__contains__, near)):
                    for name in by_next[following]:
                        if len(name) == 2 or all(map(near.__contains__, name)):
                            yield at, name

    def _match(self, text: str, words: list[Word], at: int, roots: _Roots) -> _Found | None:
        spelling = self._listed[roots][0]
        first = at - roots.index(words[at].root)
        run = words[max(first, 0) : first + len(roots)]
        if tuple(map(_root, run)) == roots and self._is_one_clause(text, run, spelling):
            places = tuple(range(first, first + len(run)))
            is_named = self._is_licence or skill_context.is_whole_name(
                text, words, places, spelling.text
            )
        else:
            places = self._nearest(words, at, roots) if self._reorder else ()
            run = words[min(places) : max(places) + 1] if places else []
            if not run or not self._is_one_clause(text, run, spelling):
                return None
            is_named = self._context.belong_together(text, words, places)
        written = text[run[0].start : run[-1].end]
        if not is_named or skill_context.is_mistranslated(self._listed[roots], written):
            return None
        return _Found(places, spelling)

    def _nearest(self, words: list[Word], at: int, roots: _Roots) -> tuple[int, ...]:
        reach = len(roots) + self._between
        places: list[int] = []
        for one in roots:
            for step in _OUTWARDS[: 2 * reach - 1]:
                place = at + step
                if 0 <= place < len(words) and words[place].root == one and place not in places:
                    places.append(place)
                    break
            else:
                return ()
        between = [n for n in range(min(places), max(places)) if n not in places]
        others = sum(not is_category(words[n]) for n in between)
        return tuple(places) if others <= _MOST_WORDS_BETWEEN else ()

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


@lru_cache(maxsize=4096)
def _is_form_of(spelling: Spelling, written: str) -> bool:
    """A name of one word has no other word to confirm it, so fewer of its forms count."""
    listed, written = spelling.text, re.sub("['’][sS]$", "s", written)
    if listed.isupper() and len(listed) <= _LONGEST_ACRONYM:
        written = written.removesuffix("s") if written[:-1].isupper() else written
        is_no_word = len(listed) > 2 and not (spelling.ambiguous or _VOWEL.search(listed))
        if is_no_word:  # "cpr" can be nothing else, but "pals" can
            return written.upper() == listed
        return written == listed or (len(listed) > 3 and written == listed.title())
    listed, written = (fold(one).replace("-", "").replace("'", "") for one in (listed, written))
    if singular(listed) == singular(written):
        # "Vital" is not "vitals", nor are "filings" the everyday word "filing".
        if spelling.ambiguous:
            return written.endswith("s") == listed.endswith("s")
        return written.endswith("s") or not listed.endswith("s")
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
