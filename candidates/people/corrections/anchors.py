"""Find a corrected entry again after the CV has been parsed anew."""

import re
from typing import Any

from candidates.models import Correction
from candidates.parsing.document import CV
from candidates.people.corrections.parts import PARTS, entries, texts

MIN_SHARED_WORDS = 0.5
LONG_FIELDS = {"description", "subjects"}  # parsers differ most on where these end


def anchor_of(cv: CV, part: str, position: int) -> dict[str, Any]:
    entry = entries(cv, part)[position]
    fields = {name: storable(text) for name, text in texts(entry, part).items()}
    return {"fields": fields, "start": entry.span[0]} if PARTS[part].repeats else {}


def storable(text: str) -> str:
    return text.replace("\0", "")  # PostgreSQL's JSON refuses it


def locate(cv: CV, corrections: list[Correction]) -> dict[int, int]:
    """The position of each correction's entry in its part, by correction id, where it is found."""
    options = []
    for correction in corrections:
        part = PARTS.get(correction.part)
        if part is None or correction.anchor is None:
            continue
        for position, entry in enumerate(entries(cv, correction.part)):
            closeness = _closeness(correction, entry) if part.repeats else (1.0, 0)
            if closeness[0] >= MIN_SHARED_WORDS:
                options.append((closeness, correction.part, position, correction.pk))
    found: dict[int, int] = {}
    taken = set()
    for _, name, position, pk in sorted(options, reverse=True):
        if pk not in found and (name, position) not in taken:
            found[pk] = position
            taken.add((name, position))
    return found


def closest(cv: CV, part: str, values: dict[str, str]) -> int | None:
    """The position of an entry that says much the same as these values."""
    probe = Correction(pk=0, part=part, anchor={"fields": values, "start": 0})
    return locate(cv, [probe]).get(probe.pk)


def _closeness(correction: Correction, entry: Any) -> tuple[float, int]:
    """Words count whichever field they are in: a better parser may sort them differently."""
    assert correction.anchor is not None
    before, now = correction.anchor["fields"], texts(entry, correction.part)
    distance = -abs(entry.span[0] - correction.anchor["start"])
    if before == now:
        return 2.0, distance
    if correction.part in ("skills", "languages"):  # "English C1" is not "French C1"
        return float(before["name"].casefold() == now["name"].casefold()), distance
    mine = _words(now)
    shares = []
    for theirs in (_words(before), _words({**before, **correction.values})):
        shares.append(len(mine & theirs) / max(1, len(mine | theirs)))
    # Two jobs with one title and one employer share most words, so a removal needs a closer match.
    share = max(shares)
    return (share if share >= 0.7 or not correction.removed else 0.0), distance


def _words(fields: dict[str, str]) -> set[str]:
    short = " ".join(text for field, text in fields.items() if field not in LONG_FIELDS)
    return set(re.findall(r"\w+", (short.strip() or " ".join(fields.values())).casefold()))
