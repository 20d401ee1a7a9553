"""A report is charts of figures. Each figure knows whom it counts, so it can open them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.db.models import Q
from django.utils.translation import gettext as _


@dataclass
class Figure:
    key: str  # names it in an address, so it never holds anyone's words
    title: str  # of the list of its people
    count: int
    who: Q


@dataclass
class ChartRow:
    label: str
    figures: list[Figure]  # one for each column; the first is drawn as a bar
    note: str = ""


@dataclass
class Chart:
    title: str
    columns: list[str]
    rows: list[ChartRow]
    explanation: str = ""
    headlines: list[tuple[str, Figure]] = field(default_factory=list)  # a value, and its people

    @property
    def longest(self) -> int:
        return max((row.figures[0].count for row in self.rows), default=0)


def figures_of(charts: Iterable[Chart]) -> Iterator[Figure]:
    for chart in charts:
        yield from (figure for _value, figure in chart.headlines)
        yield from (figure for row in chart.rows for figure in row.figures)


def among(ids: Iterable[int]) -> Q:
    return Q(pk__in=list(ids))


def percent(part: float, whole: float) -> str:
    """Never 0% or 100% for a share that is neither."""
    share = 100 * part / whole if whole else 0
    if 0 < share < 1:
        return _("under 1%")
    return _("over 99%") if 99 < share < 100 else _("%(share)s%%") % {"share": round(share)}
