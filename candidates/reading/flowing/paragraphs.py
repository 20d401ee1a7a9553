"""One paragraph to lines, with positions estimated from its indent and tabs."""

import re

from candidates.reading.document import Fragment, Line
from candidates.reading.flowing.blocks import Look, Paragraph
from candidates.reading.glyphs import clean, drop_leaders, take_marker, text_of

LETTER_WIDTH = 0.47  # of the font size, on average
_DEFAULT_TAB = 36.0
_BREAK = re.compile(r"(\n|\t| {4,})")
_SPACES = re.compile(" {2,}")
_SPACED_LETTERS = re.compile(r"(?:\w {1,3}){3,}\w")


def paragraph_lines(paragraph: Paragraph, origin: float, hidden: list[str]) -> list[Line]:
    """A line for each part between line breaks. A blank part gives a line with no text."""
    rows: list[list[Fragment]] = [[]]
    x = start = origin + paragraph.indent
    apart = False
    for text, look in _merged(paragraph.runs):
        if look.is_hidden() and text.strip():
            hidden.append(clean(" ".join(text.split())))
            text = "".join(char for char in text if char in "\t\n") or " "
        for part in _BREAK.split(text):
            row = rows[-1]
            if part == "\n":
                rows.append([])
                x, apart = start, False
            elif part == "\t":
                stops = (origin + stop for stop in paragraph.stops if origin + stop > x)
                x = next(stops, x + _DEFAULT_TAB - (x - origin) % _DEFAULT_TAB)
                apart = bool(row)
            elif part.startswith("    "):
                x += len(part) * 0.25 * look.size
                apart = bool(row)
            elif part := _spelled(clean(part)):
                if apart or not row or row[-1].text.endswith(" "):
                    part = part.lstrip()
                    if not part:
                        continue
                right = x + len(part) * LETTER_WIDTH * look.size
                if row and not apart and (part == " " or _same_style(row[-1], look)):
                    row[-1].text += part
                    row[-1].right = right
                else:
                    if apart:
                        row[-1].text = row[-1].text.rstrip()
                    row.append(Fragment(part, x, right, look.size, look.bold, look.italic, apart))
                x, apart = right, False
    lines = [_line(row) for row in rows]
    first = next((line for line in lines if line.text), lines[0])
    first.bullet |= paragraph.bullet
    first.heading = paragraph.heading
    return lines


def _merged(runs: list[tuple[str, Look]]) -> list[tuple[str, Look]]:
    if len(runs) < 2:
        return runs
    groups: list[tuple[list[str], Look]] = []
    for text, look in runs:
        if groups and groups[-1][1] == look:
            groups[-1][0].append(text)
        else:
            groups.append(([text], look))
    return [("".join(texts), look) for texts, look in groups]


def _spelled(text: str) -> str:
    if text[1:2] == " " and _SPACED_LETTERS.fullmatch(text.strip()):
        return " ".join(word.replace(" ", "") for word in _SPACES.split(text))
    return _SPACES.sub(" ", text) if "  " in text else text


def _same_style(fragment: Fragment, look: Look) -> bool:
    return (fragment.size, fragment.bold, fragment.italic) == (look.size, look.bold, look.italic)


def _line(fragments: list[Fragment]) -> Line:
    if not (fragments := drop_leaders(fragments)):
        return Line("", [])
    fragments[-1].text = fragments[-1].text.rstrip()
    bullet = take_marker(fragments)
    return Line(text_of(fragments), fragments, bullet=bullet)
