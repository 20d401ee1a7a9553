"""Writes blocks as HTML (to print), as Word, as text, and as Word converted from a PDF."""

import random
import subprocess
import textwrap
from html import escape
from itertools import zip_longest
from pathlib import Path
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from lxml import etree

from benchmarks.layouts.blocks import Block, Paragraph, Run
from benchmarks.layouts.compose import Layout

_FONTS = ["Liberation Sans", "Liberation Serif", "P052", "URW Gothic", "Nimbus Sans", "C059"]
_CLASSES = {"*": "b", "_": "i", "~": "s", "#": "l", "^": ""}
_CSS = """
p{margin:1.5pt 0}.b{font-weight:bold}.i{font-style:italic}.s{font-size:.9em;opacity:.7}
.l{font-size:1.17em}.s.l{font-size:1em}.name{font-size:2.3em;font-weight:bold;line-height:1.1}
.split{display:flex;justify-content:space-between;gap:14pt}.split>:last-child{white-space:nowrap}
.bullet{display:list-item;margin-left:16pt}.centred{text-align:center}.heading{break-after:avoid}
table{width:100%;border-collapse:collapse;table-layout:fixed;font:inherit;color:inherit}
td{vertical-align:top;padding:0 9pt 0 0;overflow-wrap:anywhere}
.grid>*>*>td{border:.5pt solid #777;padding:2pt 5pt}
.timeline>*>*>td:last-child{border-left:1.5pt solid #8ab;padding-left:12pt}
.dark-left>*>*>td:first-child,.dark-right>*>*>td:last-child{background:#234;color:#fff;padding:9pt}
.tint-left>*>*>td:first-child,.tint-right>*>*>td:last-child{background:#eee8e0;padding:9pt}
:is(.dark-left,.tint-left,.left,.right,.halves)>*>*>td:last-child{padding-left:14pt}
"""
_HEADINGS = [
    "font-size:1.25em;font-weight:bold;border-bottom:1pt solid",
    "font-size:1.2em;font-variant:small-caps;border-bottom:.5pt solid",
    "font-size:1.05em;font-weight:bold;letter-spacing:.18em;text-transform:uppercase",
    "font-weight:bold;background:#ccd5dd;color:#123;padding:2pt",
    "font-size:1.5em;color:#4a8fb0",
]


def _spans(runs: list[Run]) -> str:
    return "".join(
        f'<span class="{" ".join(_CLASSES[mark] for mark in run.marks)}">{escape(run.text)}</span>'
        for run in runs
    )


def _html(block: Block) -> str:
    gap = f'style="margin-top:{block.gap}pt"' if block.gap else ""
    if isinstance(block, Paragraph):
        flags = {"bullet": block.bullet, "centred": block.centred, "split": block.right}
        classes = " ".join([block.role, *(name for name, on in flags.items() if on)])
        sides = "".join(f"<span>{_spans(s)}</span>" for s in (block.left, block.right) if s)
        return f'<p class="{classes}" {gap}>{sides}</p>'
    columns = "".join(f'<col style="width:{width}%">' for width in block.widths)
    rows = "".join(
        "<tr>" + "".join(f"<td>{''.join(map(_html, cell))}</td>" for cell in row) + "</tr>"
        for row in block.rows
    )
    return f'<table class="{block.look}" {gap}>{columns}{rows}</table>'


def to_html(blocks: list[Block], draw: random.Random) -> str:
    font = f"{draw.choice([9.5, 10, 10.5, 11])}pt/{draw.choice([1.2, 1.35, 1.5])}"
    marker = draw.choice(["disc", "'– '", "'• '", "'▪ '", "'➢ '"])
    style = (
        f"body{{margin:0;font:{font} '{draw.choice(_FONTS)}'}}{_CSS}"
        f".heading{{{draw.choice(_HEADINGS)}}}.bullet{{list-style-type:{marker}}}"
    )
    return f"<!doctype html><meta charset=utf-8><style>{style}</style>{''.join(map(_html, blocks))}"


def _write_paragraph(parent: Any, block: Paragraph, width: float) -> None:
    paragraph = parent.add_paragraph(style="List Bullet" if block.bullet else None)
    shape = paragraph.paragraph_format
    shape.space_before, shape.space_after = Pt(block.gap), Pt(1)
    if block.centred:
        shape.alignment = WD_ALIGN_PARAGRAPH.CENTER
    if block.right:
        shape.tab_stops.add_tab_stop(Pt(width - 12), WD_TAB_ALIGNMENT.RIGHT)
    for run in block.left + ([Run("\t"), *block.right] if block.right else []):
        written = paragraph.add_run(run.text)
        written.bold, written.italic = "*" in run.marks or block.role != "body", "_" in run.marks
        written.font.size = Pt(
            {"name": 20, "heading": 12}.get(block.role, round(21 * run.scale) / 2)
        )
        if "~" in run.marks:
            written.font.color.rgb = RGBColor(90, 90, 90)


