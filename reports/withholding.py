"""Which counts by sex may be shown.

The other reports name who was contacted, interviewed and hired. So a count gives people's sex away
if it, or the difference between it and any other count that is shown, is of a few people or of one
sex alone.
"""

from collections import Counter
from collections.abc import Callable, Iterable

from candidates.models import Phase, Sex
from reports.outcomes import Outcome, Outcomes

SMALLEST_GROUP = 5  # applicants of each sex
SMALLEST_COUNT = 3  # of each sex, with an outcome or without it

NOBODY, APPLIED = "nobody", "applied"
# Where two cannot both be shown, the earlier one is.
MEASURES: dict[str, Callable[[Outcome], bool]] = {
    NOBODY: lambda _: False,
    APPLIED: lambda _: True,
    "scored": lambda one: one.above_median,
    "contacted": lambda one: one.step >= Phase.CONTACTED,
    "interviewed": lambda one: one.step >= Phase.INTERVIEWED,
    "hired": lambda one: one.step == Phase.HIRED,
}


def added_up(parts: Iterable[Outcomes]) -> Outcomes:
    total: Outcomes = Counter()
    for part in parts:
        total.update(part)
    return total


def by_sex(outcomes: Outcomes, measure: str, other: str = NOBODY) -> Counter[str]:
    """Those whom one of the two measures counts, and the other does not."""
    counts: Counter[str] = Counter()
    first, second = MEASURES[measure], MEASURES[other]
    for outcome, count in outcomes.items():
        if first(outcome) != second(outcome):
            counts[outcome.sex] += count
    return counts


def shown_measures(offers: list[Outcomes]) -> list[str]:
    """For the sum of these offers. Each has a page of its own, which could be subtracted."""
    total = added_up(offers)
    alone = [shown_measures([one]) for one in offers] if len(offers) > 1 else []
    applied = by_sex(total, APPLIED)
    shown = [NOBODY]
    if min(applied[Sex.FEMALE], applied[Sex.MALE]) < SMALLEST_GROUP:
        return shown

    def hides_enough(measure: str, other: str) -> bool:
        both = {measure, other}
        rest = (one for one, own in zip(offers, alone, strict=False) if not both.issubset(own))
        return all(_is_mixed(by_sex(part, measure, other)) for part in (total, added_up(rest)))

    for measure in list(MEASURES)[1:]:
        is_apart = _stands_apart(measure, zip(offers, alone, strict=False))
        if is_apart and all(hides_enough(measure, other) for other in shown):
            shown.append(measure)
        elif measure == APPLIED:
            break
    return shown


def _stands_apart(measure: str, offers: Iterable[tuple[Outcomes, list[str]]]) -> bool:
    """Whether enough people are left, whichever figure of each offer is taken from the sum."""
    fewest: Counter[str] = Counter()
    is_known = True  # the offers' own figures add up to it
    for outcomes, shown in offers:
        left = [by_sex(outcomes, measure, other) for other in shown]
        is_known &= any(one[Sex.FEMALE] + one[Sex.MALE] == 0 for one in left)
        fewest.update({sex: min(one[sex] for one in left) for sex in (Sex.FEMALE, Sex.MALE)})
    return is_known or min(fewest.values()) >= SMALLEST_COUNT


def _is_mixed(counts: Counter[str]) -> bool:
    women, men = counts[Sex.FEMALE], counts[Sex.MALE]
    return women + men == 0 or min(women, men) >= SMALLEST_COUNT
