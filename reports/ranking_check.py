"""Where the ranking had put the people whom the team went on to interview or hire.

A rank is the one stored with the move, so later edits to the offer cannot flatter it.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from candidates.models import Phase
from localisation.sentences import number
from offers.models import Offer
from reports.cohort import Cohort
from reports.figures import Chart, ChartRow, Figure, among, percent
from reports.steps import HIRED, reached
from scoring.models import Decision
from scoring.ranking.columns import integer_rows

FEWEST_TO_JUDGE = 5
FAR_BELOW = 4  # times the size of the offer's top
# Each band ends at this share of the applicants.
BANDS = {
    0.1: gettext_lazy("Top tenth"),
    0.25: gettext_lazy("Rest of the top quarter"),
    0.5: gettext_lazy("Second quarter"),
    1: gettext_lazy("Lower half"),
}


class Rank(NamedTuple):
    position: int
    out_of: int

    @property
    def share_above(self) -> float:
        return (self.position - 1) / self.out_of


@dataclass
class RankingCheck:
    chart: Chart
    verdict: str
    ranks: dict[int, Rank]  # by application
    far_below: Figure


def check_ranking(cohort: Cohort) -> RankingCheck:
    ranks = _ranks(cohort)
    hires = dict(cohort.applications.filter(HIRED).values_list("pk", "offer"))
    rows, start = [], 0.0
    for order, (end, label) in enumerate(BANDS.items()):
        ids = [pk for pk, one in ranks.items() if start <= one.share_above < end]
        hired = [pk for pk in ids if pk in hires]
        figures = [
            _figure(f"interviewed-{order}", _("%(band)s: interviewed") % {"band": label}, ids),
            _figure(f"hired-{order}", _("%(band)s: hired") % {"band": label}, hired),
        ]
        rows.append(ChartRow(str(label), figures))
        start = end
    offers = Offer.objects.filter(pk__in=set(hires.values())).values_list(
        "pk", "limit", "profile__limit"
    )
    tops = {pk: own or usual for pk, own, usual in offers}
    low = [pk for pk, offer in hires.items() if pk in ranks and _is_far(ranks[pk], tops[offer])]
    far_below = _figure("far", _("Hired from far below"), low)
    high = [pk for pk, one in ranks.items() if one.share_above < 0.25]
    headlines = [
        (number(len(ranks)), _figure("all", _("Interviewed or hired"), list(ranks))),
        (percent(len(high), len(ranks)), _figure("high", _("From the top quarter"), high)),
        (number(len(low)), far_below),
    ]
    explanation = _(
        "Their place among their offer's applicants on the day that they were moved on."
    )
    chart = Chart(
        _("Where they stood"),
        [pgettext("applications", "Interviewed"), pgettext("applications", "Hired")],
        rows,
        explanation,
        headlines,
    )
    return RankingCheck(chart, _verdict(list(ranks.values()), len(high)), ranks, far_below)


def charts(cohort: Cohort) -> list[Chart]:
    return [check_ranking(cohort).chart]


def _figure(key: str, title: str, ids: list[int]) -> Figure:
    return Figure(f"rank-{key}", title, len(ids), among(ids))


def _ranks(cohort: Cohort) -> dict[int, Rank]:
    moves = Decision.objects.filter(
        Q(phase__gte=Phase.INTERVIEWED, declined=False, undone_at=None, out_of__isnull=False),
        application__in=cohort.applications.filter(reached(Phase.INTERVIEWED)),
    )
    rows = integer_rows(moves.order_by().values_list("pk", "application", "rank", "out_of"), 4)
    latest_first = sorted(rows.tolist(), reverse=True)  # so that each one's first move stands
    return {pk: Rank(rank, out_of) for _move, pk, rank, out_of in latest_first}


def _is_far(one: Rank, top: int) -> bool:
    return one.position > FAR_BELOW * top or (one.position > top and one.share_above >= 0.5)


def _verdict(ranks: list[Rank], high: int) -> str:
    if len(ranks) < FEWEST_TO_JUDGE:
        too_early = _("It is too early to tell: that takes at least %(fewest)d interviews.")
        return too_early % {"fewest": FEWEST_TO_JUDGE}
    chances = [math.ceil(one.out_of / 4) / one.out_of for one in ranks]
    expected, spread = sum(chances), math.sqrt(sum(chance * (1 - chance) for chance in chances))
    shares = {"found": percent(high, len(ranks)), "by_chance": percent(expected, len(ranks))}
    if high > expected + 2 * spread:
        verdict = _(
            "The ranking agrees with your team: %(found)s of those interviewed came from its top "
            "quarter, where picking at random would give %(by_chance)s."
        )
    else:
        verdict = _(
            "The ranking does not clearly agree with your team: %(found)s of those interviewed "
            "came from its top quarter, and picking at random would give %(by_chance)s. Check that "
            "the requirements say what you look for."
        )
    return verdict % shares
