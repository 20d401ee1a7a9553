"""Copies of a labelled CV in other words, so that the model learns its layout and not its text."""

import re
from copy import deepcopy
from random import Random

from candidates.reading.document import Document
from candidates.reading.glyphs import text_of
from training.generator.sources import Lists
from training.generator.wording import LANGUAGES, Wording
from training.parser.alignment import Truth

_KEYS = {"title": "title", "company": "employer", "institution": "school", "name": "person"}
_KEPT = 0.25


def reworded(document: Document, truth: Truth, seed: int, public: Lists) -> tuple[Document, Truth]:
    """With other titles, employers, schools and name, where these stand in one style on a line."""
    language = truth.get("language")
    say = Wording(Random(seed), language if language in LANGUAGES else "en", public)
    document, truth = deepcopy((document, truth))
    text = "\n".join(fragment.text for line in document.lines for fragment in line.fragments)
    entries = (truth, *truth["experience"], *truth["education"])
    fields = [(entry, field) for entry in entries for field in _KEYS if entry.get(field)]
    swaps = {entry[field]: entry[field] for entry, field in fields}
    for entry, field in fields:
        old = entry[field]
        if old in text and not say.chance(_KEPT):
            drawn = [say(_KEYS[field]) for _ in range(3)]
            new = min(drawn, key=lambda new: abs(len(new) - len(old)))
            swaps[old] = new.upper() if old.isupper() and " " in old else new
    if not swaps:
        return document, truth
    for entry, field in fields:
        entry[field] = swaps[entry[field]]
    longest_first = map(re.escape, sorted(swaps, key=len, reverse=True))
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(longest_first)})(?!\w)")
    for line in document.lines:
        for fragment in line.fragments:
            fragment.text = pattern.sub(lambda match: swaps[match[0]], fragment.text)
        line.text = text_of(line.fragments)
    return document, truth
