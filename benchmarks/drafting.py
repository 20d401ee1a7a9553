"""How much of an advert's requirements a draft finds, and how long drafting takes.

Run with RECRUIT_TEST_DATA set to the outside data. Its adverts/check.py is the judge, so that the
figures are the ones that it prints for `recruit draft`. The classifiers were fitted on those
adverts: `python -m training.drafting` cross-validates them. They never saw SkillSpan's test part,
nor the untidy adverts in adverts/ here, which are invented, model-written and model-labelled.
Of those in adverts/kept-aside, read only the figures: never fit on them or mend their misses.
"""

import json
import os
import runpy
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from offers.drafting.advert import LONGEST_ADVERT, draft_offer
from offers.spec import OfferSpec
from offers.syone import offer_to_json
from training.drafting.labelled import reworded_adverts
from training.drafting.skillspan import skillspan_adverts
from vocabulary.lexicon.builtin import builtin_lexicon

UNTIDY = Path(__file__).with_name("adverts")
KEPT_ASIDE = UNTIDY / "kept-aside"

Verdicts = dict[str, list[bool]]  # for each measure, whether each thing that it counts is right


def verdicts(data: Path, drafts: Iterable[tuple[OfferSpec, dict[str, Any]]]) -> Verdicts:
    judge = runpy.run_path(str(data / "adverts" / "check.py"))["judge"]
    found = defaultdict(list)
    for offer, truth in drafts:
        for measure, is_right, _ in judge(offer_to_json(offer), truth):
            found[measure].append(is_right)
    return found


def print_verdicts(found: Verdicts) -> None:
    for measure, outcomes in sorted(found.items()):
        print(f"  {measure}: {statistics.mean(outcomes):.2f} of {len(outcomes)}")


def milliseconds(advert: str) -> float:
    started = time.process_time()
    draft_offer(advert, builtin_lexicon())
    return 1000 * (time.process_time() - started)


def main() -> None:
    data, lexicon = Path(os.environ["RECRUIT_TEST_DATA"]), builtin_lexicon()
    reworded, real = list(reworded_adverts(data)), list(skillspan_adverts(data, "test"))
    print("Reworded adverts, which the classifiers were fitted on")
    print_verdicts(verdicts(data, ((draft_offer(a.text, lexicon), a.truth) for a in reworded)))
    for folder, heading in (
        (UNTIDY, "Untidy adverts, whose misses shaped some of the rules"),
        (KEPT_ASIDE, "Untidy adverts kept aside"),
    ):
        print(heading)
        labels = json.loads((folder / "truth.json").read_text("utf-8"))
        drafts = (draft_offer((folder / name).read_text("utf-8"), lexicon) for name in labels)
        print_verdicts(verdicts(data, zip(drafts, labels.values(), strict=True)))
    print("SkillSpan's test adverts, in which the duties' knowledge is marked too")
    found = verdicts(data, ((draft_offer(a.text, lexicon), a.truth) for a in real))
    print_verdicts({measure: found[measure] for measure in ("precision", "recall")})
    for name, adverts in (("reworded", reworded), ("SkillSpan", real)):
        times = [milliseconds(one.text) for one in adverts]
        print(f"CPU, {name}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")
    longest = "\n\n".join(one.text for one in reworded)[:LONGEST_ADVERT]
    print(f"CPU for {len(longest):,} characters: {milliseconds(longest):.0f} ms")


if __name__ == "__main__":
    main()
