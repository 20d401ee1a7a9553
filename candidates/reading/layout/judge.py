"""Whether a gutter parts two columns, by a small network that `training.columns` fits.

Dates or labels in a margin, and tables, have gutters too, but must be read across. So a gutter is
judged by what lies on its two sides, by the lines that they share, by what comes before and after
them, and by the order in which the file draws them.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from candidates.reading.layout.cues import (
    BOLD,
    CAPITALS,
    DATED,
    LABEL,
    RUNS_ON,
    SIZE,
    STANDS_OUT,
    TITLE,
    Numbers,
)
from candidates.reading.layout.splits import Region, Split

WEIGHTS = Path(__file__).with_name("judge.npz")
Mask = NDArray[np.bool_]  # of the pieces, for each split
# Log odds. A page offers many splits, and a wrong one does more harm than reading across.
_SURE, _LIKELY, _POSSIBLE = 3.0, 1.0, -4.0
_MOSTLY = 0.6
_DRIFT = 20.0  # points by which a gutter may move from one page to the next
_FOR_LENGTH = 2  # how much a split counts for taking in more of the page
_FAR = np.float32(1e6)


@cache
def _layers() -> list[tuple[Numbers, Numbers]]:
    with np.load(WEIGHTS) as stored:
        arrays = list(stored.values())
    return list(zip(arrays[::2], arrays[1::2], strict=True))


def judge(region: Region, splits: list[Split], inherited: float | None = None) -> list[Split]:
    """The splits that part columns, those with the likeliest top and bottom first."""
    if not splits:
        return []
    values = describe(region, splits, inherited)
    for number, (weights, bias) in enumerate(_layers()):
        values = (np.maximum(values, 0) if number else values) @ weights + bias
    parts_columns, is_exact = values.T
    lengths = np.log([split.end - split.start for split in splits])
    best = np.argsort(np.logaddexp(0, -is_exact) - _FOR_LENGTH * lengths, kind="stable")
    best = best[parts_columns[best] > _POSSIBLE]
    return [
        splits[at]
        for at, odds in zip(best.tolist(), parts_columns[best].tolist(), strict=True)
        if _holds(odds, region, splits[at], inherited)
    ]


def _holds(odds: float, region: Region, split: Split, inherited: float | None) -> bool:
    goes_on = inherited and not split.start and abs(split.gutter - inherited) < _DRIFT
    sure = odds > (_LIKELY if goes_on else _SURE)
    if not (sure or _opens_with_two_titles(region, split)):
        return False
    # Dates that are parted from their entries are lost, so a side that is mostly dates stays.
    dated = region.cues[split.start : split.end, DATED]
    on_right = region.left[split.start : split.end] >= split.gutter
    return all(dated[side].sum() < _MOSTLY * side.sum() for side in (on_right, ~on_right))


def _opens_with_two_titles(region: Region, split: Split) -> bool:
    """Section titles set alike, one on each side. The network doubts these over few lines."""
    one, other = region.cues[split.start : split.start + 2]
    if not (one[TITLE] and other[TITLE]) or one[LABEL]:
        return False
    facing = region.left[split.start] < split.gutter <= region.left[split.start + 1]
    return bool(facing and all(one[cue] == other[cue] for cue in (SIZE, BOLD, CAPITALS)))


def describe(region: Region, splits: list[Split], inherited: float | None) -> Numbers:
    """`inherited` is the gutter with which the page before ended."""
    table = np.array(splits)
    start, end, clear_start, clear_end = table[:, 1:].astype(int).T
    own = np.arange(count := len(region.pieces))
    inside = (own >= start[:, None]) & (own < end[:, None])
    on_right = region.left >= table[:, :1]
    left, right = inside & ~on_right, inside & on_right
    sides, edges = _sides(region, np.concatenate([left, right]))
    (left_side, right_side), (one, other) = np.split(sides, 2), np.split(edges, 2, axis=1)
    margin = region.left.min()
    width = region.right.max() - margin + 1
    before, after = np.maximum(start - 1, 0), np.minimum(end, count - 1)
    gutter = -_FAR if inherited is None else inherited
    on_right_so_far = np.cumsum(on_right, axis=1)[
        np.arange(len(splits)), [before, end - 1, clear_end - 1]
    ]
    measures = [
        *((edge - margin) / width for edge in (one[0], one[1], other[0], other[1])),
        np.tanh((other[0] - one[1]) / 30),
        *(np.tanh((other[at] - one[at]) / reach) for at in (2, 3) for reach in (3, 60)),
        np.tanh((np.minimum(one[3], other[3]) - np.maximum(one[2], other[2])) / 100),
        np.tanh((region.base[start] - region.base[before]) / 25),
        np.tanh((region.base[after] - region.base[end - 1]) / 25),
        np.tanh((region.left[after] - one[0]) / 20),
        np.tanh((region.left[before] - one[0]) / 20),
        *(np.tanh(n / 4) for n in (start, count - end, start - clear_start, clear_end - end)),
        np.tanh((on_right_so_far[2] - on_right_so_far[1]) / 3),
        (one[1] - 8 < gutter) & (gutter < other[0] + 8),
        np.full(len(splits), inherited is not None),
        np.full(len(splits), np.ptp(region.size) + np.ptp(region.cues[:, BOLD]) == 0),
    ]
    return np.hstack(
        [
            left_side,
            right_side,
            region.cues[before] * (start > 0)[:, None],
            region.cues[after] * (end < count)[:, None],
            _shared_lines(region, left, right),
            _drawing_order(region, left, right),
            np.array(measures, np.float32).T,
        ],
        dtype=np.float32,
    )


def _sides(region: Region, masks: Mask) -> tuple[Numbers, Numbers]:
    """What stands on each side, and that side's left, right, top and bottom."""
    cues, weights = region.cues, masks.astype(np.float32)
    counts = weights.sum(axis=1, keepdims=True)
    sums = weights @ cues
    first, last = masks.argmax(axis=1), masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)
    left = np.where(masks, region.left, _FAR).min(axis=1)
    right = np.where(masks, region.right, -_FAR).max(axis=1)
    top, bottom = region.base[first], region.base[last]
    spans = weights @ np.array([region.right - region.left, region.size, region.left]).T / counts
    last_heading = masks.shape[1] - 1 - (masks & (cues[:, STANDS_OUT] > 0))[:, ::-1].argmax(axis=1)
    shape = [
        np.log(counts[:, 0]) / 3,
        spans[:, 0] / (right - left + 1),
        np.tanh((right - left) / spans[:, 1] / 25),
        np.tanh((spans[:, 2] - left) / 30),
        np.tanh((right - spans[:, 2] - spans[:, 0]) / 30),
        np.tanh(counts[:, 0] * spans[:, 1] / (bottom - top + spans[:, 1])),
        np.tanh((bottom - region.base[last_heading]) / 50),
    ]
    described = [sums / counts, np.tanh(sums / 2), cues[first], cues[last], np.array(shape).T]
    return np.hstack(described), np.array([left, right, top, bottom])


