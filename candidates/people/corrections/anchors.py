"""Find a corrected entry again after the CV has been parsed anew."""

from collections import defaultdict
from typing import Any

from candidates.models import Correction
from candidates.parsing.document import CV
from candidates.people.corrections.parts import PARTS, entries, texts
from vocabulary.text.tokens import WORD

MIN_SHARED_WORDS = 0.5
MIN_SHARED_FOR_REMOVAL = 0.7
EQUAL = 2.0  # beats any share of words
LONG_FIELDS = {"description", "subjects"}  # parsers differ most on where these end


def anchor_of(cv: CV, part: str, position: int) -> dict[str, Any]:
    entry = entries(cv, part)[position]
    fields = {name: without_nul(text) for name, text in texts(entry, part).items()}
    return {"fields": fields, "start": entry.span[0]} if PARTS[part].repeats else {}


def without_nul(text: str) -> str:
    return text.replace("\0", "")  # PostgreSQL's JSON refuses it


def locate(cv: CV, corrections: list[Correction]) -> dict[int, int]:
    """The position of each correction's entry in its part, by correction id, where it is found."""
    by_part = defaultdict(list)
    for correction in corrections:
        if correction.part in PARTS and correction.anchor is not None:
            by_part[correction.part].append(correction)
    found: dict[int, int] = {}
    for part, some in by_part.items():
        found |= _locate_in(cv, part, some) if PARTS[part].repeats else {some[-1].pk: 0}
    return found


def _locate_in(cv: CV, part: str, corrections: list[Correction]) -> dict[int, int]:
    listed = entries(cv, part)
    read = [texts(entry, part) for entry in listed]
    by_wording = defaultdict(list)
    for position, fields in enumerate(read):
        by_wording[frozenset(fields.items())].append(position)
    options = []
    for correction in corrections:
        anchor = correction.anchor or {}
        # Only an entry that is now read differently has to be compared with every other.
        equal = by_wording.get(frozenset(anchor["fields"].items()))
        for position in equal or range(len(listed)):
            share = EQUAL if equal else _shared_words(correction, read[position])
            if share >= MIN_SHARED_WORDS:
                distance = abs(listed[position].span[0] - anchor["start"])
                options.append((share, -distance, position, correction.pk))
    found: dict[int, int] = {}
    taken = set()
    for _, _, position, pk in sorted(options, reverse=True):
        if pk not in found and position not in taken:
            found[pk] = position
            taken.add(position)
    return found


def closest(cv: CV, part: str, values: dict[str, str]) -> int | None:
    """The position of an entry that says much the same as these values."""
    probe = Correction(pk=0, part=part, anchor={"fields": values, "start": 0})
    return locate(cv, [probe]).get(probe.pk)


def _shared_words(correction: Correction, now: dict[str, str]) -> float:
    """Words count whichever field they are in: a better parser may sort them differently."""
    before = (correction.anchor or {})["fields"]
    if correction.part in ("skills", "languages"):  # "English C1" is not "French C1"
        return float(before["name"].casefold() == now["name"].casefold())
    mine = _words(now)
    share = max(
        len(mine & theirs) / max(1, len(mine | theirs))
        for theirs in (_words(before), _words({**before, **correction.values}))
    )
    # Two jobs with one title and one employer share most words, so a removal needs a closer match.
    return share if share >= MIN_SHARED_FOR_REMOVAL or not correction.removed else 0.0


def _words(fields: dict[str, str]) -> set[str]:
    short = " ".join(text for field, text in fields.items() if field not in LONG_FIELDS)
    return set(WORD.findall((short.strip() or " ".join(fields.values())).casefold()))
