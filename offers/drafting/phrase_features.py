"""What the classifier is told of a phrase that may name a skill or a licence."""

import re
from collections.abc import Iterator

from offers.drafting import cues
from offers.drafting.classifiers import Features, flags, meaning
from offers.drafting.line_features import log_chance
from offers.drafting.phrases import Phrase
from offers.drafting.reading import Reading
from offers.drafting.words import LICENCE_WORD, Tag
from vocabulary.lexicon.terms import Kind
from vocabulary.text.folding import fold
from vocabulary.text.tokens import words_of
from vocabulary.text.topic_words import topics_in

_LISTED: tuple[Kind, ...] = ("skill", "licence", "technology", "role", "area", "language")
_ACRONYM = re.compile(r"\b[A-Z][A-Z\d&]+s?\b")
_CUES = (Tag.KNOWS, Tag.HAS, Tag.ABLE, Tag.VALID, Tag.DEGREE, Tag.CLAUSE, Tag.SUBJECT)
_ROOT = 5  # letters


def phrase_features(phrase: Phrase, listed: list[Phrase], reading: Reading) -> Features:
    words = words_of(fold(phrase.text)) or [""]
    head = words[-1 if reading.language == "en" else 0]
    own = list(_evidence(phrase, reading))
    others = [one for one in listed if one is not phrase]
    rarities = [one.rarity for one in topics_in(phrase.text)] or [0]
    return {
        **{f"line is {kind}": one for kind, one in reading.line.chances.items()},
        "line asks": log_chance(reading.line.chances.get("requirement", 0)),
        **meaning("meaning", words),
        **meaning("head", [head]),
        **dict.fromkeys((f"root {word[:_ROOT]}" for word in words), 0.7),
        "rarest word": max(rarities) / 3,
        "commonest word": min(rarities) / 3,
        **flags(
            "bias",
            f"head word {head}",
            f"head ends {reading.language} {head[-3:]}",
            f"size {min(len(phrase.words), 5)}",
            *own,
            *(f"{name} {phrase.frame.name}" for name in own),
            not own and f"plain {phrase.frame.name} {len(words) > 1}",
            *(f"beside {name}" for one in others for name in _evidence(one, reading)),
            *_grammar(phrase, listed, reading),
        ),
    }


def _evidence(phrase: Phrase, reading: Reading) -> Iterator[str]:
    """What the lists and the spelling say of it."""
    for kind in _LISTED:
        for one in reading.mentions(kind):
            if one.start < phrase.end and phrase.start < one.end:
                term = reading.lexicon.lookup(kind, one.name)
                name = "quality" if term and term.group == "Personal" else kind
                yield f"holds {name}"
                if one.start <= phrase.start and phrase.end <= one.end:
                    yield f"is {name}"
    if reading.lexicon.lookup("licence", phrase.text):
        yield "spelt as licence"
    if any(map(LICENCE_WORD.fullmatch, phrase.words)):
        yield "licence word"
    if cues.CONDITION.search(fold(phrase.text)):
        yield "condition"
    if phrase.is_valid:
        yield "valid"
    if _ACRONYM.search(phrase.text) and not reading.text.isupper():
        yield "acronym"
    elif not phrase.text[phrase.start == 0 :].islower():
        yield "capital"
    if any(map(str.isdigit, phrase.text)):
        yield "digit"


def _grammar(phrase: Phrase, listed: list[Phrase], reading: Reading) -> Iterator[object]:
    """Its place in the sentence, and the sentence's in the advert."""
    line, frame = reading.line, phrase.frame.name
    before = [one for one in reading.tokens if one.end <= listed[0].start]
    after = [one for one in reading.tokens if one.start >= listed[-1].end]
    cue = next((one for one in reversed(before) if one.tag in _CUES), None)
    yield from (f"frame {frame}", f"joint {phrase.joint.name}", f"list of {min(len(listed), 4)}")
    yield f"list number {min(reading.lists.index(listed), 3)}"
    yield f"sentence size {len(reading.tokens).bit_length()}"
    yield from (f"part {line.part.name}", f"topic {line.topic.name}")
    yield phrase.is_example and "example"
    yield reading.is_prose and f"prose {frame}"
    yield reading.lengths and "years"
    yield reading.studies and f"studies {frame}"
    yield line.is_optional(phrase.start) and "optional"
    yield cues.LICENSED.search(reading.folded) and "of licences"
    yield any(one.tag is Tag.ARTICLE for one in phrase.tokens) and "has article"
    yield f"cue {cue.folded[:_ROOT]}" if cue and not cue.is_listed else "no cue"
    for side, tokens in (("after", before[-1:]), ("before", after[:1])):
        yield f"{side} {tokens[0].tag.name if tokens else 'nothing'}"
        yield from (f"{side} word {one.folded}" for one in tokens if one.tag is not Tag.WORD)
