"""HTML, including what Word saves as a web page."""

import re

from lxml import etree
from msgspec.structs import replace

from candidates.reading import limits
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.office.blocks import (
    LIST_INDENT,
    Block,
    Cell,
    Look,
    Paragraph,
    Table,
    TextBox,
    points,
    with_continued_cells,
)
from candidates.reading.office.css import Declarations, Stylesheet, restyled
from candidates.reading.office.order import fill
from candidates.reading.xml import Element, refuse_deep_nesting
from localisation.sentences import storable

_PASSED_OVER = {
    "head",
    "script",
    "style",
    "template",
    "svg",
    "iframe",
    "select",
    "title",
    "xml",
    "del",
}
_BLOCKS = {
    *("html", "body", "div", "p", "section", "article", "header", "footer", "main", "aside", "nav"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre"),
    *("address", "center", "figure", "figcaption", "form", "fieldset", "details", "summary", "hr"),
    *("table", "caption", "tr", "td", "th", "hgroup"),
}
_HEADING_SIZES = {
    "h1": "2em",
    "h2": "1.5em",
    "h3": "1.17em",
    "h4": "1em",
    "h5": "0.83em",
    "h6": "0.67em",
}
_DEFAULTS: dict[str, Declarations] = {
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong", "th")},
    **{tag: {"font-style": "italic"} for tag in ("i", "em", "cite")},
    **{tag: {"margin": "1em"} for tag in ("p", "blockquote")},
    **{
        tag: {"font-weight": "bold", "font-size": size, "margin": "0.8em"}
        for tag, size in _HEADING_SIZES.items()
    },
    "small": {"font-size": "0.83em"},
    "a": {"color": "blue"},
}
_FONT_SIZES = {
    "1": "8pt",
    "2": "10pt",
    "3": "12pt",
    "4": "14pt",
    "5": "18pt",
    "6": "24pt",
    "7": "36pt",
}
_ATTRIBUTES = {
    "color": "color",
    "text": "color",
    "bgcolor": "background",
    "background": "background",
}
_WHITESPACE = re.compile(r"[ \t\r\n\f]+")


def read_html(text: str, container: str = "html") -> Document:
    if text.count("<") > limits.MAX_HTML_TAGS:
        raise UnreadableFile(
            storable(
                "The page holds more than the limit of %(count)s tags.", count=limits.MAX_HTML_TAGS
            )
        )
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True, huge_tree=True
    )
    root = etree.fromstring(text.encode(errors="replace"), parser)
    if root is None:
        return Document(container)
    refuse_deep_nesting(root)
    sheet = Stylesheet("\n".join(style.text or "" for style in root.iter("style")))
    linked = any("stylesheet" in link.get("rel", "") for link in root.iter("link"))
    page = Look(size=12.0, backdrop=sheet.paints_unseen or linked)
    flow = _Flow(sheet)
    flow.element(root, page, 0.0)
    return fill(Document(container), flow.blocks, [])


