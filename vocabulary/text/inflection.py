"""Number and gender in English, Portuguese and French, for words whose language is unknown."""

_ENDINGS = (
    ("coes", "cao"), ("ais", "al"), ("ies", "y"), ("trices", "teur"), ("trice", "teur"),
    ("euses", "eur"), ("euse", "eur"), ("iennes", "ien"), ("ienne", "ien"), ("ffe", "f"),
    ("ees", "e"), ("ee", "e"), ("ives", "if"), ("ive", "if"), ("elles", "el"), ("elle", "el"),
)  # fmt: skip
_INFLECTED = tuple(ending for ending, _ in _ENDINGS)
_NO_FEMININE = "trainee"  # as "chargée" is of "chargé", it would be of "train"


def uninflected(word: str) -> str:
    """The same for the singular and plural, masculine and feminine of a folded word."""
    if len(word) < 5:
        return word
    if word.removesuffix("s") == _NO_FEMININE:
        return _NO_FEMININE
    for ending, plain in _ENDINGS if word.endswith(_INFLECTED) else ():
        if word.endswith(ending):
            word = word.removesuffix(ending) + plain
            break
    word = word.removesuffix("s")
    return word[:-1] if len(word) > 4 and word[-1] in "aeo" else word
