"""Ragged arrays: many short runs laid end to end."""

import numpy as np
from numpy.typing import NDArray


def offsets(counts: NDArray) -> NDArray[np.intp]:
    """Where each run starts, and where the last one ends."""
    starts = np.zeros(len(counts) + 1, np.intp)
    counts.cumsum(dtype=np.intp, out=starts[1:])
    return starts


def ranges(starts: NDArray, counts: NDArray) -> NDArray[np.intp]:
    """`start, start + 1, ...` for each run, end to end."""
    ends = np.cumsum(counts, dtype=np.intp)
    found = np.repeat(starts - (ends - counts), counts)
    found += np.arange(len(found))
    return found


def owners(counts: NDArray, dtype: type = np.intp) -> NDArray:
    """For each item, the number of its run."""
    return np.arange(len(counts), dtype=dtype).repeat(counts)


def highest(size: int, index: NDArray, values: NDArray) -> NDArray:
    """The highest value given for each index; 0 where there is none."""
    if values.dtype == bool:  # NumPy has no quick loop for them
        return highest(size, index, values.view(np.uint8)).view(bool)
    found = np.zeros(size, values.dtype)
    np.maximum.at(found, index, values)
    return found


def starts_run(keys: NDArray, *more: NDArray) -> NDArray[np.bool_]:
    """Whether each item differs from the one before it, in any of these columns."""
    is_first = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:])
    for column in more:
        is_first[1:] |= column[1:] != column[:-1]
    return is_first


def run_starts(*keys: NDArray) -> NDArray[np.intp]:
    """Where each run of equal keys starts."""
    return starts_run(*keys).nonzero()[0]
