"""The recruitment register of Portugal's Código do Trabalho, article 32: yearly counts by sex.

People on file are counted afresh, so corrections, merges and undone moves show. When someone is
erased or an offer is deleted, what they counted for is added to rows that hold only numbers.
"""

from collections import Counter
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone

from candidates.models import Application, Phase, Source
from offers.models import Offer
from reports.models import RegisterCount
from reports.sexes import GROUPS, REST, sexes_of
from reports.steps import STEP

YEARS_KEPT = 5  # whole ones, beside the current year
ADVERTS = "adverts"
ITEMS = {
    "invited": "a) Invited from the talent pool",
    ADVERTS: "b) Adverts published",
    "applied": "c) Applications",
    "interviewed": "d) Interviewed",
    "offered": "e) Offered a post",
    "hired": "f) Hired",
}
_PHASES = {
    "applied": Phase.NEW,
    "interviewed": Phase.INTERVIEWED,
    "offered": Phase.OFFERED,
    "hired": Phase.HIRED,
}

Counts = Counter[tuple[int, str, str]]  # by year, item and sex


class Line(NamedTuple):
    label: str
    total: int
    by_sex: list[int]  # in the order of GROUPS; empty for adverts


def count_register() -> Counts:
    counts = _of_applications(Application.objects.all()) + _of_adverts(Offer.objects.all())
    for row in RegisterCount.objects.all():
        counts[row.year, row.item, row.sex] += row.count
    return counts


def lines_by_year(counts: Counts) -> dict[int, list[Line]]:
    """The current year, and each kept one in which anything happened."""
    years = {year for year, _, _ in counts if year >= _first_year()} | {timezone.localdate().year}

    def line(year: int, item: str) -> Line:
        by_sex = [counts[year, item, sex] for sex in GROUPS]
        return Line(ITEMS[item], sum(by_sex), [] if item == ADVERTS else by_sex)

    return {year: [line(year, item) for item in ITEMS] for year in sorted(years, reverse=True)}


def keep_counts(applications: QuerySet[Application]) -> None:
    """Call it in the transaction that deletes them, under the pool's lock."""
    _add(_of_applications(applications))


def keep_counts_of_offer(instance: Offer, **_: Any) -> None:
    keep_counts(instance.applications.all())
    _add(_of_adverts(Offer.objects.filter(pk=instance.pk)))


def drop_old_years() -> None:
    RegisterCount.objects.filter(year__lt=_first_year()).delete()


def _first_year() -> int:
    return timezone.localdate().year - YEARS_KEPT


def _of_applications(applications: QuerySet[Application]) -> Counts:
    real = applications.filter(offer__sample=False, candidate__sample=False)
    sexes, zone = sexes_of(real), timezone.get_current_timezone()
    alike = Counter(
        (received.astimezone(zone).year, sexes.get(person, REST), source, step)
        for person, received, source, step in real.values_list(
            "candidate", "created_at", "source", STEP
        )
    )
    counts: Counts = Counter()
    for (year, sex, source, step), count in alike.items():
        if source == Source.POOL and step >= Phase.CONTACTED:
            counts[year, "invited", sex] += count
        for item, phase in _PHASES.items():
            if step >= phase:
                counts[year, item, sex] += count
    return counts


def _of_adverts(offers: QuerySet[Offer]) -> Counts:
    published = offers.filter(sample=False).values_list("published_at", flat=True)
    return Counter((timezone.localdate(at).year, ADVERTS, REST) for at in published if at)


def _add(counts: Counts) -> None:
    for (year, item, sex), count in counts.items():
        row, _ = RegisterCount.objects.get_or_create(year=year, item=item, sex=sex)
        RegisterCount.objects.filter(pk=row.pk).update(count=F("count") + count)
