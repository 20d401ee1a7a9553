"""Word's sections, which set the margins and columns of the text that comes before them."""

from itertools import accumulate, pairwise

from candidates.reading.office.blocks import PAGE_MARGIN, TEXT_WIDTH, Block, Section, TextBox
from candidates.reading.office.word_styles import number
from candidates.reading.xml import Element

_MOST_COLUMNS = 6
_A4_HEIGHT = 842.0


class Sections:
    def __init__(self, w: str) -> None:
        self.w = w
        self.finished: list[Block] = []
        self.blocks: list[Block] = []  # of the section that is still open
        self._breaks: list[int] = []
        self._column = 0

    def break_column(self, after_paragraph: bool) -> None:
        self._breaks.append(len(self.blocks) + after_paragraph)

    def close(self, section: Element) -> None:
        columns = self._columns(section)
        kind = self._text(section, "type", "val")
        first = self._column + 1 if kind == "nextColumn" else 0
        top = abs(number(self._text(section, "pgMar", "top"), 20))
        height = number(self._text(section, "pgSz", "h"), 20) or _A4_HEIGHT
        cuts = pairwise([0, *self._breaks, len(self.blocks)])
        for column, (start, end) in enumerate(cuts, first):
            self._column = column
            left, width = columns[column % len(columns)]
            box = TextBox(self.blocks[start:end], left, None, width, in_flow=len(columns) == 1)
            box.section = Section("beside" if column % len(columns) else "page", top, height)
            if kind == "continuous" and not column:
                box.section.opens = "below"
            self.finished.append(box)
        self.blocks, self._breaks = [], []

    def _text(self, section: Element, name: str, attribute: str) -> str | None:
        element = section.find(self.w + name)
        return None if element is None else element.get(self.w + attribute)

    def _columns(self, section: Element) -> list[tuple[float, float]]:
        """The left edge and the width of each column."""

        def measure(name: str, attribute: str) -> float:
            return number(self._text(section, name, attribute), 20)

        margin = measure("pgMar", "left") if self._text(section, "pgMar", "left") else PAGE_MARGIN
        width = measure("pgSz", "w") - margin - measure("pgMar", "right")
        width = width if width > 100 else TEXT_WIDTH
        count = min(max(int(number(self._text(section, "cols", "num"))), 1), _MOST_COLUMNS)
        stated = section.findall(f"{self.w}cols/{self.w}col")
        if count > 1 and len(stated) == count:
            widths = [number(column.get(self.w + "w"), 20) for column in stated]
            spaces = [number(column.get(self.w + "space"), 20) for column in stated]
        else:
            spaces = [measure("cols", "space")] * count
            widths = [(width - spaces[0] * (count - 1)) / count] * count
        steps = (own + space for own, space in zip(widths, spaces, strict=True))
        return list(zip(accumulate(steps, initial=margin), widths, strict=False))