def _write(parent: Any, blocks: list[Block], width: float) -> None:
    for block in blocks:
        if isinstance(block, Paragraph):
            _write_paragraph(parent, block, width)
            continue
        table = parent.add_table(len(block.rows), len(block.widths))
        table.autofit = False
        if block.look == "grid":
            table.style = "Table Grid"
        for index, share in enumerate(block.widths):
            table.columns[index].width = Pt(width * share / 100)
            for cell, row in zip(table.columns[index].cells, block.rows, strict=True):
                cell.width = Pt(width * share / 100)
                _write(cell, row[index], width * share / 100)
                cell._tc.remove(cell.paragraphs[0]._p)
        parent.add_paragraph().paragraph_format.space_after = Pt(0)


def _new_document(font: str) -> Any:
    document = docx.Document()
    document.styles["Normal"].font.name = font
    section = document.sections[0]
    section.left_margin = section.right_margin = Pt(50)
    return document


def to_docx(blocks: list[Block], path: Path, footer: str, draw: random.Random) -> None:
    document = _new_document(draw.choice(_FONTS))
    document.sections[0].footer.paragraphs[0].text = footer
    _write(document, blocks, 512)
    document.save(path)


def to_text(blocks: list[Block], width: int = 88) -> list[str]:
    lines: list[str] = []
    for block in blocks:
        lines += [""] * bool(block.gap)
        if isinstance(block, Paragraph):
            left, right = ("".join(run.text for run in side) for side in (block.left, block.right))
            first, later = ("* ", "  ") if block.bullet else ("", "")
            room = width - len(right) - 3 * bool(right)
            own = textwrap.wrap(left, room, initial_indent=first, subsequent_indent=later) or [""]
            lines += [own[0] + right.rjust(width - len(own[0])) if right else own[0], *own[1:]]
            continue
        sizes = [width * share // 100 for share in block.widths]
        for row in block.rows:
            cells = [to_text(cell, size - 3) for cell, size in zip(row, sizes, strict=True)]
            for parts in zip_longest(*cells, fillvalue=""):
                lines.append("".join(map(str.ljust, parts, sizes)).rstrip())
    return lines


def pdf_to_docx(pdf: Path, path: Path, layout: Layout, draw: random.Random) -> None:
    """As converters do: a paragraph for each printed row, or a frame for each piece of text."""
    command = ["pdftohtml", "-xml", "-i", "-stdout", "-zoom", "1", str(pdf)]
    root = etree.fromstring(subprocess.run(command, check=True, capture_output=True).stdout)
    sizes = {font.get("id"): int(font.get("size")) for font in root.iter("fontspec")}
    document = _new_document("Liberation Sans")
    document.sections[0].left_margin = document.sections[0].right_margin = Pt(0)
    for number, page in enumerate(root.iter("page")):
        if number:
            document.add_page_break()
        rows: dict[int, list[Any]] = {}
        for piece in page.iter("text"):
            foot = int(piece.get("top")) + int(piece.get("height"))
            rows.setdefault(next((y for y in rows if abs(y - foot) < 4), foot), []).append(piece)
        above = 0
        for foot, pieces in sorted(rows.items()):
            if foot - above > 24 and draw.random() < 0.6:
                document.add_paragraph()
            above, reach, paragraph = foot, 0, None
            for piece in sorted(pieces, key=lambda one: int(one.get("left"))):
                left, text = int(piece.get("left")), "".join(piece.itertext())
                apart = left - reach > 9
                if paragraph is None or (apart and layout.container == "frames"):
                    paragraph = _place(document, piece, framed=layout.container == "frames")
                elif apart:
                    paragraph.paragraph_format.tab_stops.add_tab_stop(Pt(left))
                    text = "\t" + text
                elif left - reach > 1 and not paragraph.text.endswith(" "):
                    text = " " + text.lstrip()
                run = paragraph.add_run(text)
                run.bold, run.italic = (piece.find(f".//{tag}") is not None for tag in "bi")
                run.font.size = Pt(sizes[piece.get("font")])
                reach = left + int(piece.get("width"))
    document.save(path)


def _place(document: Any, piece: Any, *, framed: bool) -> Any:
    paragraph = document.add_paragraph()
    paragraph.paragraph_format.space_after = Pt(0)
    if not framed:
        paragraph.paragraph_format.left_indent = Pt(int(piece.get("left")))
        return paragraph
    frame = OxmlElement("w:framePr")
    place = {"x": int(piece.get("left")) * 20, "y": int(piece.get("top")) * 20}
    for key, value in {**place, "hAnchor": "page", "vAnchor": "page", "wrap": "around"}.items():
        frame.set(qn(f"w:{key}"), str(value))
    paragraph._p.get_or_add_pPr().insert(0, frame)
    return paragraph
