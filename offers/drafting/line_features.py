"""What the classifiers are told of a line of an advert."""

import math
import re
from itertools import pairwise

from offers.drafting import cues
from offers.drafting.advert_line import Line
from offers.drafting.classifiers import Chances, Features, flags, meaning
from offers.drafting.emphasis import optional_spans
from offers.drafting.words import EXPRESSION, LICENCE_WORD, TAGS, Tag
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.durations import find_lengths
from vocabulary.text.tokens import words_of

_LISTED: tuple[Kind, ...] = ("technology", "licence", "language", "degree")
_SIGNS = re.compile(r"\d|[$€£%@:]")
_ROOT = 5  # letters
_NEAR = 6  # lines on either side
_LONGEST_ITEM = 12  # words


def wording_features(line: Line, language: str, lexicon: Lexicon) -> Features:
    words = words_of(line.folded) or [""]
    tags = [TAGS[language].get(word, Tag.WORD).name for word in words]
    bag = [
        *(f"word {word}" for word in words),
        *(f"root {word[:_ROOT]}" for word in words),
        *(f"pair {one} {other}" for one, other in pairwise(words)),
    ]
    skills = (lexicon.lookup("skill", one.name) for one in lexicon.find("skill", line.text))
    seeks, lengths = cues.SEEKS.search(line.folded), find_lengths(line.folded)
    opening = EXPRESSION.match(line.folded)
    if opening and opening.lastgroup:
        tags[0] = opening.lastgroup  # "à l'aise avec" says what "experience of" does
    return {
        **dict.fromkeys(bag, len(words) ** -0.35),
        **dict.fromkeys((f"tag {tag}" for tag in tags), 0.5),
        **dict.fromkeys((f"tags {one} {other}" for one, other in pairwise(tags)), 0.4),
        **meaning("meaning", words),
        **flags(
            "bias",
            f"first {words[0]}",
            f"first ends {language} {words[0][-2:]}",
            f"first tag {tags[0]}",
            f"first tags {' '.join(tags[:2])}",
            f"last tag {tags[-1]}",
            f"size {len(words).bit_length()}",
            line.text.endswith(tuple(".:;!?")) and f"ends {line.text[-1]}",
            *(f"sign {'0' if one.isdigit() else one}" for one in _SIGNS.findall(line.text)),
            *(f"names {kind}" for kind in _LISTED if lexicon.find(kind, line.text)),
            lexicon.lookup("technology", line.text) and "is a technology",
            *(f"names skill {term.group == 'Personal'}" for term in skills if term),
            any(map(LICENCE_WORD.fullmatch, words)) and "licence word",
            cues.CONDITION.search(line.folded) and "condition",
            optional_spans(line.folded) and "nice to have",
            seeks and "seeks",
            seeks
            and "KNOWS" in tags[len(words_of(line.folded[: seeks.end()])) :]
            and "seeks skill",
            *(f"years {bool(seeks and seeks.end() < one.start)}" for one in lengths),
        ),
    }


def context_features(lines: list[Line], guesses: list[Chances], at: int) -> Features:
    """`guesses` are from each line's wording."""
    line = lines[at]
    near = range(max(at - _NEAR, 0), min(at + _NEAR + 1, len(lines)))
    others = [one for one in near if one != at and lines[one].block == line.block]
    part = "unknown" if line.lead_in else line.part.name
    features = flags(
        "bias",
        f"part {part}",
        line.lead_in and f"was {line.part.name}",
        line.is_item and f"item in {part}",
        len(line.text.split()) > _LONGEST_ITEM and f"long in {part}",
        f"topic {line.topic.name}",
        find_lengths(line.folded) and f"years in {part}",
        line.text.endswith(":") and "leads in",
    )
    for kind, chance in guesses[at].items():
        features[f"is {kind}"] = log_chance(chance)
        features[f"is {kind} in {part}"] = chance
        features[f"among {kind}"] = sum(guesses[one][kind] for one in others) / max(len(others), 1)
        for name, neighbour in (("after", at - 1), ("before", at + 1)):
            features[f"{name} {kind}"] = guesses[neighbour][kind] if neighbour in others else 0
    return features


def log_chance(chance: float) -> float:
    return math.log(chance + 0.01) / 2
