"""The first ranking after a change, and what beat costs."""

from itertools import count
from random import Random

from celery import current_app
from django.contrib.auth.models import User

from benchmarks.speed import real_size, visits
from benchmarks.speed.engine import keyword_loop
from benchmarks.speed.figures import median, percentile, report, timed
from benchmarks.speed.visits import Ask, url
from candidates.models import Profile
from offers.editing import save_weights
from offers.models import Offer
from offers.weights import SECTIONS, Weights, normalised
from recruit.celery import SECONDS_BETWEEN_RUNS
from scoring.ranking.stored_rankings import rerank
from tests.people import add_many
from vocabulary.store import add_related

PAGES = {"pool ranked": "scoring:offer_pool", "applicants": "scoring:ranking"}


def first_rankings(runs: int) -> None:
    client, user = visits.signed_in(), User.objects.get(username="admin")
    offer, random, shares = Offer.objects.earliest("pk"), Random(0), count(1)
    cvs = real_size.documents(100, seed=1)

    def edit_weights() -> None:
        shares = tuple(random.randint(1, 100) for _ in SECTIONS)
        save_weights(offer, Weights(normalised(shares)), user)

    edits = {
        "one new CV": lambda: add_many([next(cvs)], offer),
        "a weight edit": edit_weights,
        "a related-role edit": lambda: add_related(
            "role", offer.spec.roles[0].name, "Data Analyst", next(shares) / 100, user
        ),
    }
    for page, name in PAGES.items():
        ask = Ask(url(name, offer.pk))
        warm = "unchanged", median(timed(visits.send, client, ask) for _ in range(5))
        for change, edit in edits.items():
            times = []
            for _ in range(runs):
                edit()
                times.append(timed(visits.send, client, ask))
            worst = f"worst {percentile(times, 100).wall * 1000:.0f} ms"
            report(f"{page}, after {change}", median(times), warm, target=0.2, note=worst)


def beat(size) -> None:
    offers = Offer.objects.open()
    some = list(offers.order_by("-pk")[:5])

    def search_texts() -> None:
        for offer in some:
            theirs = Profile.objects.filter(candidate__applications__offer=offer)
            keyword_loop([profile.cv.text for profile in theirs], offer.spec)

    loop = f"keyword loop (from {len(some)} offers)", timed(search_texts).times(size.offers / 5)
    add_related("role", "Java Developer", "Data Analyst", 0.99, None)
    name = f"re-rank {size.offers} offers of {size.each}"
    changed = timed(rerank, offers)
    report(f"{name}, all changed", changed, loop, target=10)
    report(f"{name}, none changed", timed(rerank, offers), ("all changed", changed))
    add_many(real_size.documents(1, seed=2))
    report(f"{name}, a CV added to the pool", timed(rerank, offers), ("all changed", changed))
    current_app.loader.import_default_modules()
    hourly = 0.0
    for task, period in SECONDS_BETWEEN_RUNS.items():
        current_app.tasks[task]()
        took = timed(current_app.tasks[task])
        hourly += took.wall * 3600 / period
        report(f"idle {task.rsplit('.', 1)[1]}, every {period} s", took)
    print(f"  An idle installation's scheduled work takes {hourly / 36:.2f} % of one core.")


def run(stack, size, quick) -> None:
    first_rankings(3 if quick else 7)
    beat(size)
