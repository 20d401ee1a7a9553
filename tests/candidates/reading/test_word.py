import shutil
import subprocess

import pytest
from docx import Document

from candidates.reading.containers import read
from tests.candidates.reading.files import W, cell, docx, para, run, table, texts

BOLD = "<w:b/>"
BOX = f"<w:txbxContent>{para('Terraform')}</w:txbxContent>"


@pytest.mark.parametrize(
    "block",
    [
        para(
            f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{BOX}</w:drawing></mc:Choice>"
            f"<mc:Fallback><w:pict>{BOX}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        ),
        f"<w:sdt><w:sdtContent>{para('Terraform')}</w:sdtContent></w:sdt>",
        para(f"<w:ins>{run('Terraform')}</w:ins><w:del>{run('Puppet')}</w:del>"),
        para(f"<w:moveFrom>{run('Terraform')}</w:moveFrom><w:moveTo>{run('Terraform')}</w:moveTo>"),
        para(f"<w:hyperlink>{run('Terra')}{run('form')}</w:hyperlink>"),
        table([cell(table([cell("Terraform")]))]),
    ],
    ids=["text box", "content control", "tracked", "moved", "link", "nested table"],
)
def test_text_in_odd_places_is_found_once(block):
    assert texts(read(docx(block))) == ["Terraform"]


def test_styles_are_inherited():
    styles = """
        <w:style w:styleId="A"><w:name w:val="heading 1"/><w:rPr><w:b/></w:rPr></w:style>
        <w:style w:styleId="B"><w:basedOn w:val="A"/><w:rPr><w:sz w:val="28"/></w:rPr></w:style>
        <w:style w:styleId="C"><w:basedOn w:val="C"/></w:style>"""
    blocks = [para("Skills", properties=f'<w:pStyle w:val="{name}"/>') for name in "BC"]
    styled, looped = read(docx(*blocks, styles=styles)).lines
    assert (styled.heading, styled.fragments[0].bold, styled.fragments[0].size) == (True, True, 14)
    assert not looped.heading


def test_a_sidebar_cell_is_read_whole_and_dated_rows_across():
    jobs = table(
        [cell("2020 - 2022"), cell("Developer", "Alfa")],
        [cell("Jan 2018 –", "Dec 2019"), cell("Tester", "Beta")],
    )
    side = cell(para("Skills", BOLD), "Java", "SQL")
    document = read(docx(table([side, cell(para("Experience", BOLD), jobs)])))
    assert texts(document) == [
        *("Skills", "Java", "SQL", "Experience"),
        *("2020 - 2022\tDeveloper", "Alfa", "Jan 2018 –\tTester", "Dec 2019\tBeta"),
    ]
    assert [line.column for line in document.lines] == [0] * 3 + [1] * 5
    assert document.tables[1][0] == ["2020 - 2022", "Developer\nAlfa"]


def test_columns_spread_over_table_rows():
    def row(*sections):
        return [cell(para(title, BOLD), text) for title, text in sections]

    rows = (
        row(("Skills", "Java"), ("Experience", "QA")),
        row(("Languages", "Urdu"), ("Education", "BSc")),
    )
    assert texts(read(docx(table(*rows))))[:4] == ["Skills", "Java", "Languages", "Urdu"]


def test_columns_typed_with_tabs():
    stop = '<w:tabs><w:tab w:val="left" w:pos="4000"/></w:tabs>'
    rows = [("Idiomas\tExperiência", BOLD), ("Inglês C1\tProgramador", ""), ("\tAlfa, 2020", "")]
    document = read(docx(*(para(text, look, stop) for text, look in rows)))
    assert texts(document) == ["Idiomas", "Inglês C1", "Experiência", "Programador", "Alfa, 2020"]


def test_frames_are_read_by_their_places():
    def frame(x, y, text, look=""):
        return para(text, look, f'<w:framePr w:w="3000" w:x="{x * 20}" w:y="{y * 20}"/>')

    frames = [frame(250, 128, "Alfa"), frame(40, 114, "Java"), frame(250, 100, "Experience", BOLD)]
    frames += [frame(40, 100, "Skills", BOLD), frame(250, 114, "Tester"), frame(40, 128, "SQL")]
    assert texts(read(docx(*frames))) == ["Skills", "Java", "SQL", "Experience", "Tester", "Alfa"]


def test_a_header_is_a_margin_unless_it_holds_the_name_block():
    small = read(docx(para("Profile"), header=para("Confidential")))
    assert (texts(small), [line.text for line in small.margins]) == (["Profile"], ["Confidential"])
    large = read(docx(para("Profile"), header=para("Ana Exemplo", '<w:sz w:val="44"/>')))
    assert texts(large) == ["Ana Exemplo", "Profile"]


def test_word_xml_in_a_single_file():
    body = f"<w:body>{para('Ana Exemplo')}</w:body>"
    data = f'<?xml version="1.0"?><w:wordDocument {W}>{body}</w:wordDocument>'.encode()
    assert texts(read(data)) == ["Ana Exemplo"]


def test_binary_word(sample):
    document = read((sample / "cvs/cv37.doc").read_bytes())
    assert document.container == "doc"
    assert (document.lines[0].text, document.lines[0].fragments[0].size) == (
        "Sandrine Da Costa Morvillier",
        20,
    )
    assert "Portugais\tbilingue" in texts(document)
    assert any(line.bullet for line in document.lines)


@pytest.mark.parametrize("kind", ["doc", "odt", "rtf"])
def test_a_word_file_saved_in_another_format_reads_the_same(tmp_path, kind):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    original = Document()
    original.sections[0].footer.paragraphs[0].text = "Ana Reis & Co <2026>"
    heading = original.add_paragraph("Experiência ", "Heading 1")
    heading.add_run("(Łódź)").bold = False
    side, main = original.add_table(1, 2).rows[0].cells
    side.text = "Porto"
    main.paragraphs[0].add_run("Jobs").italic = True
    for row, job in zip(main.add_table(2, 2).rows, ["Nurse", "Midwife"], strict=True):
        row.cells[0].text, row.cells[1].text = "2019 - 2021", job
    main.add_paragraph("Ran the ward", "List Bullet").add_run("Kafka").font.hidden = True
    original.save(path := tmp_path / "cv.docx")
    profile = f"-env:UserInstallation={(tmp_path.parent / 'office').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", kind, path], cwd=tmp_path, check=True)
    document = read(path.with_suffix(f".{kind}").read_bytes())
    assert texts(document) == [
        *("Experiência (Łódź)", "Porto\tJobs"),
        *("2019 - 2021\tNurse", "2019 - 2021\tMidwife", "Ran the ward"),
    ]
    parts = [part for line in document.lines[:2] for part in line.fragments]
    assert [(part.size, part.bold, part.italic) for part in parts] == [
        *((14, True, False), (14, False, False), (11, False, False), (11, False, True))
    ]
    assert document.lines[-1].bullet
    assert document.hidden == ["Kafka"]
    assert [line.text for line in document.margins] == ["Ana Reis & Co <2026>"]


