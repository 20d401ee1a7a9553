"""Brings the built-in lists into the database without undoing anything that an admin did.

Each term is compared with what was shipped for it before. What is new since then is added, what
was withdrawn is removed, and a value follows the new version only where it is still the old one.
"""

import hashlib
from collections.abc import Sequence
from typing import cast

from django.db import transaction
from msgspec import json, structs

from vocabulary.batch import Batch, Key
from vocabulary.lexicon.builtin import builtin_files, builtin_terms
from vocabulary.lexicon.terms import OWN_SPELLINGS, Kind, Term
from vocabulary.models import Shipped, Stamp
from vocabulary.rows import LINK_FIELDS, target_kinds

_VALUES = ("group", "family", "level", "vague", "regulated")


def sync_builtin_terms() -> None:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in builtin_files())).hexdigest()
    if not Stamp.objects.filter(builtin=digest).exists():
        with transaction.atomic():
            merge_shipped(builtin_terms())
            Stamp.objects.update(builtin=digest)


def merge_shipped(terms: Sequence[Term]) -> None:
    batch = Batch()
    shipped = Shipped.objects.select_related("entry")
    records = {(cast(Kind, row.kind), row.name): row for row in shipped}
    # A shipped name -> the name that it goes by here
    names = {key: record.entry.name for key, record in records.items() if record.entry}
    pairs = []
    for new in terms:
        record = records.get((new.kind, new.name))
        old = json.decode(record.term, type=Term) if record else Term(new.kind, new.name)
        if not record or old != new:
            pairs.append((old, new))
    for old, new in pairs:
        if name := names.get((new.kind, new.name)):
            _withdraw(batch, batch.terms[new.kind, name], old, new, names)
    for _, new in pairs:
        if (new.kind, new.name) not in records:
            names[new.kind, new.name] = _adopt(batch, new)
    for old, new in pairs:
        if name := names.get((new.kind, new.name)):
            _merge(batch, batch.terms[new.kind, name], old, new, names)
    batch.save()

    first_shipped = []
    for _, new in pairs:
        seen = json.encode(new).decode()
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


def _withdraw(batch: Batch, ours: Term, old: Term, new: Term, names: dict[Key, str]) -> None:
    """Removes what only the old version had, such as an alias that has become a term."""
    fields = {}
    for field in (*OWN_SPELLINGS, *LINK_FIELDS):
        gone = [one for one in getattr(old, field) if one not in getattr(new, field)]
        if field in LINK_FIELDS:
            gone = _local_names(gone, target_kinds(new.kind, field), names)
        fields[field] = tuple(one for one in getattr(ours, field) if one not in gone)
    unrelated = {
        (names.get((new.kind, name)), share)
        for name, share in old.related.items()
        if name not in new.related
    }
    related = dict(pair for pair in ours.related.items() if pair not in unrelated)
    batch.update(ours, related=related, **fields)


def _merge(batch: Batch, ours: Term, old: Term, new: Term, names: dict[Key, str]) -> None:
    fields = {f: getattr(new, f) for f in _VALUES if getattr(ours, f) == getattr(old, f)}
    for field in (*OWN_SPELLINGS, *LINK_FIELDS):
        added = [one for one in getattr(new, field) if one not in getattr(old, field)]
        if field in LINK_FIELDS:
            added = _local_names(added, target_kinds(new.kind, field), names)
        else:
            added = [one for one in added if not batch.other_owner(ours, one)]
        fields[field] = tuple(dict.fromkeys([*getattr(ours, field), *added]))
    related = dict(ours.related)
    for shipped_name, share in new.related.items():
        name = names.get((new.kind, shipped_name))
        if name and name != ours.name and related.get(name) == old.related.get(shipped_name):
            related[name] = share
    batch.update(ours, related=related, **fields)


def _local_names(shipped: list[str], kinds: list[Kind], names: dict[Key, str]) -> list[str]:
    """Without the terms that an admin deleted."""
    return [names[kind, name] for name in shipped for kind in kinds if (kind, name) in names]