def _shared_lines(region: Region, left: Mask, right: Mask) -> Numbers:
    """The neighbours that face each other over the gutter, and those on one side of it."""
    cues, drop = region.cues, np.abs(np.diff(region.base)) / region.size[1:]
    level, near = drop < 0.16, drop < 0.7
    one, other = cues[:-1], cues[1:]
    kinds = [
        level,
        near & ~level,
        level & (np.diff(region.order) == 1),
        *(near * one[:, cue] * (1 - other[:, cue]) for cue in (DATED, STANDS_OUT, LABEL, BOLD)),
        *(near * other[:, cue] * (1 - one[:, cue]) for cue in (DATED, STANDS_OUT, BOLD)),
        *(near * one[:, cue] * other[:, cue] for cue in (DATED, STANDS_OUT, TITLE)),
        near & (np.abs(one - other)[:, :RUNS_ON].sum(axis=1) + np.abs(np.diff(region.size)) == 0),
    ]
    sums = (left[:, :-1] & right[:, 1:]).astype(np.float32) @ np.array(kinds, np.float32).T
    within = [
        (side[:, :-1] & side[:, 1:] & level).sum(axis=1, keepdims=True) for side in (left, right)
    ]
    sums = np.hstack([sums, *within])
    fewer = np.minimum(left.sum(axis=1), right.sum(axis=1))
    return np.hstack([np.minimum(sums / fewer[:, None], 2), np.tanh(sums / 2)])


def _drawing_order(region: Region, left: Mask, right: Mask) -> Numbers:
    """How often the file's drawing moves from one side to the other, or leaves them both."""
    drawn = np.argsort(region.order, kind="stable")
    places = (left + 2 * right.view(np.int8))[:, drawn]
    moves = 3 * places[:, :-1] + places[:, 1:] + 9 * np.arange(len(places))[:, None]
    counts = np.bincount(moves.ravel(), minlength=9 * len(places)).reshape(-1, 9)
    counts = counts[:, [1, 2, 3, 5, 6, 7]]
    fewer = np.minimum(left.sum(axis=1), right.sum(axis=1))
    by_rows = np.full((len(places), 1), np.mean(np.diff(drawn) == 1))
    return np.hstack([np.tanh(counts / 3), np.tanh(counts / fewer[:, None]), by_rows])
