"""The recruitment register of Portugal's Código do Trabalho, article 32: yearly counts by sex.

People on file are counted afresh, so corrections, merges and undone moves show. When someone is
erased or an offer is deleted, what they counted for is added to rows that hold only numbers.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from candidates.models import Application, Phase
from offers.models import Offer
from reports.models import RegisterCount
from reports.outcomes import Measure, Outcome, Outcomes, added_up, offers_by_year, outcomes_of
from reports.sexes import GROUPS, REST
from reports.withholding import shown_beside_ratios

YEARS_KEPT = 5  # whole ones, beside the current year
INVITED, ADVERTS = "invited", "adverts"
ITEMS = {
    INVITED: gettext_lazy("a) Invited from the talent pool"),
    ADVERTS: gettext_lazy("b) Adverts published"),
    "applied": gettext_lazy("c) Applications"),
    "interviewed": gettext_lazy("d) Interviewed"),
    "offered": gettext_lazy("e) Offered a post"),
    "hired": gettext_lazy("f) Hired"),
}
_PHASES = {
    "applied": Phase.NEW,
    "interviewed": Phase.INTERVIEWED,
    "offered": Phase.OFFERED,
    "hired": Phase.HIRED,
}

Counts = Counter[tuple[int, str, str]]  # by year, item and sex


class RegisterLine(NamedTuple):
    item: str
    total: int
    by_sex: list[int] | None  # in the order of GROUPS. Empty for adverts, and None if withheld

    @property
    def label(self) -> str:
        return str(ITEMS[self.item])


def lines_by_year(
    outcomes: dict[int, Outcomes], *, exact: bool = False
) -> dict[int, list[RegisterLine]]:
    """The current year, and each kept one in which anything happened. `outcomes` are by offer."""
    rows = RegisterCount.objects.values_list("year", "item", "sex", "count")
    kept = Counter({(year, item, sex): count for year, item, sex, count in rows})
    counts = kept + _of_outcomes(outcomes.values()) + _of_adverts(Offer.objects.all())
    with_counts = {year for year, _item, _sex in counts if year >= _first_year()}
    years = sorted(with_counts | {timezone.localdate().year}, reverse=True)
    measures = {key: _measure(*key) for key in product(years, [*_PHASES, INVITED])}
    offers = [[outcomes[pk] for pk in ids if pk in outcomes] for ids in offers_by_year().values()]
    shown = measures if exact else shown_beside_ratios(measures, offers, _as_outcomes(kept))

    def line(year: int, item: str) -> RegisterLine:
        by_sex = [counts[year, item, sex] for sex in GROUPS]
        if item == ADVERTS:
            return RegisterLine(item, sum(by_sex), [])
        return RegisterLine(item, sum(by_sex), by_sex if (year, item) in shown else None)

    return {year: [line(year, item) for item in ITEMS] for year in years}


def keep_counts(applications: QuerySet[Application]) -> None:
    """Call it in the transaction that deletes them, under the pool's lock."""
    _add(_of_outcomes(outcomes_of(applications, {}).values()))


def keep_counts_of_offer(instance: Offer, **_: Any) -> None:
    keep_counts(instance.applications.all())
    _add(_of_adverts(Offer.objects.filter(pk=instance.pk)))


def drop_old_years() -> None:
    RegisterCount.objects.filter(year__lt=_first_year()).delete()


def _first_year() -> int:
    return timezone.localdate().year - YEARS_KEPT


def _measure(year: int, item: str) -> Measure:
    if item == INVITED:
        return lambda one: one.year == year and one.invited
    return lambda one: one.year == year and one.step >= _PHASES[item]


def _of_outcomes(offers: Iterable[Outcomes]) -> Counts:
    counts: Counts = Counter()
    for (outcome, count), item in product(added_up(offers).items(), [*_PHASES, INVITED]):
        if outcome.year and _measure(outcome.year, item)(outcome):
            counts[outcome.year, item, outcome.sex] += count
    return counts


def _as_outcomes(kept: Counts) -> Outcomes:
    """The rows do not say how far the invited got. Taking it to be the furthest withholds most."""
    outcomes: Outcomes = Counter()
    for year, sex in {(year, sex) for year, _item, sex in kept}:
        further, invited_left = 0, kept[year, INVITED, sex]
        for item, phase in reversed(_PHASES.items()):
            here = kept[year, item, sex] - further
            invited = min(here, invited_left)
            outcomes[Outcome(sex, phase, year=year, invited=True)] = invited
            outcomes[Outcome(sex, phase, year=year)] = here - invited
            further, invited_left = further + here, invited_left - invited
    return +outcomes


def _of_adverts(offers: QuerySet[Offer]) -> Counts:
    published = offers.filter(sample=False).values_list("published_at", flat=True)
    return Counter((timezone.localdate(at).year, ADVERTS, REST) for at in published if at)


def _add(counts: Counts) -> None:
    for (year, item, sex), count in counts.items():
        row, _ = RegisterCount.objects.get_or_create(year=year, item=item, sex=sex)
        RegisterCount.objects.filter(pk=row.pk).update(count=F("count") + count)
