"""Days from the arrival of an application to its move to Hired."""

import datetime
import math
import statistics

from django.db.models import Min
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from candidates.models import Phase
from localisation.sentences import number
from reports.cohort import Cohort
from reports.figures import Chart, ChartRow, Figure, among
from reports.steps import HIRED
from scoring.models import Decision

BANDS = {
    range(8): gettext_lazy("Within a week"),
    range(8, 15): gettext_lazy("8 to 14 days"),
    range(15, 31): gettext_lazy("15 to 30 days"),
    range(31, 61): gettext_lazy("31 to 60 days"),
    range(61, 10**6): gettext_lazy("Over 60 days"),
}


def charts(cohort: Cohort) -> list[Chart]:
    days = _days(cohort)
    chart = Chart(
        _("Time to hire"), [_("Hires")], [], _("From the application to the move to Hired.")
    )
    if days:
        for band, label in BANDS.items():
            ids = [pk for pk, taken in days.items() if taken in band]
            title = _("Time to hire: %(band)s") % {"band": label}
            chart.rows.append(
                ChartRow(str(label), [Figure(f"time-{band.start}", title, len(ids), among(ids))])
            )
        median = statistics.median(days.values())
        everyone = Figure("time-all", _("Median time to hire"), len(days), among(days))
        length = ngettext("%(days)s day", "%(days)s days", math.ceil(median) if median >= 1 else 0)
        chart.headlines.append((length % {"days": number(median, "g")}, everyone))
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
