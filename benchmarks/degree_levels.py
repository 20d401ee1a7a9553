"""How often a degree's level is read right, on Avature's education normalisation set.

The set's labels are ISCED levels, given by Avature's annotators. Run with RECRUIT_TEST_DATA set to
the folder that holds degrees.jsonl.
"""

import json
import os
import zlib
from pathlib import Path
from typing import NamedTuple

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.levels import DegreeLevel

ISCED = {
    DegreeLevel.SECONDARY: 3,
    DegreeLevel.SHORT_CYCLE: 5,
    DegreeLevel.BACHELOR: 6,
    DegreeLevel.POST_GRADUATION: 7,
    DegreeLevel.MASTER: 7,
    DegreeLevel.DOCTORATE: 8,
    None: None,
}


class Degree(NamedTuple):
    text: str
    isced: int | None
    held_out: bool


def read_degrees(folder: Path) -> list[Degree]:
    degrees = []
    for line in (folder / "degrees.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        written, label = row["edu"][0], row["edu_norm"][0]
        text = " ".join(filter(None, (written["degree"], written["major"])))
        # One person's degrees stay in one half.
        degrees.append(Degree(text, label["level"], zlib.crc32(row["id"].encode()) % 2 == 1))
    return degrees


def accuracy(degrees: list[Degree]) -> float:
    level_of = builtin_lexicon().degree_level
    return sum(ISCED[level_of(one.text)] == one.isced for one in degrees) / len(degrees)


def main() -> None:
    degrees = read_degrees(Path(os.environ["RECRUIT_TEST_DATA"]))
    for name, part in {
        "tuning half": [one for one in degrees if not one.held_out],
        "held-out half": [one for one in degrees if one.held_out],
        "all": degrees,
    }.items():
        baseline = sum(one.isced == 6 for one in part) / len(part)
        print(f"{name}: {accuracy(part):.3f} of {len(part)} (always “bachelor”: {baseline:.3f})")


if __name__ == "__main__":
    main()
