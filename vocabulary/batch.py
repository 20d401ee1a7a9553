"""Many edits to the vocabulary, made in memory and then written in a few queries."""

from collections.abc import Iterable

from msgspec import structs

from vocabulary.lexicon.narrower import names_in
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.terms import Kind, Term
from vocabulary.models import Entry, Link, Stamp
from vocabulary.rows import entry_fields, links_of, read_entries, with_links

Key = tuple[Kind, str]


class Batch:
    """Make one inside a transaction: it locks out other edits until that ends."""

    def __init__(self) -> None:
        Stamp.renew("entries", "links")
        stored = with_links(read_entries())
        self.ids: dict[Key, int] = {(t.kind, t.name): entry_id for entry_id, t in stored.items()}
        self._stored = {(term.kind, term.name): term for term in stored.values()}
        self.terms: dict[Key, Term] = {}
        self._owners: dict[tuple[Kind, str, bool], str] = {}
        for term in stored.values():
            self.put(term)

    def owner(self, kind: Kind, spelling: str, *, imported: bool = False) -> Term | None:
        """The term of our own lists that has this spelling; with `imported`, of any list."""
        key = name_key(kind, spelling)
        name = self._owners.get((kind, key, False))
        if imported and not name:
            name = self._owners.get((kind, key, True))
        return self.terms[kind, name] if name else None

    def other_owner(self, term: Term, line: str) -> Term | None:
        """Another term that has a name in this line of spellings."""
        owners = (self.owner(term.kind, name) for name in names_in(line))
        return next((one for one in owners if one and one.name != term.name), None)

    def unused(self, kind: Kind, spellings: Iterable[str], *, imported: bool = False) -> list[str]:
        free = (one for one in spellings if not self.owner(kind, one, imported=imported))
        return list(dict.fromkeys(free))

    def put(self, term: Term) -> None:
        old = self.terms.get((term.kind, term.name))
        self.terms[term.kind, term.name] = term
        before, after = _claims(old) if old else set(), _claims(term)
        for spelling, imported in before - after:
            self._owners.pop((term.kind, name_key(term.kind, spelling), imported), None)
        for spelling, imported in after if before - after else after - before:
            self._owners.setdefault((term.kind, name_key(term.kind, spelling), imported), term.name)

    def update(self, term: Term, **fields: object) -> None:
        self.put(structs.replace(self.terms[term.kind, term.name], **fields))

    def save(self) -> tuple[int, int]:
        """How many terms were added, and how many changed."""
        added = [term for key, term in self.terms.items() if key not in self._stored]
        changed = [self.terms[key] for key, old in self._stored.items() if self.terms[key] != old]
        created = Entry.objects.bulk_create(Entry(**entry_fields(term)) for term in added)
        self.ids |= {(t.kind, t.name): entry.pk for t, entry in zip(added, created, strict=True)}
        relinked = list(added)
        for term in changed:
            key = term.kind, term.name
            if entry_fields(term) != entry_fields(self._stored[key]):
                Entry.objects.filter(pk=self.ids[key]).update(**entry_fields(term))
            if links_of(term, self.ids) != links_of(self._stored[key], self.ids):
                Link.objects.filter(entry_id=self.ids[key]).delete()
                relinked.append(term)
        Link.objects.bulk_create(
            Link(
                entry_id=self.ids[term.kind, term.name],
                relation=relation,
                target_id=self.ids[kind, name],
                share=share,
            )
            for term in relinked
            for (relation, kind, name), share in links_of(term, self.ids).items()
        )
        Stamp.renew("entries", "links")
        return len(added), len(changed)


def _claims(term: Term) -> set[tuple[str, bool]]:
    """Each spelling of a term, and whether it is an imported one."""
    kinds = (name for line in term.narrower for name in names_in(line))
    own = {(one, term.imported) for one in (term.name, *term.aliases, *term.ambiguous, *kinds)}
    return own | {(one, True) for one in term.imported_aliases}
