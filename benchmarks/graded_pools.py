"""The pools of real CVs with graded offers, from the folder that holds the outside data."""

from datetime import date
from pathlib import Path

from msgspec import structs

from offers.syone import read_offer
from scoring.engine.evaluation import Trial
from scoring.engine.labelled import read_trial
from vocabulary.lexicon.builtin import builtin_lexicon

DATES = {"it-a": date(2019, 9, 1), "it-b": date(2019, 9, 1), "trades": date(2017, 9, 1)}
ADVERTS = "trades, adverts"


def read_pools(data: Path) -> dict[str, Trial]:
    """`trades` has its offers as filled-in forms, and ADVERTS has them drafted from their text."""
    graded = data / "graded"
    pools = {
        name: read_trial(graded / name, builtin_lexicon(), on, print) for name, on in DATES.items()
    }
    pools[ADVERTS] = trades = pools["trades"]
    forms = (graded / "trades" / "forms" / f"{name}.json" for name in trades.names)
    pools["trades"] = structs.replace(
        trades, offers=[read_offer(one.read_bytes()) for one in forms]
    )
    return pools
