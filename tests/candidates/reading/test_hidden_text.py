import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from candidates.reading.containers import read
from tests.candidates.reading.files import HEIGHT, Sheet, cell, docx, para, table, texts

SECRET = "Arquiteto Kubernetes"
WHITE = '<w:color w:val="FFFFFF"/>'
DARK = '<w:shd w:val="clear" w:fill="1F3864"/>'


def page():
    return Sheet().put(220, 200, "Ana Exemplo, programadora em Lisboa")


@pytest.mark.parametrize(
    "hide",
    [
        lambda sheet: (sheet.setFillGray(1), sheet.put(220, 300, SECRET)),
        lambda sheet: (sheet.setFillAlpha(0), sheet.put(220, 300, SECRET)),
        lambda sheet: sheet.put(220, 300, SECRET, size=1),
        lambda sheet: sheet.put(220, 300, SECRET, mode=3),
        lambda sheet: sheet.put(220, 900, SECRET),
        lambda sheet: (
            sheet.setFillGray(1),
            sheet.rect(200, HEIGHT - 320, 300, 40, fill=1),
            sheet.put(220, 300, SECRET),
        ),
    ],
    ids=["white", "transparent", "tiny", "unpainted", "off the page", "white on a white box"],
)
def test_hidden_pdf_text_is_set_aside(hide):
    sheet = page()
    hide(sheet)
    document = sheet.read()
    assert texts(document) == ["Ana Exemplo, programadora em Lisboa"]
    assert document.hidden == [SECRET]


@pytest.mark.parametrize("ground", ["shape", "picture", "form", "gradient"])
def test_white_pdf_text_on_something_dark_is_read(ground):
    sheet = page()
    if ground == "shape":
        sheet.rect(0, 0, 180, HEIGHT, fill=1)
    elif ground == "picture":
        sheet.drawImage(ImageReader(Image.new("RGB", (4, 4), "navy")), 0, 0, 180, HEIGHT)
    elif ground == "gradient":
        sheet.linearGradient(0, 0, 180, 0, ("navy", "black"), extend=False)
    else:
        sheet.beginForm("side")
        sheet.rect(400, 0, 180, HEIGHT, fill=1)
        sheet.endForm()
        sheet.saveState()
        sheet.translate(-400, 0)
        sheet.doForm("side")
        sheet.restoreState()
    sheet.setFillGray(1)
    document = sheet.put(40, 300, "Docker").read()
    assert "Docker" in texts(document)
    assert document.hidden == []


def test_a_scans_own_text_layer_is_read_and_marked():
    sheet = Sheet()
    sheet.drawImage(ImageReader(Image.new("L", (4, 4), 250)), 0, 0, 595, HEIGHT)
    for row in range(8):
        sheet.put(40, 200 + 14 * row, "Programadora Java em Lisboa", mode=3)
    document = sheet.read()
    assert (len(document.lines), document.hidden, document.ocr) == (8, [], True)


@pytest.mark.parametrize("look", [WHITE, "<w:vanish/>", '<w:sz w:val="2"/>'])
def test_hidden_word_runs_are_set_aside(look):
    document = read(docx(para("Ana"), para(SECRET, look)))
    assert (texts(document), document.hidden) == (["Ana"], [SECRET])


@pytest.mark.parametrize(
    "block",
    [
        para("Docker", WHITE + DARK),
        para("Docker", WHITE, DARK),
        para("Docker", WHITE + '<w:highlight w:val="black"/>'),
        table([cell(table([cell(para("Docker", WHITE))]), properties=DARK)]),
        para('<w:r><w:pict><v:rect style="position:absolute" fillcolor="navy"/></w:pict></w:r>')
        + para("Docker", WHITE),
    ],
    ids=["run", "paragraph", "highlight", "outer cell", "floating shape"],
)
def test_white_word_text_on_something_dark_is_read(block):
    document = read(docx(block))
    assert (texts(document), document.hidden) == (["Docker"], [])