class _Flow:
    """Gathers inline content into paragraphs, as a browser's block layout does."""

    def __init__(self, sheet: Stylesheet) -> None:
        self.sheet = sheet
        self.blocks: list[Block] = []
        self._open: Paragraph | None = None
        self._space = 0.0
        self._bullet = self._heading = self._preformatted = False
        self._floated_right: list[tuple[str, Look]] = []

    def _style(self, element: Element) -> Declarations:
        old = {
            css: element.get(name).lower() for name, css in _ATTRIBUTES.items() if element.get(name)
        }
        if element.tag == "font" and element.get("size") in _FONT_SIZES:
            old["font-size"] = _FONT_SIZES[element.get("size")]
        if element.get("hidden") is not None:
            old["display"] = "none"
        return _DEFAULTS.get(element.tag, {}) | old | self.sheet.of(element)

    def _write(self, text: str | None, look: Look, indent: float, exact: bool = False) -> None:
        text = text if exact or self._preformatted or not text else _WHITESPACE.sub(" ", text)
        if not text or (self._open is None and not text.strip()):
            return
        if self._open is None:
            self._open = Paragraph([], indent, self._space, 0.0, [], self._bullet, self._heading)
            self.blocks.append(self._open)
            self._space, self._bullet = 0.0, False
        runs = self._open.runs
        if not exact and not self._preformatted and runs and runs[-1][0].endswith(" "):
            text = text.lstrip(" ")
        if text:
            self._open.add(text.replace("\xa0", " "), look)

    def _break(self, space: float = 0.0) -> None:
        if self._open is not None:
            if self._open.runs[-1][0] == "\n":
                self._open.runs.pop()
            self._open.runs += self._floated_right
            self._floated_right = []
        self._open, self._space = None, max(self._space, space)

    def element(self, element: Element, look: Look, indent: float) -> None:
        tag = element.tag
        if not isinstance(tag, str) or tag in _PASSED_OVER:
            return
        if tag == "br":
            self._write("\n", look, indent, exact=True)
            return
        style = self._style(element)
        look = restyled(look, style)
        display = style.get("display", "")
        floated = style.get("float") in ("left", "right")
        inline = display.startswith("inline") or (tag not in _BLOCKS and display in ("", "none"))
        if (floated or display == "inline-block") and _holds_blocks(element):
            self._break()
            self.blocks.append(TextBox(self._inside(element, look)))
        elif floated or inline:
            self._inline(element, style, look, indent)
        else:
            self._block(element, style, look, indent)

    def _inline(self, element: Element, style: Declarations, look: Look, indent: float) -> None:
        before = self._open
        first = len(before.runs) if before else 0
        self._children(element, look, indent)
        if self._open is None:
            return
        if style.get("float") == "right" and before in (None, self._open):
            self._floated_right += [("\t", look), *self._open.runs[first:]]
            self._open.runs[first:] = [(" ", look)]
        elif style.get("float") == "left" or style.get("display") == "inline-block":
            self._open.add("\t", look)
        elif element.tag == "li" or "margin-right" in style or "padding-right" in style:
            self._open.add("\t" if element.tag == "li" else " ", look)

    def _block(self, element: Element, style: Declarations, look: Look, indent: float) -> None:
        tag, display = element.tag, style.get("display", "")
        margin = style.get("margin", "0").split() or ["0"]
        above = points(style.get("margin-top", margin[0]), look.size) or 0.0
        below = points(style.get("margin-bottom", margin[2 if len(margin) > 2 else 0]), look.size)
        # Text set to float beside this block shares its first line.
        if not (self._open and (self._floated_right or self._open.runs[-1][0] == "\t")):
            self._break(above)
        outer = self._heading, self._preformatted
        self._heading |= tag in _HEADING_SIZES
        self._preformatted |= tag == "pre" or style.get("white-space", "").startswith("pre")
        across = _across(element, style) if display in ("flex", "grid", "table-row") else 0
        if tag == "table":
            self._table(element, look, indent)
        elif across > 1:
            cells = [Cell(blocks) for blocks in self._items(element, look)]
            rows = [cells[start : start + across] for start in range(0, len(cells), across)]
            self._add_table(Table(rows, marked=False))
        else:
            self._bullet |= tag == "li" and not _holds_headings(element)
            self._children(element, look, indent + LIST_INDENT * (tag in ("ul", "ol", "dd")))
        self._break(below or 0.0)
        self._heading, self._preformatted = outer
        self._bullet &= tag != "li"

    def _children(self, parent: Element, look: Look, indent: float) -> None:
        self._write(parent.text, look, indent)
        for child in parent:
            self.element(child, look, indent)
            self._write(child.tail, look, indent)

    def _inside(self, element: Element, look: Look) -> list[Block]:
        flow = _Flow(self.sheet)
        flow._children(element, look, 0.0)
        flow._break()
        return flow.blocks

    def _items(self, parent: Element, look: Look) -> list[list[Block]]:
        """The blocks of each child of a flex or grid container. Bare text is a child too."""
        items = []
        for item in [parent.text, *(part for child in parent for part in (child, child.tail))]:
            flow = _Flow(self.sheet)
            flow._heading = self._heading
            if item is None or isinstance(item, str):
                flow._write(item, look, 0.0)
                if not flow.blocks:
                    continue
            else:
                flow.element(item, look, 0.0)
            flow._break()
            items.append(flow.blocks)
        return items

    def _add_table(self, table: Table) -> None:
        self._break()
        paragraphs = (b for row in table.rows for cell in row for b in cell.blocks[:1])
        if isinstance(first := next(paragraphs, None), Paragraph):
            first.before = max(first.before, self._space)
        self.blocks.append(table)
        self._space = 0.0

    def _table(self, table: Element, look: Look, indent: float) -> None:
        rows: list[list[Cell]] = []
        self._rows(table, look, indent, rows)
        self._add_table(Table(with_continued_cells(rows)))

    def _rows(self, parent: Element, look: Look, indent: float, rows: list[list[Cell]]) -> None:
        self._write(parent.text, look, indent)
        for child in parent:
            if child.tag in ("thead", "tbody", "tfoot", "tr"):
                rows += [[]] if child.tag == "tr" else []
                self._rows(child, restyled(look, self._style(child)), indent, rows)
            elif child.tag in ("td", "th"):
                rows += [] if rows else [[]]
                inner = restyled(replace(look, bold=False), self._style(child))
                span, depth = _span(child, "colspan"), _span(child, "rowspan")
                rows[-1].append(Cell(self._inside(child, inner), span=span, depth=depth))
            else:
                self.element(child, look, indent)
            self._write(child.tail, look, indent)


def _span(cell: Element, direction: str) -> int:
    count = cell.get(direction, "")
    return max(int(count), 1) if count.isdecimal() and len(count) < 3 else 1


def _across(element: Element, style: Declarations) -> int:
    """How many children of a flex or grid container share a row."""
    if style["display"] != "grid":
        stacked = "column" in style.get("flex-direction", "") + style.get("flex-flow", "")
        return 1 if stacked else 2 * len(element) + 1
    tracks = style.get("grid-template-columns", "")
    if repeated := re.match(r"repeat\(\s*(\d{1,2})", tracks):
        return int(repeated[1])
    return len(re.sub(r"\([^()]*\)", "", tracks).split())


def _holds_blocks(element: Element) -> bool:
    return next(element.iterdescendants(*_BLOCKS), None) is not None


def _holds_headings(element: Element) -> bool:
    return next(element.iterdescendants(*_HEADING_SIZES), None) is not None
