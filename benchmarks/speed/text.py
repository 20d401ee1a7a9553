"""Speed of the default embeddings, of the likeness variants and of a warm text ranking."""

import os
import random
import tempfile
from pathlib import Path

import msgspec

from benchmarks.speed.figures import report, timed, typical
from candidates.intake.batch import parse_paths
from offers.syone import read_offer
from recruit.startup import start_django
from scoring.engine.text import encoding, likeness, models
from scoring.engine.text.methods import is_installed

SAMPLE = Path(__file__).parents[2] / "recruit" / "sample"


def mixed(cvs, count):
    """Distinct CVs from the samples' lines, of about two pages: the samples are shorter."""
    dice, lines = random.Random(0), {}
    for cv in cvs:
        lines.setdefault(cv.language, []).extend(encoding.visible_text(cv).splitlines())
    for cv in dice.choices(cvs, k=count):
        more = dice.choices(lines[cv.language], k=3 * cv.text.count("\n"))
        kept = max(len(cv.text) // 10, *(job.span[0] for job in cv.jobs[:1]), 0)
        text = (cv.text[:kept] + "\n".join(more)).ljust(len(cv.text))
        yield msgspec.structs.replace(cv, text=text)


def embeddings(cvs):
    ours = models.load("minilm")
    pieces = [piece for cv in cvs for piece in models.chunks(ours, encoding.passages(cv)[0])]
    name = f"embed {len(cvs)} CVs in {len(pieces)} chunks"
    if not is_installed("mpnet"):
        report(name, timed(ours.encode, pieces), note="the baseline needs the semantic extra")
        return
    from sentence_transformers import SentenceTransformer

    theirs = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    for model in (ours, theirs):
        model.encode(pieces[:8])
    took, other = (typical(lambda one=one: one.encode(pieces), 3) for one in (ours, theirs))
    report(name, took, ("sentence-transformers", other), ratio=1 / 1.7)


def all_pairs(cvs, count):
    many = list(mixed(cvs, count))
    took = timed(lambda: likeness.likeness([likeness.stems_of(cv) for cv in many]))
    report(f"ten likeness variants, every pair of {count:,} CVs", took, target=10)


def warm_ranking(cvs, count):
    from django.core.management import call_command

    from offers.models import Offer
    from scoring.ranking.rankings import rank_offer
    from scoring.similarity import computing
    from tests.people import add_many

    call_command("migrate", verbosity=0)
    offer = Offer(method="tfidf")
    offer.spec = read_offer((SAMPLE / "offers" / "java-backend.json").read_bytes())
    offer.save()
    add_many(mixed(cvs, count), offer)

    def work():
        rank_offer(offer)
        while run := computing.waiting_runs().first():
            computing.advance(run.pk)

    first = timed(work)
    report(f"TF-IDF for {count:,} new applicants, in the worker", first)
    offer.description += " Kafka"
    offer.save()
    report("again after a change of the description", timed(work), ("at first", first))
    assert not rank_offer(offer).notice
    warm = typical(lambda: rank_offer(offer), 9)
    report(f"warm text ranking of {count:,}", warm, ("at first", first), target=0.15)


def run(quick):
    cvs = [one.value.cv for one in parse_paths([SAMPLE / "cvs"], progress=False) if not one.error]
    embeddings(cvs)
    all_pairs(cvs, 100 if quick else 1000)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(RECRUIT_DATA=folder, DATABASE_URL="", REDIS_URL="")
        start_django()
        warm_ranking(cvs, 200 if quick else 5000)
