"""The reports whose figures open the people behind them."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from audit.access import Role, requires
from audit.log import Action, record, record_each
from candidates.models import Application
from candidates.views.viewing import attachment
from localisation.sentences import storable
from reports import funnel, ranking_check, reasons, spreadsheets, time_to_hire
from reports.cohort import Cohort, PeriodForm, usual_periods
from reports.figures import Chart, Figure, figures_of
from reports.views.fetching import chosen_offer
from scoring.ranking.disclosure import shown_text
from scoring.ranking.reasons import reason_label
from scoring.review.exports import CONTENT_TYPES

PAGE_SIZE = 25
HIRES_LISTED = 10
# By the word that the keys of their figures start with.
CHARTS: dict[str, Callable[[Cohort], list[Chart]]] = {
    "funnel": funnel.charts,
    "time": time_to_hire.charts,
    "reason": reasons.charts,
    "rank": ranking_check.charts,
}


class ListedApplication(NamedTuple):
    application: Application
    rank: ranking_check.Rank | None

    @property
    def reason(self) -> str:
        return shown_text(self.application, reason_label(self.application.decline_reason))


@requires(Role.RECRUITER)
def overview(request: HttpRequest) -> HttpResponse:
    cohort, context = _cohort(request)
    charts = [*funnel.charts(cohort), *time_to_hire.charts(cohort), *reasons.charts(cohort)]
    return render(request, "reports/overview.html", {**context, "charts": charts})


@requires(Role.RECRUITER)
def ranking(request: HttpRequest) -> HttpResponse:
    cohort, context = _cohort(request)
    check = ranking_check.check_ranking(cohort)
    hires = _listed(request, _newest_first(cohort, check.far_below)[:HIRES_LISTED], check.ranks)
    return render(request, "reports/ranking.html", {**context, "check": check, "people": hires})


@requires(Role.RECRUITER)
def people(request: HttpRequest) -> HttpResponse:
    cohort, context = _cohort(request)
    key = request.GET.get("figure", "")
    kind, ranks = key.partition("-")[0], {}
    if kind == "rank":
        check = ranking_check.check_ranking(cohort)
        charts, ranks = [check.chart], check.ranks
    else:
        charts = CHARTS[kind](cohort) if kind in CHARTS else []
    context |= {"kind": kind}
    if figure := next((one for one in figures_of(charts) if one.key == key), None):
        page = Paginator(range(figure.count), PAGE_SIZE).get_page(request.GET.get("page"))
        start = (page.number - 1) * PAGE_SIZE
        ids = _newest_first(cohort, figure)[start : start + PAGE_SIZE]
        context |= {"figure": figure, "page": page, "people": _listed(request, ids, ranks)}
    return render(request, "reports/people.html", context)


@requires(Role.RECRUITER)
def spreadsheet(request: HttpRequest) -> HttpResponseBase:
    cohort, _context = _cohort(request)
    sheets = [spreadsheets.of_chart(chart) for make in CHARTS.values() for chart in make(cohort)]
    offers = cohort.offer or _("All offers")
    data = spreadsheets.workbook(f"{offers}. {cohort}", sheets)
    offer_id = cohort.offer.pk if cohort.offer else None
    record(request.user, Action.EXPORTED, offer_id=offer_id, detail=storable("report"))
    return attachment(data, "hiring-report.xlsx", CONTENT_TYPES["xlsx"])


def _cohort(request: HttpRequest) -> tuple[Cohort, dict[str, Any]]:
    offer, form = chosen_offer(request), PeriodForm(request.GET)
    cohort = Cohort(offer, **form.cleaned_data) if form.is_valid() else Cohort(offer)
    return cohort, {"offer": offer, "cohort": cohort, "form": form, "periods": usual_periods(offer)}


def _newest_first(cohort: Cohort, figure: Figure) -> QuerySet[Application, int]:
    return cohort.applications.filter(figure.who).order_by("-pk").values_list("pk", flat=True)


def _listed(
    request: HttpRequest, ids: Iterable[int], ranks: dict[int, ranking_check.Rank]
) -> list[ListedApplication]:
    rows = Application.objects.filter(pk__in=list(ids)).select_related("offer", "candidate")
    applications = list(rows.order_by("-pk"))
    viewed = {one.candidate_id for one in applications}
    record_each(request.user, Action.VIEWED, viewed, detail=storable("listed in a report"))
    return [ListedApplication(one, ranks.get(one.pk)) for one in applications]
