"""Words and the punctuation between them, as the numbers that the model is given."""

import re
from zlib import crc32

import numpy as np

from vocabulary.text.folding import fold

TOKEN = re.compile(r"[^\W_]+(?:(?:[.&]|(?<=\w\w)['’](?=s\b))[^\W_]+)*[+#]*")
UNKNOWN_WORD = 0
ENDINGS = 512
SHAPES = 64
_DIGIT = re.compile(r"\d")
_MARKS = {
    **{mark: mark for mark in ",.:;()/|@&'\"-%"},
    **dict.fromkeys("–—―−", "–"),
    **dict.fromkeys("“”«»", '"'),
    **{"’": "'", "[": "(", "]": ")", "!": ".", " ": " "},
}
# What may stand between two words; "*" is any other sign. Longer runs count by their first mark.
_SEPARATORS = (
    "", " ", *",.:;()/|@&'\"-–%*", ", ", ". ", ": ", "; ", " (", ") ", " / ", "/ ", " | ", " @ ",
    " & ", " - ", "- ", " -", " – ", " * ", " : ", " , ", "), ", "., ", ' "', '" ', ").", "):",
    ") - ", ") – ", ") | ", ". - ", ". – ", ". (", ". | ", " –", " :", "* ", "– ", "| ", "://",
)  # fmt: skip
_SEPARATOR_NUMBERS = {separator: number for number, separator in enumerate(_SEPARATORS)}
SKIPPED = len(_SEPARATORS)  # the middle of a sentence, which the model is not shown
SEPARATORS = SKIPPED + 1
PARTS_PIECES = np.array([one not in ("", " ", "'", "-", "&", " & ") for one in (*_SEPARATORS, "")])


def word_key(word: str) -> str:
    """ "B.Sc" is "bsc", and every year "0000"."""
    return _DIGIT.sub("0", fold(word).replace(".", ""))


def word_numbers(word: str, known: dict[str, int]) -> tuple[int, int, int]:
    """Its row among the known words, its ending and its shape."""
    key = word_key(word)
    row = known.get(key) or known.get(key.removesuffix("s"), UNKNOWN_WORD)
    if word.isdigit():
        case = 0 if len(word) != 4 or word[:2] not in ("19", "20") else 1
    elif "0" in key:
        case = 2
    elif word.islower() or word.isupper():
        case = 3 + word.isupper()
    else:
        case = 5 + word.istitle()
    length = (0, 0, 1, 2, 2)[len(key)] if len(key) < 5 else 3
    return row, crc32(key[-3:].encode()) % ENDINGS, case * 8 + length * 2 + ("." in word)


def has_digit(shape: int) -> bool:
    return shape // 8 <= 2


def separator_number(text: str) -> int:
    plain = re.sub(r"(.)\1+", r"\1", "".join(_MARKS.get(mark, "*") for mark in text[:12]))
    last = plain.strip()[-1:]
    tries = (plain, f" {last} " if plain[-1:] == " " else last, plain.strip()[:1])
    return next(_SEPARATOR_NUMBERS[one] for one in tries if one in _SEPARATOR_NUMBERS)
