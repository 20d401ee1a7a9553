"""How far a flagged CV's score moves when its jobs are put right, for the review list.

python -m benchmarks.flag_cost DATA FOLDS
"""

import sys
from pathlib import Path

import numpy as np
from msgspec import structs

from benchmarks.graded_pools import DATES
from benchmarks.parsing_accuracy import Truth, parsed_unseen, same_words
from candidates.features.extract import extract
from candidates.parsing.document import CV, Job, Value
from offers.weights import DEFAULT_WEIGHTS
from scoring.engine.methods import Query, score
from scoring.engine.offer_file import read_offer_file
from scoring.engine.pool import Pool
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates import read_dates
from vocabulary.text.dates.values import Dates

_IN_THE_RUNNING = 0.25  # the share of an offer's applicants whose scores matter


def corrected(cv: CV, truth: Truth) -> CV:
    """Each true job keeps the description of the job that was read most like it."""
    left, jobs = list(cv.jobs), []
    for wanted in truth["experience"]:
        dates = read_dates(" - ".join(filter(None, (wanted["start"], wanted["end"]))))
        likeness = [_likeness(job, wanted, dates) for job in left]
        at = max(0, cv.text.find(wanted["title"] or ""))
        job = left.pop(int(np.argmax(likeness))) if any(likeness) else Job((at, at))
        title = _value(wanted["title"], job.title, job)
        employer = _value(wanted["company"], job.employer, job)
        dates = dates and structs.replace(dates, span=job.dates.span if job.dates else job.span)
        jobs.append(structs.replace(job, title=title, employer=employer, dates=dates))
    return structs.replace(cv, jobs=sorted(jobs, key=lambda job: job.span))


def _likeness(job: Job, wanted: Truth, dates: Dates | None) -> int:
    named = ((job.title, wanted["title"]), (job.employer, wanted["company"]))
    same_dates = bool(dates and job.dates and job.dates.periods == dates.periods)
    return 2 * same_dates + sum(bool(one) and same_words(one.text, text) for one, text in named)


def _value(text: str | None, read: Value | None, job: Job) -> Value | None:
    start = read.span[0] if read else job.span[0]
    return Value(text, (start, start + len(text))) if text else None


def main(data: Path, models: Path) -> None:
    lexicon, moves = builtin_lexicon(), []
    parsed = list(parsed_unseen(data, models))
    for name in ("it-a", "it-b"):
        cvs = [(cv, one.truth) for one, cv in parsed if one.folder == f"graded/{name}"]
        flagged = np.array([any(flag.code != "no_name" for flag in cv.flags) for cv, _ in cvs])
        pools = [
            Pool.build(enumerate(extract(cv, lexicon) for cv in version))
            for version in ([cv for cv, _ in cvs], [corrected(*one) for one in cvs])
        ]
        for path in sorted((data / "graded" / name / "offers").iterdir()):
            offer = read_offer_file(path.read_bytes(), lexicon)
            query = Query(offer, DEFAULT_WEIGHTS, lexicon, DATES[name])
            before, after = (score(pool, query).total for pool in pools)
            running = np.maximum(before, after) >= np.quantile(before, 1 - _IN_THE_RUNNING)
            moves += np.abs(after - before)[flagged & running].tolist()
    print(f"{len(moves)} scores of flagged CVs in the best quarter. Points moved:")
    for share in (0.5, 0.9, 0.95, 0.99, 1):
        print(f"  {share:4.0%} by at most {np.quantile(moves, share):.1f}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
