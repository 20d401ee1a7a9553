"""What a text says about holding a licence or a certificate. It reads folded text."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from vocabulary.text.dates import find_dates
from vocabulary.text.dates.values import PartialDate
from vocabulary.text.sentences import item_start, sentence_end
from vocabulary.text.spans import Span
from vocabulary.text.word_patterns import WordPattern

CREDENTIAL_WORDS = WordPattern(
    r"\b(?:licen[cs](?:es?|ed|ure|as?)|certifi\w+|permits?|registration|registered|credential\w*"
    r"|accredited|endorsement|card|carta|cedula|carteira|regist[r]?o|inscri[tc]\w+|habilita\w+"
    r"|permis|agrement|titulaire)\b"
)
CREDENTIAL = CREDENTIAL_WORDS.pattern
_LAPSED = (
    r"expired|lapsed|inactive|revoked|suspended|not (?:current|renewed)|(?:caducad|expirad|vencid"
    r"|suspens|inativ)[oa]|expiree?(?= (?:en|le|depuis))|perimee?|suspendue?"
)
_PENDING = (
    r"in progress|pending|candidate|eligible|expected|scheduled|in process|em curso|em andamento"
    r"|a decorrer|en cours"
)
_SOUGHT = (
    r"pursuing|(?:studying|preparing|sitting|applied|applying|eligible) (?:for|to sit)|enrolled in"
    r"|working (?:towards?|on (?:my|obtaining))|in (?:the )?process of|candidate for|a tirar"
    r"|tirando|a frequentar|en preparation d\w*|en cours d.obtention"
)
_UNTIL = (
    r"exp(?:ires?|iry|iration|iring)?(?: date)?|valid (?:until|through|thru|to)|valid[oa] ate"
    r"|validade|(?:valable|valide) jusqu\w*"
)
_CUE = WordPattern(
    rf"\b(?:(?P<sought>{_SOUGHT})|(?P<lapsed>{_LAPSED})|(?P<pending>{_PENDING})|(?:{_UNTIL}))\b",
    opening=r"^(?:(?:in|em|en|a|not)$|exp(?!er)|laps|inac?tiv|revok|suspen|caducad|vencid|perime|val"
    r"|pending|candidate|eligible|scheduled|pursu|study|prepar|sitt|appl[iy]|enrol|working|tirando)",
)
_ITEM_END = re.compile(r"[,|)]|$")
_BEFORE_CUE = " \t,(:–—-"


class Validity(Enum):
    PENDING = auto()
    LAPSED = auto()
    DATED = auto()  # it holds until a date


class Remark(NamedTuple):
    span: Span  # the item that it is about, with the remark
    state: Validity
    until: PartialDate | None = None


def remarks(text: str, folded: str) -> Iterator[Remark]:
    """Items that are said to be unfinished, lapsed or limited in time, whatever they name."""
    for cue in _CUE.finditer(folded):
        limit = sentence_end(text, cue.end() + 1)
        stop = _ITEM_END.search(text, cue.end(), max(limit, cue.end()))
        end = stop.start() if stop else limit
        lead = max(0, cue.start() - 4)
        before = lead + len(text[lead : cue.start()].rstrip(_BEFORE_CUE))
        span = cue.start() if cue["sought"] else item_start(text, max(before - 1, 0)), end
        if cue["lapsed"]:
            yield Remark(span, Validity.LAPSED)
        elif cue["sought"] or cue["pending"]:
            yield Remark(span, Validity.PENDING)
        else:
            dates = find_dates(text[cue.end() : limit])
            if ends := [period.end for one in dates for period in one.periods if period.end]:
                yield Remark(span, Validity.DATED, ends[0])


def without_credential_words(name: str, folded: str) -> str:
    """ "Forklift certification" is about forklifts, however a CV words the certificate."""
    for word in reversed([*CREDENTIAL.finditer(folded)]):
        name = name[: word.start()] + name[word.end() :]
    return name
