"""OpenDocument text, zipped or flat."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from candidates.reading import limits
from candidates.reading.colours import WHITE, alike, from_hex
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.links import contact_links
from candidates.reading.office.blocks import (
    LIST_INDENT,
    PAGE_MARGIN,
    Block,
    Cell,
    Look,
    Paragraph,
    Table,
    TextBox,
    points,
    with_continued_cells,
)
from candidates.reading.office.docx import describe
from candidates.reading.office.order import fill
from candidates.reading.xml import Element, local_name, parse_xml, xml_part
from localisation.sentences import storable
from vocabulary.files.archive import Archive

Properties = dict[str, str]

_PASSED_OVER = {"tracked-changes", "annotation", "note-citation", "title", "desc", "image", "forms"}
_SHAPES = {"frame", "custom-shape", "rect", "ellipse", "circle", "polygon", "path", "g"}
_MARGINS = ("{*}header-first", "{*}header", "{*}footer-first", "{*}footer")
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "end": 1.0}
_WHITESPACE = re.compile(r"[ \t\r\n]+")
_LONGEST_CHAIN = 20


def read_odt(archive: Archive) -> Document | None:
    """None for spreadsheets and presentations."""
    manifest = xml_part(archive, "META-INF/manifest.xml")
    if manifest is not None and manifest.find(".//{*}encryption-data") is not None:
        raise UnreadableFile(limits.LOCKED)
    if "content.xml" not in archive.names:
        raise UnreadableFile(storable("The OpenDocument file is damaged: it has no content."))
    content = parse_xml(source := archive.read("content.xml"))
    styles = xml_part(archive, "styles.xml")
    document = _read(content, content if styles is None else styles, xml_part(archive, "meta.xml"))
    if document:
        document.links = contact_links(source)
    return document


def read_flat_odt(root: Element) -> Document | None:
    return _read(root, root, root.find("{*}meta"))


def _read(content: Element, styles: Element, meta: Element | None) -> Document | None:
    text = content.find("{*}body/{*}text")
    if text is None:
        return None
    # The two parts number their automatic styles independently.
    body, margins = _Walker([styles, content]), _Walker([styles])
    page = Look(size=12.0, backdrop=body.has_backdrop(content) or margins.has_backdrop(styles))
    running = [
        margins.blocks(part, page)
        for tag in _MARGINS
        for part in styles.iterfind("{*}master-styles/{*}master-page/" + tag)
    ]
    document = fill(Document("odt"), body.blocks(text, page), running)
    describe(document, meta)
    return document


def _attributes(element: Element) -> Properties:
    return {key.rpartition("}")[2]: value for key, value in element.items()}


class _Walker:
    def __init__(self, parts: list[Element]) -> None:
        self._styles: dict[str, Element] = {}
        self._resolved: dict[str, Properties] = {}
        self._page = 0
        for part in parts:
            for style in part.iter("{*}style", "{*}default-style"):
                about = _attributes(style)
                self._styles[about.get("name") or about.get("family", "") + " default"] = style

    def _named(self, name: str, depth: int = 0) -> Properties:
        if name not in self._resolved:
            style = self._styles.get(name)
            if style is None or depth > _LONGEST_CHAIN:
                return {}
            found = dict(self._named(_attributes(style).get("parent-style-name", ""), depth + 1))
            for group in style:
                found |= _attributes(group)
                if stops := [
                    _attributes(tab).get("position", "") for tab in group.iter("{*}tab-stop")
                ]:
                    found["stops"] = " ".join(stops)
                if any(image.attrib or len(image) for image in group.iter("{*}background-image")):
                    found["fill"] = "bitmap"
            self._resolved[name] = found
        return self._resolved[name]

    def _style(self, element: Element) -> Properties:
        return self._named(_attributes(element).get("style-name", ""))

    def has_backdrop(self, part: Element) -> bool:
        """Whether the page is coloured, or a picture or a filled shape floats on it."""
        for page in part.iter("{*}page-layout-properties", "{*}drawing-page-properties"):
            if _is_painted(_attributes(page)):
                return True
        for shape in part.iter(*(f"{{*}}{name}" for name in _SHAPES)):
            if _attributes(shape).get("anchor-type") != "as-char":
                style = self._style(shape)
                drawn = local_name(shape) != "frame" and "fill" not in style
                if drawn or shape.find("{*}image") is not None or _is_painted(style):
                    return True
        return False

    def blocks(self, parent: Element, look: Look, depth: int = 0) -> list[Block]:
        """`depth` counts the lists that this is in."""
        blocks: list[Block] = []
        for element in parent:
            name = local_name(element)
            if name in ("p", "h"):
                blocks += self._paragraph(element, look, depth)
            elif name == "table":
                ground = _restyled(look, self._style(element))
                blocks.append(self._table(element, ground))
            elif name in _SHAPES:
                blocks.append(self._box(element, look))
            elif name == "list-item":
                item = self.blocks(element, look, depth + 1)
                if item and isinstance(item[0], Paragraph):
                    item[0].bullet = True
                blocks += item
            elif name not in _PASSED_OVER:
                ground = _restyled(look, self._style(element)) if name == "section" else look
                if _attributes(element).get("display") == "none":
                    ground = replace(ground, concealed=True)
                blocks += self.blocks(element, ground, depth)
        return blocks

    def _table(self, table: Element, look: Look) -> Table:
        widths = [
            points(self._style(column).get("column-width"), 0.0) or 0.0
            for column in table.iterchildren("{*}table-column")
            for _ in range(_count(_attributes(column).get("number-columns-repeated")))
        ]
        rows = with_continued_cells(list(self._rows(table, look)))
        for row in rows:
            first = 0
            for cell in row:
                cell.width = sum(widths[first : (first := first + cell.span)])
        return Table(rows)

    def _rows(self, parent: Element, look: Look) -> Iterator[list[Cell]]:
        for element in parent:
            if local_name(element) != "table-row":
                yield from self._rows(element, look)
                continue
            ground = _restyled(look, self._style(element))
            yield [self._cell(cell, ground) for cell in element.iterchildren("{*}table-cell")]

    def _cell(self, cell: Element, look: Look) -> Cell:
        about, blocks = _attributes(cell), self.blocks(cell, _restyled(look, self._style(cell)))
        span, depth = (_count(about.get(f"number-{way}-spanned")) for way in ("columns", "rows"))
        return Cell(blocks, span=span, depth=depth)

    def _box(self, shape: Element, look: Look) -> TextBox:
        about, style = _attributes(shape), self._style(shape)
        ground = Look(size=look.size, backdrop=look.backdrop or _is_painted(style))
        box = TextBox(self.blocks(shape, ground), width=points(about.get("width")) or 0.0)
        anchor, x, y = about.get("anchor-type"), points(about.get("x")), points(about.get("y"))
        if anchor in (None, "as-char") or x is None or y is None:
            return box
        box.left = x if style.get("horizontal-rel", anchor) == "page" else x + PAGE_MARGIN
        box.page = _count(about.get("anchor-page-number")) - 1 if anchor == "page" else self._page
        if (origin := style.get("vertical-rel", anchor)).startswith("page"):
            box.top = y if origin == "page" else y + PAGE_MARGIN
        else:
            box.drop = y
        return box

    def _paragraph(self, element: Element, look: Look, depth: int) -> list[Block]:
        style = self._named("paragraph default") | self._style(element)
        look = _restyled(look, style)
        indent = points(style.get("margin-left")) or 0.0
        stops = [indent + (points(stop) or 0.0) for stop in style.get("stops", "").split()]
        paragraph = Paragraph(
            indent=indent + min(points(style.get("text-indent")) or 0.0, 0.0)
            or LIST_INDENT * depth,
            before=points(style.get("margin-top")) or 0.0,
            after=points(style.get("margin-bottom")) or 0.0,
            stops=sorted([*stops, indent]),
            heading=local_name(element) == "h",
            align=_ALIGNMENTS.get(style.get("text-align", ""), 0.0),
            mark_size=look.size,
            opens_page=style.get("break-before") == "page",
        )
        self._page += paragraph.opens_page
        blocks: list[Block] = [paragraph]
        self._inline(element, look, paragraph, blocks)
        return blocks

    def _inline(
        self, parent: Element, look: Look, paragraph: Paragraph, after: list[Block]
    ) -> None:
        paragraph.add(_collapsed(parent.text), look)
        for element in parent:
            name = local_name(element)
            if name == "s":
                paragraph.add(" " * _count(_attributes(element).get("c")), look)
            elif name in ("tab", "line-break"):
                paragraph.add("\t" if name == "tab" else "\n", look)
            elif name in _SHAPES or name == "note-body":
                after.append(self._box(element, look))
            elif name not in _PASSED_OVER:
                self._inline(element, _restyled(look, self._style(element)), paragraph, after)
            paragraph.add(_collapsed(element.tail), look)


def _collapsed(text: str | None) -> str:
    return _WHITESPACE.sub(" ", text) if text else ""


def _count(text: str | None) -> int:
    return max(min(int(text), 200), 1) if text and text.isdecimal() and len(text) < 9 else 1


def _is_painted(style: Properties) -> bool:
    fill_, colour = style.get("fill"), from_hex(style.get("background-color"))
    if fill_ == "solid":
        colour = from_hex(style.get("fill-color")) or colour
        return colour is None or not alike(colour, WHITE)
    return fill_ not in (None, "none") or not alike(colour or WHITE, WHITE)


def _restyled(look: Look, style: Properties) -> Look:
    if not style:
        return look
    weight, slant = style.get("font-weight"), style.get("font-style")
    automatic = style.get("use-window-font-color") == "true"
    return Look(
        size=points(style.get("font-size"), look.size) or look.size,
        bold=weight in ("bold", "600", "700", "800", "900") if weight else look.bold,
        italic=slant != "normal" if slant else look.italic,
        concealed=look.concealed or style.get("display") == "none",
        colour=None if automatic else from_hex(style.get("color")) or look.colour,
        background=from_hex(style.get("background-color")) or look.background,
        backdrop=look.backdrop or (style.get("fill", "none") != "none" and _is_painted(style)),
    )
