import pytest

from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from tests.archives import zipped
from tests.candidates.reading.files import texts

ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "style", "fo")
)
ODT_BODY = """<office:automatic-styles>
    <style:style style:name="B"><style:text-properties fo:font-weight="bold"/></style:style>
    <style:style style:name="W"><style:text-properties fo:color="#ffffff"/></style:style>
    </office:automatic-styles><office:body><office:text>
    <text:tracked-changes><text:p>Perl</text:p></text:tracked-changes>
    <text:h text:style-name="B">Formação</text:h>
    <table:table><table:table-row><table:table-cell><text:p>2019</text:p></table:table-cell>
    <table:table-cell><text:p>Mestrado<text:s/>em Física</text:p></table:table-cell>
    </table:table-row></table:table>
    <text:list><text:list-item><text:p>Tese <text:span text:style-name="W">Rust</text:span>
    </text:p></text:list-item></text:list></office:text></office:body>"""
HTML = """<!doctype html><title>CV</title><script>var x</script><h2>Formação</h2>
    <table><tr><td>2019<td>Mestrado
    em <i>Física</i></table><ul><li>Tese</ul>"""
SAME_CV = {
    "odt": zipped(
        {"content.xml": f"<office:document-content {ODF}>{ODT_BODY}</office:document-content>"}
    ),
    "flat odt": f"<office:document {ODF}>{ODT_BODY}</office:document>".encode(),
    "rtf": rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\*\generator X;}"
    rb"{\b Forma\'e7\u227?o}\par\trowd\cellx900\cellx5000\pard\intbl 2019\cell "
    rb"Mestrado em F\'edsica\cell\row\pard\ls1{\listtext\'b7\tab}Tese\par}",
    "html": HTML.encode(),
    "html from Windows": HTML.encode("cp1252"),
    "web archive": b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
    b"Content-Type: text/html\n\n" + HTML.encode() + b"\n--b--\n",
    "markdown": "## Formação\n2019     Mestrado em Física\n- Tese\n".encode(),
}


@pytest.mark.parametrize("kind", SAME_CV)
def test_every_container_gives_the_same_lines(kind):
    document = read(SAME_CV[kind])
    assert texts(document) == ["Formação", "2019\tMestrado em Física", "Tese"]
    assert document.lines[0].fragments[0].bold
    assert [line.bullet for line in document.lines] == [False, False, True]


def test_rtf_pairs_of_surrogates_make_one_letter():
    assert texts(read(rb"{\rtf1 Ana \u-10174?\u-8265?}")) == ["Ana 𠮷"]


def test_html_set_side_by_side():
    page = """<html><style>.row {display: flex}</style><div class=row>
        <aside><h2>Skills</h2><p>Java</p></aside>
        <main><h2>Experience</h2><div class=row><b>Tester</b><span>2020</span></div>
        <p><span style="float: right">2019</span>Intern</p></main></div>"""
    expected = ["Skills", "Java", "Experience", "Tester\t2020", "Intern\t2019"]
    assert texts(read(page.encode())) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_as_any_editor_saves_it(encoding, newline):
    lines = ["João Conceição", "Expérience à São Paulo – “sénior”"]
    assert texts(read(newline.join(lines).encode(encoding))) == lines


def test_utf16_with_no_mark_is_refused_with_advice():
    with pytest.raises(UnreadableFile, match="UTF-8"):
        read("João Conceição, programador".encode("utf-16-le"))


@pytest.mark.parametrize("ending", ["粮兵", "Belt✓", "Socorros€"])
def test_valid_utf8_is_never_taken_for_another_encoding(ending):
    text = "An engineer with many years of experience in the payments industry.\n" * 40 + ending
    assert texts(read(text.encode()))[-1] == ending


def test_columns_of_spaces():
    text = "IDIOMAS         EXPERIÊNCIA\nInglês C1       Programador\nFrancês A2      Alfa, 2020\n"
    assert texts(read(text.encode())) == [
        *("IDIOMAS", "Inglês C1", "Francês A2", "EXPERIÊNCIA", "Programador", "Alfa, 2020")
    ]


@pytest.mark.parametrize("opening", ["[2019 - 2022] Developer", "<ana@example.org>", "{Ana}"])
def test_text_that_opens_with_a_bracket_is_still_text(opening):
    assert texts(read(opening.encode())) == [opening]


@pytest.mark.parametrize("data", [b'<?xml version="1.0"?><CV/>', b'{"basics": {}}'])
def test_structured_files_are_payloads(data):
    assert read(data).payloads == [data]


def test_a_zip_with_one_xml_is_a_payload():
    data = zipped({"curriculo.xml": "<CURRICULO-VITAE/>", "__MACOSX/._curriculo.xml": "x"})
    assert read(data).payloads == [b"<CURRICULO-VITAE/>"]


def test_a_sidebar_in_plain_text_where_no_title_stands_out():
    side = ["Skills", *(f"Tool {name}" for name in "abcdefgh")]
    main = ["Experience", *(f"Did the task {name}" for name in "abcdefgh")]
    text = "\n".join(f"{left:<24}{right}" for left, right in zip(side, main, strict=True))
    assert texts(read(text.encode())) == side + main


def _flat_odt(body):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text", "draw", "svg")
    )
    text = f"<office:body><office:text>{body}</office:text></office:body>"
    return f"<office:document {names}>{text}</office:document>".encode()


def test_boxes_of_odt_and_rtf_are_read_by_their_places():
    boxes = [(200, "Nurse"), (20, "Ana Reis"), (100, "Experience")]
    frames = "".join(
        f'<draw:frame text:anchor-type="char" svg:x="0pt" svg:y="{top}pt">'
        f"<draw:text-box><text:p>{text}</text:p></draw:text-box></draw:frame>"
        for top, text in boxes
    )
    shapes = "".join(
        rf"{{\shp{{\*\shpinst\shpleft0\shptop{20 * top}\shpright4000{{\shptxt {text}\par}}}}}}"
        for top, text in boxes
    )
    for data in (_flat_odt(f"<text:p>{frames}</text:p>"), rf"{{\rtf1 {shapes}\par}}".encode()):
        assert texts(read(data)) == ["Ana Reis", "Experience", "Nurse"]


def test_an_odt_may_give_two_lists_one_id():
    listing = (
        '<text:list xml:id="a"><text:list-item><text:p>SQL</text:p></text:list-item></text:list>'
    )
    assert texts(read(_flat_odt(2 * listing))) == ["SQL", "SQL"]


def test_a_cell_merged_downwards_keeps_the_others_in_their_columns():
    page = b"<table><tr><td rowspan=2>Alfa<td>Nurse<tr><td>Midwife</table>"
    assert read(page).tables == [[["Alfa", "Nurse"], ["", "Midwife"]]]
