"""A shortlist for a client, with the explanation of each person on it."""

import numpy as np
from django.contrib.auth.models import User
from msgspec import Struct

from audit.log import Action, record_each
from candidates.people.blind import is_masked, shown_name
from localisation.sentences import storable
from scoring.ranking.disclosure import Shown, disclose_all, latest_title
from scoring.ranking.roster import DECLINED
from scoring.ranking.table import Filters, Positions, RankedRow, Table

LONGEST = 200


class ShortlistedPerson(Struct):
    name: str
    title: str
    row: RankedRow
    shown: Shown


def positions(table: Table, who: str) -> Positions:
    """Those who are "shortlisted", or else the best who have not been declined."""
    if who == "shortlisted":
        return table.select(Filters(stage="shortlisted"))
    return np.flatnonzero(table.stages[: table.contenders] != DECLINED)[: table.offer.top]


def declined_ranks(table: Table, chosen: Positions) -> list[int]:
    """The gaps that declines leave in a list of the best."""
    above = table.stages[: chosen.max(initial=0)]
    return [int(position) + 1 for position in np.flatnonzero(above == DECLINED)]


def usual_choice(table: Table) -> str:
    return "shortlisted" if len(positions(table, "shortlisted")) else "top"


def entries(
    table: Table, chosen: Positions, user: User, *, anonymous: bool
) -> list[ShortlistedPerson]:
    chosen = chosen[:LONGEST]
    found = []
    rows = table.rows(chosen, to_explain=True)
    everyone = disclose_all([row.application for row in rows], table.query, anonymous=anonymous)
    for row in rows:
        application = row.application
        if shown := everyone.get(application.pk):
            title = latest_title(shown.cv, hide=anonymous or is_masked(application))
            name = shown_name(application, anonymous=anonymous)
            found.append(ShortlistedPerson(name, title, row, shown))
    detail = storable("anonymous shortlist") if anonymous else storable("shortlist")
    ids = table.candidate_ids[chosen].tolist()
    record_each(user, Action.EXPORTED, ids, offer_id=table.offer.pk, detail=detail)
    return found