@pytest.mark.parametrize(
    "style",
    ["display:none", "visibility:hidden", "color:#fff", "font-size:0", "opacity:0", "left:-9999px"],
)
def test_html_hidden_by_style(style):
    page = f"""<html><style>.side {{background: #123; color: white}} div .k {{{style}}}</style>
        <p class=side>Docker</p><div><p class=k>{SECRET}</p></div><p style="{style}">Rust</p>"""
    document = read(page.encode())
    assert (texts(document), document.hidden) == (["Docker"], [SECRET, "Rust"])


def test_html_with_styles_that_we_cannot_see_hides_nothing_for_its_colour():
    page = b'<html><link rel="stylesheet" href="cv.css"><p style="color:white">Docker</p>'
    assert texts(read(page)) == ["Docker"]


def test_hidden_rtf_text():
    document = read(
        rb"{\rtf1{\colortbl;\red255\green255\blue255;\red0\green0\blue90;}"
        rb"Ana {\cf1 Rust} {\v Scala}{\deleted Perl}\par\pard\cbpat2\cf1 Docker\par}"
    )
    assert (texts(document), document.hidden) == (["Ana", "Docker"], ["Rust", "Scala"])


@pytest.mark.parametrize(("first_row", "hidden"), [(DARK, []), ("", ["Docker"])])
def test_a_table_style_may_be_what_shades_white_text(first_row, hidden):
    styles = f"""<w:style w:styleId="T"><w:tblStylePr w:type="firstRow"><w:tcPr>{first_row}</w:tcPr>
        </w:tblStylePr></w:style>"""
    styled = '<w:tbl><w:tblPr><w:tblStyle w:val="T"/></w:tblPr>'
    block = table([cell(para("Docker", WHITE))]).replace("<w:tbl>", styled)
    assert read(docx(para("Ana"), block, styles=styles)).hidden == hidden


def panel(sheet, colour, **options):
    sheet.saveState()
    sheet.setFillColor(colour, **options)
    sheet.rect(200, HEIGHT - 320, 300, 40, stroke=0, fill=1)
    sheet.restoreState()
    return sheet


@pytest.mark.parametrize(
    "bury",
    [
        lambda sheet: panel(sheet, "black").put(220, 300, SECRET),
        lambda sheet: panel(sheet.put(220, 300, SECRET), "white"),
        lambda sheet: panel(sheet.put(220, 300, SECRET), "navy"),
    ],
    ids=["dark on dark", "under white", "under a colour"],
)
def test_buried_pdf_text_is_set_aside(bury):
    document = bury(page()).read()
    assert (len(document.lines), document.hidden) == (1, [SECRET])


def test_text_that_was_painted_out_gives_way_to_its_correction():
    document = panel(page().put(220, 300, SECRET), "white").put(220, 300, "Analista").read()
    assert (texts(document)[1:], document.hidden) == (["Analista"], [SECRET])


def clipped_away(sheet):
    corner = sheet.beginPath()
    corner.rect(490, HEIGHT - 320, 10, 40)
    sheet.clipPath(corner, stroke=0)
    panel(sheet, "black")


@pytest.mark.parametrize(
    "draw",
    [
        lambda sheet: panel(sheet.put(220, 300, SECRET), "yellow", alpha=0.4),
        lambda sheet: (
            sheet.put(220, 300, SECRET).setBlendMode("Multiply"),
            panel(sheet, "yellow"),
        ),
        lambda sheet: panel(panel(sheet, "black"), "white").put(220, 300, SECRET),
        lambda sheet: clipped_away(sheet.put(220, 300, SECRET)),
        lambda sheet: panel(sheet.put(220, 300, SECRET), "white").put(220, 300, SECRET),
    ],
    ids=["see-through", "highlighter", "a card on a dark page", "clipped", "printed again"],
)
def test_pdf_text_that_still_shows_is_read(draw):
    sheet = page()
    draw(sheet)
    assert SECRET in texts(sheet.read())


def test_hidden_runs_in_binary_word_are_noted(sample):
    data = (sample / "cvs/cv37.doc").read_bytes()
    bold, vanish = b"\x35\x08\x01", b"\x3c\x08\x01"
    document = read(data.replace(bold, vanish))
    assert "Sandrine Da Costa Morvillier" in document.hidden
    assert "Sandrine Da Costa Morvillier" not in texts(document)
    assert read(data).hidden == []
