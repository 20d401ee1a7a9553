"""Features that keep a CV in the rankings, with no points, until its own are made again."""

from datetime import date
from functools import cache

from candidates.features import layout
from candidates.features.extract import extract
from candidates.parsing.document import CV
from vocabulary.lexicon.lexicon import Lexicon

UNTAGGED = 0  # in place of the digest of the lists


@cache
def placeholder() -> bytes:
    empty = CV(version=0, format="", text="", dated=date(2000, 1, 1), dated_by="given")
    features = layout.unpack(extract(empty, Lexicon([])))
    features.tagged_with = UNTAGGED
    return layout.pack(features)
