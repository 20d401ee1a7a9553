"""What a font's name says about its weight, slant and purpose."""

import ctypes
import re
from typing import NamedTuple

import pypdfium2.raw as raw

_BOLD = re.compile(
    r"bold|black|heavy|demi|semib|-medi(?!um)|[-,]bd|-sb$|cmbx|cmb\d|cmssbx|sfbx|sfsx|ecbx|"
    r"lin\w+[to]b|wght[6-9]00|-[6-9]00",
    re.IGNORECASE,
)
_ITALIC = re.compile(
    r"ital|obli|slant|[-d]it$|cmti|cmsl|cmssi|cmbxti|sfti|sfsi|lin\w+[to]b?i$", re.I
)
_ICONS = re.compile(
    r"awesome|(?<!lex)(?<!sil)icon|(?<!hea)dings|dingbat|marvosym|"
    r"material ?symbols|wasy|ifsym|icomoon|fontello|entypo|"
    r"^fa\d?[-a-z]*(?:solid|brands|regular)|lcircle|bbding",
    re.IGNORECASE,
)
_ITALIC_FLAG = 1 << 6
_FORCE_BOLD_FLAG = 1 << 18


class Font(NamedTuple):
    bold: bool
    italic: bool
    icons: bool


def describe(address: int | None) -> Font:
    if not address:
        return Font(False, False, False)
    font = ctypes.cast(address, raw.FPDF_FONT)
    buffer = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    name = buffer.value.decode("latin-1").rpartition("+")[2]
    flags = max(raw.FPDFFont_GetFlags(font), 0)
    bold = bool(_BOLD.search(name) or flags & _FORCE_BOLD_FLAG)
    # The stated weight is a guess from stem widths, so it counts only where the name is no help.
    if not bold and re.fullmatch(r"(?:CIDFont)?\W*[A-Z]{0,2}[\d_]*", name):
        bold = raw.FPDFFont_GetWeight(font) >= 600
    return Font(bold, bool(_ITALIC.search(name) or flags & _ITALIC_FLAG), bool(_ICONS.search(name)))
