"""Word's floating shapes, in both of its drawing languages (DrawingML and VML)."""

from candidates.reading.office.blocks import points
from candidates.reading.office.word_styles import Properties, number
from candidates.reading.xml import Element, local_name

_EMU = 12_700  # to a point
_VML = "{urn:schemas-microsoft-com:vml}"
_VML_SHAPES = tuple(_VML + name for name in ("shape", "rect", "roundrect", "oval"))
_FILLS = ("{*}solidFill", "{*}gradFill", "{*}blipFill", "{*}pattFill", "{*}grpFill")
_SMALLEST_BACKDROP = 8.0


def has_backdrop(part: Element) -> bool:
    """Whether the page is coloured, or a picture or a filled shape floats on it."""
    background = part.find("{*}background")
    if background is not None and any(
        value.upper() not in ("FFFFFF", "AUTO", "BACKGROUND1") for value in background.values()
    ):
        return True
    for shape in part.iter("{*}anchor", *_VML_SHAPES):
        if shape.tag in _VML_SHAPES:
            if "absolute" in shape.get("style", "") and _vml_filled(shape):
                return True
        elif _is_broad(shape) and (
            next(shape.iter("{*}blip"), None) is not None
            or any(map(_filled, shape.iter("{*}spPr")))
        ):
            return True
    return False


def _is_broad(anchor: Element) -> bool:
    extent = anchor.find("{*}extent")
    return extent is None or all(
        number(extent.get(side), _EMU) > _SMALLEST_BACKDROP for side in ("cx", "cy")
    )


def _filled(properties: Element) -> bool:
    fill = next(properties.iterchildren(*_FILLS), None)
    if fill is None:  # then the shape's style fills it, unless told not to
        styled = properties.getparent().find("{*}style") is not None
        return styled and properties.find("{*}noFill") is None
    white = len(fill) == 1 and not len(fill[0]) and fill[0].get("val") in ("FFFFFF", "bg1", "lt1")
    return not white


def _vml_filled(shape: Element) -> bool:
    if shape.find(_VML + "imagedata") is not None:
        return True
    colour = shape.get("fillcolor", "white").lower()
    return shape.get("filled") not in ("f", "false") and not colour.startswith(("white", "#ffffff"))


def fill_of(content: Element) -> Properties:
    """What a text box puts behind its own text."""
    for shape in content.iterancestors("{*}wsp", *_VML_SHAPES):
        if shape.tag in _VML_SHAPES:
            filled = _vml_filled(shape)
        else:
            filled = any(map(_filled, shape.iterchildren("{*}spPr")))
        return {"backdrop": True} if filled else {}
    return {}


def place_of(content: Element, margin: float) -> tuple[float | None, float | None, float, bool]:
    """A text box's left, top and width, and whether the top is measured from its paragraph."""
    for shape in content.iterancestors("{*}anchor", "{*}wgp", _VML + "group", *_VML_SHAPES):
        name = local_name(shape)
        if name == "anchor":
            extent = shape.find("{*}extent")
            width = 0.0 if extent is None else number(extent.get("cx"), _EMU)
            hung = shape.find("{*}positionV[@relativeFrom='paragraph']") is not None
            hung |= shape.find("{*}positionV[@relativeFrom='line']") is not None
            return (
                _offset(shape, "H", margin),
                _offset(shape, "V", margin * (not hung)),
                width,
                hung,
            )
        if name in ("wgp", "group") or local_name(shape.getparent()) == "group":
            break
        pairs = (entry.partition(":") for entry in shape.get("style", "").split(";"))
        style = {key.strip(): value for key, _, value in pairs}
        pinned = style.get("mso-position-vertical-relative") in ("page", "margin")
        left, top = points(style.get("margin-left")), points(style.get("margin-top"))
        return left, top, points(style.get("width")) or 0.0, not pinned
    return None, None, 0.0, False


def _offset(anchor: Element, axis: str, margin: float) -> float | None:
    position = anchor.find("{*}position" + axis)
    offset = None if position is None else position.findtext("{*}posOffset")
    if position is None or offset is None:
        return None
    origin = position.get("relativeFrom")
    return number(offset, _EMU) + (0.0 if origin == "page" else margin)
