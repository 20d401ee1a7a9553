"""Days from the arrival of an application to its move to Hired."""

import datetime
import statistics

from django.db.models import Min

from candidates.models import Phase
from reports.cohort import Cohort
from reports.figures import Chart, Figure, Row, among
from reports.steps import HIRED
from scoring.models import Decision

BANDS = {
    "Within a week": range(8),
    "8 to 14 days": range(8, 15),
    "15 to 30 days": range(15, 31),
    "31 to 60 days": range(31, 61),
    "Over 60 days": range(61, 10**6),
}


def charts(cohort: Cohort) -> list[Chart]:
    days = _days(cohort)
    chart = Chart("Time to hire", ["Hires"], [], "From the application to the move to Hired.")
    if days:
        for label, band in BANDS.items():
            ids = [pk for pk, taken in days.items() if taken in band]
            title = f"Time to hire: {label.lower()}"
            chart.rows.append(
                Row(label, [Figure(f"time-{band.start}", title, len(ids), among(ids))])
            )
        median = statistics.median(days.values())
        everyone = Figure("time-all", "Median time to hire", len(days), among(days))
        chart.headlines.append(("1 day" if median == 1 else f"{median:g} days", everyone))
    return [chart]


def _days(cohort: Cohort) -> dict[int, int]:
    """By application, to the nearest day."""
    hires = cohort.applications.filter(HIRED)
    received = dict(hires.values_list("pk", "created_at"))
    moves = Decision.objects.filter(
        application__in=hires, phase=Phase.HIRED, declined=False, undone_at=None
    )
    hired = moves.order_by().values_list("application").annotate(Min("made_at"))
    return {
        pk: max(0, round((moment - received[pk]) / datetime.timedelta(days=1)))
        for pk, moment in hired
        if pk in received
    }
