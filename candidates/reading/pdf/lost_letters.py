"""Glyphs that a PDF's font gives no text for, or the wrong text: "Snow\ufffdake", "educa)on".

Nearly all are ligatures or accented letters, so the dictionary says which was printed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable

from candidates.reading.layout.pieces import Word
from vocabulary.text.language import language_of

UNKNOWN = "?"

_DICTIONARIES = ("en", "pt", "fr", "es")
_LIGATURES = ("fi", "fl", "ti", "ff", "ffi", "tt", "ft", "tf", "ffl", "tti", "Th", "fj", "st", "ct")
_ACCENTED = tuple("éçãáíóêèõàúâôîûùëïñ")
# Less Word's list markers, which stand at U+F020 to U+F0FF.
_NO_TEXT = "\x00\x01\x03-\x08\x0b\x0c\x0e-\x1f\x80-\x9f\ue000-\uf01f\uf100-\uf6ff\ufffd"
_LOST = re.compile(f"[{_NO_TEXT}]")
# A "ti" ligature that is stored as a sign or a digit shows in the commonest English endings.
_STAND_IN = re.compile(r"[!#$%&()*+,0-9:;<=>?@\[\]^A-Z](?<=[a-z]{3}.)(?:ons?|ng|ves?)\b")
_ADDRESS = re.compile(r"@.+\.|/|\.com")


def find_repairs(text: str) -> dict[str, str]:
    """The mended spelling of each damaged run of letters. What cannot be told is `UNKNOWN`."""
    signs = Counter(found[0] for found in _STAND_IN.findall(text))
    stand_ins = "".join(sign for sign, count in signs.items() if count > 1)
    if not stand_ins and not _LOST.search(text):
        return {}
    glyph = re.compile(f"[{_NO_TEXT}]" + (stand_ins and f"|[{re.escape(stand_ins)}](?=[a-z])"))
    runs = re.compile(f"(?:{glyph.pattern}|[^\\W\\d_])+")
    damaged = {
        run
        for word in re.split("[ \r\n]", text)
        if glyph.search(word) and not _ADDRESS.search(word)
        for run in runs.findall(word)
        if len(run) > 2 and glyph.search(run) and any(map(str.islower, run))
    }
    return _guess(sorted(damaged), glyph, _dictionary(text)) if damaged else {}


def repaired(words: list[Word], repairs: dict[str, str]) -> list[Word]:
    runs = "|".join(map(re.escape, sorted(repairs, key=len, reverse=True)))
    damaged = re.compile(f"(?<![^\\W\\d_])(?:{runs})(?![^\\W\\d_])")
    return [(damaged.sub(lambda run: repairs[run[0]], word[0]), *word[1:]) for word in words]


def _guess(
    runs: list[str], glyph: re.Pattern[str], is_word: Callable[[str], bool]
) -> dict[str, str]:
    fitting: dict[str, list[str]] = {}
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for run in runs:
        fitting[run] = [one for one in _LIGATURES + _ACCENTED if is_word(glyph.sub(one, run))]
        # Beside a whole word the glyph may be an icon, so only other words prove it a letter.
        if glyph.search(run, 1, len(run) - 1) or not is_word(glyph.sub("", run)):
            votes[glyph.findall(run)[0]].update(fitting[run])
    repairs = {}
    for run in runs:
        code = glyph.findall(run)[0]
        seen = votes[code]
        if fitting[run] and seen:
            repairs[run] = glyph.sub(max(fitting[run], key=seen.__getitem__), run)
        elif _LOST.search(run, 1, len(run) - 1):
            # U+FFFD stands for any glyph, where a private code stands for one.
            (best, count), *_ = seen.most_common(1) or [(UNKNOWN, 0)]
            is_sure = code != "\ufffd" and count > 1 and len(set(glyph.findall(run))) == 1
            repairs[run] = _LOST.sub(best if is_sure else UNKNOWN, run)
    return repairs


def _dictionary(text: str) -> Callable[[str], bool]:
    # Both are slow to load, and few files need them.
    import simplemma

    from vocabulary.lexicon.builtin import builtin_lexicon

    language, lexicon = language_of(text), builtin_lexicon()
    language = language if language in _DICTIONARIES else "en"

    def is_word(word: str) -> bool:
        if simplemma.is_known(word, language):
            return True
        return word.isascii() and lexicon.lookup("technology", word) is not None

    return is_word
