"""What a requirement's words accept, by the lists as they stand at ranking time."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np

from candidates.features.layout import digest_key, term_key
from scoring.engine.index.selection import Hits, Selection
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.word_hashes import stems

Phrase = tuple[int, ...]

_PART_OF_NAME = 0.8  # "Backend Developer" for "Payments Backend Developer"
_VAGUE_PART_OF_NAME = 0.5  # "Developer" for the same
_TECHNOLOGY_IN_NAME = 0.4  # Azure is only similar to an unlisted "Azure Something"
_FILLER = frozenset(
    stems(
        "api apis framework database db programming development language scripting tool service "
        "cloud platform stack ecosystem experience knowledge skill technology version control "
        "methodology modern advanced administration system environment query linguagem programação"
    )
)
_SENIORITY = re.compile(
    r"\b(?:s[eé]nior|sênior|j[uú]nior|sr|jr|mid|pleno|lead|principal|experienced|confirmée?)\b\.?",
    re.IGNORECASE,
)


class Terms:
    """Terms of one kind with their shares. Those that no list knows are matched as words."""

    def __init__(self, kind: Kind, shares: dict[str, float], lexicon: Lexicon) -> None:
        self.names: dict[int, str] = {}
        self.share_of: dict[int, float] = {}
        self.phrases: dict[Phrase, tuple[str, float]] = {}
        self._untagged: list[tuple[Phrase, float]] = []
        self._tagged_with = digest_key(lexicon.alias_digest)
        for name, share in sorted(shares.items()):
            if term := lexicon.lookup(kind, name):
                key = term_key(kind, term.name)
                self.names[key] = term.name
                self.share_of[key] = max(share, self.share_of.get(key, 0))
                if share >= 1 and term.name not in term.ambiguous:
                    self._untagged.append((stems(term.name), share))
            elif phrase := stems(_SENIORITY.sub("", name) if kind == "role" else name):
                self.phrases[phrase] = name, share
                if "-" in name and (joined := stems(name.replace("-", ""))):
                    self.phrases[joined] = name, share
        self.keys = np.array(list(self.share_of), np.uint32)
        self._shares = np.array(list(self.share_of.values()), np.float32)

    def find(self, selection: Selection) -> Hits:
        found = [selection.tagged(self.keys, self._shares)]
        found += [selection.worded(phrase, share) for phrase, (_, share) in self.phrases.items()]
        return Hits.join(found + self._awaiting_tags(selection))

    def _awaiting_tags(self, selection: Selection) -> list[Hits]:
        """A term that was just added is matched as words until the CVs are tagged again."""
        if selection.lexicons <= {self._tagged_with}:
            return []
        is_behind = selection.column("cv.tagged_with") != self._tagged_with
        found = (selection.worded(phrase, share) for phrase, share in self._untagged)
        return [hits.where(is_behind[hits.row]) for hits in found]


def _best_shares(lists: Iterable[dict[str, float]]) -> dict[str, float]:
    best: dict[str, float] = {}
    for shares in lists:
        best |= {name: share for name, share in shares.items() if share > best.get(name, 0)}
    return best


class Wanted:
    """`terms` earn their share. The rest is filled in for the kinds that use it."""

    def __init__(self, kind: Kind, text: str, lexicon: Lexicon) -> None:
        self.names = lexicon.alternatives(kind, text) if text.strip() else []
        if kind == "technology":
            self.names = [_plain_name(name, lexicon) for name in self.names]
        self.unknown = [name for name in self.names if not lexicon.lookup(kind, name)]
        named = dict.fromkeys(self.names, 1.0)
        related = _best_shares(lexicon.related(kind, name) for name in self.names)
        similar: dict[str, float] = {}
        typical: set[str] = set()
        if kind == "technology":
            implying = {other for name in self.names for other in lexicon.implied_by(name)}
            shares = named | dict.fromkeys(implying, 1.0)
            inside = (m.name for name in self.unknown for m in lexicon.find(kind, name))
            related = dict.fromkeys(inside, _TECHNOLOGY_IN_NAME) | related
            similar = {n: s for n, s in related.items() if n not in shares}
        else:
            parts = [_parts(kind, name, lexicon) for name in self.unknown]
            shares = _best_shares([named, related, *parts])
        if kind == "role":
            for name in self.names:
                typical |= {mention.name for mention in lexicon.find("technology", name)}
                term = lexicon.lookup(kind, name)
                typical |= set(term.typical if term else ())
        self.terms = Terms(kind, shares, lexicon)
        self.similar = Terms("technology", similar, lexicon)
        self.typical = Terms("technology", dict.fromkeys(typical, 1.0), lexicon)
        self.words = [stems(_SENIORITY.sub("", name)) for name in self.unknown]


def _plain_name(name: str, lexicon: Lexicon) -> str:
    """In "Python programming" the other word adds nothing, and "Java Spring" asks for Spring."""
    found = [] if lexicon.lookup("technology", name) else lexicon.find("technology", name)
    is_one_phrase = all(not name[a.end : b.start].strip() for a, b in pairwise(found))
    if not found or not is_one_phrase:
        return name
    if not _FILLER.issuperset(stems(f"{name[: found[0].start]} {name[found[-1].end :]}")):
        return name
    narrower = [one for one in found if one.name in lexicon.implied_by(found[-1].name)]
    return (narrower or found)[-1].name


def _parts(kind: Kind, name: str, lexicon: Lexicon) -> dict[str, float]:
    """The known terms inside a name that is not known as a whole, and their relations."""
    lists = []
    for mention in lexicon.find(kind, name):
        term = lexicon.lookup(kind, mention.name)
        part = _VAGUE_PART_OF_NAME if term and term.vague else _PART_OF_NAME
        related = lexicon.related(kind, mention.name) | {mention.name: 1.0}
        lists.append({other: share * part for other, share in related.items()})
    return _best_shares(lists)


@lru_cache(maxsize=2048)
def wanted(kind: Kind, text: str, lexicon: Lexicon) -> Wanted:
    return Wanted(kind, text, lexicon)


def sharing_words(selection: Selection, words: Phrase, most: float) -> Hits:
    """Places that hold some of a name's words, in any order: "Staff Nurse" for "Ward Nurse".

    All of them earn `most`, and fewer earn much less.
    """
    distinct = set(words)
    hits = Hits.join([selection.worded([word]) for word in distinct] or [selection.worded(())])
    _, first, counts = np.unique(hits.place, return_index=True, return_counts=True)
    share = np.where(counts == len(distinct), most, 0.8 * most * counts / max(len(distinct), 1))
    return Hits(hits.place[first], hits.row[first], share.astype(np.float32))
