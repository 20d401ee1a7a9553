"""What the credits of all requirements have in common."""

from collections.abc import Mapping

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.layout import TITLES, Source
from scoring.engine.evidence.time import Column, Time
from scoring.engine.index.selection import Hits
from scoring.engine.results import Status

MET = 0.93  # what meeting a requirement earns; exceeding it earns the rest
EXCEEDING = 1 - MET
WHOLE = 0.999  # a share or a progress that counts as complete, rounding aside


class Finding(Struct):
    """One requirement: a credit and a status for each row, and the evidence behind them."""

    credit: Column
    status: NDArray[np.int8]
    hits: Hits
    worth: Column  # of each hit, for choosing what to quote; 0 where it did not count
    time: Time | None = None
    claimed: NDArray | None = None  # months that the CV states without dates
    in_role: Time | None = None  # of a role: the time under its very title
    time_asked: Time | None = None  # of a role: all the time that earned points
    similar: Hits | None = None
    similar_worth: Column | None = None


def by_source(values: Mapping[Source, float]) -> Column:
    """A table to look up with an array of sources."""
    return np.array([values.get(source, 0) for source in Source], np.float32)


IS_TITLE = by_source(dict.fromkeys(TITLES, 1)) > 0


def surplus(months: Column) -> Column:
    """The thesis's curve, scaled to end at 1: a half after one more year, 0.8 after four."""
    months = np.maximum(months, 0)
    return months / (months + 12)


def statuses(
    found: NDArray[np.bool_], unclear: NDArray[np.bool_], met: NDArray[np.bool_]
) -> NDArray[np.int8]:
    status = found * np.int8(Status.PARTLY_MET) - (found & unclear)
    return np.maximum(status, met * np.int8(Status.MET))
