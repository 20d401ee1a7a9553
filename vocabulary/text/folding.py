"""Lower case without accents, one character for one, so that positions in a text still hold."""

import re
import unicodedata

_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")  # `re` skips ahead to a set, not to a repeat
# Characters that Unicode does not decompose into a plain one.
_PLAIN = dict(zip("øłđıß’‘´‐‑♯", "oldis'''--#", strict=True))


class _Folded(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter = chr(code).lower()[0]
        parts = unicodedata.normalize("NFKD", letter)
        is_accented = all(unicodedata.combining(mark) for mark in parts[1:])
        self[code] = _PLAIN.get(letter) or (parts[0].lower()[0] if is_accented else letter)
        return self[code]


_FOLDED = _Folded()
_SHORT = 60  # characters; in more, it pays to pass over the plain ones


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    if len(text) < _SHORT:
        return text.translate(_FOLDED)
    return _NOT_ASCII.sub(lambda run: run[0].translate(_FOLDED), text).lower()
