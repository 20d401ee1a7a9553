"""The terms to offer for what someone has typed so far."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nsmallest

from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import KINDS, Kind, Term
from vocabulary.text.folding import fold


@lru_cache(maxsize=len(KINDS))
def _searchable(lexicon: Lexicon, kind: Kind) -> list[tuple[str, Term]]:
    return [(fold("\n" + "\n".join(term.spellings) + "\n"), term) for term in lexicon.terms(kind)]


def complete(lexicon: Lexicon, kinds: Sequence[Kind], typed: str, limit: int = 12) -> list[Term]:
    """Our own terms before imported ones; whole names, then beginnings, then any part."""
    named = lexicon.lookup_among(kinds, typed)  # "enfermeira" is no part of "Enfermeiro"
    typed = fold(" ".join(typed.split()))

    def closeness(candidate: tuple[str, Term]) -> tuple[object, ...]:
        spellings, term = candidate
        return (
            term is not named,
            term.imported,
            f"\n{typed}\n" not in spellings,
            not spellings.startswith(f"\n{typed}"),
            typed not in fold(term.name),
            f"\n{typed}" not in spellings and f" {typed}" not in spellings,
            len(term.name) if typed else 0,
            term.name,
        )

    matches = (
        one
        for kind in kinds
        for one in _searchable(lexicon, kind)
        if typed in one[0] or one[1] is named
    )
    return [term for _, term in nsmallest(limit, matches, key=closeness)]
