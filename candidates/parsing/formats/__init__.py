"""The CV formats, in the order in which they are tried.

Each is a module with `parse(document, context) -> CV | None`, None meaning "not mine".
"""

from collections.abc import Callable

from candidates.parsing.builder import Context
from candidates.parsing.document import CV
from candidates.parsing.formats import (
    cienciavitae,
    europass_candidate,
    europass_passport,
    europass_print,
    jsonresume,
    lattes,
    linkedin,
    syone,
    syone_json,
)
from candidates.parsing.freeform import parser as freeform
from candidates.reading.document import Document

FORMATS: dict[str, Callable[[Document, Context], CV | None]] = {
    "syone_json": syone_json.parse,
    "jsonresume": jsonresume.parse,
    "europass_candidate": europass_candidate.parse,
    "europass_passport": europass_passport.parse,
    "lattes": lattes.parse,
    "cienciavitae": cienciavitae.parse,
    "syone": syone.parse,
    "linkedin": linkedin.parse,
    "europass_print": europass_print.parse,
    "freeform": freeform.parse,
}
