"""Speed of the default embeddings, of the likeness variants and of a warm text ranking."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

import msgspec

from candidates.parsing.batch import parse_paths
from offers.syone import read_offer
from recruit.startup import start_django
from scoring.engine.text import encoding, likeness, models
from scoring.engine.text.methods import is_installed

SAMPLE = Path(__file__).parent.parent / "recruit" / "sample"


def timed(work, repeats=1):
    """The median wall-clock and processor seconds."""
    runs = []
    for _ in range(repeats):
        wall, processor = time.perf_counter(), time.process_time()
        work()
        runs.append((time.perf_counter() - wall, time.process_time() - processor))
    return [statistics.median(column) for column in zip(*runs, strict=True)]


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
    if not is_installed("mpnet"):
        seconds = timed(lambda: ours.encode(pieces))[0]
        print(f"Embedding {len(cvs)} CVs: {seconds:.2f} s (the baseline needs the semantic extra)")
        return
    from sentence_transformers import SentenceTransformer

    theirs = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    for model in (ours, theirs):
        model.encode(pieces[:8])
    (wall, cpu), (their_wall, their_cpu) = (
        timed(lambda model=model: model.encode(pieces), 3) for model in (ours, theirs)
    )
    print(
        f"Embedding {len(cvs)} CVs in {len(pieces)} chunks: {wall:.2f} s; sentence-transformers "
        f"{their_wall:.2f} s; {their_wall / wall:.2f} times as fast "
        f"({their_cpu / cpu:.2f} by processor time; target 1.7)"
    )


def all_pairs(cvs):
    many = list(mixed(cvs, 1000))
    wall, cpu = timed(lambda: likeness.likeness([likeness.stems_of(cv) for cv in many]))
    print(
        f"Ten likeness variants, every pair of 1,000 CVs: {wall:.1f} s ({cpu:.1f} CPU; target 10)"
    )


def warm_ranking(cvs):
    from django.core.management import call_command

    from candidates.profiles import add_many
    from offers.models import Offer
    from scoring.rankings import rank_offer
    from scoring.similarity import computing

    call_command("migrate", verbosity=0)
    offer = Offer(method="tfidf")
    offer.spec = read_offer((SAMPLE / "offers" / "java-backend.json").read_bytes())
    offer.save()
    add_many(mixed(cvs, 5000), offer)

    def work():
        rank_offer(offer)
        while run := computing.waiting_runs().first():
            computing.advance(run.pk)

    print(f"TF-IDF for 5,000 new applicants, in the worker: {timed(work)[0]:.1f} s")
    offer.description += " Kafka"
    offer.save()
    print(f"Again after a change of the description: {timed(work)[0]:.1f} s")
    assert not rank_offer(offer).notice
    wall, cpu = timed(lambda: rank_offer(offer), 9)
    print(f"Warm text ranking of 5,000: {1000 * wall:.0f} ms ({1000 * cpu:.0f} CPU; target 150)")


def main():
    cvs = [outcome.value.cv for outcome in parse_paths([SAMPLE / "cvs"], progress=False)]
    embeddings(cvs)
    all_pairs(cvs)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(RECRUIT_DATA=folder, DATABASE_URL="", REDIS_URL="")
        start_django()
        warm_ranking(cvs)


if __name__ == "__main__":
    main()
