"""nDCG@10 on the sample pool and on degraded copies of it, beside a keyword count.

python -m benchmarks.ranking_quality
"""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

import numpy as np
from msgspec import structs

from benchmarks.degrading import DEGRADATIONS
from candidates.parsing.pipeline import parse_bytes
from scoring.engine.evaluation import KEYWORDS, Trial, evaluate
from scoring.engine.labelled import read_trial
from vocabulary.lexicon.builtin import builtin_lexicon

SAMPLE = Path(__file__).parent.parent / "recruit" / "sample"
DATED = date(2026, 12, 1)
KEPT_ASIDE = ("dotnet", "scrum-master", "sysadmin")  # not looked at while the method was tuned


def copies() -> Iterator[tuple[str, Trial]]:
    """Each degraded text goes through the parser again, as a text file."""
    trial = read_trial(SAMPLE, builtin_lexicon(), DATED, print)
    yield "as it is", trial
    for name, degrade in DEGRADATIONS.items():
        cvs = [
            parse_bytes(degrade(cv).encode(), received=DATED, as_of=DATED).cv if cv.text else cv
            for cv in trial.cvs
        ]
        yield name, structs.replace(trial, cvs=cvs)


def main() -> None:
    print(f"{'nDCG@10':28}  all offers  tuned on  kept aside  keyword count")
    for name, trial in copies():
        ours, baseline = (
            evaluate(method, [trial], builtin_lexicon())[:, 0] for method in ("evidence", KEYWORDS)
        )
        aside = np.isin(trial.names, KEPT_ASIDE)
        figures = f"{ours.mean():10.3f}{ours[~aside].mean():10.3f}{ours[aside].mean():12.3f}"
        print(f"{name:28}  {figures}{baseline.mean():15.3f}")


if __name__ == "__main__":
    main()
