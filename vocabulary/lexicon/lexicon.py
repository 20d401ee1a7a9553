"""The vocabulary as the rest of the product asks about it."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain

from msgspec import msgpack, structs

from vocabulary.lexicon import assistants
from vocabulary.lexicon.matching import MATCHING_VERSION, Matcher
from vocabulary.lexicon.narrower import BROADER_SHARE, NEIGHBOUR_SHARE, names_in, narrowed
from vocabulary.lexicon.phrases import PhraseMatcher
from vocabulary.lexicon.spelling import HEAD_WORDS, name_words, without_gender_note
from vocabulary.lexicon.terms import (
    COMPETENCE_KINDS,
    KINDS,
    PHRASE_KINDS,
    Kind,
    Mention,
    Spelling,
    Term,
)
from vocabulary.text.levels import DegreeLevel

FAMILY_SHARE = 0.5
_OR = re.compile(r"\s+(?:or|ou|and/or|e/ou|et/ou)\s+|\s*[|;,]\s*", re.IGNORECASE)

_Names = tuple[tuple[str, tuple[str, ...], tuple[str, ...]], ...]


@lru_cache(maxsize=24)
def _matcher(kind: Kind, names: _Names, imported: bool) -> Matcher | PhraseMatcher:
    """Shared between lexicons, so that an edit of shares or links rebuilds no matcher."""
    spellings = [Spelling(text, name, True) for name, _, ambiguous in names for text in ambiguous]
    spellings += [Spelling(text, name) for name, plain, _ in names for text in plain[:1]]
    spellings += [Spelling(text, name) for name, plain, _ in names for text in plain[1:]]
    return (PhraseMatcher if kind in PHRASE_KINDS else Matcher)(
        kind, spellings, reorder=not imported
    )


class Lexicon:
    """Never changes once made, so it is safe to share and to cache by its digests."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self._terms: dict[Kind, dict[str, Term]] = {kind: {} for kind in KINDS}
        self.listed = tuple(terms)  # as given, without the terms made of narrower kinds
        for term in self.listed:
            self._terms[term.kind][term.name] = term
        for term in self.listed:
            named = self._terms[term.kind]
            for names in filter(None, map(names_in, term.narrower)):
                named[names[0]] = narrowed(term, names, named.get(names[0]))
        self._matchers: dict[tuple[Kind, bool], Matcher | PhraseMatcher | None] = {}
        self._keywords: dict[tuple[Kind, str], list[str]] = {}

    def terms(self, kind: Kind) -> list[Term]:
        return list(self._terms[kind].values())

    def spellings_by_words(self, kind: Kind) -> Iterator[tuple[tuple[str, ...], Spelling]]:
        """All that `find` looks for, each with the reduced words that a text must have for it."""
        for matcher in filter(None, (self._matcher(kind, False), self._matcher(kind, True))):
            yield from matcher.spellings_by_words()

    def lookup(self, kind: Kind, text: str, *, imported: bool = True) -> Term | None:
        """The term that the whole text names, seniority words and version numbers aside."""
        if term := self._terms[kind].get(text):
            return term if imported or not term.imported else None
        for tier in (False, True) if imported else (False,):
            matcher = self._matcher(kind, tier)
            if matcher and (name := matcher.lookup(text)):
                term = self._terms[kind][name]
                return None if term.regulated and assistants.is_learner(text, term) else term
        return None

    def competence(self, text: str) -> Term | None:
        """The technology, skill or licence that the whole text names, whichever list has it."""
        return self.lookup_among(COMPETENCE_KINDS, text)

    def lookup_among(self, kinds: Sequence[Kind], text: str) -> Term | None:
        """A term's own name comes before an alias, and that before an imported one."""
        named = (self._terms[kind].get(text) for kind in kinds)
        spelled = (self.lookup(kind, text, imported=False) for kind in kinds)
        imported = (self.lookup(kind, text) for kind in kinds)
        return next(filter(None, chain(named, spelled, imported)), None)

    def find(self, kind: Kind, text: str) -> list[Mention]:
        """Mentions in the order of the text. Skills, licences and imported terms may overlap."""
        mentions = self._mentions(kind, text)
        if kind != "role":
            return mentions
        roles = self._terms[kind]
        if not mentions and (role := self._role_of_same_rank(text)):
            return [Mention(role.name, len(text) - len(text.lstrip()), len(text.rstrip()))]
        return [one for one in mentions if not assistants.is_assistant(text, one, roles[one.name])]

    def _role_of_same_rank(self, title: str) -> Term | None:
        """Not where one word matters: a regulated role, or IT's "Service Manager"."""
        own = self._matcher("role", False)
        name = own.lookup_by_rank(title) if isinstance(own, Matcher) else None
        role = self._terms["role"].get(name or "")
        return role if role and not role.regulated and role.group != "IT" else None

    def _mentions(self, kind: Kind, text: str) -> list[Mention]:
        own, imported = self._matcher(kind, False), self._matcher(kind, True)
        mentions = own.find(text) if own else []
        if not imported:
            return mentions
        taken = {at: one for one in mentions for at in range(one.start, one.end)}
        for one in imported.find(text):
            inside = taken.get(one.start)
            repeats = any(m.name == one.name for m in (inside, taken.get(one.end - 1)) if m)
            if not repeats and (not inside or inside.end < one.end):
                mentions.append(one)
        return sorted(mentions, key=lambda one: one.start)

    def alternatives(self, kind: Kind, text: str) -> list[str]:
        """What a requirement accepts: "AWS or Azure" and "MLE/DE" name two things, "CI/CD" one."""
        text = " ".join((without_gender_note(text) if kind == "role" else text).split())
        if term := self.lookup(kind, text):
            return [term.name]
        parts = [part for choice in _OR.split(text) for part in self._slashed(kind, choice)]
        names = (self._named(kind, part.strip(), parts) for part in parts if part.strip())
        return list(dict.fromkeys(names))

    def _slashed(self, kind: Kind, text: str) -> list[str]:
        pieces = text.split("/")
        parts = []
        while pieces:
            sizes = (size for size in (3, 2) if self.lookup(kind, "/".join(pieces[:size])))
            size = next(sizes, 1)
            parts.append("/".join(pieces[:size]))
            del pieces[:size]
        # "S/4X" or "I/O" is one unknown name, where "Foo/Bar" is two.
        is_one_name = any(len(part.strip()) < 3 and not self.lookup(kind, part) for part in parts)
        is_known = any(self.lookup(kind, part) for part in parts)
        return [text] if is_one_name and not (is_known and kind == "role") else parts

    def _named(self, kind: Kind, part: str, parts: list[str]) -> str:
        term = self.lookup(kind, part)
        if kind == "role" and not HEAD_WORDS.intersection(name_words(kind, part)):
            # "ML/Data Engineer" and "Programador Java ou Python" write their head word once.
            heads = (w for other in parts for w in name_words(kind, other) if w in HEAD_WORDS)
            term = term or self.lookup(kind, f"{part} {next(heads, '')}")
        return term.name if term else part

    def related(self, kind: Kind, name: str) -> dict[str, float]:
        """What earns a share when `name` is asked for. For technologies: the similar ones."""
        term = self.lookup(kind, name)
        if not term:
            return {}
        family = self._families.get(term.family, []) if kind == "technology" else []
        shares = self._with_kinds(kind, dict.fromkeys(family, FAMILY_SHARE) | term.related)
        if broader := self._terms[kind].get(term.broader):
            around = self._with_kinds(kind, broader.related | {broader.name: 1})
            inherited = {other: share * NEIGHBOUR_SHARE for other, share in around.items()}
            shares = inherited | {broader.name: BROADER_SHARE} | shares
        if kind == "role":  # those of a skill imply it
            shares |= dict.fromkeys(self._kinds[kind].get(term.name, ()), 1)
        return {other: share for other, share in shares.items() if other != term.name and share}

    def _with_kinds(self, kind: Kind, shares: dict[str, float]) -> dict[str, float]:
        kinds = self._kinds[kind]
        return {
            one: share for name, share in shares.items() for one in kinds.get(name, ())
        } | shares

    def implied_by(self, name: str) -> set[str]:
        """The competences that show `name`: for Python, Django; for BLS, ACLS."""
        term = self.competence(name)
        return _reachable(term.name, self._implying) if term else set()

    def implies(self, name: str) -> set[str]:
        """The competences that `name` shows: for PySpark, Spark and Python."""
        term = self.competence(name)
        return _reachable(term.name, self._implied) if term else set()

    def keywords(self, kind: Kind, name: str) -> list[str]:
        """The related list of the published rules: plain words, with no shares."""
        if listed := self._keywords.get((kind, name.casefold())):
            return listed
        asked = self.alternatives(kind, name)
        close = [o for one in asked for o, share in self.related(kind, one).items() if share >= 0.5]
        keywords = [name]
        for one in (*asked, *close):
            term = self._terms[kind].get(one)
            # These match in any letter case, where "DE" would be found in every Portuguese title.
            aliases = [alias for alias in term.aliases if len(alias) > 3] if term else []
            keywords += [one, *aliases]
        return list(dict.fromkeys(keywords))

    def degree_level(self, text: str) -> DegreeLevel | None:
        """The highest level named. A loose word, such as "Diploma", counts only when alone."""
        ranked = []
        for mention in self.find("degree", text):
            term = self._terms["degree"][mention.name]
            if term.level:
                ranked.append((not term.vague, term.level))
        if ranked:
            return max(ranked)[1]
        # Initials after a comma are a state in "Boston, MA", and a degree in "Biology, MA".
        before, _, last = text.rpartition(", ")
        follows_area = any(one.end == len(before) for one in self.find("area", before))
        return self.degree_level(last) if follows_area else None

    def with_related(
        self, roles: Mapping[str, Iterable[str]], areas: Mapping[str, Iterable[str]]
    ) -> "Lexicon":
        """These lists in place of the related roles and areas; all that they name counts fully."""
        lists: dict[Kind, Mapping[str, Iterable[str]]] = {"role": roles, "area": areas}
        terms = {kind: dict(named) for kind, named in self._terms.items()}
        keywords = {}
        for kind, listed in lists.items():
            named = {name: structs.replace(t, related={}) for name, t in terms[kind].items()}
            for written, entries in listed.items():
                asked, *others = (" ".join(one.split()) for one in (written, *entries))
                keywords[kind, asked.casefold()] = others = list(filter(None, others))
                known = [self.lookup(kind, other) or Term(kind, other) for other in others]
                for name in self.alternatives(kind, asked):
                    term = named.get(name) or Term(kind, name)
                    shares = term.related | {one.name: 1.0 for one in known}
                    named[name] = structs.replace(term, related=shares)
                named |= {one.name: one for one in known if one.name not in named}
            terms[kind] = named
        lexicon = _ListedLexicon(term for named in terms.values() for term in named.values())
        lexicon._keywords = keywords
        return lexicon

    @cached_property
    def alias_digest(self) -> str:
        """Changes when the same text would be tagged differently."""
        return _digest(
            MATCHING_VERSION,
            [
                (t.name, t.aliases, t.ambiguous, t.imported, t.imported_aliases, t.level, t.vague)
                for t in self.every_term
            ],
            [term.name for term in self.every_term if term.regulated],
        )

    @cached_property
    def digest(self) -> str:
        return _digest(MATCHING_VERSION, self.every_term, list(self._keywords.items()))

    @property
    def every_term(self) -> list[Term]:
        """In a fixed order."""
        return [named[name] for named in self._terms.values() for name in sorted(named)]

    def _matcher(self, kind: Kind, imported: bool) -> Matcher | PhraseMatcher | None:
        if (kind, imported) not in self._matchers:
            terms = [self._terms[kind][name] for name in sorted(self._terms[kind])]
            names: _Names
            if imported:
                names = tuple(
                    (t.name, t.spellings if t.imported else t.imported_aliases, ())
                    for t in terms
                    if t.imported or t.imported_aliases
                )
            else:
                names = tuple(
                    (t.name, (t.name, *t.aliases), t.ambiguous) for t in terms if not t.imported
                )
            self._matchers[kind, imported] = _matcher(kind, names, imported) if names else None
        return self._matchers[kind, imported]

    @cached_property
    def _families(self) -> dict[str, list[str]]:
        families = defaultdict(list)
        for name, term in sorted(self._terms["technology"].items()):
            if term.family:
                families[term.family].append(name)
        return families

    @cached_property
    def _kinds(self) -> dict[Kind, dict[str, list[str]]]:
        """The names of each term's narrower kinds."""
        kinds: dict[Kind, dict[str, list[str]]] = {kind: {} for kind in KINDS}
        for term in self.every_term:
            if term.broader:
                kinds[term.kind].setdefault(term.broader, []).append(term.name)
        return kinds

    @cached_property
    def _implied(self) -> dict[str, list[str]]:
        implied: dict[str, list[str]] = defaultdict(list)
        for kind in COMPETENCE_KINDS:
            for name, term in self._terms[kind].items():
                implied[name] += term.implies
        return implied

    @cached_property
    def _implying(self) -> dict[str, list[str]]:
        implying = defaultdict(list)
        for name, implied in self._implied.items():
            for other in implied:
                implying[other].append(name)
        return implying


class _ListedLexicon(Lexicon):
    """With lists given by the user, a name that has none is its own only keyword."""

    def keywords(self, kind: Kind, name: str) -> list[str]:
        return self._keywords.get((kind, name.casefold())) or [name]


def _reachable(start: str, links: Mapping[str, Iterable[str]]) -> set[str]:
    seen, waiting = {start}, [start]
    while waiting:
        new = set(links.get(waiting.pop(), ())) - seen
        seen |= new
        waiting += new
    return seen - {start}


def _digest(*parts: object) -> str:
    return hashlib.blake2b(msgpack.encode(parts, order="sorted"), digest_size=8).hexdigest()
