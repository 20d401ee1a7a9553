"""The ranking engine alone, beside a plain loop that searches each CV's text for keywords.

python -m benchmarks.engine [--count 100000] [--distinct 20000] [--million]
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, cycle, islice
from pathlib import Path

import numpy as np

from benchmarks import generate
from benchmarks.invented.career import DATED, as_cv
from candidates.features.extract import extract
from candidates.parsing.document import CV
from offers.spec import OfferSpec
from offers.weights import default_weights
from scoring.engine.evaluation import keyword_count, keyword_patterns
from scoring.engine.methods import Query, explain_all, order, score
from scoring.engine.pool import Pool
from scoring.engine.search import search
from vocabulary.lexicon.builtin import builtin_lexicon

TOP = 50
_CHUNK = 1000
_NEW_PROCESS = (
    "from benchmarks.engine import in_new_process; import sys; in_new_process(*sys.argv[1:])"
)


def _query(offer: OfferSpec, method: str = "evidence") -> Query:
    return Query(offer, default_weights(method), builtin_lexicon(), DATED, method)


def _made(start: int) -> list[tuple[str, bytes]]:
    lexicon = builtin_lexicon()
    return [(cv.text, extract(cv, lexicon)) for cv in generate.documents(_CHUNK, start=start)]


def _repeated(features: list[bytes], count: int) -> Pool:
    return Pool.build(enumerate(islice(cycle(features), count)))


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _report(name: str, seconds: list[float], note: str = "") -> float:
    median = statistics.median(seconds)
    worst = f"worst {max(seconds) * 1000:.1f} ms" if len(seconds) > 1 else ""
    print(f"{name:52}{median * 1000:10.1f} ms  {worst}  {note}".rstrip(), flush=True)
    return median


def _document(id: int) -> CV:
    return as_cv(generate.career(id))


def _top_explained(pool: Pool, query: Query, features: list[bytes]) -> float:
    """Fetching the documents is the database's part, so it is not timed."""
    started = time.perf_counter()
    scores = score(pool, query, limit=TOP)
    ids = (scores.ids[order(scores, TOP)] % len(features)).tolist()
    ranking = time.perf_counter() - started
    cvs, own = [_document(id) for id in ids], [features[id] for id in ids]
    return ranking + _seconds(lambda: explain_all(cvs, query, own))


def in_new_process(folder: str, distinct: str) -> None:
    query = _query(next(generate.offers(1)))
    scores = score(Pool.load(folder), query, limit=TOP)
    ids = (scores.ids[order(scores, TOP)] % int(distinct)).tolist()
    explain_all([_document(id) for id in ids], query)
    # Unlike getrusage, this does not start from the size of the parent process.
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    print(f"peak memory {int(peak[1]) // 1024} MB" if peak else "")


def _keyword_loop(texts: list[str], offer: OfferSpec) -> list[int]:
    patterns = keyword_patterns(offer)
    counts = [keyword_count(patterns, text) for text in texts]
    return sorted(range(len(texts)), key=counts.__getitem__, reverse=True)[:TOP]


def _rankings(pool: Pool, texts: list[str], features: list[bytes]) -> None:
    offers = list(generate.offers(200))
    queries = [_query(offer) for offer in offers]
    _top_explained(pool, queries[0], features)
    ours = _report(
        f"top {TOP} of {len(pool):,}, explained",
        [_top_explained(pool, q, features) for q in queries[:15]],
    )
    loop = [_seconds(lambda offer=offer: _keyword_loop(texts, offer)) for offer in offers[:3]]
    _report("  plain keyword loop", loop, f"{statistics.median(loop) / ours:.0f} times as long")
    _report(
        "  every score of the pool", [_seconds(lambda q=q: score(pool, q)) for q in queries[:5]]
    )
    thesis = [_top_explained(pool, _query(offer, "thesis"), features) for offer in offers[:5]]
    _report("  by the thesis rules", thesis)
    random = np.random.default_rng(0)

    def applicants(query: Query, count: int) -> float:
        ids = random.choice(pool.ids, min(count, len(pool)), replace=False)
        return _seconds(lambda: order(score(pool, query, ids)))

    _report("5,000 applicants of the pool", [applicants(query, 5000) for query in queries[:15]])
    _report("200 offers of 500 applicants", [sum(applicants(query, 500) for query in queries)])
    asked = {"text": "payments gateway", "technology": "Java", "years": 3, "language": "French"}
    searches = [_seconds(lambda: search(pool, builtin_lexicon(), **asked, on=DATED)) for _ in "123"]
    _report("search", searches)
    _report("one CV replaced", [_seconds(lambda: pool.changed({7: features[0]})) for _ in "12345"])
    changed = [_top_explained(pool.changed({7: features[7]}), q, features) for q in queries[:5]]
    _report("  the first ranking after it", changed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the ranking engine.")
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument(
        "--million", action="store_true", help="also repeat the pool up to 1,000,000"
    )
    parser.add_argument(
        "--distinct", type=int, default=20_000, help="different CVs, repeated to fill the pool"
    )
    options = parser.parse_args()
    lexicon, cvs = builtin_lexicon(), list(generate.documents(200, seed=1))
    _report("features of one CV", [_seconds(lambda cv=cv: extract(cv, lexicon)) for cv in cvs][1:])
    distinct = min(options.distinct, options.count)
    with ProcessPoolExecutor() as workers:
        made = list(chain.from_iterable(workers.map(_made, range(0, distinct, _CHUNK))))
    texts = list(islice(cycle(text for text, _ in made[:distinct]), options.count))
    features = [blob for _, blob in made[:distinct]]
    with tempfile.TemporaryDirectory() as folder:
        _report(
            "build and save", [_seconds(lambda: _repeated(features, options.count).save(folder))]
        )
        pool = Pool.load(folder)
        _rankings(pool, texts, features)
        started = time.perf_counter()
        command = [sys.executable, "-c", _NEW_PROCESS, folder, str(distinct)]
        memory = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
        _report(f"top {TOP}, explained, in a new process", [time.perf_counter() - started], memory)
        _report("save after a removal", [_seconds(lambda: pool.changed({}, [7]).save(folder))])
        if options.million:
            _repeated(features, 1_000_000).save(folder)
            pool, queries = Pool.load(folder), map(_query, generate.offers(5))
            _report(f"top {TOP} of 1,000,000", [_top_explained(pool, q, features) for q in queries])


if __name__ == "__main__":
    main()
