"""One paragraph to lines, with positions estimated from its indent and tabs."""

import re

from candidates.reading.document import Fragment, Line
from candidates.reading.glyphs import clean, drop_leaders, take_marker, text_of
from candidates.reading.layout.cues import is_section_title
from candidates.reading.office.blocks import Look, Paragraph, Run
from candidates.reading.office.widths import Measure, rough_width
from vocabulary.text.headings import respaced_heading

_DEFAULT_TAB = 36.0
_LEAST_TAB = 10.0
_BREAK = re.compile(r"(\n|\t| {4,})")
_SPACES = re.compile(" {2,}")
_SPACED_LETTERS = re.compile(r"(?:[\w-]\w? {1,3}){3,}\w\w?")
_STRETCHED = re.compile(r"[a-zà-ÿ,] {2,}[a-zà-ÿ]")
_FEWEST_STRETCHED = 4


def paragraph_lines(
    paragraph: Paragraph,
    origin: float,
    width: float,
    hidden: list[str],
    measure: Measure = rough_width,
) -> list[Line]:
    """A line for each part between line breaks. A blank part gives a line with no text."""
    rows: list[list[Fragment]] = [[]]
    start = origin + paragraph.indent
    x = start + paragraph.first_line
    apart = False
    for text, look in _merged(paragraph.runs):
        if "    " in text and len(_STRETCHED.findall(text)) >= _FEWEST_STRETCHED:
            text = _SPACES.sub(" ", text)  # justified with spaces
        if look.is_hidden() and text.strip():
            hidden.append(clean(" ".join(text.split())))
            text = "".join(char for char in text if char in "\t\n") or " "
        for part in (
            _BREAK.split(text) if "\t" in text or "\n" in text or "    " in text else (text,)
        ):
            row = rows[-1]
            if part == "\n":
                rows.append([])
                x, apart = start, False
            elif part == "\t":
                x = origin + next_stop(
                    paragraph.stops, x - origin, row[-1].left - origin if row else None
                )
                apart = bool(row)
            elif part.startswith("    "):
                x += len(part) * 0.25 * look.size
                apart = bool(row)
            elif part := _spelled(clean(part)):
                if apart or not row or row[-1].text.endswith(" "):
                    part = part.lstrip()
                    if not part:
                        continue
                if row and not apart and _meets_title(row[-1], part, look.size):
                    row, x, part = [], start, part.lstrip()
                    rows.append(row)
                right = x + measure(part) * look.size
                if row and not apart and (part == " " or _same_style(row[-1], look)):
                    row[-1].text += part
                    row[-1].right = right
                else:
                    if apart:
                        row[-1].text = row[-1].text.rstrip()
                    row.append(Fragment(part, x, right, *look.style, apart))
                x, apart = right, False
    edge = origin + width - paragraph.right_indent
    lines = [_line(_fitted(row, edge, paragraph.align)) for row in rows]
    first = next((line for line in lines if line.text), lines[0])
    first.bullet |= paragraph.bullet and not paragraph.heading
    first.heading = paragraph.heading
    return lines


def _meets_title(before: Fragment, text: str, size: float) -> bool:
    """Converters from PDF run a section title and the line next to it into one paragraph."""
    if abs(before.size - size) < 0.9 or len(text.strip()) < 4 or len(before.text) < 4:
        return False
    title = (before.text if before.size > size else text).strip()
    return not title.endswith(":") and is_section_title(title)


def next_stop(stops: list[float], x: float, text_start: float | None) -> float:
    """Widths are estimates: text that seems to have run past the last stop has not."""
    for stop in stops:
        if stop > x:
            return stop
    if stops and text_start is not None and stops[-1] > text_start + _DEFAULT_TAB:
        return stops[-1]
    return x + _DEFAULT_TAB - x % _DEFAULT_TAB


def _fitted(row: list[Fragment], edge: float, align: float) -> list[Fragment]:
    """Keep each fragment short of the next tab and of the edge at which its paragraph wraps."""
    shift = 0.0
    if align and row and not any(fragment.apart for fragment in row):
        shift = align * max(edge - row[-1].right, 0.0)
    for fragment in reversed(row):
        fragment.left += shift
        fragment.right = max(min(fragment.right + shift, edge), fragment.left + 1)
        if fragment.apart:
            edge = fragment.left - _LEAST_TAB
    return row


def _merged(runs: list[Run]) -> list[Run]:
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
    spread = 6 < len(text) < 80 and text.isupper() and 4 * text.count(" ") >= len(text)
    if spread and (title := respaced_heading(text.replace(" ", ""))):
        return title + " " * text.endswith(" ")
    if (
        " " in text[1:3]
        and _SPACED_LETTERS.fullmatch(text.strip())
        and 2.8 * text.strip().count(" ") > len(text.strip())
    ):
        return " ".join(word.replace(" ", "") for word in _SPACES.split(text))
    return _SPACES.sub(" ", text) if "  " in text else text


def _same_style(fragment: Fragment, look: Look) -> bool:
    return (fragment.size, fragment.bold, fragment.italic) == look.style


def _line(fragments: list[Fragment]) -> Line:
    if not (fragments := drop_leaders(fragments)):
        return Line("", [])
    fragments[-1].text = fragments[-1].text.rstrip()
    bullet = take_marker(fragments)
    return Line(text_of(fragments), fragments, bullet=bullet)
