"""Imports and exports our own CSV form of a list."""

from typing import Any

from django.utils.translation import gettext as _

from vocabulary.batch import Batch
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.narrower import bare_kind, names_in
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.table import FLAGS, InvalidTable, read_rows, write_table
from vocabulary.lexicon.terms import OWN_SPELLINGS, Kind, Term
from vocabulary.rows import LINK_FIELDS, target_kinds


def export_list(lexicon: Lexicon, kind: Kind) -> str:
    """Without the terms of ESCO and O*NET, which their own downloads bring back."""
    terms = (term for term in lexicon.listed if term.kind == kind and not term.imported)
    return write_table(kind, sorted(terms, key=lambda term: term.name.casefold()))


def import_list(batch: Batch, text: str, *, replace: bool) -> None:
    """Adds to the terms that the file names. With `replace`, its cells stand in for theirs."""
    rows = read_rows(text)
    if not rows:
        raise InvalidTable(_("The file has a header and no rows."))
    if replace:
        # First, so that an alias can move from one row to another.
        for row in rows:
            if term := _named(batch, row["kind"], row["name"]):
                lists = {f: type(v)() for f, v in row.items() if isinstance(v, tuple | dict)}
                batch.update(term, **lists)
    terms = [_add_spellings(batch, row, replace) for row in rows]
    for term, row in zip(terms, rows, strict=True):
        _add_links(batch, term, row)


def _named(batch: Batch, kind: Kind, name: str) -> Term | None:
    term = batch.terms.get((kind, name)) or batch.owner(kind, name)
    return term if term and name_key(kind, term.name) == name_key(kind, name) else None


def _term(batch: Batch, kind: Kind, name: str) -> Term:
    """The term that a name or alias stands for; a new one if none does."""
    if not name_key(kind, name):
        raise InvalidTable(_("“%(name)s” has no letter or digit.") % {"name": name})
    term = batch.terms.get((kind, name)) or batch.owner(kind, name)
    if not term:
        batch.put(term := Term(kind, name))
    for names in map(names_in, term.narrower):
        if name_key(kind, name) in (name_key(kind, one) for one in names):
            batch.put(own := batch.terms.get((kind, names[0])) or bare_kind(term, names[0]))
            return own
    return term


def _linked(batch: Batch, kinds: list[Kind], name: str) -> Term:
    named = [batch.terms.get((kind, name)) for kind in kinds]
    spelled = [batch.owner(kind, name) for kind in kinds]
    return next(filter(None, named + spelled), None) or _term(batch, kinds[0], name)


def _add_spellings(batch: Batch, row: dict[str, Any], replace: bool) -> Term:
    term = _term(batch, row["kind"], row["name"])
    fields: dict[str, Any] = {
        field: row[field]
        for field in ("group", "family", "level", *FLAGS)
        if field in row and (row[field] or replace)
    }
    for field in OWN_SPELLINGS:
        for spelling in row.get(field, ()):
            if owner := batch.other_owner(term, spelling):
                message = _("“%(spelling)s” already stands for %(owner)s, so not for %(name)s.")
                raise InvalidTable(
                    message % {"spelling": spelling, "owner": owner.name, "name": term.name}
                )
        fields[field] = tuple(dict.fromkeys([*getattr(term, field), *row.get(field, ())]))
    if term.kind == "degree" and not fields.get("level", term.level):
        raise InvalidTable(_("The degree “%(name)s” needs a level.") % {"name": term.name})
    batch.update(term, **fields)
    return term


def _add_links(batch: Batch, term: Term, row: dict[str, Any]) -> None:
    term = batch.terms[term.kind, term.name]
    related = term.related | {
        _term(batch, term.kind, name).name: share for name, share in row.get("related", {}).items()
    }
    related.pop(term.name, None)
    lists = {}
    for field in LINK_FIELDS:
        kinds = target_kinds(term.kind, field)
        added = [_linked(batch, kinds, name).name for name in row.get(field, ())]
        lists[field] = tuple(dict.fromkeys([*getattr(term, field), *added]))
    batch.update(term, related=related, **lists)
