"""The written adverts again, with the skills of other trades in place of their own.

The lists know most skills in the labelled adverts, and few in a user's. Fitted on the originals
alone, the classifiers take a line of unknown words for a personal quality or a condition.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from training.drafting.labelled import Labelled, loose_lines, written_adverts
from vocabulary.lexicon.builtin import builtin_lexicon, builtin_terms
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.glossary import glossary
from vocabulary.text.tokens import words_of
from vocabulary.text.topic_words import is_english

_ROUNDS = 3
_WEIGHT = 0.5
_KEPT: tuple[Kind, ...] = ("language", "technology")  # the lists know these in any advert
_SKILL = re.compile(r"(?<=\[)(?P<sign>[?|]?)(?P<words>[^~\]][^\]]*)(?=\])")


def in_other_trades() -> Iterator[Labelled]:
    chance = random.Random(0)

    def reworded(text: str, language: str) -> str:
        def other(skill: re.Match[str]) -> str:
            if any(builtin_lexicon().lookup(kind, skill["words"]) for kind in _KEPT):
                return skill[0]
            name = chance.choice(_skill_names()[language])
            opens_line = text[: skill.start() - 1].endswith(("\n", ">"))
            is_plain = name[1:].islower() and not opens_line
            return skill["sign"] + (name.lower() if is_plain else name)

        return _SKILL.sub(other, text)

    for _ in range(_ROUNDS):
        for advert in (*written_adverts(reworded), *loose_lines(reworded)):
            yield replace(advert, weight=_WEIGHT, has_listed_trade=False)


@cache
def lexicon_without_trades() -> Lexicon:
    """Personal qualities are the same in every trade."""
    return Lexicon(
        term
        for term in builtin_terms()
        if term.kind not in ("skill", "licence") or term.group == "Personal"
    )


@cache
def _skill_names() -> dict[str, list[str]]:
    """By language. A name that may be of two is left out."""
    known = {language: glossary(language) for language in ("pt", "fr")}
    names = defaultdict(list)
    for term in builtin_lexicon().terms("skill"):
        for name in (term.name, *term.aliases) if term.group != "Personal" else ():
            counts = {one: sum(w in words for w in words_of(name)) for one, words in known.items()}
            if name == term.name or is_english(name):
                names["en"] += [name] * name.isascii()
            elif counts["pt"] != counts["fr"]:
                names[max(counts, key=counts.__getitem__)].append(name)
    return names
