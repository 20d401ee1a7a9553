from typing import Any, Literal

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from audit.access import Role, requires
from audit.log import Action, record
from candidates.intake import queue
from localisation.sentences import storable
from offers.fetching import offer_of
from recruit.api.applications import ApplicationOut, PhaseName, summary
from recruit.api.explanations import Explanation, Points
from recruit.api.paging import Paged, Window
from scoring.ranking.arrivals import arrivals
from scoring.ranking.disclosure import disclose_all
from scoring.ranking.table import SORTS, Filters, Table

router = Router(tags=["Rankings"])


class RankingWindow(Window):
    limit: int = Field(20, ge=1, le=200)
    stage: Literal[PhaseName, "declined", "shortlisted", "set_apart", ""] = ""
    sort: Literal[*SORTS, *(f"-{name}" for name in SORTS), ""] = ""  # type: ignore[valid-type]
    explain: bool = True


class Ranked(Schema):
    rank: int
    score: Points
    sections: dict[str, Points]
    fit: Points | None
    copies_advert: bool
    must_haves: int
    must_haves_met: int
    missing: list[str]
    in_top: bool
    set_apart: bool = Field(description="Below the rest for a knock-out, and not declined")
    failed_knockouts: list[str]
    application: ApplicationOut
    explanation: Explanation | None


class Ranking(Paged[Ranked]):
    method: str
    notice: str = Field(description="Why this is not yet the ranking that the offer asks for")
    sending: bool = Field(description="An upload to the offer has not finished")
    waiting: int = Field(description="Files that have come and are not ranked yet")
    rereading: int = Field(description="Files that an upgrade has left to be read again")


@router.get("/offers/{int:offer_id}/ranking", response=Ranking)
@requires(Role.HIRING_MANAGER)
def get_ranking(request: HttpRequest, offer_id: int, window: Query[RankingWindow]) -> Any:
    offer = offer_of(request, offer_id)
    incoming = arrivals(offer)
    table = Table(offer)
    positions = table.select(Filters(stage=window.stage, sort=window.sort))
    record(request.user, Action.VIEWED, offer_id=offer_id, detail=storable("ranking, by API"))
    items = []
    rows = table.rows(positions[window.slice], with_cvs=window.explain, to_explain=window.explain)
    explained = disclose_all([row.application for row in rows if window.explain], table.query)
    for row in rows:
        shown = explained.get(row.application.pk)
        items.append(
            {
                "rank": row.rank,
                "score": row.summary.total,
                "sections": row.summary.sections,
                "fit": row.summary.fit,
                "copies_advert": row.summary.copies_advert,
                "must_haves": row.summary.must_haves,
                "must_haves_met": row.summary.must_haves_met,
                "missing": row.summary.missing,
                "in_top": row.in_top,
                "set_apart": row.set_apart,
                "failed_knockouts": row.failed_knockouts,
                "application": summary(row.application),
                "explanation": shown and shown.explanation,
            }
        )
    return {
        "count": len(positions),
        "items": items,
        "method": offer.method,
        "notice": table.ranking.notice,
        "sending": incoming.sending,
        "waiting": incoming.waiting,
        "rereading": queue.outdated().count(),
    }
