import zlib
from typing import Any

from django.db import models

_ZLIB_START = b"x"


class CompressedField(models.BinaryField):
    """For JSON and MessagePack, which never start as zlib does. Older rows are not compressed."""

    def get_prep_value(self, value: Any) -> Any:
        return zlib.compress(value) if value else value

    def from_db_value(self, value: Any, *_: object) -> Any:
        return zlib.decompress(value) if value and value[:1] == _ZLIB_START else value
