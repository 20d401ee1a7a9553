"""The one folder that holds an installation's data."""

import contextlib
import fcntl
import os
import secrets
import stat
import tempfile
from pathlib import Path

from recruit.command_error import CommandError


def data_folder() -> Path:
    default = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "recruit"
    folder = Path(os.environ.get("RECRUIT_DATA") or default).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    mode = folder.stat().st_mode
    # One made beforehand is closed too, unless it is a place for everyone, as /tmp is.
    if mode & 0o077 and not mode & stat.S_ISVTX:
        with contextlib.suppress(OSError):  # it is another account's; `doctor` reports that
            folder.chmod(0o700)
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Linking a finished file means that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text()


def hold_folder(*, alone: bool = False) -> None:
    """Lock the folder until this process ends, so that no restore runs under a live server."""
    lock = os.open(data_folder() / "in-use", os.O_CREAT | os.O_RDWR, 0o600)
    try:
        fcntl.flock(lock, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except BlockingIOError as error:
        reason = "Recruit is running. Stop it first." if alone else "a restore is running."
        raise CommandError(reason) from error
