"""Which counts by sex may be shown.

The other reports name who was contacted, interviewed and hired. So a count gives people's sex away
if it, or the difference between it and any other count that is shown, is of a few people or of one
sex alone.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from candidates.models import Phase, Sex
from reports.outcomes import Measure, Outcomes, added_up

SMALLEST_GROUP = 5  # applicants of each sex
SMALLEST_COUNT = 3  # of each sex, with an outcome or without it

NOBODY, APPLIED = "nobody", "applied"
# Those of the impact ratios. Where two cannot both be shown, the earlier one is.
MEASURES: dict[str, Measure] = {
    NOBODY: lambda _: False,
    APPLIED: lambda _: True,
    "scored": lambda one: one.above_median,
    "contacted": lambda one: one.step >= Phase.CONTACTED,
    "interviewed": lambda one: one.step >= Phase.INTERVIEWED,
    "hired": lambda one: one.step == Phase.HIRED,
}

Key = TypeVar("Key")
Page = tuple[Outcomes, list[str]]  # of impact ratios: whom it is about, and the measures shown


def by_sex(outcomes: Outcomes, measure: Measure, other: Measure = MEASURES[NOBODY]) -> Counter[str]:
    """Those whom one of the two measures counts, and the other does not."""
    counts: Counter[str] = Counter()
    for outcome, count in outcomes.items():
        if measure(outcome) != other(outcome):
            counts[outcome.sex] += count
    return counts


def shown_measures(offers: list[Outcomes]) -> list[str]:
    """For the sum of these offers. Each has a page of its own, which could be subtracted."""
    total = added_up(offers)
    pages = [_page([one]) for one in offers] if len(offers) > 1 else []
    applied = by_sex(total, MEASURES[APPLIED])
    shown = [NOBODY]
    if min(applied[Sex.FEMALE], applied[Sex.MALE]) < SMALLEST_GROUP:
        return shown

    def hides_enough(name: str, other: str) -> bool:
        rest = added_up(one for one, own in pages if not {name, other}.issubset(own))
        both = MEASURES[name], MEASURES[other]
        return all(_is_mixed(by_sex(part, *both)) for part in (total, rest))

    for name, measure in list(MEASURES.items())[1:]:
        if _stands_apart(measure, pages) and all(hides_enough(name, other) for other in shown):
            shown.append(name)
        elif name == APPLIED:
            break
    return shown


def shown_beside_ratios(
    measures: Mapping[Key, Measure], years: Sequence[list[Outcomes]], erased: Outcomes
) -> set[Key]:
    """Which further figures may be shown, the earlier ones first.

    They count the `erased`, who are on no page, and the offers of `years`. Each offer, and each
    year of them, has a page of impact ratios that could be subtracted.
    """
    offers = [one for year in years for one in year]
    total = added_up([erased, *offers])
    divisions = [
        [(erased, [NOBODY]), *map(_page, groups)] for groups in (years, [[one] for one in offers])
    ]
    shown: dict[Key, Measure] = {}
    for key, measure in measures.items():
        others = MEASURES[NOBODY], *shown.values()
        is_mixed = all(_is_mixed(by_sex(total, measure, other)) for other in others)
        if is_mixed and all(_stands_apart(measure, pages) for pages in divisions):
            shown[key] = measure
    return set(shown)


def _page(offers: list[Outcomes]) -> Page:
    return added_up(offers), shown_measures(offers)


def _stands_apart(measure: Measure, pages: Iterable[Page]) -> bool:
    """Whether enough people are left, whichever figure of each page is taken from the sum."""
    fewest: Counter[str] = Counter()
    is_known = True  # the pages' own figures add up to it
    for outcomes, shown in pages:
        left = [by_sex(outcomes, measure, MEASURES[other]) for other in shown]
        is_known &= any(one[Sex.FEMALE] + one[Sex.MALE] == 0 for one in left)
        fewest.update({sex: min(one[sex] for one in left) for sex in (Sex.FEMALE, Sex.MALE)})
    return is_known or min(fewest.values()) >= SMALLEST_COUNT


def _is_mixed(counts: Counter[str]) -> bool:
    women, men = counts[Sex.FEMALE], counts[Sex.MALE]
    return women + men == 0 or min(women, men) >= SMALLEST_COUNT
