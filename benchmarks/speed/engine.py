"""The ranking engine alone, beside a plain loop that searches each CV's text for keywords."""

import re
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

import msgspec
import numpy as np

from benchmarks.speed import real_size, stock
from benchmarks.speed.figures import Time, median, percentile, report, span, timed, typical
from candidates.features.extract import extract
from candidates.parsing.document import CV
from offers.spec import OfferSpec
from offers.weights import default_weights
from scoring.engine.evaluation import keyword_count, keyword_patterns
from scoring.engine.methods import Query, explain_all, order, score
from scoring.engine.pool import Pool
from scoring.engine.search import with_facts, with_words
from scoring.engine.search_query import SearchTerm
from training.generator import invented
from training.generator.career import DATED, as_cv
from vocabulary.lexicon.builtin import builtin_lexicon

TOP = 50
LOOPED = 10_000  # the loop's time is in proportion to the CVs
NEW_PROCESS = "import sys, benchmarks.speed.engine as engine; engine.in_new_process(sys.argv[1])"


def keyword_loop(texts: list[str], offer: OfferSpec) -> list[int]:
    patterns = keyword_patterns(offer)
    counts = [keyword_count(patterns, text) for text in texts]
    return sorted(range(len(texts)), key=counts.__getitem__, reverse=True)[:TOP]


def _query(offer: OfferSpec, method: str = "evidence") -> Query:
    return Query(offer, default_weights(method), builtin_lexicon(), DATED, method)


def _best(pool: Pool, query: Query) -> list[int]:
    scores = score(pool, query, limit=TOP)
    return scores.ids[order(scores, TOP)].tolist()


def _explained(pool: Pool, query: Query, stored: list[stock.Stored]) -> None:
    best = [stored[id % len(stored)] for id in _best(pool, query)]
    cvs = [msgspec.json.decode(one.document, type=CV) for one in best]
    explain_all(cvs, query, [one.features for one in best])


def in_new_process(folder: str) -> None:
    query = _query(next(invented.offers(1)))
    explain_all([as_cv(real_size.career(id)) for id in _best(Pool.load(folder), query)], query)
    # Unlike getrusage, this does not start from the size of the parent process.
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    print(f"peak memory {int(peak[1]) // 1024} MB (target 500)" if peak else "")


def _rankings(pool: Pool, stored: list[stock.Stored]) -> tuple[str, Time]:
    queries = [_query(offer) for offer in invented.offers(20)]
    texts = [one.original.decode() for one in stored[:LOOPED]]
    looped = median(timed(keyword_loop, texts, query.offer) for query in queries[:3])
    loop = f"keyword loop (from {len(texts):,})", looped.times(len(pool) / len(texts))
    _explained(pool, queries[0], stored)
    times = [timed(_explained, pool, query, stored) for query in queries]
    name, worst = f"top {TOP} of {len(pool):,}", f"worst {span(percentile(times, 100).wall)}"
    report(f"{name}, explained", median(times), loop, target=0.1, ratio=0.1, note=worst)
    thesis = (timed(_explained, pool, _query(one.offer, "thesis"), stored) for one in queries[:5])
    report(f"{name}, by the thesis rules", median(thesis), loop)
    report("every score of the pool", median(timed(score, pool, one) for one in queries[:5]), loop)
    ids = np.random.default_rng(0).choice(pool.ids, len(pool) // 20, replace=False)
    report(f"{len(ids):,} applicants", median(timed(score, pool, one, ids) for one in queries))
    asked = {"technology": "Java", "years": 3, "language": "French"}

    def search():
        ids = with_facts(pool, builtin_lexicon(), **asked, on=DATED)
        return with_words(pool, builtin_lexicon(), SearchTerm("payments gateway"), ids)

    report("search", typical(search), loop)
    return loop


def run(quick) -> None:
    count = 1000 if quick else 100_000
    lexicon, cvs = builtin_lexicon(), real_size.documents(200, seed=1)
    report("features of one CV", median(timed(extract, cv, lexicon) for cv in cvs))
    stored = [one for chunk in stock.chunks(count) for one in chunk]
    features = [one.features for one in stored]
    with tempfile.TemporaryDirectory() as folder:
        report("build and save", timed(lambda: Pool.build(enumerate(features)).save(folder)))
        label, loop = _rankings(Pool.load(folder), stored)
        command, said = [sys.executable, "-c", NEW_PROCESS, folder], []
        took = typical(lambda: said.append(subprocess.check_output(command, text=True)), 3)
        name = f"top {TOP}, explained, in a new process"
        report(name, took, (label, loop), target=1, note=said[0].strip())
        Pool.build(enumerate(islice(cycle(features), 10 * count))).save(folder)
        pool, queries = Pool.load(folder), map(_query, invented.offers(9))
        took = median(timed(_explained, pool, query, stored) for query in queries)
        name = f"top {TOP} of {len(pool):,} (each CV ten times), explained"
        report(name, took, (label, loop.times(10)), target=1)
