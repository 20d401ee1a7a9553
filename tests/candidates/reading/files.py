"""Small documents made for the tests."""

import io

import pypdfium2
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from candidates.reading.containers import read
from tests.archives import zipped

WIDTH, HEIGHT = A4
W = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


class Sheet(Canvas):
    """A PDF whose text is placed from the top left."""

    def __init__(self, **options):
        super().__init__(io.BytesIO(), pagesize=A4, invariant=True, **options)

    def put(self, x, y, text, size=10, bold=False, **options):
        self.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        self.drawString(x, HEIGHT - y, text, **options)
        return self

    def section(self, x, y, title, *lines):
        self.put(x, y, title, 13, bold=True)
        for number, line in enumerate(lines, 1):
            self.put(x, y + 4 + 13 * number, line)
        return self

    def read(self):
        return read(self.getpdfdata())


def texts(document):
    return [line.text for line in document.lines]


def run(text, properties=""):
    parts = "<w:tab/>".join(f'<w:t xml:space="preserve">{part}</w:t>' for part in text.split("\t"))
    return f"<w:r><w:rPr>{properties}</w:rPr>{parts}</w:r>"


def para(text, run_properties="", properties=""):
    content = text if text.startswith("<") else run(text, run_properties)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def cell(*blocks, properties=""):
    content = "".join(block if block.startswith("<") else para(block) for block in blocks)
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content}</w:tc>"


def table(*rows):
    return "<w:tbl>" + "".join(f"<w:tr>{''.join(row)}</w:tr>" for row in rows) + "</w:tbl>"


def docx(*blocks, styles="", header="", **more):
    members = {
        "word/document.xml": f"<w:document {W}><w:body>{''.join(blocks)}</w:body></w:document>",
        "word/styles.xml": f"<w:styles {W}>{styles}</w:styles>",
        "word/header1.xml": f"<w:hdr {W}>{header}</w:hdr>",
    }
    return zipped(members | more)


def picture_of(sheet):
    with pypdfium2.PdfDocument(sheet.getpdfdata()) as pdf:
        return pdf[0].render(scale=2).to_pil().copy()


def saved(image, kind):
    data = io.BytesIO()
    image.save(data, kind)
    return data.getvalue()
