"""How much of an advert's requirements a draft finds, and how long drafting takes.

Run with RECRUIT_TEST_DATA set to the folder that holds adverts/. Its check.py is the judge, so that
the figures are the ones that it prints for `recruit draft`.
"""

import json
import os
import runpy
import statistics
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from offers.drafting.advert import LONGEST_ADVERT, draft_offer
from offers.syone import offer_to_json
from vocabulary.lexicon.builtin import builtin_lexicon


def verdicts(folder: Path, truth: dict[str, Any]) -> dict[str, list[bool]]:
    """For each measure, whether each thing that it counts is right."""
    judge = runpy.run_path(str(folder / "check.py"))["judge"]
    found = defaultdict(list)
    for name, labels in truth.items():
        offer = draft_offer((folder / name).read_text("utf-8"), builtin_lexicon())
        for measure, is_right, _ in judge(offer_to_json(offer), labels):
            found[measure].append(is_right)
        levels = (
            one.level.name.lower().replace("_", " ") for one in offer.education if one.required
        )
        found["degree"].append(next(levels, None) == labels["degree"])
    return found


def milliseconds(advert: str) -> float:
    started = time.process_time()
    draft_offer(advert, builtin_lexicon())
    return 1000 * (time.process_time() - started)


def main() -> None:
    folder = Path(os.environ["RECRUIT_TEST_DATA"], "adverts")
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    for measure, found in sorted(verdicts(folder, truth).items()):
        print(f"{measure}: {statistics.mean(found):.2f} of {len(found)}")
    adverts = [(folder / name).read_text("utf-8") for name in truth]
    times = [milliseconds(one) for one in adverts]
    print(f"CPU an advert: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")
    longest = "\n\n".join(adverts)[:LONGEST_ADVERT]
    print(f"CPU for {len(longest):,} characters: {milliseconds(longest):.0f} ms")


if __name__ == "__main__":
    main()
