"""Invented CVs, in the form in which they are stored. Made once and kept."""

import hashlib
import io
import os
import tempfile
import zipfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path

import msgspec
from msgspec.structs import replace

from benchmarks.speed import real_size
from candidates.features.extract import FEATURES_VERSION, extract
from candidates.people.duplicates.fingerprints import identify
from training.generator import invented
from training.generator.files import as_text
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.word_filter import word_filter

KEPT = Path(os.environ.get("RECRUIT_BENCHMARKS") or Path(tempfile.gettempdir(), "recruit-timing"))
CHUNK = 1000
DISTINCT = 5000  # tagging them is most of what a build costs


class Stored(msgspec.Struct, array_like=True):
    original: bytes  # a text file
    document: bytes
    features: bytes
    identity: bytes
    word_filter: bytes


def folder() -> Path:
    tagging = f"{FEATURES_VERSION}:{builtin_lexicon().alias_digest}"
    return KEPT / f"stock-{hashlib.sha256(tagging.encode()).hexdigest()[:8]}"


def chunks(count: int) -> Iterator[list[Stored]]:
    """CVs of `real_size`, a thousand at a time. Past DISTINCT they repeat, as other people's."""
    folder().mkdir(parents=True, exist_ok=True)
    paths = [folder() / str(start) for start in range(0, min(count, DISTINCT), CHUNK)]
    if missing := [path for path in paths if not path.exists()]:
        with ProcessPoolExecutor() as workers:
            list(workers.map(_make, missing))
    for start, path in zip(range(0, count, CHUNK), cycle(paths), strict=False):
        chunk = msgspec.msgpack.decode(path.read_bytes(), type=list[Stored])[: count - start]
        yield (
            [_readdressed(one, start // DISTINCT) for one in chunk] if start >= DISTINCT else chunk
        )


def _readdressed(one: Stored, copy: int) -> Stored:
    """The new address is as long as the old, so that the CV's spans still hold."""
    domains = b"@example.org", b"@%03d.example" % copy
    parts = ("original", "document", "identity")
    return replace(one, **{part: getattr(one, part).replace(*domains) for part in parts})


def _make(path: Path) -> None:
    made = [
        Stored(
            as_text(cv),
            msgspec.json.encode(cv),
            extract(cv, builtin_lexicon()),
            msgspec.msgpack.encode(identify(cv)),
            word_filter(cv.text),
        )
        for cv in real_size.documents(CHUNK, start=int(path.name))
    ]
    draft = path.with_suffix(".draft")
    draft.write_bytes(msgspec.msgpack.encode(made))
    draft.rename(path)


def files(count: int) -> Path:
    """A folder of mixed files, none of which is among the stored CVs."""
    folder = KEPT / f"real-size-files-{count}"
    if not folder.exists():
        draft = folder.with_suffix(".draft")
        draft.mkdir(parents=True, exist_ok=True)
        for name, data in invented.files(real_size.documents(count, seed=count)):
            (draft / name).write_bytes(data)
        draft.rename(folder)
    return folder


def zipped(folder: Path) -> bytes:
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for path in sorted(folder.iterdir()):
            archive.write(path, path.name)
    return stream.getvalue()
