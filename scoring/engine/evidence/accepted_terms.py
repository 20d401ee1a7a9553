"""What a requirement's words accept, by the lists as they stand at ranking time."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import digest_key, term_key
from candidates.features.terms import topics_of_text
from offers.spec import (
    KIND_OF,
    Requirement,
)
from scoring.engine.evidence.phrases import Phrase, phrase_coverage, where_whole
from scoring.engine.index.selection import Hits, Selection
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import COMPETENCE_KINDS, Kind, Term
from vocabulary.text.credentials import CREDENTIAL, without_credential_words
from vocabulary.text.folding import fold
from vocabulary.text.seniority import without_seniority
from vocabulary.text.topic_words import Topic, topics_in, topics_of_term
from vocabulary.text.word_hashes import stems

_PART_OF_NAME = 0.8  # "Backend Developer" for "Payments Backend Developer"
_VAGUE_PART_OF_NAME = 0.5  # "Developer" for the same
_TERM_IN_NAME = 0.5  # Azure is only similar to an unlisted "Azure Something"
_EVERYDAY = 3.0  # a rarity: one CV in twenty has the word
_CODE = re.compile(r"\b\d{3,}\b")  # a form or a standard; a shorter number is a version
_FILLER = frozenset(
    topics_in("experience knowledge skills ability good strong solid valid advanced modern basic")
)
_TECHNOLOGY_FILLER = _FILLER.union(
    topics_in(
        "api framework database db programming development language scripting tool service "
        "cloud platform stack ecosystem technology version control methodology administration "
        "system environment query"
    )
)


class Terms:
    """Terms of the lists with their shares, and phrases for what is matched by its words."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.names: dict[int, str] = {}
        self.share_of: dict[int, float] = {}
        self.phrases: dict[Phrase, str] = {}
        self.as_written: dict[Phrase, tuple[int, ...]] = {}  # words that must stand with a phrase
        self._terms: list[Term] = []
        self._tagged_with = digest_key(lexicon.alias_digest)

    def add(self, term: Term, share: float) -> None:
        key = term_key(term.kind, term.name)
        self.names[key] = term.name
        self.share_of[key] = max(share, self.share_of.get(key, 0))
        self._terms += [term] * (share >= 1)

    @cached_property
    def topics(self) -> frozenset[Topic]:
        return frozenset(chain(*self.phrases))

    def find(self, selection: Selection) -> Hits:
        by_words = self.find_by_words(selection, partial(phrase_coverage, selection))
        return Hits.join([self.find_listed(selection), *by_words])

    def find_by_words(self, selection: Selection, coverage: Callable[[Phrase], Hits]) -> list[Hits]:
        return [
            where_whole(selection, coverage(one), self.as_written.get(one, ()))
            for one in self.phrases
        ]

    def find_listed(self, selection: Selection) -> Hits:
        """Only in the spellings that the lists give."""
        shares = np.array(list(self.share_of.values()), np.float32)
        tagged = selection.tagged(list(self.share_of), shares)
        return Hits.join([tagged, *self._awaiting_tags(selection)])

    def may_stand_in(self, selection: Selection) -> NDArray[np.bool_]:
        """For each CV; true wherever `find` finds something, and far quicker for many."""
        shard = selection.shard
        found = shard.has_any_tag(list(self.share_of))
        for phrase in self.phrases:
            found |= shard.topic_counts.has_all([topic.key for topic in phrase])
        found = selection.of_shard(found)
        for hits in self._awaiting_tags(selection):
            found[hits.row] = True
        return found

    def _awaiting_tags(self, selection: Selection) -> list[Hits]:
        """A term that an admin added is matched by its words until the CVs are tagged again."""
        if selection.lexicons <= {self._tagged_with}:
            return []
        is_behind = selection.column("cv.tagged_with") != self._tagged_with
        added = (one for one in self._terms if not builtin_lexicon().lookup(one.kind, one.name))
        covered = (phrase_coverage(selection, topics_of_term(one.name)) for one in added)
        found = (where_whole(selection, hits, ()) for hits in covered)
        return [hits.where(is_behind[hits.row]) for hits in found]


class Wanted:
    """`terms` show what is asked for, or earn their share of a role or an area."""

    def __init__(self, kind: Kind, lexicon: Lexicon) -> None:
        self.kind = kind
        self.terms, self.similar = Terms(lexicon), Terms(lexicon)
        self.known: list[Term] = []
        self.names: list[str] = []
        self.words: list[Phrase] = []  # of each name, for matching a part of it
        self.unknown: list[str] = []
        self._lexicon = lexicon


