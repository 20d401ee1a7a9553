"""Selection and scoring rates by sex, each divided by the higher rate to give its impact ratio."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from candidates.models import Sex
from reports.outcomes import Outcomes, added_up
from reports.sexes import GROUPS
from reports.withholding import APPLIED, MEASURES, SMALLEST_COUNT, by_sex, shown_measures

FOUR_FIFTHS = 0.8
TITLES = {
    "scored": gettext_lazy("Scoring rate: above the median score"),
    "contacted": gettext_lazy("Selection rate: contacted"),
    "interviewed": gettext_lazy("Selection rate: interviewed"),
    "hired": gettext_lazy("Selection rate: hired"),
}
COMPARED = (Sex.FEMALE.value, Sex.MALE.value)


class Rate(NamedTuple):
    group: str
    applicants: int
    chosen: int
    ratio: float | None

    @property
    def percent(self) -> float:
        return 100 * self.chosen / self.applicants

    @property
    def is_low(self) -> bool:
        return self.ratio is not None and self.ratio < FOUR_FIFTHS


@dataclass
class ImpactRatios:
    title: str
    rates: list[Rate] = field(default_factory=list)  # empty when withheld
    low_group: str = ""  # when withheld, a group that is below four-fifths all the same


def compare(offers: list[Outcomes]) -> list[ImpactRatios]:
    """Empty where even the numbers of applicants must be withheld."""
    shown, total = shown_measures(offers), added_up(offers)
    if APPLIED not in shown:
        return []
    applied = by_sex(total, MEASURES[APPLIED])
    return [
        ImpactRatios(str(title), _rates(applied, by_sex(total, MEASURES[measure])))
        if measure in shown
        else ImpactRatios(
            str(title), low_group=_low_group(applied, by_sex(total, MEASURES[measure]))
        )
        for measure, title in TITLES.items()
    ]


def _rates(applied: Counter[str], chosen: Counter[str]) -> list[Rate]:
    rates = {sex: Fraction(chosen[sex], applied[sex]) for sex in COMPARED}  # 0.8 must be exact
    highest = max(rates.values())
    ratios = {sex: float(rate / highest) for sex, rate in rates.items() if highest}
    return [
        Rate(str(group), applied[sex], chosen[sex], ratios.get(sex))
        for sex, group in GROUPS.items()
        if applied[sex]
    ]


def _low_group(applied: Counter[str], chosen: Counter[str]) -> str:
    """Withholding must not hide the worst case, in which hardly anyone of one sex is chosen.

    The answer is the same for every count too small to show, so it does not tell which it is.
    """
    few, many = sorted(COMPARED, key=chosen.__getitem__)
    at_most, both = SMALLEST_COUNT - 1, chosen[few] + chosen[many]
    if chosen[few] > at_most or both < 2 * SMALLEST_COUNT:
        return ""
    at_best = at_most / applied[few] / ((both - at_most) / applied[many])
    return str(GROUPS[few]) if at_best < FOUR_FIFTHS else ""
