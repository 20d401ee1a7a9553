"""Tell a whole snapshot from a damaged one, whichever files the pool keeps in it."""

import json
import os
import zlib
from pathlib import Path

CHECKSUMS = "checksums.json"
BLOCK = 2**20

# The size, time of change and inode of each file, by its path.
Stamps = dict[str, tuple[int, int, int]]


def seal(folder: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != CHECKSUMS]
    checksums = {str(path.relative_to(folder)): _checksum(path) for path in files}
    (folder / CHECKSUMS).write_text(json.dumps(checksums))


def verify(folder: Path) -> Stamps | None:
    """None if any file is missing or not as it was written."""
    try:
        checksums = json.loads((folder / CHECKSUMS).read_bytes())
        stamps = {str(folder / name): _stamp(folder / name) for name in checksums}
        whole = all(_checksum(folder / name) == checksums[name] for name in checksums)
    except (OSError, ValueError):
        return None
    return stamps if whole else None


def unchanged(stamps: Stamps) -> bool:
    """Cheap enough for every request. A mapped file that is cut short reads as zeros."""
    try:
        return all(_stamp(path) == stamp for path, stamp in stamps.items())
    except OSError:
        return False


def _stamp(path: Path | str) -> tuple[int, int, int]:
    found = os.stat(path)  # noqa: PTH116 (a Path for each file would double the time)
    return found.st_size, found.st_mtime_ns, found.st_ino


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(BLOCK):
            checksum = zlib.crc32(block, checksum)
    return checksum
