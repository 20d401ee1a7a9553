"""The default method on 100,000 CVs of real length: the graded pools' CVs, each many times.

python -m benchmarks.ranking_speed DATA
"""

import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from benchmarks.graded_pools import DATES, GIVEN, read_pools
from benchmarks.speed.engine import TOP, keyword_loop
from benchmarks.speed.figures import median, percentile, report, span, timed
from candidates.features.extract import extract
from offers.weights import DEFAULT_WEIGHTS
from scoring.engine.methods import Query, explain_all, order, score
from scoring.engine.pool import Pool
from vocabulary.lexicon.builtin import builtin_lexicon

SIZE = 100_000
APPLICANTS = (500, 5_000)


def main(data: Path) -> None:
    lexicon, pools = builtin_lexicon(), read_pools(data)
    trials = [pools[name, GIVEN] for name in DATES]
    cvs = [cv for trial in trials for cv in trial.cvs]
    features = [extract(cv, lexicon) for cv in cvs]
    report("features of one CV", median(timed(extract, cv, lexicon) for cv in cvs))
    queries = [Query(one, DEFAULT_WEIGHTS, lexicon, t.on) for t in trials for one in t.offers]
    texts = [cv.text for cv in cvs]
    looped = median(timed(keyword_loop, texts, query.offer) for query in queries)
    loop = f"keyword loop (from {len(texts)})", looped.times(SIZE / len(texts))

    with tempfile.TemporaryDirectory() as folder:
        Pool.build(enumerate(islice(cycle(features), SIZE))).save(folder)
        pool = Pool.load(folder)

        def explained(query: Query) -> None:
            scores = score(pool, query, limit=TOP)
            best = scores.ids[order(scores, TOP)] % len(cvs)
            explain_all([cvs[n] for n in best], query, [features[n] for n in best])

        for query in queries:
            explained(query)
        times = [timed(explained, query) for query in queries]
        worst = f"worst {span(percentile(times, 100).wall)}"
        report(f"top {TOP} of {SIZE:,}, explained", median(times), loop, target=0.1, note=worst)
        report("every score", median(timed(score, pool, one) for one in queries[::4]), loop)
        for count in APPLICANTS:
            ids = np.random.default_rng(0).choice(SIZE, count, replace=False)
            report(f"{count:,} applicants", median(timed(score, pool, one, ids) for one in queries))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