def test_text_after_a_column_break_opens_the_next_column():
    broken = para(run("Java") + '<w:r><w:br w:type="column"/></w:r>' + run("Ana Reis"))
    document = read(docx(broken, '<w:sectPr><w:cols w:num="2"/></w:sectPr>'))
    assert [(line.text, line.column) for line in document.lines] == [("Java", 0), ("Ana Reis", 1)]


def test_boxes_that_hang_from_paragraphs_are_read_by_their_places():
    wp = 'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"'

    def box(drop, text):
        place = "".join(
            f'<wp:position{axis} relativeFrom="{origin}">'
            f"<wp:posOffset>{points * 12_700}</wp:posOffset></wp:position{axis}>"
            for axis, origin, points in (("H", "page", 60), ("V", "paragraph", drop))
        )
        content = f"<w:txbxContent>{para(text)}</w:txbxContent>"
        return f"<w:r><w:drawing><wp:anchor {wp}>{place}{content}</wp:anchor></w:drawing></w:r>"

    body = [para("Ana"), para(box(200, "Alfa") + box(100, "Experience")), para(box(130, "Tester"))]
    assert texts(read(docx(*body))) == ["Ana", "Experience", "Tester", "Alfa"]


def test_a_rule_above_a_side_heading_does_not_push_it_down():
    row = [cell("\u3161", "Experience"), cell("Nurse, Alfa", "2019 - 2021")]
    assert texts(read(docx(table(row)))) == ["Experience\tNurse, Alfa", "2019 - 2021"]


def test_a_short_description_is_not_shuffled_into_the_head_beside_it():
    row = [cell("2019 - 2021", "Nurse", "Alfa"), cell("Ran the night shift.")]
    assert texts(read(docx(table(row)))) == ["2019 - 2021", "Nurse", "Alfa", "Ran the night shift."]


def test_the_empty_frame_that_pages_gives_all_text_is_none():
    empty = '<w:framePr w:w="0" w:h="0" w:y="0"/>'
    blocks = [para("Nurse", properties=empty), table([cell("Alfa")]), para("2019", "", empty)]
    assert texts(read(docx(*blocks))) == ["Nurse", "Alfa", "2019"]


def test_an_outline_level_on_all_text_marks_no_headings():
    item = para("Java", properties='<w:numPr/><w:outlineLvl w:val="0"/>')
    assert {(line.heading, line.bullet) for line in read(docx(item * 12)).lines} == {(False, True)}


def test_prose_justified_with_spaces_is_one_passage():
    (line,) = texts(read(docx(para("Ran  the    night  shift     on   two wards"))))
    assert line == "Ran the night shift on two wards"
