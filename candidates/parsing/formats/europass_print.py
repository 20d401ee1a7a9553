"""Europass as printed, with no XML inside: the left rail of 2013-2019, and the layouts since 2020.

People edit and rearrange these, so the general parser reads them. Its word lists hold Europass's
headings and labels, and it knows the grid of language levels.
"""

import re

from candidates.parsing.builder import Context
from candidates.parsing.document import CV
from candidates.parsing.freeform.parser import parse_as
from candidates.reading.document import Document

_MOTHER_TONGUE = re.compile(
    r"mother tongue\(s\)|l[ieí]ngua\(s\) materna\(s\)|langue\(s\) maternelle\(s\)", re.IGNORECASE
)
_GRID = re.compile(
    r"spoken (?:interaction|production)|(?:interac?ção|produção|interaction|interacción) oral", re.I
)


def parse(document: Document, context: Context) -> CV | None:
    if not document.lines:
        return None
    edges = [line.text for line in (*document.lines[:3], *document.margins)]
    if "europass" not in " ".join([*edges, *document.metadata.values()]).lower():
        text = "\n".join(line.text for line in document.lines if len(line.text) < 140)
        if not (("(s)" in text.lower() and _MOTHER_TONGUE.search(text)) or _has_grid(text)):
            return None
    return parse_as("europass_print", document, context)


def _has_grid(text: str) -> bool:
    return ("Spoken" in text or " oral" in text) and bool(_GRID.search(text))
