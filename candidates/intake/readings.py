"""What the sandbox makes of one uploaded file. It has no database."""

from datetime import date

from msgspec import Struct

from candidates.parsing.document import CV
from candidates.parsing.pipeline import parse_bytes
from candidates.people.duplicates.fingerprints import Identity, identify


class Reading(Struct):
    cv: CV
    kind: str
    kind_unsure: bool
    identity: Identity


def read_upload(data: bytes, received: date, terms: bytes = b"") -> Reading:
    parsed = parse_bytes(data, received=received, terms=terms)
    return Reading(parsed.cv, parsed.kind, parsed.kind_unsure, identify(parsed.cv))
