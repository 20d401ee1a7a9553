"""Adds ESCO's and O*NET's occupations to the roles, and ESCO's skills to the skills.

Their labels are loose: O*NET lists one title under many occupations. So a label that our lists
know, that several concepts share or that is a single word is left out, and the rest are kept
apart from our own aliases.
"""

from collections import Counter

from msgspec import structs

from vocabulary.batch import Batch
from vocabulary.importing.downloads import Concept
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.narrower import bare_kind
from vocabulary.lexicon.spelling import name_key, name_words
from vocabulary.lexicon.terms import Term

NEIGHBOUR_SHARE = 0.4  # O*NET's five closest occupations
BROADER_SHARE = 0.6  # the term of ours inside a title: "nurse" for "specialist nurse"


def import_concepts(batch: Batch, concepts: dict[str, Concept]) -> None:
    own = Lexicon(term for term in batch.terms.values() if not term.imported)
    by_source = {term.source: term for term in batch.terms.values() if term.source}
    terms = {
        code: by_source.get(code) or _term(batch, own, code, one)
        for code, one in concepts.items()
        if _is_wanted(own, one)
    }
    keyed = {
        code: {name_key(term.kind, label): label for label in concepts[code].labels}
        for code, term in terms.items()
    }
    uses = Counter((terms[code].kind, key) for code, labels in keyed.items() for key in labels)
    for code, term in terms.items():
        kind, concept = term.kind, concepts[code]
        labels = [
            label
            for key, label in keyed[code].items()
            if uses[kind, key] == 1
            and len(name_words(kind, label)) > 1
            and not own.lookup(kind, label, imported=False)
        ]
        labels = batch.unused(kind, [concept.title, *labels], imported=True)
        term = batch.terms[kind, term.name]
        neighbours = [terms[one].name for one in concept.neighbours if one in terms]
        is_new = (kind, term.name) not in batch.ids
        related = dict.fromkeys(neighbours if is_new else [], NEIGHBOUR_SHARE) | term.related
        related.pop(term.name, None)
        batch.update(term, imported_aliases=(*term.imported_aliases, *labels), related=related)


def _is_wanted(own: Lexicon, concept: Concept) -> bool:
    """ESCO's skills include technologies and languages, which have lists of their own."""
    bare = concept.title.partition(" (")[0]
    is_elsewhere = concept.kind == "skill" and own.lookup_among(("technology", "language"), bare)
    return bool(name_key(concept.kind, concept.title)) and not is_elsewhere


def _term(batch: Batch, own: Lexicon, code: str, concept: Concept) -> Term:
    kind, title = concept.kind, concept.title[0].upper() + concept.title[1:]
    known = own.lookup(kind, title, imported=False) or batch.owner(kind, title, imported=True)
    if known:
        # A narrower kind has no entry until it needs one.
        listed = batch.terms.get((kind, known.name)) or bare_kind(known, known.name)
        batch.put(structs.replace(listed, source=listed.source or code))
        return listed
    inside = [own.lookup(kind, one.name) for one in own.find(kind, title)]
    broader = {one.broader or one.name: BROADER_SHARE for one in inside if one and not one.vague}
    term = Term(kind, title, group=concept.group, related=broader, imported=True, source=code)
    batch.put(term)
    return term
