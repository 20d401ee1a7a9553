"""The search box: each of its terms may stand in a person's name or in their CV."""

import re
from collections.abc import Callable, Iterable

import numpy as np
from django.db.models import Q, QuerySet
from numpy.typing import NDArray

from candidates.models import Application, Candidate
from scoring.engine.search import is_listed, with_words
from scoring.engine.search_query import Expression, Mask, SearchTerm, evaluate, parse, terms
from scoring.ranking.live_index import current_pool
from vocabulary.store import current_lexicon
from vocabulary.text.folding import fold

SHORTEST_BEGINNING = 3

_ALIAS = re.compile(r"(?:applicant|candidato?) ([0-9]{1,18})", re.IGNORECASE)  # in any language
_NAME_WORD = re.compile(r"[^\s.,'’-]+")

Ids = NDArray[np.int64]


def read_search(text: str) -> Expression | None:
    """Raises InvalidSearch."""
    lexicon = current_lexicon()
    return parse(text, lambda words: bool(_ALIAS.fullmatch(words)) or is_listed(words, lexicon))


class TextSearch:
    """Among applicants or, without them, everyone on file.

    `hidden` tells which of some people blind review hides, if it may hide any. Their names and
    blacked-out details then count neither for nor against them, so no query can test a guess.
    """

    def __init__(
        self,
        expression: Expression,
        hidden: Callable[[list[int]], Iterable[int]] | None,
        applications: QuerySet[Application] | None = None,
    ) -> None:
        self.expression, self.hidden, self.applications = expression, hidden, applications
        self.pool, self.lexicon = current_pool(), current_lexicon()
        self._by_name = {term: self._named(term) for term in terms(expression)}

    @property
    def named(self) -> Ids:
        """Those whose name holds any of the terms."""
        return np.array(sorted(set().union(*self._by_name.values())), np.int64)

    def matches(self, ids: Ids) -> Mask:
        by_cv = {term: self._worded(term, ids) for term in self._by_name}
        for term, found in by_cv.items():
            if not len(found) and not self._by_name[term] and self._may_be_half_typed(term):
                self._by_name[term] = self._named(term, whole=False)
        return evaluate(
            self.expression,
            lambda term: np.isin(ids, by_cv[term]) | np.isin(ids, self._by_name[term]),
        )

    def _worded(self, term: SearchTerm, ids: Ids) -> Ids:
        found = with_words(self.pool, self.lexicon, term, ids)
        if self.hidden is None:
            return found
        seen = with_words(self.pool, self.lexicon, term, found, blind=True)
        hidden = self.hidden(np.setdiff1d(found, seen).tolist())
        return np.union1d(seen, np.setdiff1d(found, np.fromiter(hidden, np.int64)))

    def _may_be_half_typed(self, term: SearchTerm) -> bool:
        is_long = len(term.text) >= SHORTEST_BEGINNING
        return is_long and not term.quoted and not is_listed(term.text, self.lexicon)

    def _named(self, term: SearchTerm, *, whole: bool = True) -> list[int]:
        people: QuerySet[Candidate] = Candidate.objects.all()
        if self.applications is not None:
            if alias := _ALIAS.fullmatch(term.text):
                labelled = self.applications.filter(pk=alias[1])
                return list(labelled.values_list("candidate", flat=True))
            people = people.filter(pk__in=self.applications.values("candidate"))
        if "@" in term.text:
            ids = list(people.filter(email__iexact=term.text).values_list("pk", flat=True))
        else:
            ids = _holding(people, _NAME_WORD.findall(fold(term.text)), whole=whole)
        return list(set(ids).difference(self.hidden(ids))) if ids and self.hidden else ids


def _holding(people: QuerySet[Candidate], words: list[str], *, whole: bool) -> list[int]:
    if len("".join(words)) < 2:  # R and C are skills, not initials
        return []
    likely = people.filter(Q(*(("search_name__contains", word) for word in words)))
    fits = str.__eq__ if whole else str.startswith
    return [
        pk
        for pk, name in likely.values_list("pk", "search_name")
        if all(any(fits(own, word) for own in _NAME_WORD.findall(name)) for word in words)
    ]
