from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.models import Phase
from candidates.views.navigation import is_htmx
from localisation.sentences import storable
from offers.fetching import offer_of
from scoring.ranking.arrivals import arrivals
from scoring.ranking.board import columns
from scoring.ranking.reasons import suggested_reasons
from scoring.ranking.table import Table
from scoring.ranking.verdicts import shown_verdicts
from scoring.review.last_action import last_action
from scoring.views.fetching import chosen_ids


@requires(Role.HIRING_MANAGER)
def board(request: HttpRequest, pk: int) -> HttpResponse:
    offer, user = offer_of(request, pk), user_of(request)
    incoming = arrivals(offer)
    table = Table(offer)
    shown = columns(table, also=chosen_ids(request))
    context = {
        "offer": offer,
        "table": table,
        "columns": shown,
        "verdicts": shown_verdicts(user, [row.application.pk for one in shown for row in one.rows]),
        "arrivals": incoming,
        "last_action": last_action(offer, user),
        "phases": list(Phase),
        "reasons": suggested_reasons(),
    }
    if is_htmx(request):
        return render(request, "scoring/_board.html", context)
    record(request.user, Action.VIEWED, offer_id=offer.pk, detail=storable("board"))
    return render(request, "scoring/board.html", context)
