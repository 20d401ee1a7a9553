"""Time that a CV states in words: "5 years of Java", "Kafka (2 anos)"."""

import re
from collections.abc import Iterator

from msgspec import Struct

from vocabulary.text.durations import find_lengths
from vocabulary.text.sentences import item_start, sentence_end, sentence_start
from vocabulary.text.spans import Span

_AFTER_DATES = re.compile(r"\b(?:\d{4}|present|atual)\W{0,4}$")  # a job's own length
_LESS_THAN = re.compile(r"(?:less than|under|menos de|moins d.{1,2}|<) ?$")
_FOLLOWS_ITEM = re.compile(r" ?[(:–—-] ?(?:over |about |[~>])?$")
_ENDS_ITEM = re.compile(r"(?: of experience| de experiencia| d.experience)? ?(?:[),;.|\n]|$)")
_CAREER = re.compile(r"experien|career|carreira|industry")
_ONE_THING_MORE = re.compile(
    r"\b(?:(?:some|basic|also|now|recently|currently|familiar|knowledge|exposure|learning|but)\b"
    r"|(?:retrain|switch|transition)(?:ed|ing)|moved (?:in)?to|became|decided"
    r"|(?:and|e|et) (?:an?|uma?|une?|solid|strong|good)\b|conhecimentos|nocoes|notions)"
)
_LONGEST_CAREER = 45 * 12


class Claim(Struct):
    span: Span
    months: int
    of_career: bool  # it speaks of the working life, and not of one skill


def find_claims(text: str, folded: str) -> Iterator[Claim]:
    """In order. Where two overlap, the later one holds."""
    done = 0
    for months, start, end in find_lengths(folded):
        lead = max(0, start - 14)
        if months > _LONGEST_CAREER or _AFTER_DATES.search(folded, lead, start):
            continue
        if less := _LESS_THAN.search(folded, lead, start):
            months, start, lead = months // 2, less.start(), max(0, less.start() - 14)
        if _ENDS_ITEM.match(folded, end):
            mark = _FOLLOWS_ITEM.search(folded, lead, start)
            yield Claim((item_start(text, mark.start() if mark else start), end), months, False)
        else:
            opening, last = sentence_start(text, start), sentence_end(text, end)
            aside = _ONE_THING_MORE.search(folded, end, last)
            span = opening if opening >= done else start, aside.start() if aside else last
            yield Claim(span, months, bool(_CAREER.search(folded, *span)))
        done = end
