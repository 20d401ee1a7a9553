"""The vocabulary in the database: the current lexicon, and the edits that other pages offer."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import structs

from audit import log
from audit.access import Visitor
from localisation.sentences import storable
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.table import checked_name
from vocabulary.lexicon.terms import Kind, Term
from vocabulary.models import Entry, Link, Relation, Stamp
from vocabulary.rows import entry_fields, read_entries, with_links

# For the log's sentences.
THE_KIND: dict[str, str] = {
    "role": storable("the role"),
    "technology": storable("the technology"),
    "area": storable("the area"),
    "degree": storable("the degree"),
    "language": storable("the language"),
    "skill": storable("the skill"),
    "licence": storable("the licence"),
}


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
    record_addition(kind, name, user)
    return Entry.objects.create(**entry_fields(Term(kind, name)))


def record_addition(kind: str, name: str, user: Visitor | None) -> None:
    detail = storable("Added %(phrase)s “%(name)s”", phrase=THE_KIND[kind], name=name)
    log.record(user, log.Action.CHANGED, detail=detail)


def already_taken(spelling: str, owner: Term) -> ValidationError:
    message = _("“%(spelling)s” already stands for %(name)s.")
    return ValidationError(message % {"spelling": spelling, "name": owner.name})


@transaction.atomic
def add_alias(kind: Kind, name: str, alias: str, user: Visitor | None) -> Entry:
    alias = checked_spelling(kind, alias)
    lexicon = current_lexicon()
    term = lexicon.lookup(kind, name)
    if not term:
        raise ValidationError(_("The list has no term named “%(name)s”.") % {"name": name})
    if owner := lexicon.lookup(kind, alias, imported=False):
        raise already_taken(alias, owner)
    entry = _entry_of(term)
    entry.aliases = "\n".join([*entry.aliases.splitlines(), alias])
    entry.save(update_fields=["aliases"])
    detail = storable("Added an alias to %(phrase)s “%(name)s”", phrase=THE_KIND[kind], name=entry)
    log.record(user, log.Action.CHANGED, detail=detail)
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
        detail = storable(
            "Related %(phrase)s “%(target)s” to “%(name)s” at %(share)s",
            phrase=THE_KIND[kind],
            target=target,
            name=entry,
            share=format(share, "g"),
        )
        log.record(user, log.Action.CHANGED, detail=detail)


def _entry_of(term: Term) -> Entry:
    """A narrower kind gets an entry of its own when it first needs one."""
    fields = entry_fields(structs.replace(term, aliases=()))
    entries = Entry.objects.select_for_update()
    return entries.get_or_create(fields, kind=term.kind, name=term.name)[0]


def checked_spelling(kind: Kind, text: str) -> str:
    try:
        text = checked_name(text)
    except ValueError as error:
        raise ValidationError(str(error)) from error
    if not name_key(kind, text):
        raise ValidationError(_("“%(name)s” has no letter or digit.") % {"name": text})
    if "|" in text or "\0" in text:
        message = _("“%(name)s” cannot be a name: write one name, without “|”.")
        raise ValidationError(message % {"name": text})
    return text
