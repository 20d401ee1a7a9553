"""Word's formatting: document defaults, inherited styles and direct properties."""

from typing import Any

from candidates.reading.colours import from_hex
from candidates.reading.xml import Element

Properties = dict[str, Any]

_OFF = ("0", "false", "off")
_SWITCHES = {"b": "bold", "i": "italic", "vanish": "concealed"}
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "end": 1.0}
_LONGEST_CHAIN = 20


def number(text: str | None, unit: float = 1.0) -> float:
    """A measure in points, from one in `unit`s to a point. Anything odd counts as nothing."""
    try:
        value = float(text or 0) / unit
    except ValueError:
        return 0.0
    return value if abs(value) < 1e6 else 0.0


class Styles:
    """`w` is the namespace, which differs between Word 2003, transitional and strict files."""

    def __init__(self, root: Element | None, w: str) -> None:
        self.w = w
        self._value = w + "val"
        self._elements: dict[str | None, Element] = {}
        self._resolved: dict[str | None, tuple[Properties, Properties]] = {}
        self.run_defaults: Properties = {"size": 10.0}
        self.paragraph_defaults: Properties = {}
        self.default_paragraph: str | None = None
        if root is None:
            return
        identifier, default = w + "styleId", w + "default"
        for style in root.iterchildren(w + "style"):
            self._elements[style.get(identifier)] = style
            if self.default_paragraph is None and style.get(default) in ("1", "true", "on"):
                is_paragraph = style.get(w + "type") == "paragraph"
                self.default_paragraph = style.get(identifier) if is_paragraph else None
        defaults = root.find(w + "docDefaults")
        if defaults is not None:
            self.run_defaults |= self.of_run(next(defaults.iter(w + "rPr"), None))
            self.paragraph_defaults = self.of_paragraph(next(defaults.iter(w + "pPr"), None))

    def named(self, name: str | None, depth: int = 0) -> tuple[Properties, Properties]:
        """A style's paragraph and run properties, with those that it inherits."""
        if name not in self._resolved:
            style, w = self._elements.get(name), self.w
            if style is None or depth > _LONGEST_CHAIN:
                return {}, {}
            parent = style.find(w + "basedOn")
            paragraph, run = (
                ({}, {}) if parent is None else self.named(parent.get(self._value), depth + 1)
            )
            paragraph = paragraph | self.of_paragraph(style.find(w + "pPr"))
            title = style.find(w + "name")
            if title is not None and title.get(self._value, "").lower().startswith("heading"):
                paragraph["heading"] = True
            self._resolved[name] = paragraph, run | self.of_run(style.find(w + "rPr"))
        return self._resolved[name]

    def shades_cells(self, name: str | None) -> bool:
        """Whether a table style shades any of its cells."""
        for _ in range(_LONGEST_CHAIN):
            style = self._elements.get(name)
            if style is None:
                break
            if any(self.shading(shade) for shade in style.iter(self.w + "shd")):
                return True
            parent = style.find(self.w + "basedOn")
            name = "" if parent is None else parent.get(self._value)
        return False

    def shading(self, shade: Element) -> Properties:
        if shade.get(self._value, "clear") not in ("clear", "nil"):
            return {"backdrop": True}  # a pattern of two colours
        if colour := from_hex(shade.get(self.w + "fill")):
            return {"background": colour}
        return {"backdrop": True} if shade.get(self.w + "themeFill") else {}

    def of_run(self, element: Element | None) -> Properties:
        found: Properties = {}
        skip = len(self.w)
        for child in () if element is None else element[:]:
            name = child.tag[skip:]
            if name in _SWITCHES:
                found[_SWITCHES[name]] = child.get(self._value) not in _OFF
            elif name == "sz":
                found["size"] = number(child.get(self._value), 2) or 10.0
            elif name == "color":
                found["colour"] = from_hex(child.get(self._value))
            elif name == "shd":
                found |= self.shading(child)
            elif name == "rStyle":
                found["style"] = child.get(self._value)
            elif (name == "highlight" and child.get(self._value) not in ("none", "white")) or (
                child.tag.endswith(("}textFill", "}textOutline"))
                and len(child)
                and not child[0].tag.endswith("noFill")
            ):
                found["backdrop"] = True
        return found

    def of_paragraph(self, element: Element | None) -> Properties:
        found: Properties = {}
        w = self.w
        for child in () if element is None else element[:]:
            name = child.tag[len(w) :]
            if name == "pStyle":
                found["style"] = child.get(self._value)
            elif name == "spacing":
                for side in ("before", "after"):
                    if (space := child.get(w + side)) is not None:
                        found[side] = number(space, 20)
                if line := number(child.get(w + "line")):
                    rule = child.get(w + "lineRule")
                    found["leading"] = abs(line) / 20 if rule == "exact" else 0.0
                    found["spacing"] = line / 240 if rule in (None, "auto") else 1.0
            elif name == "rPr" and (size := child.find(w + "sz")) is not None:
                found["mark_size"] = number(size.get(self._value), 2)
            elif name == "autoSpaceDN":
                found["unspaced"] = True
            elif name == "ind":
                if (indent := child.get(w + "left") or child.get(w + "start")) is not None:
                    found["indent"] = number(indent, 20)
                if (indent := child.get(w + "right") or child.get(w + "end")) is not None:
                    found["right_indent"] = number(indent, 20)
                hanging = number(child.get(w + "hanging"), 20)
                found["first_line"] = number(child.get(w + "firstLine"), 20) - hanging
            elif name == "jc":
                found["align"] = _ALIGNMENTS.get(child.get(self._value), 0.0)
            elif name == "numPr":
                listing = child.find(w + "numId")
                found["bullet"] = listing is None or listing.get(self._value) != "0"
            elif name == "listPr":
                found["bullet"] = True
            elif name == "tabs":
                kept = (tab for tab in child if tab.get(self._value) != "clear")
                found["stops"] = sorted(number(tab.get(w + "pos"), 20) for tab in kept)
            elif name == "outlineLvl":
                found["heading"] = child.get(self._value) != "9"
            elif name == "shd":
                found["shading"] = self.shading(child)
            elif name == "contextualSpacing":
                found["tight"] = child.get(self._value) not in _OFF
            elif name == "framePr" and child.get(w + "y") and not child.get(w + "dropCap"):
                frame = tuple(number(child.get(w + key), 20) for key in "xyw")
                found["frame"] = frame if any(frame) else None  # Pages gives all text an empty one
            elif name == "pageBreakBefore":
                found["opens_page"] = child.get(self._value) not in _OFF
            elif name == "sectPr":
                found["section"] = child
        return found
