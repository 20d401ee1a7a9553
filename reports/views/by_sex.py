"""Counts by sex. They are for admins, lead to no person, and each look at them is logged."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from audit.log import Action, record
from candidates.views.navigation import next_url
from candidates.views.viewing import attachment
from offers.models import Offer
from reports import spreadsheets, withholding
from reports.census import current_census, take_census
from reports.impact import compare
from reports.register import lines_by_year
from reports.scope import Scope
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
    """The law wants exact counts, however small, so they are shown only when asked for."""
    census, by_sex = current_census(), "by_sex" in request.GET
    if by_sex:
        record(request.user, Action.VIEWED, detail="recruitment register, by sex")
    context = {
        "years": lines_by_year(census.register),
        "groups": list(GROUPS.values()) if by_sex else [],
        "taken_at": census.taken_at,
    }
    return render(request, "reports/register.html", context)


@requires(Role.ADMIN)
def register_spreadsheet(request: HttpRequest) -> HttpResponseBase:
    census = current_census()
    subject = f"Código do Trabalho, article 32. Counted {timezone.localtime(census.taken_at):%F %R}"
    sheet = spreadsheets.of_register(lines_by_year(census.register))
    record(request.user, Action.EXPORTED, detail="recruitment register, by sex")
    data = spreadsheets.workbook(subject, [sheet])
    return attachment(data, "recruitment-register.xlsx", CONTENT_TYPES["xlsx"])


@requires(Role.ADMIN)
@require_POST
def count_again(request: HttpRequest) -> HttpResponse:
    take_census()
    return redirect(next_url(request, "reports:impact"))


def _impact(request: HttpRequest, action: Action) -> dict[str, Any]:
    """For one offer or for a year's. Free dates would let two periods be subtracted."""
    offer, census = chosen_offer(request), current_census()
    by_year = defaultdict(list)
    for pk, created_at in Offer.objects.filter(sample=False).values_list("pk", "created_at"):
        by_year[str(timezone.localdate(created_at).year)].append(pk)
    years = sorted(by_year, reverse=True) or [str(timezone.localdate().year)]
    year = asked if (asked := request.GET.get("year")) in years else years[0]
    ids = [offer.pk] if offer else by_year[year]
    outcomes = [census.outcomes[pk] for pk in ids if pk in census.outcomes]
    record(request.user, action, offer_id=offer.pk if offer else None, detail="impact ratios")
    return {
        "offer": offer,
        "scope": Scope(offer),
        "years": years,
        "year": year,
        "subject": str(offer or f"Offers created in {year}"),
        "applications": sum(one.total() for one in outcomes),
        "comparisons": compare(outcomes),
        "taken_at": census.taken_at,
        "smallest_group": withholding.SMALLEST_GROUP,
        "smallest_count": withholding.SMALLEST_COUNT,
    }
