"""Brings the built-in lists into the database without undoing anything that an admin did.

Each term is compared with what was shipped for it before. Only what is new since then is added,
and a value follows the new version only where it still equals the old one.
"""

import hashlib
from collections.abc import Sequence

from django.db import transaction
from msgspec import json, structs

from vocabulary.batch import Batch, Key
from vocabulary.lexicon.builtin import builtin_files, builtin_terms
from vocabulary.lexicon.terms import Term
from vocabulary.models import Shipped, Stamp

_VALUES = ("group", "family", "level", "vague")
_LISTS = ("aliases", "ambiguous", "implies", "typical")


def sync_builtin_terms() -> None:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in builtin_files())).hexdigest()
    if not Stamp.objects.filter(builtin=digest).exists():
        with transaction.atomic():
            merge_shipped(builtin_terms())
            Stamp.objects.update(builtin=digest)


def merge_shipped(terms: Sequence[Term]) -> None:
    batch = Batch()
    records = {(row.kind, row.name): row for row in Shipped.objects.select_related("entry")}
    names: dict[Key, str] = {}  # a shipped name -> the name that it goes by here
    pairs = []
    for new in terms:
        record = records.get((new.kind, new.name))
        old = json.decode(record.term, type=Term) if record else Term(new.kind, new.name)
        if not record:
            names[new.kind, new.name] = _adopt(batch, new)
        elif record.entry:
            names[new.kind, new.name] = record.entry.name
        if not record or old != new:
            pairs.append((old, new))
    for old, new in pairs:
        if name := names.get((new.kind, new.name)):
            _merge(batch, batch.terms[new.kind, name], old, new, names)
    batch.save()

    first_shipped = []
    for old, new in pairs:
        seen = json.encode(_ever_shipped(old, new)).decode()
        if record := records.get((new.kind, new.name)):
            Shipped.objects.filter(pk=record.pk).update(term=seen)
        else:
            entry_id = batch.ids[new.kind, names[new.kind, new.name]]
            first_shipped.append(
                Shipped(kind=new.kind, name=new.name, entry_id=entry_id, term=seen)
            )
    Shipped.objects.bulk_create(first_shipped)


def _adopt(batch: Batch, new: Term) -> str:
    """The admin's own term for the same thing, if there is one; else a bare new term."""
    if term := batch.owner(new.kind, new.name):
        return term.name
    term = batch.terms.get((new.kind, new.name)) or Term(new.kind, new.name)
    batch.put(structs.replace(term, imported=False))
    return new.name


def _merge(batch: Batch, ours: Term, old: Term, new: Term, names: dict[Key, str]) -> None:
    fields = {f: getattr(new, f) for f in _VALUES if getattr(ours, f) == getattr(old, f)}
    for field in _LISTS:
        added = [one for one in getattr(new, field) if one not in getattr(old, field)]
        if field in ("implies", "typical"):
            added = [names["technology", one] for one in added if ("technology", one) in names]
        else:
            owners = {one: batch.owner(new.kind, one) or ours for one in added}
            added = [one for one in added if owners[one].name == ours.name]
        fields[field] = tuple(dict.fromkeys([*getattr(ours, field), *added]))
    related = dict(ours.related)
    for shipped_name, share in new.related.items():
        name = names.get((new.kind, shipped_name))
        if name and name != ours.name and related.get(name) == old.related.get(shipped_name):
            related[name] = share
    batch.update(ours, related=related, **fields)


def _ever_shipped(old: Term, new: Term) -> Term:
    lists = {f: tuple(dict.fromkeys([*getattr(old, f), *getattr(new, f)])) for f in _LISTS}
    return structs.replace(new, related=old.related | new.related, **lists)
