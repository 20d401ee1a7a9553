"""What copying from a PDF, a web page or a terminal leaves in a text, and nobody can see."""

import re
import unicodedata

LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
COLOUR_CODE = "\x1b\\[[0-9;]*m"
# Only between two letters is a soft hyphen a mere place to break.
PRINTED_HYPHEN = re.compile("-\xad[-‐]?|(?<![^\\W\\d])\xad(?![^\\W\\d])|(?<=\\d)\xad")

_UNSEEN = re.compile(f"{COLOUR_CODE}|[\0\xad\u200b\u2060\ufeff]")


def as_typed(text: str) -> str:
    """Its spacing and its emoji stay."""
    if text.isprintable() and unicodedata.is_normalized("NFKC", text):
        return text
    text = _UNSEEN.sub("", PRINTED_HYPHEN.sub("-", text))
    return unicodedata.normalize("NFC", text.translate(LIGATURES))
