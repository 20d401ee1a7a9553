"""The template's label and value rows, from a file that has only lines, such as a PDF."""

import re
from statistics import median

from candidates.parsing.syone.centred_labels import PrintedRow, recentre
from candidates.parsing.syone.labels import FIELDS, PROSE, field_of, key_of
from candidates.reading.document import Line

_TOKEN = re.compile(r"\S+")
_SLACK = 6.0


def join_wrapped(text: str, more: str) -> str:
    """A line that ends in a hyphen or slash was broken there, with no space to restore."""
    broken = text[-1:] in ("-", "/") and text[-2:-1].isalnum()
    return text + more if broken or not text else f"{text} {more}"


def paragraphs(parts: list[tuple[Line, str]]) -> str:
    """The text of some lines, with a break only where a paragraph or a list item starts."""
    done: list[str] = []
    text, wrapped = "", False
    for line, part in parts:
        runs_on = wrapped or part[:1].islower() or text.endswith(",")
        if text and (line.bullet or part[:1] == "•" or line.gap > _SLACK or not runs_on):
            done.append(text)
            text = ""
        text, wrapped = join_wrapped(text, part), line.wrapped
    return "\n".join([*done, text])


def labelled_rows(lines: list[Line]) -> list[tuple[str | None, str]]:
    """Labels and values both wrap, each in its own column."""
    starts = [
        next(fragment.left for fragment in line.fragments[1:] if fragment.apart)
        for line in lines
        if any(fragment.apart for fragment in line.fragments[1:])
        and field_of(line.text.partition("\t")[0])
    ]
    margin = min((line.fragments[0].left for line in lines if line.fragments), default=0.0)
    value_column = min(median(starts), *starts) - _SLACK if starts else margin + _SLACK
    rows: list[PrintedRow] = []
    pending = ""  # the words of the last label that are still to come
    for index, line in enumerate(lines):
        value = line.text
        if line.fragments and line.fragments[0].left < value_column:
            if pending and (rest := _after(pending, value)):
                pending, value = rest
                rows[-1].label.append(line)
            elif opened := _opens_row(lines, index):
                field, pending, value = opened
                rows.append(PrintedRow(field, [line]))
            elif not rows or (starts and rows[-1].field):
                rows.append(PrintedRow(None))
        if value := value.replace("\t", " ").strip():
            if not rows:
                rows.append(PrintedRow(None))
            rows[-1].value.append((line, value))
    recentre(rows)
    return [(row.field, _value(row.field, row.value)) for row in rows]


def _opens_row(lines: list[Line], index: int) -> tuple[str, str, str] | None:
    """The field, what is left of its label, and the value on this line."""
    text = lines[index].text
    opening = key_of(text[:40]).partition(" ")[0]
    for label, field in FIELDS.items():
        if label.partition(" ")[0] == opening and (rest := _after(label, text)):
            pending, value = rest
            # One word is not yet a label, unless the rest follows or it stands in its own cell.
            if pending.count(" ") + 1 < label.count(" ") or not pending or "\t" in text:
                return field, pending, value
            if any(_after(pending, later.text) for later in lines[index + 1 : index + 2]):
                return field, pending, value
    return None


def _after(label: str, text: str) -> tuple[str, str] | None:
    """What is left of the label, and of the text, once the text's opening words are matched."""
    cell = text.partition("\t")[0]
    left, end = label, 0
    for token in _TOKEN.finditer(cell):
        words = key_of(token[0])
        is_mark = not any(map(str.isalnum, token[0]))
        if not (is_mark or (words and f"{left} ".startswith(f"{words} "))):
            break
        left, end = left[len(words) :].lstrip(), token.end()
    return None if left == label else (left, text[end:])


def _value(field: str | None, parts: list[tuple[Line, str]]) -> str:
    if field in PROSE:
        return paragraphs(parts)
    text = ""
    for line, part in parts:
        # In a title, a dash that wraps to the start of a line looks like a bullet to the reader.
        joint = ("," if field == "technologies" else " -") if text and line.bullet else ""
        text = join_wrapped(text + joint, part)
    return text
