"""Time that a CV states in words: "5 years of Java", "Kafka (2 anos)"."""

import re
from collections.abc import Iterator

from msgspec import Struct

from vocabulary.text.sentences import item_start, sentence_end, sentence_start
from vocabulary.text.spans import Span

_SPELLED = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
    "um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze quinze",
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze",
)
_NUMBERS = {word: n for words in _SPELLED for n, word in enumerate(words.split(), 1)} | {
    "twenty": 20,
    "vinte": 20,
    "vingt": 20,
}
_UNIT = re.compile(r"(?:years?|yrs?|an(?:os?|s|nees?))\b")
_AMOUNT = re.compile(
    rf"(?<![\w.,])(\d{{1,2}}(?:[.,]\d)?|{'|'.join(_NUMBERS)})(?: ?- ?\d\d?)? ?\+?[\s-]?$"
)
_NOT_WORK = re.compile(
    r" ?(?:old|ago|of age|de idade|atras|warranty|(?:and |e |et )?\d+ (?:month|mes|mois)"
    r"|(?:degree|course|program|de curso|d.etudes))"
)
_NOT_WORK_BEFORE = re.compile(r"\b(?:aged?|idade|il y a|\d{4}|present|atual)\W{0,4}$")
_FOLLOWS_ITEM = re.compile(r" ?[(:–—-] ?(?:over |about |[~>])?$")
_ENDS_ITEM = re.compile(r"(?: of experience| de experiencia| d.experience)? ?(?:[),;.|\n]|$)")
_CAREER = re.compile(r"experien|career|carreira|industry")
_ONE_THING_MORE = re.compile(
    r"\b(?:(?:some|basic|also|now|recently|currently|familiar|knowledge|exposure|learning|but)\b"
    r"|(?:retrain|switch|transition)(?:ed|ing)|moved (?:in)?to|became|decided"
    r"|(?:and|e|et) (?:an?|uma?|une?|solid|strong|good)\b|conhecimentos|nocoes|notions)"
)
# "Junior developer with 8 years of experience in sales" states no years as a developer.
_NEW_TRADE = re.compile(r"developer|programmer|software")
_FORMER_TRADE = re.compile(
    r"(?:.? (?:of )?(?:\w+ )?(?:experience|background))? (?:in|of|as an?) "
    r"(?:sales|customer (?:service|support)|teach|account(?:ing|ant)|marketing|hospitality|"
    r"(?:mechanical|civil|chemical) engineer)\w*(?! (?:software|systems?|tech|app|platform))\b"
)
_LONGEST_CAREER = 45


class Claim(Struct):
    span: Span
    months: int
    of_career: bool  # it speaks of the working life, and not of one skill


def find_claims(text: str, folded: str) -> Iterator[Claim]:
    """In order. Where two overlap, the later one holds."""
    done = 0
    for unit in _UNIT.finditer(folded):
        amount = _AMOUNT.search(folded, max(0, unit.start() - 12), unit.start())
        if not amount or _NOT_WORK.match(folded, unit.end()):
            continue
        lead = max(0, amount.start() - 14)
        years = _NUMBERS.get(amount[1]) or float(amount[1].replace(",", "."))
        if years > _LONGEST_CAREER or _NOT_WORK_BEFORE.search(folded, lead, amount.start()):
            continue
        mark = _FOLLOWS_ITEM.search(folded, lead, amount.start())
        if _ENDS_ITEM.match(folded, unit.end()):
            start = item_start(text, mark.start() if mark else amount.start())
            yield Claim((start, unit.end()), round(years * 12), of_career=False)
        else:
            opening, end = sentence_start(text, amount.start()), sentence_end(text, unit.end())
            aside = _ONE_THING_MORE.search(folded, unit.end(), end)
            span = opening if opening >= done else amount.start(), aside.start() if aside else end
            if _NEW_TRADE.search(folded, span[0], amount.start()) and (
                former := _FORMER_TRADE.match(folded, unit.end())
            ):
                yield Claim((amount.start(), former.end()), round(years * 12), of_career=False)
            else:
                yield Claim(span, round(years * 12), bool(_CAREER.search(folded, *span)))
        done = unit.end()
