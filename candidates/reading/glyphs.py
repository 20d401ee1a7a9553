"""From what was printed to what was meant: ligatures, accents, icons and list markers."""

import re
import unicodedata

from msgspec.structs import replace

from candidates.reading.document import Fragment
from vocabulary.text.pasted import COLOUR_CODE, LIGATURES, PRINTED_HYPHEN

# Symbol and Wingdings list markers, as Word writes them.
WORD_MARKERS = "\uf0b7\uf0a7\uf0a8\uf0d8\uf076\uf0fc\uf06e\uf06c\uf09f"
_SPELLINGS = {
    **LIGATURES,
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0x2010, 0x2011, 0x2212], "-"),
    **dict.fromkeys([0x2012, 0x2015], "–"),
    0x3161: "─────",  # Google Docs' templates draw a short rule with this Korean vowel
    **dict.fromkeys(map(ord, WORD_MARKERS), "•"),
    # Adobe's old codes for small capitals and old-style figures.
    **{0xF700 + code: chr(code) for code in [*range(0x30, 0x3A), *range(0x61, 0x7B)]},
}
_UNUSUAL = re.compile("[^ -~¡-§©-¬®°-³µ-·¹-ÿ–—‘’“”•]")
_INVISIBLE = re.compile(
    f"{COLOUR_CODE}|"
    "[\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\ufffc-\uffff]"
)
_ICON = re.compile(
    "[\ud800-\uf8ff\u260e\u260f\u2706\u2709\u2302\U0001f300-\U0001faff\U000f0000-\U0010ffff]"
)
_ICON_BETWEEN = re.compile(f"(?<=\\w){_ICON.pattern}+(?=[A-Z\\d])")
# Each accent as it stands alone, and as it combines with a letter.
ACCENTS = {accent: unicodedata.normalize("NFKD", accent)[1] for accent in "´˜¨˚¸˛˘˙˝¯"}
ACCENTS |= {"`": "\u0300", "ˆ": "\u0302", "^": "\u0302", "~": "\u0303", "ˇ": "\u030c"}
_ACCENT_BEFORE = re.compile("([´`ˆ˜¨ˇ˚])([aeiouınAEIOUN])|(ˇ)([cszrCSZR])")
_ACCENTED = re.compile("[À-ÿ]")
_ELIDED = re.compile(r"\b[DdOoLl][´`][A-Z][a-z]")
_CEDILLA = re.compile("([cC]) ?¸ ?|¸([cC])")
_GRAVE = re.compile(r"(?<=[^\W\d])`[aeiouı]|`[aA](?![\w`])")
# Calibri's ligatures, as Windows prints them to PDF: "informaƟon", "soŌware".
_CALIBRI = {"Ɵ": "ti", "Ʃ": "tt", "ƫ": "tti", "ƞ": "tf", "Ō": "ft"}
_CALIBRI_LIGATURE = re.compile("[ƟƩƫƞ](?=[a-zà-ÿ])|(?<=[A-Za-zà-ÿ])[ƟƩƫƞ]|(?<=[a-z])Ō")
_LEADER = re.compile(r"([._…─━](?: ?[._…─━]){4,})")

MARKERS = "•●○◦▪▫■□◆◇◊♦❖‣⁃∙⋅·▸▹►▶➢➣➤➔→⇒✓✔✦✧★☆❑❒⚫⬤◼◾⬥⬩∗›"
_MARKER = re.compile(
    f"[{MARKERS}](?![{MARKERS}]| [{MARKERS}])\\s*|[-–](?=[^\\W\\d]{{2}})"
    r"|(?!\+ \d)[-–—*»>+](?:\s+|$)"  # not the sign of "+ 351 912 345 678"
)


def clean(text: str) -> str:
    if not _UNUSUAL.search(text) and "`" not in text:
        return text
    text = PRINTED_HYPHEN.sub("-", text).translate(_SPELLINGS)
    text = _CALIBRI_LIGATURE.sub(lambda found: _CALIBRI[found[0]], text)
    text = _CEDILLA.sub(lambda found: (found[1] or found[2]) + "\u0327", text)
    if not _ACCENTED.search(text):  # where accents work, a loose one is a typed apostrophe
        text = _ACCENT_BEFORE.sub(_join_accent, text)
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")  # joins pairs
    text = _ICON.sub("", _ICON_BETWEEN.sub(" ", _INVISIBLE.sub("", text)))
    return unicodedata.normalize("NFC", text)


def _join_accent(found: re.Match[str]) -> str:
    accent, letter = found[1] or found[3], found[2] or found[4]
    if accent == "`" and not _GRAVE.match(found.string, found.start()):
        return found[0]  # a quotation mark
    if _ELIDED.search(found.string, max(found.start() - 1, 0), found.end() + 1):
        return found[0]
    return letter.replace("ı", "i") + ACCENTS[accent]


def take_marker(fragments: list[Fragment]) -> bool:
    """Remove a list marker from the start of a line, and say whether there was one."""
    first = fragments[0]
    found = _MARKER.match(first.text)
    if first.text.strip() == "o" and len(fragments) > 1:  # Word's second-level marker
        found = re.match(r"o\s*", first.text)
    if not found:
        return False
    rest = first.text[found.end() :]
    if rest:
        first.left += (first.right - first.left) * found.end() / len(first.text)
        first.text = rest
    elif len(fragments) > 1:
        del fragments[0]
        fragments[0].apart = False
        fragments[0].text = fragments[0].text.lstrip()
    else:
        return False
    return True


def text_of(fragments: list[Fragment]) -> str:
    if len(fragments) == 1:
        return fragments[0].text
    return "".join(["\t" + each.text if each.apart else each.text for each in fragments])


def drop_leaders(fragments: list[Fragment]) -> list[Fragment]:
    """A row of dots or underscores is a gap, or a rule, and not text."""
    if not _LEADER.search(text_of(fragments)):
        return fragments
    kept: list[Fragment] = []
    apart = False
    for fragment in fragments:
        step = (fragment.right - fragment.left) / max(len(fragment.text), 1)
        left, apart = fragment.left, apart or fragment.apart
        for index, part in enumerate(_LEADER.split(fragment.text)):
            right = left + step * len(part)
            if index % 2:
                apart = True
            elif part.strip():
                if apart and kept:
                    kept[-1].text = kept[-1].text.rstrip()
                text = part.lstrip() if apart else part
                kept.append(
                    replace(fragment, text=text, left=left, right=right, apart=apart and bool(kept))
                )
                apart = False
            left = right
    return kept
