"""An offer's applicants as a whole: how scores spread, and how many meet each requirement."""

import numpy as np
from msgspec import Struct

from scoring.engine.results import Status
from scoring.ranking.score_summary import requirement_label
from scoring.ranking.table import Table

BAND = 10
RARE = 0.05


class Band(Struct):
    label: str
    count: int
    length: float  # percent of the longest


class Slice(Struct):
    status: Status
    count: int
    left: float  # percent of all applicants
    width: float


class Coverage(Struct):
    column: int
    label: str
    required: bool
    slices: list[Slice]  # "met" first
    rare: bool
    only_obstacle: int  # applicants who meet every must-have but this one


class Distribution(Struct):
    best: float
    median: float
    complete: int
    bands: list[Band]
    coverage: list[Coverage]


def distribution(table: Table) -> Distribution | None:
    if not len(table):
        return None
    return Distribution(
        float(table.totals.max()),
        float(np.median(table.totals)),
        int(table.complete.sum()),
        _bands(table),
        _coverage(table),
    )


def _bands(table: Table) -> list[Band]:
    edges = range(0, 101, BAND)
    counts, _ = np.histogram(table.totals.clip(0, 100), list(edges))
    labels = [f"{low}–{low + BAND}" for low in edges[:-1]]
    if table.totals.max() > 100:  # the thesis's rules have no ceiling
        labels[-1] = f"{100 - BAND}+"
    lengths = 100 * counts / counts.max()
    return list(map(Band, labels, counts.tolist(), lengths.tolist()))


def _coverage(table: Table) -> list[Coverage]:
    requirements = table.query.offer.requirements
    required = np.array([requirement.required for requirement in requirements], bool)
    unmet = (table.statuses != Status.MET) & required
    obstacles = unmet[unmet.sum(axis=1) == 1].sum(axis=0)
    found = []
    for column, requirement in enumerate(requirements):
        counts = np.bincount(table.statuses[:, column], minlength=len(Status)).tolist()
        slices, left = [], 0.0
        for status in sorted(Status, reverse=True):
            width = 100 * counts[status] / len(table)
            slices.append(Slice(status, counts[status], left, width))
            left += width
        found.append(
            Coverage(
                column,
                requirement_label(requirement),
                requirement.required,
                slices,
                rare=counts[Status.MET] < RARE * len(table),
                only_obstacle=int(obstacles[column]),
            )
        )
    return found
