"""One walk over Word's XML, which reaches what python-docx leaves out.

That is text boxes, content controls, nested tables and tracked insertions. Deleted text and the
second copy of each text box (mc:Fallback) are passed over.
"""

from collections.abc import Iterator

from candidates.reading.flowing.blocks import PAGE_MARGIN, Block, Box, Cell, Look, Paragraph, Table
from candidates.reading.flowing.word_shapes import fill_of, has_backdrop, place_of
from candidates.reading.flowing.word_styles import Properties, Styles, number
from candidates.reading.xml import Element

_PASSED_OVER = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "sectPr", "tcPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LOOK_FIELDS = frozenset(Look.__struct_fields__)


class _Names(dict[str, str]):
    def __missing__(self, tag: str) -> str:
        name = self[tag] = tag.rpartition("}")[2]
        return name


class Walker:
    def __init__(self, styles: Styles, parts: list[Element]) -> None:
        self.styles = styles
        self.w = styles.w
        self._names = _Names()
        self._page = 0
        self._looks: dict[tuple[object, ...], Look] = {}
        # Shapes float free of the text, so light text anywhere may be lying on one.
        self.ground: Properties = {"backdrop": any(map(has_backdrop, parts))}

    def blocks(self, parent: Element, ground: Properties) -> list[Block]:
        """`ground` says what lies behind the text."""
        blocks: list[Block] = []
        frame = None
        for element in self._within(parent, ("p", "tbl")):
            if self._names[element.tag] == "tbl":
                blocks.append(self._table(element, ground))
                frame = None
                continue
            paragraph, boxes, own_frame = self._paragraph(element, ground)
            if own_frame is None:
                blocks.append(paragraph)
            elif own_frame == frame and isinstance(blocks[-1], Box):
                blocks[-1].blocks.append(paragraph)
            else:
                blocks.append(Box([paragraph], *own_frame, page=self._page))
            frame = own_frame
            blocks += boxes
        return blocks

    def _within(self, parent: Element, wanted: tuple[str, ...]) -> Iterator[Element]:
        """The wanted children, through wrappers such as content controls and links."""
        for child in parent:
            name = self._names[child.tag]
            if name in wanted:
                yield child
            elif name not in _PASSED_OVER and len(child):
                yield from self._within(child, wanted)

    def _first(self, parent: Element, name: str) -> Element | None:
        for child in parent:
            return child if self._names[child.tag] == name else None
        return None

    def _paragraph(
        self, element: Element, ground: Properties
    ) -> tuple[Paragraph, list[Block], tuple[float, float, float] | None]:
        styles, names = self.styles, self._names
        direct = styles.of_paragraph(self._first(element, "pPr"))
        inherited, type_style = styles.named(direct.get("style", styles.default_paragraph))
        format_ = styles.paragraph_defaults | inherited | direct
        base = styles.run_defaults | ground | format_.get("shading", {}) | type_style
        bullet, heading = format_.get("bullet", False), format_.get("heading", False)
        indent, stops = format_.get("indent", 0.0), format_.get("stops", [])
        if format_.get("hanging") and not bullet:
            indent, stops = indent - format_["hanging"], sorted([*stops, indent])
        spacing = (
            (0.0, 0.0)
            if format_.get("tight")
            else (format_.get("before", 0.0), format_.get("after", 0.0))
        )
        paragraph = Paragraph(
            [], indent or 18.0 * bullet, *spacing, stops, bullet and not heading, heading
        )
        boxes: list[Block] = []
        for run in self._within(element, ("r",)):
            look = self._look(base, self._first(run, "rPr"))
            for child in run:
                name = names[child.tag]
                if name == "t":
                    paragraph.add((child.text or "").replace("\n", " "), look)
                elif name in _CHARACTERS:
                    paragraph.add(_CHARACTERS[name], look)
                    self._page += child.get(self.w + "type") == "page"
                elif name == "sym" and not paragraph.runs:
                    paragraph.add("• ", look)
                elif name != "rPr" and len(child):
                    boxes += map(self._box, self._within(child, ("txbxContent",)))
        self._page += "turns_page" in format_
        return paragraph, boxes, format_.get("frame")

    def _look(self, base: Properties, element: Element | None) -> Look:
        properties = base
        if element is not None:
            direct = self.styles.of_run(element)
            named = self.styles.named(direct["style"])[1] if "style" in direct else {}
            properties = base | named | direct
        key = tuple(properties.items())
        if key not in self._looks:
            self._looks[key] = Look(**{name: value for name, value in key if name in _LOOK_FIELDS})
        return self._looks[key]

    def _box(self, content: Element) -> Box:
        left, top, width = place_of(content, PAGE_MARGIN)
        page = self._page
        return Box(self.blocks(content, self.ground | fill_of(content)), left, top, width, page)

    def _table(self, table: Element, ground: Properties) -> Table:
        w, value = self.w, self.w + "val"
        properties = self._first(table, "tblPr")
        for child in () if properties is None else properties:
            if child.tag == w + "shd":
                ground = ground | self.styles.shading(child)
            elif child.tag == w + "tblStyle" and self.styles.shades_cells(child.get(value)):
                ground = ground | {"backdrop": True}
        rows = []
        for row in self._within(table, ("tr",)):
            properties = self._first(row, "trPr")
            if properties is None or properties.find(w + "del") is None:
                rows.append([self._cell(cell, ground) for cell in self._within(row, ("tc",))])
        return Table(rows)

    def _cell(self, element: Element, ground: Properties) -> Cell:
        w, cell = self.w, Cell([])
        properties = self._first(element, "tcPr")
        for child in () if properties is None else properties:
            name = self._names[child.tag]
            if name == "tcW" and child.get(w + "type", "dxa") == "dxa":
                cell.width = number(child.get(w + "w"), 20)
            elif name == "gridSpan":
                cell.span = max(int(number(child.get(w + "val"))), 1)
            elif name in ("vMerge", "vmerge"):
                cell.continued = child.get(w + "val") != "restart"
            elif name == "shd":
                ground = ground | self.styles.shading(child)
        cell.blocks = self.blocks(element, ground)
        return cell
