"""Headings, paragraphs and tables on A4, in named styles that a user can restyle in Word."""

import copy
import datetime
import functools
import io
import zipfile

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor
from docx.table import _Cell, _Row
from docx.text.paragraph import Paragraph

WIDTH = 17.0  # centimetres, as all widths here
LABEL_WIDTH = 5.4
ACCENT, GREY, RULE, TINT = "1F3A5F", "55626E", "C5CDD5", "EEF2F6"
# Each style's size in points, weight, colour, and space before and after.
STYLES = {
    "Normal": (10, False, "1C2630", 0, 8),
    "Title": (20, True, ACCENT, 0, 4),
    "Heading 1": (12, True, ACCENT, 16, 6),
    "List Bullet": (10, False, "1C2630", 2, 2),
    "Footer": (8, False, GREY, 0, 0),
    "Cell": (10, False, "1C2630", 2, 2),
    "Label": (9, True, ACCENT, 3, 2),
    "Legend": (8, False, GREY, 4, 0),
}
_W = nsdecls("w")


class WordWriter:
    def __init__(self, title: str, *, footer: str, day: datetime.date) -> None:
        self.document = docx.Document(io.BytesIO(_blank()))
        properties = self.document.core_properties
        properties.title = title.capitalize()
        properties.created = properties.modified = datetime.datetime.combine(day, datetime.time())
        line = self.document.sections[0].footer.paragraphs[0]
        line.add_run(f"{footer}\t{day.isoformat()}\t")
        for words, field in (("Page ", "PAGE"), (" of ", "NUMPAGES")):
            line.add_run(words)
            shown = "<w:r><w:t>1</w:t></w:r>"
            line._p.append(parse_xml(f'<w:fldSimple {_W} w:instr="{field}">{shown}</w:fldSimple>'))
        self.paragraph(title, "Title")
        self._after_form = False

    def paragraph(self, text: str, style: str = "Normal") -> Paragraph:
        self._after_form = False
        return _styled(self.document.add_paragraph(text), style)

    def heading(self, text: str) -> None:
        self.paragraph(text, "Heading 1")

    def legend(self, text: str) -> None:
        self.paragraph(text, "Legend")

    def list_item(self, text: str) -> None:
        self.paragraph(text, "List Bullet")

    def labelled_line(self, label: str, value: str) -> None:
        line = self.paragraph("", "Cell")
        line.add_run(f"{label}: ").bold = True
        line.add_run(value)

    def form(self, values: dict[str, str]) -> None:
        """A table of labels and their values."""
        if self._after_form:  # Word joins two tables that touch
            self.paragraph("", "Legend")
        rows = self._table(len(values), [LABEL_WIDTH, WIDTH - LABEL_WIDTH])
        for number, (label, value) in enumerate(values.items()):
            left, right = rows[number].cells
            _label(left, label, keep_with_next=number < min(3, len(values) - 1))
            _fill(right, value)
        self._after_form = True

    def grid(self, columns: dict[str, float], rows: list[list[str]]) -> None:
        """A table under a header of names and widths. A row of one cell opens a group."""
        header, *body = self._table(len(rows) + 1, list(columns.values()))
        _repeat_on_each_page(header)
        for cell, name in zip(header.cells, columns, strict=True):
            _label(cell, name, keep_with_next=True)
        for row, texts in zip(body, rows, strict=True):
            cells = row.cells
            if len(texts) == 1:
                for covered in cells[1:]:  # python-docx's merge searches the whole table
                    row._tr.remove(covered._tc)
                cells[0]._tc.grid_span, cells[0].width = len(cells), Cm(WIDTH)
                _label(cells[0], texts[0], keep_with_next=True)
            else:
                for cell, text in zip(cells, texts, strict=True):
                    _fill(cell, text)

    def finish(self) -> bytes:
        """The same content always gives the same bytes: the parts carry no time of writing."""
        saved, undated = io.BytesIO(), io.BytesIO()
        self.document.save(saved)
        with zipfile.ZipFile(saved) as source, zipfile.ZipFile(undated, "w") as target:
            for name in source.namelist():
                target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
        return undated.getvalue()

    def _table(self, height: int, widths: list[float]) -> list[_Row]:
        table = self.document.add_table(0, len(widths), style="Table Grid")
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Cm(width)
        first = table.add_row()._tr
        table._tbl.extend(copy.deepcopy(first) for _ in range(height - 1))
        return list(table.rows)


def _styled(paragraph: Paragraph, style: str) -> Paragraph:
    """Only for a new paragraph. python-docx's own setter would take most of the time."""
    named = f'<w:pPr {_W}><w:pStyle w:val="{style.replace(" ", "")}"/></w:pPr>'
    paragraph._p.insert(0, parse_xml(named))
    return paragraph


def _label(cell: _Cell, text: str, *, keep_with_next: bool) -> None:
    cell._tc.get_or_add_tcPr().append(parse_xml(f'<w:shd {_W} w:val="clear" w:fill="{TINT}"/>'))
    paragraph = _styled(cell.paragraphs[0], "Label")
    paragraph.add_run(text)
    paragraph.paragraph_format.keep_with_next = keep_with_next


def _fill(cell: _Cell, text: str) -> None:
    """Several lines are a list, apart from those that introduce one."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        paragraph = cell.add_paragraph() if number else cell.paragraphs[0]
        is_item = len(lines) > 1 and not line.endswith(":")
        _styled(paragraph, "List Bullet" if is_item else "Cell").add_run(line)


def _repeat_on_each_page(row: _Row) -> None:
    row._tr.get_or_add_trPr().append(parse_xml(f"<w:tblHeader {_W}/>"))


@functools.cache
def _blank() -> bytes:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    properties = document.core_properties
    properties.author = properties.comments = ""
    _define_styles(document)
    for key, relation in list(document.part.rels.items()):
        if relation.reltype.endswith("stylesWithEffects"):  # a second copy, for Word 2010
            del document.part.rels[key]
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def _define_styles(document: Document) -> None:
    """python-docx starts with 160 styles, which take longer to load than a CV takes to write."""
    styles = document.styles
    for style in list(styles):
        if style.name not in ("Normal Table", "Table Grid", "List Bullet"):
            style.delete()
    for name, (size, bold, colour, before, after) in STYLES.items():
        if name not in styles:
            is_builtin = name not in ("Cell", "Label", "Legend")
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=is_builtin)
        font, spacing = styles[name].font, styles[name].paragraph_format
        font.name, font.size, font.bold = "Calibri", Pt(size), bold
        font.color.rgb = RGBColor.from_string(colour)
        spacing.space_before, spacing.space_after = Pt(before), Pt(after)
        spacing.line_spacing = 1.05
    styles["Normal"].element.default = True
    heading = styles["Heading 1"]
    heading.paragraph_format.keep_with_next = True
    heading.element.pPr.append(parse_xml(f'<w:outlineLvl {_W} w:val="0"/>'))
    stops = styles["Footer"].paragraph_format.tab_stops
    stops.add_tab_stop(Cm(WIDTH / 2), WD_TAB_ALIGNMENT.CENTER)
    stops.add_tab_stop(Cm(WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    for border in styles["Table Grid"].element.xpath(".//w:tblBorders/*"):
        border.set(qn("w:color"), RULE)
