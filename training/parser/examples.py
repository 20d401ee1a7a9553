"""A CV as the model sees it, with the answers that are right for each word and cell."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from candidates.parsing.freeform.cells import cells_of
from candidates.parsing.freeform.inputs import FIRST, LAST, WordNumbers, inputs_of
from candidates.parsing.freeform.labels import SECTIONS, Field, Opens
from training.generator.page import Page

ANY = 2**14 - 1
NEW, CONTINUES = 1, 2


class Example(NamedTuple):
    """Each answer is a set, as bits: a real CV's labels often only rule some answers out."""

    tokens: np.ndarray
    cells: np.ndarray
    measures: np.ndarray
    fields: np.ndarray
    opens: np.ndarray
    sections: np.ndarray
    joins: np.ndarray


def one_of(answers: Iterable[int]) -> int:
    return sum(1 << answer for answer in answers)


def invented_example(page: Page, numbers: WordNumbers) -> Example | None:
    cells = cells_of(page.document.lines)
    if not cells or len(cells) != len(page.cells):
        return None
    inputs = inputs_of(cells, page.document, numbers)
    fields, opens, sections, joins = [], [], [], []
    opened = set()
    for cell, own, row in zip(cells, page.cells, inputs.cells, strict=True):
        text = "".join(run.text for run in own.runs)
        indent = len(text) - len(text.lstrip())
        edges = list(accumulate(len(run.text) for run in own.runs))
        before = None
        for start in inputs.starts[row[FIRST] : row[LAST] + 1]:
            run = own.runs[bisect_right(edges, start + indent)]
            opening = Opens.NOTHING if run is before else run.opens
            if run.entry and run.entry not in opened:
                opened.add(run.entry)
                opening = run.entry.opens
            fields.append(1 << run.field)
            opens.append(ANY if run.field <= Field.DETAIL else 1 << opening)
            before = run
        sections.append(1 << SECTIONS.index(own.section))
        joins.append(CONTINUES if cell.above >= 0 and page.cells[cell.above] is own.before else NEW)
    answers = (np.array(one, np.int16) for one in (fields, opens, sections, joins))
    return Example(
        inputs.tokens.astype(np.int32),
        inputs.cells.astype(np.int16),
        inputs.measures.astype(np.float16),
        *answers,
    )
