"""Every page and API call, once warm, at the 95th percentile. The offer is the largest."""

from collections.abc import Callable
from functools import partial
from random import Random

from django.test import Client

from benchmarks.speed import visits
from benchmarks.speed.figures import Time, percentile, report, timed
from benchmarks.speed.filling import finish_text_runs
from benchmarks.speed.visits import Ask
from offers.models import Offer

TARGET, SLIDER_TARGET, BULK_TARGET = 0.15, 0.1, 1.0
UNDER_BLIND_REVIEW = ("ranking", "application", "compare four", "API ranking")


def measure(client: Client, ask: Callable[[], Ask], runs: int) -> Time:
    visits.send(client, ask())
    finish_text_runs()
    return percentile([timed(visits.send, client, ask()) for _ in range(runs)], 95)


def everything() -> dict[str, Callable[[], Ask]]:
    fixed = visits.elsewhere() | visits.in_admin()
    asks = {name: partial(Ask, *ask) for name, ask in fixed.items()}
    return asks | visits.on_offer(Offer.objects.earliest("pk"), Random(0))


def run(stack, size, quick) -> None:
    client, runs, asks = visits.signed_in(), 5 if quick else 21, everything()
    plain = "password form", measure(client, partial(Ask, visits.url("password_change")), runs)
    for name, ask in asks.items():
        target = SLIDER_TARGET if name == "slider" else TARGET
        report(name, measure(client, ask, runs), plain, target=target)
    Offer.objects.update(blind=True)
    for name in UNDER_BLIND_REVIEW:
        report(f"{name}, blind", measure(client, asks[name], runs), plain, target=TARGET)
    _decide_on_everyone(client, Offer.objects.earliest("pk"))


def _decide_on_everyone(client: Client, offer: Offer) -> None:
    seen = dict(offer.applications.values_list("pk", "version"))
    form = {
        "applications": ",".join(map(str, seen)),
        "versions": ",".join(map(str, seen.values())),
        "decision": "decline",
        "reason": "The post is filled",
    }
    ask = Ask(visits.url("scoring:decide", offer.pk), form, "post", visits.HTMX)
    report(f"decision on {len(seen):,}", timed(visits.send, client, ask), target=BULK_TARGET)
