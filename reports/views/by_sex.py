"""Counts by sex. They are for admins, lead to no person, and each look at them is logged."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from audit.log import Action, record
from candidates.views.navigation import next_url
from candidates.views.viewing import attachment
from localisation.sentences import storable
from reports import spreadsheets, withholding
from reports.cohort import Cohort
from reports.counts_by_sex import count_and_store, current_counts
from reports.impact import compare
from reports.outcomes import offers_by_year
from reports.sexes import GROUPS
from reports.views.fetching import chosen_offer
from scoring.review.exports import CONTENT_TYPES


@requires(Role.ADMIN)
def impact(request: HttpRequest) -> HttpResponse:
    return render(request, "reports/impact.html", _impact(request, Action.VIEWED))


@requires(Role.ADMIN)
def impact_spreadsheet(request: HttpRequest) -> HttpResponseBase:
    found = _impact(request, Action.EXPORTED)
    sheet = spreadsheets.of_comparisons(found["comparisons"])
    data = spreadsheets.workbook(found["subject"], [sheet])
    return attachment(data, "impact-ratios.xlsx", CONTENT_TYPES["xlsx"])


@requires(Role.ADMIN)
def register(request: HttpRequest) -> HttpResponse:
    counts = current_counts()
    record(request.user, Action.VIEWED, detail=storable("recruitment register"))
    context = {"years": counts.register, "groups": GROUPS.values(), "taken_at": counts.taken_at}
    return render(request, "reports/register.html", context)


@requires(Role.ADMIN)
def register_spreadsheet(request: HttpRequest) -> HttpResponseBase:
    counts = current_counts()
    record(request.user, Action.EXPORTED, detail=storable("recruitment register"))
    data = spreadsheets.register_workbook(counts.register, counts.taken_at)
    return attachment(data, "recruitment-register.xlsx", CONTENT_TYPES["xlsx"])


@requires(Role.ADMIN)
@require_POST
def count_again(request: HttpRequest) -> HttpResponse:
    count_and_store()
    return redirect(next_url(request, "reports:impact"))


def _impact(request: HttpRequest, action: Action) -> dict[str, Any]:
    """For one offer or for a year's. Free dates would let two periods be subtracted."""
    offer, counts = chosen_offer(request), current_counts()
    by_year = {str(year): ids for year, ids in offers_by_year().items()}
    years = sorted(by_year, reverse=True) or [str(timezone.localdate().year)]
    year = asked if (asked := request.GET.get("year")) in years else years[0]
    ids = [offer.pk] if offer else by_year.get(year, [])
    outcomes = [counts.outcomes[pk] for pk in ids if pk in counts.outcomes]
    record(
        request.user, action, offer_id=offer.pk if offer else None, detail=storable("impact ratios")
    )
    return {
        "offer": offer,
        "cohort": Cohort(offer),
        "years": years,
        "year": year,
        "subject": str(offer or _("Offers created in %(year)s") % {"year": year}),
        "applications": sum(one.total() for one in outcomes),
        "comparisons": compare(outcomes),
        "taken_at": counts.taken_at,
        "smallest_group": withholding.SMALLEST_GROUP,
        "smallest_count": withholding.SMALLEST_COUNT,
    }
