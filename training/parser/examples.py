"""A CV as the model sees it, with the answers that are right for each word and cell."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from candidates.parsing.freeform.blind_labels import Describe, described_blind
from candidates.parsing.freeform.cells import Cell, cells_of
from candidates.parsing.freeform.inputs import CELL, FIRST, LAST, Inputs, WordNumbers, inputs_of
from candidates.parsing.freeform.labels import SECTIONS, Field, Opens
from candidates.parsing.freeform.letterhead import NameParts, letterhead_of
from training.generator.page import Page

ANY = 2**14 - 1
NEW, CONTINUES = 1, 2
_GLANCED_AT, _NAME_SHOWN = 0.35, 0.08  # shares of the invented CVs


class Example(NamedTuple):
    """Each answer is a set, as bits: a real CV's labels often only rule some answers out."""

    tokens: np.ndarray
    cells: np.ndarray
    measures: np.ndarray
    peers: np.ndarray
    fields: np.ndarray
    opens: np.ndarray
    sections: np.ndarray
    joins: np.ndarray


def one_of(answers: Iterable[int]) -> int:
    return sum(1 << answer for answer in answers)


def example_of(inputs: Inputs, *answers: Iterable[int]) -> Example:
    """In the smallest types, since many thousands are held at once."""
    types = (np.int32, np.int16, np.float16, np.int16)
    given = (part.astype(type) for part, type in zip(inputs, types, strict=False))
    return Example(*given, *(np.array(one, np.int16) for one in answers))


def glance_example(cells: list[Cell], name: NameParts, describe: Describe) -> Example:
    """The letterhead, of which only the name is asked."""
    numbers, shown = letterhead_of(cells)
    inputs = describe(shown)
    texts = {cells[number].text[slice(*span)] for number, span in name}
    fields, opens, opening = [], [], Opens.FIELD
    for cell, start in zip(inputs.tokens[:, CELL].tolist(), inputs.starts, strict=True):
        if any(number == numbers[cell] and span[0] <= start < span[1] for number, span in name):
            fields.append(1 << Field.NAME)
            opens.append(1 << opening)
            opening = Opens.NOTHING
        else:
            repeats = any(text in shown[cell].text for text in texts if " " in text)
            fields.append(ANY if repeats else ANY ^ 1 << Field.NAME)
            opens.append(ANY)
    return example_of(inputs, fields, opens, *[[ANY] * len(shown)] * 2)


def invented_examples(page: Page, numbers: WordNumbers) -> list[Example]:
    cells = cells_of(page.document.lines)
    if not cells or len(cells) != len(page.cells):
        return []
    describe = partial(inputs_of, document=page.document, numbers=numbers)
    name, edges = [], []
    for number, own in enumerate(page.cells):
        text = "".join(run.text for run in own.runs)
        indent = len(text) - len(text.lstrip())
        edges.append(list(accumulate((len(run.text) for run in own.runs), initial=-indent)))
        if at := [index for index, run in enumerate(own.runs) if run.field == Field.NAME]:
            end = len(text[: indent + edges[-1][at[-1] + 1]].strip())
            name.append((number, (max(0, edges[-1][at[0]]), end)))
    inputs = described_blind(cells, [] if page.random.random() < _NAME_SHOWN else name, describe)
    fields, opens, sections, joins = [], [], [], []
    opened = set()
    for cell, own, row, ends in zip(cells, page.cells, inputs.cells.tolist(), edges, strict=True):
        before = None
        for start in inputs.starts[row[FIRST] : row[LAST] + 1]:
            run = own.runs[min(bisect_right(ends, start), len(own.runs)) - 1]
            opening = Opens.NOTHING if run is before else run.opens
            if run.entry and run.entry not in opened:
                opened.add(run.entry)
                opening = run.entry.opens
            fields.append(1 << run.field)
            opens.append(ANY if run.field <= Field.DETAIL else 1 << opening)
            before = run
        sections.append(1 << SECTIONS.index(own.section))
        joins.append(CONTINUES if cell.above >= 0 and page.cells[cell.above] is own.before else NEW)
    examples = [example_of(inputs, fields, opens, sections, joins)]
    if page.random.random() < _GLANCED_AT:
        examples.append(glance_example(cells, name, describe))
    return examples
