"""The few cells in which the applicant's name may stand, and the name that the model sees there."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from msgspec import structs

from candidates.parsing.freeform.cells import Cell
from candidates.parsing.freeform.inputs import (
    AFTER,
    BEFORE,
    CELL,
    FIRST,
    IN_ADDRESS,
    MARK,
    NAME_REACH,
    SHAPE,
    Inputs,
    handles_in,
)
from candidates.parsing.freeform.labeller import Labels
from candidates.parsing.freeform.labels import Field, Opens
from candidates.parsing.freeform.tokens import has_digit, separator_number
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span

_OPENING, _OF_EACH_SIGN = 6, 4  # cells
_LONGEST_NAME = 60
_NAME_LABEL = re.compile(
    r"(?:\w+ )?(?:(?:sur)?name|nom|nome|nombres?|pr[ée]nom|apellidos?)\b", re.I
)
_BARE_NAME = re.compile(r"[^\W\d_]{3,}(?: [^\W\d_]+){0,3} [^\W\d_]{3,}")
_SPREAD_OUT = re.compile(r"\w(?: \w){2,}")
_GLUED = re.compile(r"(?<=[a-zà-ÿ]{2})(?=[A-ZÀ-Ý]\w\w)")
_WITHIN_NAME = set(
    map(separator_number, (" ", "-", "'", ".", ". ", ", ", ",", " (", ") ", ' "', '" '))
)
_AT = separator_number("@")
_LIKELY = 0.5
_PARTS_APART = 3  # cells: a label, as in "Nom : Dupont" over "Prénom : Marie", or a contact


NameParts = list[tuple[int, Span]]  # each a cell, and a stretch of its text


class Name(NamedTuple):
    parts: NameParts
    certainty: float


def spelt_out_name(cells: list[Cell]) -> Name | None:
    """A name that needs no model: the first cell in the largest type, if an address spells it."""
    near = cells[:NAME_REACH]
    largest = max(range(len(near)), key=lambda at: near[at].styles[0][1].size)
    cell = near[largest]
    following = [one for at, one in enumerate(near) if largest in (at - 1, one.above)]
    may_go_on = any(one.styles[0][1] == cell.styles[0][1] for one in following)
    return None if may_go_on else echoed_name(cells, [largest])


def echoed_name(cells: list[Cell], among: Iterable[int]) -> Name | None:
    """The first of these cells that holds only words, whose first and last an address spells."""
    handles = re.sub(r"[^a-z ]", "", handles_in(cells))
    for at in among:
        if _BARE_NAME.fullmatch(wording := spaced_name(text := cells[at].text)):
            first, *_, last = fold(wording).split()
            if last in handles and (first in handles or f" {first[0]}{last}" in f" {handles}"):
                return Name([(at, (0, len(text)))], 1.0)
    return None


def with_wrapped_end(name: Name, cells: list[Cell]) -> Name:
    """A last name that wraps beside the contacts is not next to the rest, where the model looks."""
    last, (_, end) = name.parts[-1]
    size = cells[last].styles[0][1].size
    as_large = [at for at, one in enumerate(cells) if one.styles[0][1].size >= size and at > last]
    if len(as_large) == 1 and as_large[0] > last + 1 and end == len(cells[last].text):
        below = cells[as_large[0]]
        if below.above == last and below.text.isalpha() and below.text[0].isupper():
            return name._replace(parts=[*name.parts, (as_large[0], (0, len(below.text)))])
    return name


def letters_joined(text: str) -> str:
    """A word of a name that is too short for its cell to be told as spread out: "T O M"."""
    return text.replace(" ", "") if _SPREAD_OUT.fullmatch(text) else text


def spaced_name(text: str) -> str:
    """A name set in two weights may have no space between them: "AnaReis"."""
    return text if " " in text else _GLUED.sub(" ", text, count=1)


def letterhead_of(cells: list[Cell]) -> tuple[list[int], list[Cell]]:
    """The first cells, the largest, those that open a column, and those that an address echoes."""
    near = cells[:NAME_REACH]
    short = [at for at, cell in enumerate(near) if len(cell.text) < _LONGEST_NAME]
    handles = handles_in(near)
    signs = (
        sorted(short, key=lambda at: -near[at].styles[0][1].size),
        [at for at in short if near[at].line.column != near[at - 1].line.column],
        [at for at in short if handles and _is_echoed(near[at].text, handles)],
        [at + after for at in short if _NAME_LABEL.match(near[at].text) for after in (0, 1)],
        [at for at, cell in enumerate(near) if "@" in cell.text][:1],
    )
    chosen = {*range(_OPENING), *(at for sign in signs for at in sign[:_OF_EACH_SIGN])}
    numbers = sorted(at for at in chosen if at < len(cells))
    places = {number: place for place, number in enumerate(numbers)}
    return numbers, [
        structs.replace(cells[at], above=places.get(cells[at].above, -1)) for at in numbers
    ]


def _is_echoed(text: str, handles: str) -> bool:
    return any(len(word) > 3 and word in handles for word in fold(text).split()[:5])


def name_in(inputs: Inputs, labels: Labels) -> Name | None:
    likely = labels.fields[:, Field.NAME].tolist()
    runs: list[list[int]] = []
    cell_of, is_mailbox = inputs.tokens[:, CELL], inputs.tokens[:, AFTER] == _AT
    for token in (token for token, chance in enumerate(likely) if chance > _LIKELY / 2):
        if is_mailbox[token] or has_digit(inputs.tokens[token, SHAPE]):
            continue
        goes_on = inputs.tokens[token, BEFORE] in _WITHIN_NAME
        if cell_of[token] != cell_of[token - 1]:
            # Two words that close a line such as "CV - Ana Reis" are a whole name.
            run = runs[-1] if runs else []
            is_whole = len(run) > 1 and run[0] > inputs.cells[cell_of[run[0]], FIRST]
            goes_on = labels.opens[token, Opens.NOTHING] > _LIKELY and not is_whole
        if goes_on and runs and runs[-1][-1] == token - 1:
            runs[-1].append(token)
        else:
            runs.append([token])
    if not any(likely[at] > _LIKELY for run in runs for at in run):
        return None
    best = max(runs, key=lambda run: max(likely[at] for at in run) + (len(run) > 1) / 4)
    for run in runs if len(best) == 1 else ():
        if run is not best and abs(cell_of[run[0]] - cell_of[best[0]]) <= _PARTS_APART:
            best = sorted(best + run)
            break
    if len(best) == 1:  # a surname that is also a word or a tool, but that the address echoes
        is_echoed = (cell_of == cell_of[best[0]]) & (inputs.tokens[:, MARK] == IN_ADDRESS)
        near = (best[0] - 1, best[0] + 1)
        best = sorted(best + [at for at in near if at in np.flatnonzero(is_echoed & ~is_mailbox)])
    beside = [likely[at] for at in (best[0] - 1, best[-1] + 1) if 0 <= at < len(likely)]
    return Name(
        parts_of(best, inputs), min(likely[at] for at in best) * (1 - max(beside, default=0))
    )


def parts_of(tokens: Iterable[int], inputs: Inputs) -> NameParts:
    parts: dict[int, Span] = {}
    for token in tokens:
        start, _ = parts.get(cell := int(inputs.tokens[token, CELL]), (inputs.starts[token], 0))
        parts[cell] = start, inputs.ends[token]
    return list(parts.items())
