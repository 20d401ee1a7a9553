"""One walk over Word's XML, which reaches what python-docx leaves out.

That is text boxes, content controls, nested tables and tracked insertions. Deleted text and the
second copy of each text box (mc:Fallback) are passed over.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from candidates.reading.office.blocks import (
    LIST_INDENT,
    PAGE_MARGIN,
    Block,
    Cell,
    Look,
    Paragraph,
    Table,
    TextBox,
)
from candidates.reading.office.word_sections import Sections
from candidates.reading.office.word_shapes import fill_of, has_backdrop, place_of
from candidates.reading.office.word_styles import Properties, Styles, number
from candidates.reading.xml import Element

_PASSED_OVER = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "sectPr", "tcPr"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PARAGRAPH_FIELDS = Paragraph.__struct_fields__[1:]
_TRACED = {"before", "leading", "indent"}
_LOOK_FIELDS = frozenset(Look.__struct_fields__)


class _Names(dict[str, str]):
    def __missing__(self, tag: str) -> str:
        name = self[tag] = tag.rpartition("}")[2]
        return name


class Walker:
    def __init__(
        self, styles: Styles, parts: list[Element], merged: Callable[[str], list[Block]]
    ) -> None:
        """`merged` gives the content of an altChunk, by the id of its relation."""
        self._merged = merged
        self.styles = styles
        self.w = styles.w
        self._names = _Names()
        self._page = 0
        self._page_ended = False
        self._looks: dict[tuple[object, ...], Look] = {}
        # Shapes float free of the text, so light text anywhere may be lying on one.
        self.ground: Properties = {"backdrop": any(map(has_backdrop, parts))}

    def blocks(self, parent: Element, ground: Properties) -> list[Block]:
        """`ground` says what lies behind the text."""
        sections = Sections(self.w)
        frame = None
        for element in self._within(parent, ("p", "tbl", "sectPr", "altChunk")):
            name, blocks = self._names[element.tag], sections.blocks
            if name == "sectPr":
                sections.close(element)
            elif name == "altChunk":
                blocks += self._merged(next(iter(element.values()), ""))
            elif name == "tbl":
                blocks.append(self._table(element, ground))
                frame = None
            else:
                format_, base = self._format(element, ground)
                paragraph, boxes = self._paragraph(element, format_, base, sections)
                own_frame = format_.get("frame")
                if own_frame is None:
                    blocks.append(paragraph)
                elif own_frame == frame and blocks and isinstance(blocks[-1], TextBox):
                    blocks[-1].blocks.append(paragraph)
                else:
                    left, top, width = own_frame
                    blocks.append(TextBox([paragraph], left, top, width, self._page))
                frame = own_frame
                blocks += boxes
                if "section" in format_:
                    sections.close(format_["section"])
                    self._page += 1
        return sections.finished + sections.blocks

    def _within(self, parent: Element, wanted: tuple[str, ...]) -> Iterator[Element]:
        """The wanted children, through wrappers such as content controls and links."""
        for child in parent[:]:  # a slice is quicker to make than lxml's iterator
            name = self._names[child.tag]
            if name in wanted:
                yield child
            elif name not in _PASSED_OVER and len(child):
                yield from self._within(child, wanted)

    def _first(self, parent: Element, name: str) -> Element | None:
        """Word puts an element's properties before its content."""
        child = parent[0] if len(parent) else None
        return child if child is not None and self._names[child.tag] == name else None

    def _format(self, element: Element, ground: Properties) -> tuple[Properties, Properties]:
        """A paragraph's own properties, and those that its runs start from."""
        styles = self.styles
        direct = styles.of_paragraph(self._first(element, "pPr"))
        inherited, type_style = styles.named(direct.get("style", styles.default_paragraph))
        format_ = styles.paragraph_defaults | inherited | direct
        if "unspaced" in direct:
            format_["traced"] = direct.keys() >= _TRACED and not direct.keys() & {"style", "bullet"}
        return format_, styles.run_defaults | ground | format_.get("shading", {}) | type_style

    def _paragraph(
        self, element: Element, format_: Properties, base: Properties, sections: Sections
    ) -> tuple[Paragraph, list[Block]]:
        paragraph = Paragraph(
            [], **{key: format_[key] for key in _PARAGRAPH_FIELDS if key in format_}
        )
        if paragraph.bullet and not paragraph.heading:
            paragraph.indent, paragraph.first_line = paragraph.indent or LIST_INDENT, 0.0
        elif paragraph.first_line < 0:
            paragraph.stops = sorted([*paragraph.stops, paragraph.indent])
        if format_.get("tight"):
            paragraph.before = paragraph.after = 0.0
        self._page += paragraph.opens_page
        paragraph.opens_page, self._page_ended = paragraph.opens_page or self._page_ended, False
        paragraph.mark_size = format_.get("mark_size") or base["size"]
        boxes: list[Block] = []
        broken_at = 0
        for run in self._within(element, ("r",)):
            look = self._look(base, self._first(run, "rPr"))
            children = run[:]
            for child in children:
                name = self._names[child.tag]
                if name == "t":
                    paragraph.add((child.text or "").replace("\n", " "), look)
                elif name in _CHARACTERS:
                    kind = child.get(self.w + "type") if name == "br" else None
                    if kind == "page":
                        self._page += 1
                        self._page_ended = True
                    if kind == "column":
                        sections.break_column(after_paragraph=bool(paragraph.runs))
                        broken_at = len(paragraph.runs)
                    if kind != "column" or paragraph.runs:
                        paragraph.add(_CHARACTERS[name], look)
                elif name == "hyperlink":  # pdf2docx puts the link inside the run
                    children += child.iter(self.w + "t")
                elif name == "sym":
                    paragraph.add(" " if paragraph.runs else "• ", look)
                elif name != "rPr" and len(child):
                    boxes += map(self._box, self._within(child, ("txbxContent",)))
        rest = paragraph.runs[broken_at + 1 :] if broken_at else []
        if any(text.strip() for text, _ in rest):  # it opens the next column
            boxes.insert(0, replace(paragraph, runs=rest, before=0.0, opens_page=False))
            del paragraph.runs[broken_at:]
        return paragraph, boxes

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

    def _box(self, content: Element) -> TextBox:
        left, top, width, hung = place_of(content, PAGE_MARGIN)
        page = self._page
        blocks = self.blocks(content, self.ground | fill_of(content))
        return TextBox(blocks, left, None if hung else top, width, page, drop=top if hung else None)

    def _table(self, table: Element, ground: Properties) -> Table:
        w, value = self.w, self.w + "val"
        indent = 0.0
        properties = self._first(table, "tblPr")
        for child in () if properties is None else properties[:]:
            if child.tag == w + "tblInd":
                indent = number(child.get(w + "w"), 20)
            elif child.tag == w + "shd":
                ground = ground | self.styles.shading(child)
            elif child.tag == w + "tblStyle" and self.styles.shades_cells(child.get(value)):
                ground = ground | {"backdrop": True}
        rows, heights = [], []
        for row in self._within(table, ("tr",)):
            properties = self._first(row, "trPr")
            if properties is None or properties.find(w + "del") is None:
                rows.append([self._cell(cell, ground) for cell in self._within(row, ("tc",))])
                heights.append(0.0 if properties is None else self._height(properties))
        return Table(rows, indent, heights=heights)

    def _height(self, row_properties: Element) -> float:
        height = row_properties.find(self.w + "trHeight")
        if height is None:
            return 0.0
        exact = height.get(self.w + "hRule") == "exact"
        return abs(number(height.get(self.w + "val"), 20)) * (-1 if exact else 1)

    def _cell(self, element: Element, ground: Properties) -> Cell:
        w, cell = self.w, Cell([])
        properties = self._first(element, "tcPr")
        for child in () if properties is None else properties[:]:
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
