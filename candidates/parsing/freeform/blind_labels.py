"""Labels that do not depend on who the applicant is.

The model reads each word in the light of all the others, so a name or a nationality could tip how
a job is read. A glance at a few cells finds the name, and the model then reads the CV with one
stand-in word for the name, and for each contact and personal detail.
"""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate

from msgspec import structs

from candidates.parsing.freeform.cells import Cell
from candidates.parsing.freeform.inputs import FIRST, LAST, Inputs
from candidates.parsing.freeform.labeller import Labeller, Labels
from candidates.parsing.freeform.letterhead import (
    Name,
    NameParts,
    echoed_name,
    letterhead_of,
    name_in,
    spelt_out_name,
    with_wrapped_end,
)
from candidates.parsing.personal import contact_spans, stated_spans
from vocabulary.text.dates import dates_in_line
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span, overlap

STAND_INS = NAME, EMAIL, LINK, PHONE, DETAIL = "Xname", "xemail", "xlink", "xphone", "Xdetail"
_WITH_DETAILS = 40  # cells; later ones are searched only if they have a label or an address
_LONGEST_CELL = 200

Swaps = list[tuple[Span, str]]
Describe = Callable[[list[Cell]], Inputs]


def label_blind(
    cells: list[Cell], describe: Describe, labeller: Labeller
) -> tuple[Inputs, Labels, Name | None]:
    name = spelt_out_name(cells) or _glance(cells, describe, labeller)
    inputs = described_blind(cells, name.parts if name else [], describe)
    labels = labeller.label(inputs)
    if not name and (name := name_in(inputs, labels)):  # it stood in no usual place
        inputs = described_blind(cells, name.parts, describe)
        labels = labeller.label(inputs)
    return inputs, labels, name


def _glance(cells: list[Cell], describe: Describe, labeller: Labeller) -> Name | None:
    numbers, shown = letterhead_of(cells)
    inputs = describe(shown)
    name = name_in(inputs, labeller.label(inputs))
    if name is None:
        return echoed_name(cells, numbers)
    parts = [(numbers[at], span) for at, span in name.parts]
    return with_wrapped_end(name._replace(parts=parts), cells)


def described_blind(cells: list[Cell], name: NameParts, describe: Describe) -> Inputs:
    """The words are the stand-ins, but the offsets are those of the real text."""
    swaps = _swaps(cells, name)
    inputs = describe([_swapped(c, swaps[n]) if n in swaps else c for n, c in enumerate(cells)])
    for number, own in swaps.items():
        back = _undoing(own)
        for token in range(inputs.cells[number, FIRST], inputs.cells[number, LAST] + 1):
            inputs.starts[token] = _moved(inputs.starts[token], back)
            inputs.ends[token] = _moved(inputs.ends[token], back)
        inputs.dates[number] = [
            structs.replace(one, span=(_moved(one.span[0], back), _moved(one.span[1], back)))
            for one in inputs.dates[number]
        ]
    return inputs


def _swaps(cells: list[Cell], name: NameParts) -> dict[int, Swaps]:
    found = [(number, span, NAME) for number, span in name] + _details(cells)
    whole = " ".join(cells[number].text[slice(*span)] for number, span in name)
    for number, cell in enumerate(cells) if " " in whole else ():
        if (at := cell.text.find(whole)) >= 0:  # in a footer, or among a paper's authors
            found.append((number, (at, at + len(whole)), NAME))
    swaps: dict[int, Swaps] = {}
    for number, (start, end), stand_in in found:
        own = swaps.setdefault(number, [])
        if start < end and not any(overlap(span, (start, end)) for span, _ in own):
            own.append(((start, end), stand_in))
    return {number: sorted(own) for number, own in swaps.items() if own}


def _details(cells: list[Cell]) -> list[tuple[int, Span, str]]:
    searched = [
        number
        for number, (cell, before) in enumerate(zip(cells, [cells[0], *cells], strict=False))
        if len(cell.text) <= _LONGEST_CELL
        if number < _WITH_DETAILS
        or not cell.first
        or before.text[-1] == ":"
        or any(mark in cell.text for mark in ":@/")
    ]
    texts = ["\t\n"[cells[number].first] + cells[number].text for number in searched]
    starts = [0, *accumulate(map(len, texts))]
    folded = fold("".join(texts))
    opening = starts[bisect(searched, _WITH_DETAILS - 1)]
    spans = [(span, _contact_stand_in(folded[slice(*span)])) for span in contact_spans(folded)]
    spans += [(span, DETAIL) for span in stated_spans(folded, opening)]
    found = []
    for (start, end), stand_in in spans:
        at = bisect(starts, start) - 1
        if stand_in and starts[at] < start < end <= starts[at + 1]:
            found.append((searched[at], (start - starts[at] - 1, end - starts[at] - 1), stand_in))
    return found


def _contact_stand_in(contact: str) -> str:
    if any(map(str.isalpha, contact)):
        return EMAIL if "@" in contact else LINK
    is_period = "." in contact and any(one.is_range for one in dates_in_line(contact))
    return "" if is_period else PHONE


def _swapped(cell: Cell, swaps: Swaps) -> Cell:
    text = cell.text
    for (start, end), stand_in in reversed(swaps):
        text = text[:start] + stand_in + text[end:]
    moves = [(span, len(stand_in)) for span, stand_in in swaps]
    styles = [
        (_moved(offset, moves), style)
        for offset, style in cell.styles
        if not any(start < offset < end for (start, end), _ in swaps)
    ]
    width = len(text) * styles[0][1].size / 2
    return structs.replace(cell, text=text, styles=styles, right=cell.left + width)


def _undoing(swaps: Swaps) -> list[tuple[Span, int]]:
    moves, shift = [], 0
    for (start, end), stand_in in swaps:
        moves.append(((start + shift, start + shift + len(stand_in)), end - start))
        shift += len(stand_in) - (end - start)
    return moves


def _moved(offset: int, moves: list[tuple[Span, int]]) -> int:
    """Where it lies once each span has its new length."""
    return offset + sum(length - (end - start) for (start, end), length in moves if end <= offset)
