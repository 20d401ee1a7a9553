"""Telling a text layer of wrong letters from real text."""

import re

_NOT_TEXT = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")
_LATIN_WORD = re.compile("[A-Za-zÀ-ÿ]{4,}")
_VOWEL = re.compile("[aeiouyà-æè-ïò-öù-ýAEIOUYÀ-ÆÈ-ÏÒ-ÖÙ-Ý]")
_NEITHER = re.compile(r"[^\w\s.,:;()/|•·●○★☆–—_-]")
_SAMPLE = 1200


def is_garbage(text: str, unmapped: float) -> bool:
    """`unmapped` is the share of letters whose font does not say which characters they are."""
    text = text[:_SAMPLE]
    length = len(text) - text.count(" ") - 2 * text.count("\n")
    if length < 4:
        return False
    if len(_NOT_TEXT.findall(text)) > 0.3 * length or "(cid:" in text:
        return True
    if len(_NEITHER.findall(text)) > 0.4 * length:
        return True
    # Old TeX fonts are unmapped too, yet their codes are right: the words decide.
    letters = "".join(_LATIN_WORD.findall(text))
    if len(letters) < 150:
        return unmapped > 0.5 and not 0.3 < _vowel_share(letters) < 0.6
    return _vowel_share(letters) < (0.3 if unmapped > 0.5 else 0.25)


def _vowel_share(letters: str) -> float:
    return len(_VOWEL.findall(letters)) / max(len(letters), 1)
