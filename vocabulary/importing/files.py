"""Imports whatever a user hands over: our own lists, ESCO, O*NET, or a ZIP of them."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from audit import log
from audit.access import Visitor
from localisation.sentences import storable, storable_plural
from localisation.stored import translated
from vocabulary.batch import Batch
from vocabulary.files.archive import SIGNATURES, Archive, BadArchive
from vocabulary.files.decoding import decode
from vocabulary.importing.downloads import is_taxonomy, is_taxonomy_file, read_concepts
from vocabulary.importing.tables import import_list
from vocabulary.importing.taxonomies import import_concepts
from vocabulary.lexicon.table import InvalidTable

MAX_BYTES = 50 * 2**20
_MOST_FILES = 1000


def import_files(
    files: Iterable[tuple[str, bytes]], user: Visitor | None, *, replace: bool = False
) -> str:
    """All or nothing. Returns a sentence that says what changed."""
    texts = [(name, _text(name, data)) for file in files for name, data in _unpacked(*file)]
    with transaction.atomic():
        batch = Batch()
        for name, text in texts:
            try:
                if not is_taxonomy(text):
                    import_list(batch, text, replace=replace)
            except InvalidTable as error:
                raise InvalidTable(f"{name}: {error}") from error
        if taxonomies := [text for _name, text in texts if is_taxonomy(text)]:
            import_concepts(batch, read_concepts(taxonomies))
        added, changed = batch.save()
        summary = storable_plural(
            "%(count)s term added, %(changed_count)s changed.",
            "%(count)s terms added, %(changed_count)s changed.",
            added,
            changed_count=changed,
        )
        detail = storable("Vocabulary: %(phrase)s", phrase=summary)
        log.record(user, log.Action.IMPORTED, detail=detail)
    return translated(summary)


def _unpacked(name: str, data: bytes) -> list[tuple[str, bytes]]:
    if len(data) > MAX_BYTES:
        message = _("%(name)s is larger than %(most)s MB.")
        raise InvalidTable(message % {"name": name, "most": MAX_BYTES // 2**20})
    if not data.startswith(SIGNATURES):
        return [(name, data)]
    try:
        archive = Archive(data, _MOST_FILES, MAX_BYTES)
        files = [(m.name, archive.read(m)) for m in archive.members if is_taxonomy_file(m.name)]
    except BadArchive as error:
        raise InvalidTable(f"{name}: {translated(str(error))}") from error
    if not files:
        message = _("%(name)s is no ESCO or O*NET download. Save a list as CSV.")
        raise InvalidTable(message % {"name": name})
    return files


def _text(name: str, data: bytes) -> str:
    text = decode(data)
    if "\0" in text:
        message = _("%(name)s is not a text file. Save it as CSV in UTF-8.")
        raise InvalidTable(message % {"name": name})
    return text.lstrip("\ufeff")
