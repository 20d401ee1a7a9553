"""How a CV spaces the lines that its writer ended, which tells them from lines that wrapped."""

import math
from collections import defaultdict
from itertools import pairwise

from candidates.parsing.freeform.rows import CLEAR_GAP, Row, Style

_FEWEST_EXAMPLES = 2
_RARELY = 0.2
_MOST_EXAMPLES = 60


def mark_tight_rows(rows: list[Row]) -> None:
    # After each line that ends short: the gap to the next, if that is in the same style.
    examples: dict[tuple[int, Style], list[float]] = defaultdict(list)
    for above, row in pairwise(rows):
        if not (above.wrapped or above.bullet or row.bullet) and above.page == row.page:
            style = above.styles[-1][1]
            gaps = examples[above.column, style]
            if len(gaps) < _MOST_EXAMPLES:
                gaps.append(row.gap if row.style == style else math.inf)
    for above, row in pairwise(rows):
        full = above.wrapped or above.room < math.inf
        if full and row.gap < CLEAR_GAP and not row.bullet and above.page == row.page:
            gaps = examples[row.column, row.styles[-1][1] if "\t" in row.text else row.style]
            as_close = sum(gap < row.gap + 0.8 for gap in gaps)
            row.tight = len(gaps) >= _FEWEST_EXAMPLES and as_close <= _RARELY * len(gaps)
