"""The one folder that holds an installation's data."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path


def data_folder() -> Path:
    default = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "recruit"
    folder = Path(os.environ.get("RECRUIT_DATA") or default).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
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
