"""Every page, a slider move, a decision and the API, on a large installation.

python -m benchmarks.pages [--pool N] [--applicants N] [--folder KEEP_HERE]

Requests go through the whole of Django in this process, on SQLite. The pool repeats as many
different CVs as there are applicants, and twenty offers are open.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from copy import copy
from importlib import import_module
from random import Random
from typing import Any

import numpy as np

from benchmarks import generate

PAGE_TARGET_MS, SLIDER_TARGET_MS = 150, 100
OTHER_OFFERS, THEIR_APPLICANTS = 19, 300
HTMX = {"HX-Request": "true"}


def build(pool: int, applicants: int) -> None:
    from django.contrib.auth.models import User

    from candidates import profiles
    from candidates.models import Application, Candidate, Phase, Profile
    from offers.models import Offer
    from scoring.index import refresh_snapshot

    User.objects.create_superuser("benchmark")
    for spec in generate.offers(1 + OTHER_OFFERS):
        offer = Offer()
        offer.spec = spec
        offer.save()
    large, *others = Offer.objects.order_by("pk")
    ids = profiles.add_many(generate.documents(applicants), large)
    Profile.objects.filter(pk__in=ids[::20]).update(flagged=True)
    # With some contacted, the ranking has its "like the selected" column too.
    contacted = large.applications.filter(candidate__in=ids[-10:])
    contacted.update(phase=Phase.CONTACTED, furthest_phase=Phase.CONTACTED)
    originals = list(Profile.objects.select_related("candidate"))
    while batch := originals[: pool - len(ids)]:
        people = Candidate.objects.bulk_create(
            Candidate(name=one.candidate.name, search_name=one.candidate.search_name)
            for one in batch
        )
        copies = [copy(one) for one in batch]
        for person, profile in zip(people, copies, strict=True):
            profile.candidate = person
        profiles.save_all(copies)
        ids += [person.pk for person in people]
    random = Random(0)
    Application.objects.bulk_create(
        Application(offer=offer, candidate_id=pk)
        for offer in others
        for pk in random.sample(ids, min(THEIR_APPLICANTS, len(ids)))
    )
    refresh_snapshot(always=True)


def requests() -> dict[str, Callable[[], Any]]:
    from django.contrib.auth.models import User
    from django.test import Client
    from django.urls import reverse

    from audit.tokens import issue
    from offers.models import Offer
    from offers.weights import GROUPS, SECTIONS
    from scoring.history import rerank
    from scoring.similarity import computing
    from scoring.similarity.selected import like_the_selected

    user = User.objects.get()
    client = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {issue(user, '')}"})
    client.force_login(user)
    rerank(Offer.objects.all())
    offer = Offer.objects.earliest("pk")
    like_the_selected(offer, [])
    while run := computing.waiting_runs().first():
        computing.advance(run.pk)
    applications = list(offer.applications.all()[:200])
    random = Random(0)

    def url(name: str, pk: int = offer.pk) -> str:
        return reverse(f"scoring:{name}", args=[pk])

    def anyone() -> Any:
        return random.choice(applications)

    def slide() -> Any:
        weights = {name: random.randint(1, 100) for name in (*SECTIONS, *GROUPS)}
        return client.get(url("ranking"), weights, headers=HTMX)

    def decide() -> Any:
        one = anyone()
        one.refresh_from_db()
        form = {"applications": one.pk, "versions": one.version}
        form["decision"] = "new" if one.phase else "analyzed"
        return client.post(url("decide"), form, headers=HTMX)

    def compare() -> Any:
        ids = ",".join(str(one.pk) for one in random.sample(applications, 4))
        return client.get(url("compare"), {"ids": ids})

    facts = {"technology": "Java", "years": 3, "language": "English", "degree": 3}
    return {
        "home": lambda: client.get(reverse("home")),
        "ranking": lambda: client.get(url("ranking")),
        "ranking, searched": lambda: client.get(url("ranking"), {"q": "java", "page": 2}),
        "slider": slide,
        "opened row": lambda: client.get(url("explanation", anyone().pk)),
        "application": lambda: client.get(url("application", anyone().pk)),
        "decision": decide,
        "compare four": compare,
        "pool picture": lambda: client.get(url("picture")),
        "review": lambda: client.get(url("review")),
        "shortlist": lambda: client.get(url("shortlist")),
        "pool ranked": lambda: client.get(url("offer_pool")),
        "best offers": lambda: client.get(url("best_offers", anyone().candidate_id)),
        "pool": lambda: client.get(reverse("scoring:pool")),
        "pool, by words": lambda: client.get(reverse("scoring:pool"), {"text": "ana"}),
        "pool, by facts": lambda: client.get(reverse("scoring:pool"), facts),
        "candidate": lambda: client.get(reverse("candidates:detail", args=[anyone().candidate_id])),
        "API offers": lambda: client.get("/api/offers"),
        "API candidates": lambda: client.get("/api/candidates"),
        "API ranking": lambda: client.get(f"/api/offers/{offer.pk}/ranking"),
        "API application": lambda: client.get(f"/api/applications/{anyone().pk}"),
    }


def measure(request: Callable[[], Any], runs: int) -> tuple[float, float]:
    """The 95th percentile of wall-clock and of processor time, in milliseconds, once warm."""
    times = []
    for _ in range(runs + 1):
        started = np.array([time.perf_counter(), time.process_time()])
        response = request()
        times.append(np.array([time.perf_counter(), time.process_time()]) - started)
        assert response.status_code == 200, response.status_code
    wall, processor = 1000 * np.percentile(times[1:], 95, axis=0)
    return wall, processor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pool", type=int, default=100_000)
    parser.add_argument("--applicants", type=int, default=5_000)
    parser.add_argument("--runs", type=int, default=40)
    parser.add_argument("--blind", action="store_true", help="put the offers under blind review")
    parser.add_argument("--folder", help="keep the installation here, and use it again")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(RECRUIT_DATA=options.folder or scratch, DATABASE_URL="", REDIS_URL="")
        import_module("recruit.wsgi")  # starts as the web server does
        from django.core.management import call_command

        from offers.models import Offer

        call_command("migrate", verbosity=0)
        if not Offer.objects.exists():
            build(options.pool, options.applicants)
        Offer.objects.update(blind=options.blind)
        print(f"{'95th percentile, ms':20}{'wall':>8}{'CPU':>8}{'target':>8}")
        for name, request in requests().items():
            wall, processor = measure(request, options.runs)
            target = SLIDER_TARGET_MS if name == "slider" else PAGE_TARGET_MS
            print(f"{name:20}{wall:8.0f}{processor:8.0f}{target:8}", flush=True)


if __name__ == "__main__":
    main()
