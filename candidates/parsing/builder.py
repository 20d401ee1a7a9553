"""What the parser of each format is given, and how it makes its CV."""

from datetime import date
from typing import Any

from msgspec import Struct, field

from candidates.parsing.added_terms import unpacked
from candidates.parsing.document import CV, DOCUMENT_VERSION
from vocabulary.lexicon.lexicon import Lexicon

NOT_A_CV = "other"  # the format of a document whose own structure says that it is no CV


class Context(Struct):
    """What is known of a file before any format has looked at it."""

    received: date
    month_first: bool = False  # its numeric dates put the month before the day
    xml: list[Any] = []  # the root element of each XML payload
    json: list[dict[str, Any]] = []  # each payload that is a JSON object
    terms: Lexicon = field(default_factory=lambda: unpacked(b""))  # see added_terms


def new_cv(format: str, text: str, **fields: Any) -> CV:
    """A CV that the pipeline has yet to date.

    A format that knows when the CV was written passes that day as `dated`.
    """
    stated = fields.pop("dated", None)
    fields.pop("dated_by", None)
    return CV(
        version=DOCUMENT_VERSION,
        format=format,
        text=text,
        dated=stated or date.min,
        dated_by="document" if stated else "received",
        **fields,
    )
