"""Pages must stay readable on a full disk, although reading one writes a little."""

import contextlib
import errno
import logging
import shutil
from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, connection

NEARLY_FULL = 2**20  # bytes

logger = logging.getLogger(__name__)


def free_bytes() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


def is_disk_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if not isinstance(error, DatabaseError):
        return False
    cause = error.__cause__
    name = getattr(cause, "sqlite_errorname", "")
    # SQLite says "I/O error" or "cannot open" when it has no room for its side files.
    no_room = name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")) and free_bytes() < NEARLY_FULL
    return no_room or name == "SQLITE_FULL" or getattr(cause, "sqlstate", "") == "53100"


@contextlib.contextmanager
def skipped_if_disk_full(what: str) -> Iterator[None]:
    """For a write that a read can do without. The server's log is told `what` was lost."""
    try:
        yield
    except DatabaseError as error:
        if connection.in_atomic_block or not is_disk_full(error):
            raise
        logger.warning("The disk is full, so this was not saved: %s", what)
