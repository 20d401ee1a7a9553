"""Labels that say what the value after them is: "Company: Acme", "Cargo<tab>Analista"."""

import re

from candidates.parsing.freeform.rows import Row
from candidates.parsing.freeform.words import by_item, load, words_of

LABELS = by_item(load("labels"))
END_LABEL = re.compile(
    r"(?:to|end(?: date)?|até|(?:data de )?(?:fim|sa[íi]da|término|demissão)|(?:date de )?fin) ?:\s",
    re.IGNORECASE,
)
_LABEL = re.compile(r"([^\W\d][^:\t|\d]{0,75}?) ?(?::[ \t]*|\t:?[ \t]*|$)")
_DASHED = re.compile(r"([^\W\d][^:\t|\d]{1,30}?) [-–—] ")


def label_kind(text: str) -> str:
    return LABELS.get(" ".join(words_of(text)), "")


def label_at(row: Row, start: int = 0) -> tuple[str, int]:
    """The kind of the label at this offset, if there is one, and where its value begins."""
    text = row.text
    match = _LABEL.match(text, start) if ":" in text or "\t" in text or len(text) < 40 else None
    if match and (kind := label_kind(match[1])):
        return kind, match.end()
    if start:
        return "", start
    if len(row.styles) > 1:
        change = row.styles[1][0]
        if change < 50 and (kind := label_kind(text[:change])):
            return kind, change
    if (match := _DASHED.match(text)) and (kind := label_kind(match[1])):
        return kind, match.end()
    return "", 0
