"""The stored form of a CV's features.

A CV is cut into *places* (a job's title, its description, a table row, the summary), and those into
*sentences*. A *tag* says that a term of the lexicon stands in a sentence. Words are kept as hashes,
in order, so that what no list knows can be matched without reading the CV again: as they are
written, for searching, and as *topics*, for scoring. The career is cut into *segments* of time
that do not overlap, and each dated place links to the segments that it covers.
"""

import zlib
from enum import IntEnum
from functools import lru_cache

import msgspec
import numpy as np

FEATURES_VERSION = 6


class Source(IntEnum):
    """What kind of place it is."""

    UNSCORED = 0  # employers and schools: they can be searched for, and earn nothing
    TITLE = 1
    JOB = 2
    HEADLINE = 3
    WORK = 4  # text under the experience heading that no parsed job holds
    PROJECT = 5
    ROW = 6  # a skill with a level, a duration or dates
    CLAIM = 7  # "5 years of Java"
    SUMMARY = 8
    LIST = 9
    MENTION = 10
    DEGREE = 11
    LANGUAGE = 12
    WRITTEN_IN = 13
    ASIDE = 14  # headings, dates and the contact block: its terms count, and its other words do not
    CERTIFICATE = 15  # `claimed` is the month after the last in which it holds, or 0
    PENDING = 16  # a licence or a certificate that is being studied or waited for
    LAPSED = 17


TITLES = (Source.TITLE, Source.HEADLINE)

# Flags of a place.
UNFINISHED = 1
VAGUE = 2  # a title that is missing, or leaves the work open, as "Software Engineer" does
UNKNOWN = 4  # a title that no list knows
ASSISTING = 8  # an assistant's or an aide's title

# Flags of a sentence.
UNCOUNTED = 1  # another place says the same, or it names a degree or a language and no work
UNCOUNTED_IN_JOB = 4  # the same, among the places of its job or among those outside the jobs
NAMES_CREDENTIAL = 2  # it has a word such as "licensed" or "certificate"

LEVEL_STEP = 12  # levels are stored in twelfths, so that a mean of up to four cells is exact

PLACE = np.dtype(
    [
        ("source", "u1"),
        ("level", "u1"),  # of a title, its Seniority
        ("flags", "u1"),
        ("claimed", "<u2"),  # months that the CV states without dates
        ("links", "<u2"),
        ("words", "<u4"),
        ("job", "<i2"),  # its number in CV.jobs, or -1
        ("start", "<u4"),
        ("end", "<u4"),
    ]
)
SENTENCE = np.dtype(
    [("place", "<u2"), ("flags", "u1"), ("topics", "u1"), ("start", "<u4"), ("length", "<u2")]
)
# The first of a CV's rows is for all that lies outside its jobs.
JOB = np.dtype(
    [
        ("norm", "<f4"),  # the length of its text, as a vector of topics
        ("weight", "<f4"),  # of its sentences in the CV's norm
        ("topics", "<u2"),
        ("skills", "<u2"),
        ("title", "<u2"),  # a place
    ]
)
TAG = np.dtype([("key", "<u4"), ("sentence", "<u2"), ("start", "<u4"), ("length", "u1")])
SEGMENT = np.dtype([("start", "<i2"), ("end", "<i2")])  # year * 12 + month - 1; the end is excluded
LINK = np.dtype("<u2")
WORD = np.dtype("<u4")


class EntryKind(IntEnum):
    """The parts of a CV that the published rules look in."""

    JOB = 0
    EDUCATION = 1
    LANGUAGE = 2
    TECHNOLOGY = 3


NO_GROUP = 255
PRESENT = 99999999

ENTRY = np.dtype(
    [
        ("kind", "u1"),
        ("group", "u1"),
        ("level", "u1"),
        ("unfinished", "u1"),
        ("number", "<u2"),  # in its list of the CV
        ("words", "<u4"),
        ("start", "<i4"),  # YYYYMMDD, or 0 when it is missing
        ("end", "<i4"),  # the same, or PRESENT
    ]
)


class Features(msgspec.Struct, array_like=True):
    """Each `bytes` field is an array of the type above."""

    version: int
    tagged_with: int
    fingerprint: int  # of the scored words: it breaks ties without the name or the upload order
    norm: float  # the length of its recent text, as a vector of topics
    places: bytes
    sentences: bytes
    topics: bytes
    jobs: bytes
    tags: bytes
    words: bytes
    segments: bytes
    links: bytes
    entries: bytes
    entry_words: bytes


class OutdatedFeatures(ValueError):
    """They were extracted by another version, and must be extracted again."""


class _Header(msgspec.Struct, array_like=True):
    version: int


pack = msgspec.msgpack.encode
_decode = msgspec.msgpack.Decoder(Features).decode
_decode_header = msgspec.msgpack.Decoder(_Header).decode


def is_current(blob: bytes | memoryview) -> bool:
    try:
        return _decode_header(blob).version == FEATURES_VERSION
    except msgspec.DecodeError:
        return False


def unpack(blob: bytes | memoryview) -> Features:
    if not is_current(blob):
        raise OutdatedFeatures("A CV's features come from another version of Recruit.")
    return _decode(blob)


@lru_cache(maxsize=16384)
def term_key(kind: str, name: str) -> int:
    return zlib.crc32(f"{kind}:{name.casefold()}".encode())


def digest_key(digest: object) -> int:
    return term_key("lexicon", str(digest))


# Keys that every place of some kind carries, whatever it names.
ANY_TITLE = term_key("any", "title")
ANY_DEGREE = term_key("any", "degree")
ANY_CAREER = term_key("any", "career")  # "8 years of experience"
