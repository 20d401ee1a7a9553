"""A few applicants side by side, and the points that put one above the next."""

from itertools import pairwise

from msgspec import Struct

from scoring.engine.results import Explanation, RequirementResult
from scoring.ranking.disclosure import disclose_all
from scoring.ranking.table import Positions, RankedRow, Table

FEWEST, MOST = 2, 4
NOTICEABLE = 0.05  # a smaller difference would be shown as 0.0


class Line(Struct):
    results: list[RequirementResult]  # one requirement, for each applicant
    lead: float | None  # the best points, when the applicants differ


class Gap(Struct):
    above: RankedRow
    below: RankedRow
    points: float
    ahead_on: list[tuple[str, float]]  # largest first
    behind_on: list[tuple[str, float]]

    @property
    def is_level(self) -> bool:
        return abs(self.points) < NOTICEABLE


class Comparison(Struct):
    rows: list[RankedRow]
    explanations: list[Explanation]
    lines: list[Line]
    gaps: list[Gap]


def compare(table: Table, positions: Positions) -> Comparison:
    rows = table.rows(positions, to_explain=True)
    shown = disclose_all([row.application for row in rows], table.query)
    people = [(row, one.explanation) for row in rows if (one := shown.get(row.application.pk))]
    explanations = [explanation for _, explanation in people]
    lines = []
    for results in zip(*(one.lines for one in explanations), strict=True):
        points = [result.points for result in results]
        differ = max(points) - min(points) >= NOTICEABLE
        lines.append(Line(list(results), max(points) if differ else None))
    gaps = [_gap(*above, *below) for above, below in pairwise(people)]
    return Comparison([row for row, _ in people], explanations, lines, gaps)


def _gap(above: RankedRow, upper: Explanation, below: RankedRow, lower: Explanation) -> Gap:
    differences = [
        (name, one - other)
        for (name, one), (_, other) in zip(_points(upper), _points(lower), strict=True)
        if abs(one - other) >= NOTICEABLE
    ]
    differences.sort(key=lambda difference: -abs(difference[1]))
    return Gap(
        above,
        below,
        points=upper.total - lower.total,
        ahead_on=[(name, points) for name, points in differences if points > 0],
        behind_on=[(name, points) for name, points in differences if points < 0],
    )


def _points(explanation: Explanation) -> list[tuple[str, float]]:
    return [(result.name, result.points) for result in explanation.lines]
