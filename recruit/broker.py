"""The embedded broker: kombu's folder of message files."""

import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps


class Channel(filesystem.Channel):
    """The folder is made on every use, so that deleting it costs only its messages."""

    def _get(self, queue: str) -> Any:  # type: ignore[override]
        Path(self.data_folder_in).mkdir(exist_ok=True)
        try:
            return super()._get(queue)
        except FileNotFoundError:
            raise Empty from None

    def _size(self, queue: str) -> int:
        Path(self.data_folder_in).mkdir(exist_ok=True)  # a sender asks this before all else
        return super()._size(queue)

    def _put(self, queue: str, payload: Any, **_: Any) -> None:  # type: ignore[override]
        Path(self.data_folder_out).mkdir(exist_ok=True)
        # kombu writes in place and reads without a lock, so a worker can take half a message.
        draft = Path(self.data_folder_out) / f"{time.time_ns()}_{uuid.uuid4()}"
        try:
            draft.write_text(dumps(payload))
            draft.rename(f"{draft}.{queue}.msg")
        finally:
            draft.unlink(missing_ok=True)  # on a full disk, beat would leave one every few seconds


class Transport(filesystem.Transport):
    Channel = Channel
