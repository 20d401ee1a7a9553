"""Portuguese and French job titles in rough English, for models that know only English."""

import functools
import re

from vocabulary.text.folding import fold
from vocabulary.text.glossary import glossary
from vocabulary.text.inflection import uninflected
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import WORD

LONGEST_PHRASE = 3
LINKS = {fold(word) for word in STOP_WORDS["pt"] | STOP_WORDS["fr"]}
# Learned words differ from English mostly in their endings.
COGNATES = [
    ("c(ao|oes)", "tion"), ("s(ao|oes)", "sion"), ("ist[ae]s?", "ist"), ("(dade|te)s?", "ty"),
    ("olog(o|a|ue)s?", "ologist"), ("i[ae]s?", "y"), ("(ic[oa]|ique)s?", "ic"), ("icos?", "ical"),
    ("(ari[oa]|aire)s?", "ary"), ("ori[oa]s?", "ory"), ("ncias?", "nce"), ("(iv[oa]|if)s?", "ive"),
    ("(dora?|teur|trice)", "tor"), ("eur", "or"), ("ien(ne)?", "ian"), ("ais", "al"),
    ("uras?", "ure"), ("cional", "tional"), ("cionistas?", "tionist"), ("[oae]s?", ""),
]  # fmt: skip


@functools.cache
def _glossary() -> dict[str, str]:
    listed = glossary("fr") | glossary("pt")
    return {" ".join(_words(form)): english for form, english in listed.items()}


@functools.cache
def _by_any_form() -> dict[str, str]:
    return {uninflected(word): english for word, english in sorted(_glossary().items())}


def _words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def _cognates(word: str) -> list[str]:
    return [re.sub(f"{old}$", new, word) for old, new in COGNATES if re.search(f"...{old}$", word)]


def _is_english(word: str) -> bool:
    import simplemma

    return simplemma.is_known(word, "en")


def _translate(word: str) -> str:
    known = _glossary()
    if word in known:
        return known[word]
    if _is_english(word):
        return word
    listed = known.get(word.removesuffix("s")) or _by_any_form().get(uninflected(word))
    return listed or next(filter(_is_english, _cognates(word)), word)


def in_english(title: str) -> str:
    """An English title is returned as it is, in lower case."""
    left, translated, changed = _words(title), [], False
    while left:
        size = next(
            (n for n in range(LONGEST_PHRASE, 1, -1) if " ".join(left[:n]) in _glossary()), 1
        )
        phrase, left = " ".join(left[:size]), left[size:]
        if phrase not in LINKS:
            translated.append(_translate(phrase))
            changed |= translated[-1] != phrase
    # Portuguese and French put the noun first, and English puts it last.
    return " ".join(reversed(translated)) if changed else title.lower()
