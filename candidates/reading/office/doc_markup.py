"""The properties of a binary Word file, written as the XML that a DOCX has for them."""

import struct
from itertools import pairwise

from candidates.reading.office.doc_file import OUTLINE_LEVEL, ROW_CELLS, Properties

# Each code's element and attribute. Word 2000 gave some properties a second code.
_RUN = {
    0x0835: ("b", "val"), 0x0836: ("i", "val"), 0x083C: ("vanish", "val"), 0x4A43: ("sz", "val"),
}  # fmt: skip
_PARAGRAPH = {
    0x840F: ("ind", "left"), 0x8411: ("ind", "firstLine"), 0x840E: ("ind", "right"),
    0x845E: ("ind", "left"), 0x8460: ("ind", "firstLine"), 0x845D: ("ind", "right"),
    0xA413: ("spacing", "before"), 0xA414: ("spacing", "after"),
    0x8418: ("framePr", "x"), 0x8419: ("framePr", "y"), 0x841A: ("framePr", "w"),
    0x246D: ("contextualSpacing", "val"), 0x2407: ("pageBreakBefore", "val"),
    OUTLINE_LEVEL: ("outlineLvl", "val"),
}  # fmt: skip
_SECTION = {
    0xB01F: ("pgSz", "w"), 0xB020: ("pgSz", "h"), 0x900C: ("cols", "space"),
    0xB021: ("pgMar", "left"), 0xB022: ("pgMar", "right"), 0x9023: ("pgMar", "top"),
}  # fmt: skip
_COLOUR, _OLD_COLOUR, _HIGHLIGHT, _RUN_SHADE, _OLD_RUN_SHADE = (
    0x6870,
    0x2A42,
    0x2A0C,
    0xCA71,
    0x4866,
)
_SHADE, _OLD_SHADE, _LIST, _TABS, _LINE = 0xC64D, 0x442D, 0x460B, 0xC60D, 0x6412
_ALIGNMENT, _OLD_ALIGNMENT, _SECTION_KIND, _GUTTERS = 0x2461, 0x2403, 0x3009, 0x500B
_OLD_WHITE, _NO_LIST, _AUTOMATIC = 8, -2047, 0xFF
_CELL_RECORD = 20
_EMU = 635  # to a twentieth of a point


def number(properties: Properties, code: int, default: int = 0) -> int:
    operand = properties.get(code)
    return int.from_bytes(operand, "little", signed=True) if operand else default


def _elements(properties: Properties, names: dict[int, tuple[str, str]], **more: dict) -> str:
    for code, (element, attribute) in names.items():
        if code in properties:
            more.setdefault(element, {})[attribute] = number(properties, code)
    return "".join(
        [
            f"<{element} " + " ".join([f'{key}="{value}"' for key, value in values.items()]) + "/>"
            for element, values in more.items()
        ]
    )


def _shade(properties: Properties, code: int, old_code: int) -> str:
    shade = properties.get(code, b"")
    if len(shade) < 10:
        return '<shd val="solid"/>' * bool(number(properties, old_code))
    fill = "auto" if shade[7] == _AUTOMATIC else shade[4:7].hex()
    return f'<shd val="{"clear" if shade[8] in (0, _AUTOMATIC) else "solid"}" fill="{fill}"/>'


def run_properties(own: Properties) -> str:
    markup = _elements(own, _RUN) + _shade(own, _RUN_SHADE, _OLD_RUN_SHADE)
    if colour := own.get(_COLOUR):
        markup += f'<color val="{"auto" if colour[3] == _AUTOMATIC else colour[:3].hex()}"/>'
    elif number(own, _OLD_COLOUR) == _OLD_WHITE:
        markup += '<color val="FFFFFF"/>'
    if number(own, _HIGHLIGHT) not in (0, _OLD_WHITE):
        markup += "<highlight/>"
    return f"<rPr>{markup}</rPr>"


def paragraph_properties(own: Properties, section: str) -> str:
    line, is_multiple = struct.unpack("<hh", own.get(_LINE, bytes(4)))
    rule = "auto" if is_multiple else "exact" if line < 0 else "atLeast"
    alignment = number(own, _ALIGNMENT, number(own, _OLD_ALIGNMENT))
    markup = _elements(
        own,
        _PARAGRAPH,
        spacing={"line": line, "lineRule": rule},
        jc={"val": {1: "center", 2: "right"}.get(alignment, "left")},
    )
    if tabs := own.get(_TABS):
        added = 1 + 2 * tabs[0]  # past those that it removes
        stops = struct.unpack_from(f"<{tabs[added]}h", tabs, added + 1)
        markup += "<tabs>" + "".join([f'<tab pos="{stop}"/>' for stop in stops]) + "</tabs>"
    markup += "<numPr/>" * (number(own, _LIST) not in (0, _NO_LIST))
    return f"<pPr>{markup}{_shade(own, _SHADE, _OLD_SHADE)}{section}</pPr>"


def section_properties(own: Properties) -> str:
    kind = {0: "continuous", 1: "nextColumn"}.get(number(own, _SECTION_KIND, 2), "nextPage")
    markup = _elements(
        own,
        _SECTION,
        type={"val": kind},
        cols={"num": number(own, _GUTTERS) + 1, "space": 720},
        pgSz={"w": 12_240, "h": 15_840},
        pgMar={"left": 1_800, "right": 1_800, "top": 1_440},
    )
    return f"<sectPr>{markup}</sectPr>"


def row(cells: list[str], own: Properties) -> str:
    """Any cell may be shaded. Rows share no grid, so every unit of width is a line of one."""
    layout = own.get(ROW_CELLS) or bytes(3)
    edges = struct.unpack_from(f"<{layout[0] + 1}h", layout, 1)
    widths = [right - left for left, right in pairwise(edges)] + [0] * len(cells)
    flags = layout[1 + 2 * len(edges) :: _CELL_RECORD] + bytes(len(cells))
    markup = [
        f'<tc><tcPr><tcW w="{width}"/><gridSpan val="{width}"/><shd val="solid"/>'
        f"{'<vMerge/>' * (flag >> 5 & 3 == 1)}</tcPr>{cell}</tc>"
        for cell, width, flag in zip(cells, widths, flags, strict=False)
    ]
    return f"<tr>{''.join(markup)}</tr>"


def shape(record: bytes, boxes: list[str]) -> str:
    """Any shape may be a picture behind the text. Several boxes are a group, and have no places."""
    left, top, right, bottom, flags = struct.unpack_from("<4iH", record, 4)
    markup = "".join([f"<txbxContent>{box}</txbxContent>" for box in boxes])
    origins = ("margin", "page", "paragraph", "paragraph")
    for axis, offset, origin in (("H", left, flags >> 1 & 3), ("V", top, flags >> 3 & 3)):
        markup += (
            f'<position{axis} relativeFrom="{origins[origin]}">'
            f"<posOffset>{offset * _EMU}</posOffset></position{axis}>"
        )
    extent = f'<extent cx="{(right - left) * _EMU}" cy="{(bottom - top) * _EMU}"/>'
    return f"<anchor>{extent}<blip/>{f'<wgp>{markup}</wgp>' if len(boxes) > 1 else markup}</anchor>"
