"""Labels that say what the value after them is: "Company: Acme", "Cargo<tab>Analista"."""

import re

from candidates.parsing.freeform.rows import Row
from candidates.parsing.freeform.words import by_item, load, words_of

LABELS = by_item(load("labels"))
_AROUND = load("grammar")["around_labels"]
END_LABEL = re.compile(
    r"(?:to|end(?: date)?|até|(?:data de )?(?:fim|sa[íi]da|término|demissão)"
    r"|(?:date de )?fin) ?:\s",
    re.IGNORECASE,
)
_LABEL = re.compile(r"([^\W\d][^:\t|\d]{0,75}?) ?(?::[ \t]*|\t:?[ \t]*|$)")
_NUMBERING = re.compile(r"\d\d?[.)] +(?=[A-ZÀ-Ý])")
_UNMARKED = re.compile(r"(\w+ (?:or|ou) se\w+) ", re.IGNORECASE)  # Europass's "Business or sector"
_DASHED = re.compile(r"([^\W\d][^:\t|\d]{1,30}?) [-–—] ")


def label_kind(text: str) -> str:
    words = words_of(text)
    kind = LABELS.get(" ".join(words), "")
    if kind or len(words) < 2 or _AROUND.isdisjoint(words):
        return kind
    return LABELS.get(" ".join([word for word in words if word not in _AROUND]), "")


def label_at(row: Row, start: int = 0) -> tuple[str, int]:
    """The kind of the label at this offset, if there is one, and where its value begins."""
    text, opens_row = row.text, start == 0
    if opens_row and text[0].isdigit() and (number := _NUMBERING.match(text)):
        start = number.end()
    marked = ":" in text or "\t" in text or len(text) < 40
    if marked and (match := _LABEL.match(text, start)) and (kind := label_kind(match[1])):
        return kind, match.end()
    if not opens_row:
        return "", start
    change = row.styles[1][0] if len(row.styles) > 1 else 0
    if 0 < change < 50 and (kind := label_kind(text[start:change])):
        return kind, change
    match = _DASHED.match(text, start) or _UNMARKED.match(text, start)
    if match and (kind := label_kind(match[1])):
        return kind, match.end()
    return "", start


def is_table_header(row: Row) -> bool:
    if "\t" not in row.text or row.dates or ":" in row.text:
        return False
    cells = row.text.split("\t")
    known = sum(bool(label_kind(cell) or label_kind(cell.split("/")[0])) for cell in cells)
    return known > 1 and known * 2 >= len(cells)
