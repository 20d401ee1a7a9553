"""Portuguese and French job titles in rough English, for models that know only English."""

import functools
import re

from vocabulary.text.folding import fold
from vocabulary.text.glossary import glossary
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import WORD

LONGEST_PHRASE = 3
LINKS = {fold(word) for word in STOP_WORDS["pt"] | STOP_WORDS["fr"]}
# Feminine and plural endings, and those of the form that the glossary lists.
INFLECTIONS = [
    ("s", ""), ("es", ""), ("as?", "o"), ("as?", ""), ("oes", "ao"), ("ais", "al"),
    ("trices?", "teur"), ("euses?", "eur"), ("iennes?", "ien"), ("e", ""),
]  # fmt: skip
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


def _words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def _respelt(word: str, endings: list[tuple[str, str]]) -> list[str]:
    return [re.sub(f"{old}$", new, word) for old, new in endings if re.search(f"...{old}$", word)]


def _is_english(word: str) -> bool:
    import simplemma

    return simplemma.is_known(word, "en")


def _translate(word: str) -> str:
    known = _glossary()
    if word in known:
        return known[word]
    if _is_english(word):
        return word
    listed = (known[form] for form in _respelt(word, INFLECTIONS) if form in known)
    return next(listed, None) or next(filter(_is_english, _respelt(word, COGNATES)), word)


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
