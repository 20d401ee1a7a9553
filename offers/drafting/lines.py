"""Every sentence or item of an advert, with its place and what it is for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import cast

from offers.drafting import cues
from offers.drafting.advert_line import Line, LineKind
from offers.drafting.classifiers import Chances, Classifiers, shipped
from offers.drafting.headings import Part, part_under_unknown
from offers.drafting.line_features import context_features, wording_features
from offers.drafting.outline import placed_lines
from offers.drafting.segments import trimmed, without_markup, wording
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.language import advert_language

_SURE = 0.85
_EXPERIENCE_LABEL = re.compile(r"(?:[a-z.]+[ ']){0,3}(?:exp|xp\b)[a-z. ]{0,25}[:=–-] ?")
_ONLY_YEARS = re.compile(
    r"(?:[a-z.]+ ){0,2}[+>]?\d[\d+ –-]*(?:(?:to|a|e|et) \d+\+? ?)?(?:years?|yrs?|anos?|ans?)"
    r"(?: min\w*| or more| ou mais| et plus)?\W*"
)
_DUTY = re.compile(r"[^;]*\w[^;]*")


def classify(text: str, lexicon: Lexicon, classifiers: Classifiers | None = None) -> list[Line]:
    """In the order of the text."""
    text, language = without_markup(text), advert_language(text)
    placed = list(placed_lines(text, lexicon))
    body = [one for one in placed if one.is_body]
    if not body:
        return placed  # an offer without a description need not load the classifiers
    classifiers = classifiers or shipped()
    guesses = [
        classifiers.wording.chances(
            wording_features(one, advert_language(one.text, language), lexicon)
        )
        for one in body
    ]
    features = (context_features(body, guesses, at) for at in range(len(body)))
    chances = map(classifiers.context.chances, features)
    lines = [one for one in placed if not one.is_body]
    for line in _under_unknown_headings(map(told, body, chances)):
        lines += _duties(line, text) if line.kind == "duty" else [line]
    return sorted(lines, key=lambda one: one.start)


def told(line: Line, chances: Chances) -> Line:
    """The line with its likeliest kind."""
    # A course or a laptop among the benefits reads much like a demand for one.
    if line.part is Part.BENEFITS and chances["requirement"] < _SURE:
        ignored = chances["ignored"] + chances["requirement"]
        chances = chances | {"requirement": 0, "ignored": ignored}
    if cues.TERMS.search(line.folded):
        chances = chances | {"duty": 0, "ignored": chances["ignored"] + chances["duty"]}
    if _asks_by_its_form(line):
        chances = chances | {"requirement": chances["requirement"] + chances["ignored"]}
        chances["ignored"] = 0
    kind = cast(LineKind, max(chances, key=chances.__getitem__))
    is_heading = kind == "ignored" and line.text.endswith(":")
    return replace(line, kind=kind, chances=chances, is_heading=is_heading)


def _asks_by_its_form(line: Line) -> bool:
    """As "Exp: 8+ yrs" and "X is a plus" do, whose few words tell a classifier little."""
    if line.part in (Part.BENEFITS, Part.COMPANY):
        return False
    label = _EXPERIENCE_LABEL.match(line.folded)
    is_field = (label or line.is_listed) and _ONLY_YEARS.fullmatch(
        line.folded, label.end() if label else 0
    )
    return bool(is_field or cues.WELCOMED.search(line.folded))


def _under_unknown_headings(lines: Iterable[Line]) -> Iterator[Line]:
    """The first list of demands is required, and one that follows it may be only welcome."""
    current = Part.INTRODUCTION
    for lead_in, group in groupby(lines, lambda line: line.lead_in):
        part = part_under_unknown(lead_in, current)
        for line in group:
            line = replace(line, part=part) if lead_in and line.demands else line
            current = line.part if line.demands or not lead_in else current
            yield line


def _duties(line: Line, text: str) -> Iterator[Line]:
    for one in _DUTY.finditer(text, line.start, line.end):
        start, end = trimmed(text, *one.span())
        yield replace(line, start=start, end=end, text=wording(text, (start, end)))
