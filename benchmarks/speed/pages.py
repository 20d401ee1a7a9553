"""Every page and API call, once warm, at the 95th percentile. The offer is the largest."""

import logging
import textwrap
from collections.abc import Callable
from functools import partial
from random import Random

from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.urls import resolve

from benchmarks.speed import visits
from benchmarks.speed.figures import Time, percentile, report, timed
from benchmarks.speed.filling import finish_text_runs
from benchmarks.speed.visits import Ask
from offers.models import Offer
from tests.privacy.routes import all_routes, populate

TARGET, SLIDER_TARGET, BULK_TARGET = 0.15, 0.1, 1.0
UNDER_BLIND_REVIEW = ("ranking", "application", "compare four", "API ranking")


def measure(client: Client, ask: Callable[[], Ask], runs: int) -> tuple[Time, str]:
    """With a remark on the queries that one request makes."""
    visits.send(client, ask())
    finish_text_runs()
    took = percentile([timed(visits.send, client, ask()) for _ in range(runs)], 95)
    last, queries = ask(), []
    with connection.execute_wrapper(lambda run, *query: queries.append(query) or run(*query)):
        visits.send(client, last)
    return took, f"{len(queries)} queries"


def everything(client: Client, offer: Offer) -> dict[str, Callable[[], Ask]]:
    """The usual visits, and then every other route that answers a GET, so that none is missed."""
    ids = populate(offer, User.objects.get(username="admin"))
    fixed = visits.elsewhere() | visits.in_admin() | visits.on_one_person(client, ids)
    fixed |= visits.on_a_pdf(offer)
    asks = {name: partial(Ask, *ask) for name, ask in fixed.items()}
    asks |= visits.on_offer(offer, Random(0))
    asks["offer saved"] = partial(visits.offer_form_sent, client, offer.pk)
    visited = {(ask().method.upper(), resolve(ask().path).route) for ask in asks.values()}
    left = []
    logging.getLogger("django.request").setLevel(logging.ERROR)
    for route in all_routes():
        address = route.address(ids)
        pattern = resolve(address).route
        if (route.method or "GET", pattern) in visited:
            continue
        if route.method in (None, "GET") and client.get(address).status_code == 200:
            asks[f"/{route.pattern}"] = partial(Ask, address)
        elif route.method or not any(pattern == seen for _, seen in visited):
            left.append(f"{route.method or ''} /{route.pattern}".strip())
    print(textwrap.indent(textwrap.fill(f"Not timed here: {', '.join(left)}", 120), "  "))
    return asks


def run(stack, size, quick, *only: str) -> None:
    client, runs, offer = visits.signed_in(), 3 if quick else 21, Offer.objects.earliest("pk")
    asks, refused = everything(client, offer), list[str]()
    plain = "password form", measure(client, partial(Ask, visits.url("password_change")), runs)[0]

    def is_wanted(name: str) -> bool:
        return not only or any(part in name for part in only)

    def time_one(name: str, ask: Callable[[], Ask]) -> None:
        if not is_wanted(name):
            return
        target = SLIDER_TARGET if name == "slider" else TARGET
        try:
            took, note = measure(client, ask, runs)
        except AssertionError as refusal:  # the rest are still worth timing
            refused.append(f"{name}: {refusal}")
        else:
            report(name, took, plain, target=target, note=note)

    for name, ask in asks.items():
        time_one(name, ask)
    Offer.objects.update(blind=True)
    for name in UNDER_BLIND_REVIEW:
        time_one(f"{name}, blind", asks[name])
    if is_wanted("decision on everyone"):
        _decide_on_everyone(client, offer)
    assert not refused, refused


def _decide_on_everyone(client: Client, offer: Offer) -> None:
    seen = dict(offer.applications.values_list("pk", "version"))
    form = {
        "applications": ",".join(map(str, seen)),
        "versions": ",".join(map(str, seen.values())),
        "decision": "decline",
        "reason": "The post is filled",
    }
    ask = Ask(visits.url("scoring:decide", offer.pk), form, "post", visits.HTMX)
    report("decision on everyone", timed(visits.send, client, ask), target=BULK_TARGET)
