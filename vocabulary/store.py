"""The vocabulary in the database: the current lexicon, and the edits that other pages offer."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from msgspec import structs

from audit import log
from audit.access import Visitor
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.table import MAX_NAME_LENGTH
from vocabulary.lexicon.terms import Kind, Term
from vocabulary.models import Entry, Link, Relation, Stamp
from vocabulary.rows import entry_fields, read_entries, with_links


class _Loaded(NamedTuple):
    stamps: tuple[object, object]
    entries: dict[int, Term]
    lexicon: Lexicon


_loaded: _Loaded | None = None


def current_lexicon() -> Lexicon:
    """One query while nothing has changed."""
    global _loaded
    stamps = Stamp.objects.values_list("entries", "links").first() or (None, None)
    loaded = _loaded
    if not loaded or loaded.stamps != stamps:
        entries = loaded.entries if loaded and loaded.stamps[0] == stamps[0] else read_entries()
        loaded = _loaded = _Loaded(stamps, entries, Lexicon(with_links(entries).values()))
    return loaded.lexicon


@transaction.atomic
def add_term(kind: Kind, name: str, user: Visitor | None) -> Entry:
    """The entry that `name` already stands for, or else a new one."""
    name = checked_spelling(kind, name)
    if known := current_lexicon().lookup(kind, name):
        return _entry_of(known)
    log.record(user, log.Action.CHANGED, detail=f"Added the {kind} “{name}”")
    return Entry.objects.create(**entry_fields(Term(kind, name)))


@transaction.atomic
def add_alias(kind: Kind, name: str, alias: str, user: Visitor | None) -> Entry:
    alias = checked_spelling(kind, alias)
    lexicon = current_lexicon()
    term = lexicon.lookup(kind, name)
    if not term:
        raise ValidationError(f"The list has no {kind} named “{name}”.")
    if owner := lexicon.lookup(kind, alias, imported=False):
        raise ValidationError(f"“{alias}” already stands for {owner.name}.")
    entry = _entry_of(term)
    entry.aliases = "\n".join([*entry.aliases.splitlines(), alias])
    entry.save(update_fields=["aliases"])
    log.record(user, log.Action.CHANGED, detail=f"Added an alias to the {kind} “{entry}”")
    return entry


@transaction.atomic
def add_related(
    kind: Kind, name: str, related_name: str, share: float, user: Visitor | None
) -> None:
    """Let `related_name` earn `share` when `name` is asked for. Unknown names become terms."""
    entry, target = add_term(kind, name, user), add_term(kind, related_name, user)
    if entry != target:
        Link.objects.update_or_create(
            entry=entry, relation=Relation.RELATED, target=target, defaults={"share": share}
        )
        detail = f"Related the {kind} “{target}” to “{entry}” at {share:g}"
        log.record(user, log.Action.CHANGED, detail=detail)


def _entry_of(term: Term) -> Entry:
    """A narrower kind gets an entry of its own when it first needs one."""
    entries, fields = (
        Entry.objects.select_for_update(),
        entry_fields(structs.replace(term, aliases=())),
    )
    return entries.get_or_create(fields, kind=term.kind, name=term.name)[0]


def checked_spelling(kind: Kind, text: str) -> str:
    text = " ".join(text.split())
    if len(text) > MAX_NAME_LENGTH:
        raise ValidationError(f"“{text[:30]}…” is longer than {MAX_NAME_LENGTH} characters.")
    if not name_key(kind, text):
        raise ValidationError(f"“{text}” has no letter or digit.")
    if "|" in text or "\0" in text:
        raise ValidationError(f"“{text}” cannot be a name: write one name, without “|”.")
    return text
