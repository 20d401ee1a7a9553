"""A page as paragraphs and tables, and the small notation in which layouts write their lines.

`*bold*`, `_italic_`, `^capitals^`, `~small and grey~`, `#large#`; `>>` sends the rest of the line
to the right margin; a line that starts with `- ` is a bullet, and with `=` is centred.
"""

import re
from dataclasses import dataclass, field

_MARKS = "*_^~#"


@dataclass(frozen=True)
class Run:
    text: str
    marks: frozenset[str] = frozenset()

    @property
    def scale(self) -> float:
        return 1.17 if "#" in self.marks else 0.9 if "~" in self.marks else 1.0


@dataclass
class Paragraph:
    left: list[Run]
    right: list[Run] = field(default_factory=list)
    bullet: bool = False
    centred: bool = False
    role: str = "body"  # or "heading" or "name"
    gap: float = 0


@dataclass
class Table:
    rows: list[list[list["Paragraph | Table"]]]
    widths: list[int]
    look: str = "plain"  # or "grid", "timeline", "dark-left", "tint-right"...
    gap: float = 0


Block = Paragraph | Table


def _runs(text: str) -> list[Run]:
    runs, marks = [], frozenset[str]()
    for piece in re.split(f"([{re.escape(_MARKS)}])", text):
        if len(piece) == 1 and piece in _MARKS:
            marks ^= {piece}
        elif piece:
            runs.append(Run(piece.upper() if "^" in marks else piece, marks))
    return runs


def line(text: str, role: str = "body", gap: float = 0) -> Paragraph:
    left, _, right = text.removeprefix("- ").removeprefix("=").partition(">>")
    bullet, centred = text.startswith("- "), text.startswith("=")
    return Paragraph(_runs(left.strip()), _runs(right.strip()), bullet, centred, role, gap)
