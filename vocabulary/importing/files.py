"""Imports whatever a user hands over: our own lists, ESCO, O*NET, or a ZIP of them."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from bs4 import UnicodeDammit
from django.db import transaction

from audit import log
from audit.access import Visitor
from vocabulary.batch import Batch
from vocabulary.importing.tables import import_list
from vocabulary.importing.taxonomies import import_occupations, is_taxonomy
from vocabulary.lexicon.table import InvalidTable

MAX_BYTES = 50_000_000
_ENCODINGS = ["utf-8", "windows-1252"]  # after any byte-order mark
_ONET_FILES = ("occupation data.txt", "alternate titles.txt", "related occupations.txt")


def is_taxonomy_file(name: str) -> bool:
    """Whether a file of a download is one that holds occupations."""
    name = PurePosixPath(name).name.lower()
    is_esco = "occupations_" in name and name.endswith(".csv") and "research" not in name
    return (is_esco or name in _ONET_FILES) and not name.startswith(".")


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
            import_occupations(batch, taxonomies)
        added, changed = batch.save()
        summary = f"{added:,} {'term' if added == 1 else 'terms'} added, {changed:,} changed."
        log.record(user, log.Action.IMPORTED, detail=f"Vocabulary: {summary}")
    return summary


def _unpacked(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    too_large = InvalidTable(f"{name} is larger than {MAX_BYTES // 1_000_000} MB.")
    if len(data) > MAX_BYTES:
        raise too_large
    if not data.startswith(b"PK\x03\x04"):
        yield name, data
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if is_taxonomy_file(one.filename)]
            if not members:
                raise InvalidTable(f"{name} is no ESCO or O*NET download. Save a list as CSV.")
            if sum(one.file_size for one in members) > MAX_BYTES:
                raise too_large
            yield from ((one.filename, archive.read(one)) for one in members)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise InvalidTable(f"{name} is a damaged or locked ZIP file.") from error


def _text(name: str, data: bytes) -> str:
    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup
    if text is None or "\0" in text:
        raise InvalidTable(f"{name} is not a text file. Save it as CSV in UTF-8.")
    return text.lstrip("\ufeff")
