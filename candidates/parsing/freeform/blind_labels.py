"""Labels that do not depend on who the applicant is.

The model reads each word in the light of all the others, so a name or a nationality could tip how
a job is read. It is therefore shown the same invented person in every CV.
"""

import re
from collections.abc import Callable

import numpy as np
from msgspec import structs

from candidates.parsing.freeform.cells import Cell
from candidates.parsing.freeform.inputs import FIRST, IN_ADDRESS, LAST, MARK, Inputs
from candidates.parsing.freeform.labeller import Labeller, Labels
from candidates.parsing.freeform.labels import Field
from candidates.parsing.personal import stated_spans
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span

_NAME, _EMAIL, _DETAIL = "Maria Silva", "maria.silva@gmail.com", "Portuguese"
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_REACHES = 12, 100  # cells in which the name is looked for: at the head, then after a side column
_WITH_DETAILS = 40
_LONGEST_CELL = 200
_SURELY_NAME, _MAYBE_NAME = 0.8, 0.2

Swap = tuple[Span, str]


def label_blind(
    cells: list[Cell], describe: Callable[[list[Cell]], Inputs], labeller: Labeller
) -> tuple[Inputs, Labels]:
    """Of the real words, but for `Inputs.tokens` and `measures`, which are the stand-in's."""
    looks = (_name(cells[:reach], describe, labeller) for reach in _REACHES)
    swaps = _swaps(cells, *name) if (name := next(filter(None, looks), None)) else {}
    shown = describe([_swapped(c, swaps[n]) if n in swaps else c for n, c in enumerate(cells)])
    labels = labeller.label(shown)
    if not swaps:
        return shown, labels

    real = describe([structs.replace(cells[n], above=-1) for n in sorted(swaps)])
    own = dict(zip(sorted(swaps), range(len(swaps)), strict=True))
    table, dates = shown.cells.copy(), list(shown.dates)
    sources: list[int] = []  # for each real word, the shown one whose labels it takes
    starts: list[int] = []
    ends: list[int] = []
    for number, (first, last) in enumerate(shown.cells[:, [FIRST, LAST]].tolist()):
        table[number, FIRST] = len(sources)
        if number in own:
            words = slice(real.cells[own[number], FIRST], real.cells[own[number], LAST] + 1)
            moved = [_moved(start, swaps[number]) for start in real.starts[words]]
            nearest = np.searchsorted(shown.starts[first : last + 1], moved, "right") - 1
            sources += (first + np.maximum(nearest, 0)).tolist()
            starts += real.starts[words]
            ends += real.ends[words]
            dates[number] = real.dates[own[number]]
        else:
            sources += range(first, last + 1)
            starts += shown.starts[first : last + 1]
            ends += shown.ends[first : last + 1]
        table[number, LAST] = len(sources) - 1
    return (
        shown._replace(cells=table, starts=starts, ends=ends, dates=dates),
        labels._replace(fields=labels.fields[sources], opens=labels.opens[sources]),
    )


def _swaps(cells: list[Cell], name_cell: int, name: Span) -> dict[int, list[Swap]]:
    """Only once the name is known: until then, the address and details help to find it."""
    swaps = {
        number: found
        for number, cell in enumerate(cells)
        if (number < _WITH_DETAILS or ":" in cell.text[:30] or "@" in cell.text)
        and (found := _details(cell))
    }
    start, end = name
    kept = [one for one in swaps.get(name_cell, []) if one[0][0] >= end or one[0][1] <= start]
    stand_in = _NAME.upper() if cells[name_cell].text[start:end].isupper() else _NAME
    return swaps | {name_cell: sorted([*kept, (name, stand_in)])}


def _details(cell: Cell) -> list[Swap]:
    if len(cell.text) > _LONGEST_CELL:
        return []
    found = [(one.span(), _EMAIL) for one in _ADDRESS.finditer(cell.text)]
    found += [(span, _DETAIL) for span in stated_spans(fold(cell.text))]
    swaps: list[Swap] = []
    for span, stand_in in sorted(found):
        if span[1] > span[0] and (not swaps or span[0] >= swaps[-1][0][1]):
            swaps.append((span, stand_in))
    return swaps


def _name(
    cells: list[Cell], describe: Callable[[list[Cell]], Inputs], labeller: Labeller
) -> tuple[int, Span] | None:
    """Its cell and its words: those that the model takes for it, or that the e-mail repeats."""
    head = describe(cells)
    likely = labeller.label(head).fields[:, Field.NAME]
    is_echoed = head.tokens[:, MARK] == IN_ADDRESS
    best = int((likely + is_echoed * (likely > _MAYBE_NAME)).argmax())
    if likely[best] < (_MAYBE_NAME if is_echoed[best] else _SURELY_NAME):
        return None
    number = int(head.cells[:, LAST].searchsorted(best))
    text, is_name = cells[number].text, (likely > 0.5) | is_echoed

    def joins(left: int) -> bool:
        gap = text[head.ends[left] : head.starts[left + 1]]
        return bool(is_name[left] and is_name[left + 1]) and not gap.strip(" .-'’")

    first = last = best
    while first > head.cells[number, FIRST] and joins(first - 1):
        first -= 1
    while last < head.cells[number, LAST] and joins(last):
        last += 1
    is_address = text.startswith("@", head.ends[last])
    return (
        (number, (head.starts[first], head.ends[last])) if last > first and not is_address else None
    )


def _swapped(cell: Cell, swaps: list[Swap]) -> Cell:
    text = cell.text
    for (start, end), stand_in in reversed(swaps):
        text = text[:start] + stand_in + text[end:]
    styles = [(_moved(offset, swaps), style) for offset, style in cell.styles]
    width = len(text) * styles[0][1].size / 2
    return structs.replace(cell, text=text, styles=styles, right=cell.left + width)


def _moved(offset: int, swaps: list[Swap]) -> int:
    """Where it lies after the swaps. Within one, all but its start lies at the stand-in's end."""
    shift = 0
    for (start, end), stand_in in swaps:
        if offset <= start:
            break
        if offset < end:
            return start + shift + len(stand_in) - 1
        shift += len(stand_in) - (end - start)
    return offset + shift
