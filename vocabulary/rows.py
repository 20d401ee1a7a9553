"""Between database rows and the lexicon's terms."""

from collections import defaultdict
from collections.abc import Container
from typing import Any

from msgspec import structs

from vocabulary.lexicon.terms import COMPETENCE_KINDS, OWN_SPELLINGS, Kind, Term
from vocabulary.models import Entry, Link, Relation
from vocabulary.text.levels import DegreeLevel

SPELLING_FIELDS = (*OWN_SPELLINGS, "imported_aliases")
# The lists of names that a term has beside its related ones, and the kinds that each may name.
LINK_FIELDS: dict[str, tuple[Kind, ...]] = {
    "implies": COMPETENCE_KINDS,
    "typical": ("technology", "skill"),
    "licences": ("licence",),
    "certifies": ("skill",),
}
PLAIN_FIELDS = (
    "kind",
    "name",
    "group",
    "family",
    "level",
    "vague",
    "regulated",
    "imported",
    "source",
)


def read_entries() -> dict[int, Term]:
    """Every term by its id, without its links."""
    terms = {}
    for row in Entry.objects.order_by("id").values("id", *PLAIN_FIELDS, *SPELLING_FIELDS):
        fields: dict[str, Any] = dict(row)
        for field in SPELLING_FIELDS:
            fields[field] = tuple(fields[field].splitlines())
        fields["level"] = fields["level"] and DegreeLevel(fields["level"])
        entry_id = fields.pop("id")
        terms[entry_id] = Term(**fields)
    return terms


def with_links(terms: dict[int, Term]) -> dict[int, Term]:
    links: dict[int, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    rows = Link.objects.order_by("id").values_list("entry_id", "relation", "target_id", "share")
    for entry_id, relation, target_id, share in rows:
        # A term added since the entries were read comes with a new stamp, and so a new reading.
        if entry_id in terms and target_id in terms:
            links[entry_id][relation][terms[target_id].name] = share
    return terms | {
        entry_id: structs.replace(
            terms[entry_id],
            related=named["related"],
            **{field: tuple(named[field]) for field in LINK_FIELDS},
        )
        for entry_id, named in links.items()
    }


def entry_fields(term: Term) -> dict[str, Any]:
    spellings = {field: "\n".join(getattr(term, field)) for field in SPELLING_FIELDS}
    return {field: getattr(term, field) for field in PLAIN_FIELDS} | spellings


def links_of(term: Term, known: Container[tuple[Kind, str]]) -> dict[tuple[str, Kind, str], float]:
    """Shares by relation, and by the kind and name of the target."""
    links: dict[tuple[str, Kind, str], float] = {
        (Relation.RELATED, term.kind, name): share for name, share in term.related.items()
    }
    for field in LINK_FIELDS:
        for name in getattr(term, field):
            kind = next(kind for kind in target_kinds(term.kind, field) if (kind, name) in known)
            links[field, kind, name] = 1.0
    return links


def target_kinds(kind: Kind, field: str) -> list[Kind]:
    """The lists in which a linked name is looked for, in order. A new name joins the first."""
    return sorted(LINK_FIELDS.get(field, (kind,)), key=lambda other: other != kind)
