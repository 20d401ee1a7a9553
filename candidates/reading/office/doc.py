"""Binary Word files (97 to 2003), through office-oxide."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import office_oxide

from candidates.reading import limits
from candidates.reading.colours import WHITE, alike
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.glyphs import clean
from candidates.reading.links import contact_links
from candidates.reading.office.blocks import (
    LIST_INDENT,
    Block,
    Box,
    Cell,
    Look,
    Paragraph,
    Table,
)
from candidates.reading.office.doc_styles import key_of, styled_looks
from candidates.reading.office.order import fill
from localisation.sentences import storable

Node = dict[str, Any]
Looks = dict[bytes, Look]

_DAMAGED = storable("The Word file is damaged or cut short. Ask for the file again.")
_OTHER_KINDS = ("Workbook", "PowerPoint Document", "__substg1", "CONTENTS")
_MARGINS = [f"{kind}{part}" for part in ("header", "footer") for kind in ("first_page_", "")]
# office-oxide reports colours of text but not of what is behind it, so the file is searched for
# the records of paragraph or character shading (sprmPShd, sprmCShd) and of shapes (OfficeArtFSP).
_SHADING = re.compile(rb"(?:\x4d\xc6|\x71\xca)\x0a.{4}(...)\0", re.DOTALL)
_SHAPE = b"\x0a\xf0\x08\0\0\0"
_SHAPES_IN_EVERY_FILE = 2
_HYPERLINK = re.compile(rb'HYPERLINK +"[^"]{1,200}"')
_VANISH = re.compile(rb"\x3c\x08(?=[\x01\x81])")  # sprmCFVanish, switched on
_STRIKE = b"\x37\x08"  # sprmCFStrike


def read_doc(data: bytes) -> Document | None:
    """None for other Office files in the same kind of container."""
    if _names(data, "EncryptedPackage"):
        raise UnreadableFile(limits.LOCKED)
    if not _names(data, "WordDocument") and any(_names(data, name) for name in _OTHER_KINDS):
        return None
    tree, looks = _parse(data), styled_looks(data)
    shaded = any(not alike(tuple(fill_), WHITE) for fill_ in _SHADING.findall(data))
    backdrop = shaded or data.count(_SHAPE) > _SHAPES_IN_EVERY_FILE
    sections = tree.get("sections") or []
    body = [
        block for section in sections for block in _blocks(section.get("elements"), looks, backdrop)
    ]
    margins = [
        _blocks(section[part].get("content"), looks, backdrop)
        for section in sections
        for part in _MARGINS
        if section.get(part)
    ]
    document = fill(Document("doc"), body, margins)
    document.hidden += _hidden_runs(data, tree)
    # Its text, and so the code of each link, is in one byte a letter or in two.
    document.links = contact_links(b" ".join(_HYPERLINK.findall(data.replace(b"\0", b""))))
    document.note_date((tree.get("metadata") or {}).get("modified") or "")
    return document


def _names(data: bytes, stream: str) -> bool:
    return stream.encode("utf-16-le") in data


def _parse(data: bytes) -> Node:
    try:
        return json.loads(office_oxide.Document.from_bytes(data, "doc").to_ir_json())
    except office_oxide.OfficeOxideError as error:
        locked = re.search("encrypt|password", str(error), re.IGNORECASE)
        raise UnreadableFile(limits.LOCKED if locked else _DAMAGED) from error
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's, which cannot be imported
            raise
        raise UnreadableFile(_DAMAGED) from error


def _hidden_runs(data: bytes, tree: Node) -> list[str]:
    """office-oxide drops hidden runs unannounced, so it is given a copy with them struck out."""
    if not _VANISH.search(data):
        return []
    try:
        revealed = _parse(_VANISH.sub(_STRIKE, data))
    except UnreadableFile:  # the bytes were something else
        return []
    return list(Counter(_struck(revealed)) - Counter(_struck(tree)))


def _struck(tree: Node) -> Iterator[str]:
    pending: list[Any] = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, dict):
            if node.get("strikethrough"):
                yield clean(node.get("text") or "")
            pending += reversed(node.values())


def _blocks(nodes: list[Node] | None, looks: Looks, backdrop: bool) -> list[Block]:
    blocks: list[Block] = []
    for node in nodes or []:
        kind = node.get("type")
        if kind in ("paragraph", "heading"):
            blocks.append(_paragraph(node, looks, backdrop))
        elif kind == "list":
            blocks += _items(node, looks, backdrop)
        elif kind == "table":
            rows = [
                [
                    Cell(_blocks(cell.get("content"), looks, True), span=cell.get("col_span") or 1)
                    for cell in row["cells"]
                ]
                for row in node["rows"]
            ]
            blocks.append(Table(rows))
        elif isinstance(node.get("content"), list):
            blocks.append(Box(_blocks(node["content"], looks, True)))
    return blocks


def _items(listing: Node, looks: Looks, backdrop: bool) -> Iterator[Block]:
    for item in listing.get("items") or []:
        blocks = _blocks(item.get("content"), looks, backdrop)
        if blocks and isinstance(blocks[0], Paragraph):
            blocks[0].bullet = True
            blocks[0].indent = blocks[0].indent or LIST_INDENT
        yield from blocks
        if item.get("nested"):
            yield from _items(item["nested"], looks, backdrop)


def _paragraph(node: Node, looks: Looks, backdrop: bool) -> Paragraph:
    def measure(name: str) -> float:
        return (node.get(name + "_twips") or 0) / 20

    indent, first_line = measure("indent_left"), min(measure("first_line_indent"), 0)
    stops = [tab["position_twips"] / 20 for tab in node.get("tabs") or []]
    paragraph = Paragraph(
        indent=indent + first_line,
        before=measure("space_before"),
        after=measure("space_after"),
        stops=sorted([*stops, indent]),
    )
    runs = node.get("content") or []
    wording = "".join([run.get("text") or "" for run in runs])
    styled = looks.get(key_of(wording.encode("ascii", "ignore")), Look())
    for run in runs:
        colour = tuple(run["color"]) if run.get("color") else None
        look = Look(
            size=(run.get("font_size_half_pt") or 2 * styled.size) / 2,
            bold=bool(run.get("bold")) or styled.bold,
            italic=bool(run.get("italic")) or styled.italic,
            colour=colour,
            backdrop=backdrop or bool(run.get("highlight")),
        )
        paragraph.add("\n" if run.get("type") == "line_break" else run.get("text") or "", look)
    # office-oxide also takes any line of capitals for a heading, "AGE: 30" among them.
    paragraph.heading = node["type"] == "heading" and not any(
        ": " in text for text, _ in paragraph.runs
    )
    return paragraph
