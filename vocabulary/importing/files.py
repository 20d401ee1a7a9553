"""Imports whatever a user hands over: our own lists, ESCO, O*NET, or a ZIP of them."""

from collections.abc import Iterable

from django.db import transaction

from audit import log
from audit.access import Visitor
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
        if taxonomies := [text for _, text in texts if is_taxonomy(text)]:
            import_concepts(batch, read_concepts(taxonomies))
        added, changed = batch.save()
        summary = f"{added:,} {'term' if added == 1 else 'terms'} added, {changed:,} changed."
        log.record(user, log.Action.IMPORTED, detail=f"Vocabulary: {summary}")
    return summary


def _unpacked(name: str, data: bytes) -> list[tuple[str, bytes]]:
    if len(data) > MAX_BYTES:
        raise InvalidTable(f"{name} is larger than {MAX_BYTES // 2**20} MB.")
    if not data.startswith(SIGNATURES):
        return [(name, data)]
    try:
        archive = Archive(data, _MOST_FILES, MAX_BYTES)
        files = [(m.name, archive.read(m)) for m in archive.members if is_taxonomy_file(m.name)]
    except BadArchive as error:
        raise InvalidTable(f"{name}: {error}") from error
    if not files:
        raise InvalidTable(f"{name} is no ESCO or O*NET download. Save a list as CSV.")
    return files


def _text(name: str, data: bytes) -> str:
    text = decode(data)
    if "\0" in text:
        raise InvalidTable(f"{name} is not a text file. Save it as CSV in UTF-8.")
    return text.lstrip("\ufeff")
