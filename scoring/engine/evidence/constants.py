"""The method's fitted numbers. `python -m training.ranking` writes their table."""

import tomllib
from functools import cache
from pathlib import Path
from types import SimpleNamespace

TABLE = Path(__file__).with_name("constants.toml")


class Constants(SimpleNamespace):
    """An attribute for each line of the table, which says what it means. They are never changed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(vars(self).items()))


@cache
def fitted() -> Constants:
    return Constants(**tomllib.loads(TABLE.read_text("utf-8")))