class _Competence(Wanted):
    """Whatever row it was typed in, the lists say whether it is a tool, skill or licence."""

    def __init__(self, kind: Kind, text: str, lexicon: Lexicon) -> None:
        super().__init__(kind, lexicon)
        whole = lexicon.lookup(self.kind, text) or lexicon.competence(text)
        for name in [whole.name] if whole else lexicon.alternatives(self.kind, text):
            term = lexicon.lookup(self.kind, name) or lexicon.competence(name)
            term = term or _technology_in(name, lexicon)
            self.names.append(term.name if term else name)
            if term:
                self.known.append(term)
                self._add(self.terms, dict.fromkeys([term.name, *lexicon.implied_by(term.name)], 1))
                self._add(self.similar, lexicon.related(term.kind, term.name))
            else:
                self.unknown.append(name)
                inside = (one.name for one in lexicon.find("technology", name))
                self._add(self.similar, dict.fromkeys(inside, _TERM_IN_NAME))
            if not term or term.kind == "skill":  # no list has all the ways to say a skill
                self._add_words(without_credential_words(name, fold(name)), is_listed=bool(term))
        kinds = {term.kind for term in self.known}
        if "licence" in kinds or (self.unknown and CREDENTIAL.search(fold(text))):
            self.kind = "licence"
        elif self.kind != "licence":
            self.kind = "technology" if kinds == {"technology"} else "skill"

    def _add_words(self, name: str, is_listed: bool) -> None:
        for spelt in {name, name.replace("-", "")}:
            topics = topics_of_text(spelt, self._lexicon)
            telling = [one for one in topics if one not in _FILLER] or topics
            if phrase := tuple(dict.fromkeys(telling or topics_of_term(spelt))):
                # One word in another form is only a hint: "HR files" are no filing.
                if len(phrase) > 1 or not is_listed:
                    self.terms.phrases[phrase] = name
                    self.terms.as_written[phrase] = _as_written(name, phrase)
                self.words += [phrase] * (spelt == name)

    def _add(self, terms: Terms, shares: dict[str, float]) -> None:
        for name, share in sorted(shares.items()):
            if term := self._lexicon.competence(name):
                terms.add(term, share)


class _WithRelated(Wanted):
    """A role, an area or a language, for which related terms earn their share."""

    def __init__(self, kind: Kind, text: str, lexicon: Lexicon) -> None:
        super().__init__(kind, lexicon)
        for name in lexicon.alternatives(kind, text) if text.strip() else ():
            self._accept(name)

    def _accept(self, name: str) -> None:
        lexicon, kind = self._lexicon, self.kind
        self.names.append(name)
        if term := lexicon.lookup(kind, name):
            self.known.append(term)
            self._add(lexicon.related(kind, name) | {term.name: 1.0})
        else:
            self.unknown.append(name)
            for mention in lexicon.find(kind, name):
                inner = lexicon.lookup(kind, mention.name)
                part = _VAGUE_PART_OF_NAME if inner and inner.vague else _PART_OF_NAME
                related = lexicon.related(kind, mention.name) | {mention.name: 1.0}
                self._add({other: share * part for other, share in related.items()})
        plain = without_seniority(name) if kind == "role" else name
        phrase = tuple(dict.fromkeys(topics_of_text(plain, lexicon)))
        self.words += [phrase] * bool(phrase)
        if phrase and not term and kind != "role":
            self.terms.phrases[phrase] = name

    def _add(self, shares: dict[str, float]) -> None:
        for name, share in sorted(shares.items()):
            if term := self._lexicon.lookup(self.kind, name):
                self.terms.add(term, share)


def _as_written(name: str, phrase: Phrase) -> tuple[int, ...]:
    """Topics leave out numbers ("1099 reporting"), and join an everyday word's senses: imaging."""
    if len(phrase) == 1 and phrase[0].rarity < _EVERYDAY and name.isascii() and name.isalpha():
        return stems(name)
    return stems(" ".join(_CODE.findall(name)))


def _technology_in(name: str, lexicon: Lexicon) -> Term | None:
    """In "Python programming" the other word adds nothing, and "Java Spring" asks for Spring."""
    found = lexicon.find("technology", name)
    if not found or any(name[a.end : b.start].strip() for a, b in pairwise(found)):
        return None
    if not _TECHNOLOGY_FILLER.issuperset(
        topics_in(f"{name[: found[0].start]} {name[found[-1].end :]}")
    ):
        return None
    narrower = [one for one in found if one.name in lexicon.implied_by(found[-1].name)]
    return lexicon.lookup("technology", (narrower or found)[-1].name)


@lru_cache(maxsize=2048)
def wanted(kind: Kind, text: str, lexicon: Lexicon) -> Wanted:
    return (_Competence if kind in COMPETENCE_KINDS else _WithRelated)(kind, text, lexicon)


def wanted_by(requirement: Requirement, lexicon: Lexicon) -> Wanted:
    return wanted(KIND_OF[type(requirement)], requirement.name, lexicon)
