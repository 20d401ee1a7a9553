"""Between database rows and the lexicon's terms."""

from collections import defaultdict
from typing import Any

from msgspec import structs

from vocabulary.lexicon.terms import Kind, Term
from vocabulary.models import Entry, Link, Relation
from vocabulary.text.levels import DegreeLevel

SPELLING_FIELDS = ("aliases", "ambiguous", "imported_aliases")
PLAIN_FIELDS = ("kind", "name", "group", "family", "level", "vague", "imported", "source")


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
            implies=tuple(named["implies"]),
            typical=tuple(named["typical"]),
        )
        for entry_id, named in links.items()
    }


def entry_fields(term: Term) -> dict[str, Any]:
    spellings = {field: "\n".join(getattr(term, field)) for field in SPELLING_FIELDS}
    return {field: getattr(term, field) for field in PLAIN_FIELDS} | spellings


def links_of(term: Term) -> dict[tuple[str, Kind, str], float]:
    """Shares by relation, and by the kind and name of the target."""
    links: dict[tuple[str, Kind, str], float] = {
        (Relation.RELATED, term.kind, name): share for name, share in term.related.items()
    }
    for relation in (Relation.IMPLIES, Relation.TYPICAL):
        for name in getattr(term, relation):
            links[relation, "technology", name] = 1.0
    return links
