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
    r"awesome|(?<!lex)(?<!sil)icon(?!d)|(?<!hea)dings|dingbat|marvosym|"
    r"material ?symbols|wasy|ifsym|icomoon|fontello|entypo|"
    r"^fa\d?[-a-z]*(?:solid|brands|regular)|lcircle|bbding",
    re.IGNORECASE,
)
_ITALIC_FLAG = 1 << 6
_FORCE_BOLD_FLAG = 1 << 18
_DESCRIPTOR = re.compile(rb"\n(\d+) 0 obj\n<</Type /FontDescriptor\n([^>]{0,600})>>")
_HEAVY = re.compile(rb"/FontWeight [6-9]00")
_SLANTED = re.compile(rb"/ItalicAngle -?[1-9]")
_IDLE_ENTRY = b"/CIDToGIDMap /Identity"
_DRAWN_FONT = re.compile(_IDLE_ENTRY + rb"(\n/ToUnicode \d+ 0 R\n/FontDescriptor (\d+) 0 R)")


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


def name_drawn_fonts(data: bytes) -> bytes:
    """Chrome embeds variable and OpenType fonts as Type 3, whose descriptors PDFium never reads.

    So each is given a name that tells its style. The name takes the place of an entry that means
    nothing in such a font, which keeps every offset in the file valid.
    """
    if b"/Subtype /Type3" not in data:
        return data
    descriptors = dict(_DESCRIPTOR.findall(data))

    def named(font: re.Match[bytes]) -> bytes:
        facts = descriptors.get(font[2], b"")
        if _ICONS.search(facts.decode("latin-1")):
            name = b"Icons"
        else:
            name = b"Bold" * bool(_HEAVY.search(facts)) + b"Italic" * bool(_SLANTED.search(facts))
        return (b"/BaseFont /" + (name or b"Regular")).ljust(len(_IDLE_ENTRY)) + font[1]

    return _DRAWN_FONT.sub(named, data)
