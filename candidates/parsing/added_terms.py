"""What admins have added to the vocabulary, which helps to read a CV."""

from functools import cache, lru_cache

from msgspec import msgpack

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind, Term

_KINDS: tuple[Kind, ...] = ("role", "degree", "language")


@cache
def _shipped_spellings() -> frozenset[str]:
    return frozenset(text for term in builtin_lexicon().every_term for text in term.spellings)


@lru_cache(maxsize=1)
def added_terms(lexicon: Lexicon) -> bytes:
    """Packed, to be sent to the sandbox with each file. Imported lists are left out."""
    terms = []
    for term in (term for kind in _KINDS for term in lexicon.terms(kind)):
        own = term.aliases if term.imported else (term.name, *term.aliases)
        if added := [text for text in own if text not in _shipped_spellings()]:
            name = term.name if term.kind == "language" else added[0]
            terms.append(Term(term.kind, name, tuple(added)))
    return msgpack.encode(terms) if terms else b""


@lru_cache(maxsize=1)
def unpacked(terms: bytes) -> Lexicon:
    """The added roles and degrees, and every language."""
    added = msgpack.decode(terms, type=list[Term]) if terms else []
    languages = {term.name: term for term in builtin_lexicon().terms("language")}
    for term in added:
        if term.kind == "language":
            aliases = languages[term.name].aliases if term.name in languages else ()
            languages[term.name] = Term("language", term.name, (*aliases, *term.aliases))
    return Lexicon([*added, *languages.values()])
