"""Text layers that do not say what the page shows."""

import io

import pypdf
import pytest

from candidates.reading.containers import read
from tests.candidates.reading.files import HEIGHT, Sheet, texts


def with_content(sheet, operators):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(sheet.getpdfdata()))
    content = writer.pages[0].get_contents()
    content.set_data(content.get_data() + operators)
    writer.pages[0].replace_contents(content)
    return writer


def saved(writer):
    writer.write(data := io.BytesIO())
    return data.getvalue()


def mapped(lines, meanings):
    """A PDF whose font draws "|" and "{", and says that they mean something else."""
    sheet = Sheet()
    for number, line in enumerate(lines):
        sheet.put(40, 200 + 14 * number, line)
    writer = with_content(sheet, b"")
    pairs = "".join(f"<{ord(drawn):02x}> <{ord(meant):04x}>\n" for drawn, meant in meanings.items())
    table = pypdf.generic.DecodedStreamObject()
    table.set_data(f"begincmap {len(meanings)} beginbfchar\n{pairs}endbfchar endcmap".encode())
    font = writer.pages[0]["/Resources"]["/Font"]["/F1"]
    font[pypdf.generic.NameObject("/ToUnicode")] = writer._add_object(table)
    return read(saved(writer))


@pytest.mark.parametrize("codes", ["\ue001\ue002", "\ufffd\ufffd", "\0\0", "\x1c\x1d", "\x01\x02"])
def test_ligatures_with_no_text_are_spelled_and_flagged(codes):
    lines = ["Wrote the |lters for Snow{ake and Air{ow,", "and certi|ed the cash {ow of the |eld"]
    document = mapped(lines, dict(zip("|{", codes, strict=True)))
    assert texts(document) == [line.replace("|", "fi").replace("{", "fl") for line in lines]
    assert "lacks some letters" in document.warnings[0]


def test_a_ligature_stored_as_a_sign():
    line = "Educa|on and applica|ons for the marke|ng team (part |me)"
    assert texts(mapped([line], {"|": ")"})) == [line.replace("|", "ti")]


def test_a_lost_accented_letter():
    document = mapped(["Experi|ncia de gest{o em uma loja"], {"|": "\ufffd", "{": "\ufffd"})
    assert texts(document) == ["Experiência de gestão em uma loja"]


def test_a_letter_that_cannot_be_told_shows():
    document = mapped(["Worked for the firm Zorb|ax"], {"|": "\ufffd"})
    assert texts(document) == ["Worked for the firm Zorb?ax"]
    assert document.warnings


def test_an_icon_is_no_lost_letter():
    document = mapped(["|ana@example.org |Lisbon |phone and the web"], {"|": "\ue0be"})
    assert (texts(document), document.warnings) == (
        ["ana@example.org Lisbon phone and the web"],
        [],
    )


def test_a_soft_hyphen_that_is_drawn_is_a_hyphen():
    line = "Anne-Marie, Python-based, 2014-2017"
    assert texts(mapped([line], {"-": "\xad"})) == [line]


@pytest.mark.parametrize("accent_first", [True, False])
def test_an_accent_joins_the_letter_that_it_is_drawn_on(accent_first):
    def accented(accent, letter):
        if accent_first:
            return b"-112(%s)445(%s)" % (accent, letter)
        return b"(%s)445(%s)-112" % (letter, accent)

    parts = (accented(b"\\264", b"e"), accented(b"`", b"e"), accented(b"`", b"a"))
    line = b"BT /F1 10 Tf 40 600 Td [(H)%s(l)%s(ne )%s( Paris, I\\264m `ant`)] TJ ET" % parts
    assert texts(read(saved(with_content(Sheet().put(0, 0, ""), line)))) == [
        "Hélène à Paris, I´m `ant`"
    ]


def test_the_words_beside_a_labelled_icon_are_read():
    sheet = Sheet().put(40, 100, "Ana Exemplo")
    sheet.setFont("ZapfDingbats", 10)
    span = (
        b"/Span<</ActualText(Write to me)>>BDC BT /F2 10 Tf 40 700 Td <29> Tj"
        b" /F1 10 Tf 13 0 Td (ana@example.org) Tj ET EMC"
    )
    assert texts(read(saved(with_content(sheet, span)))) == ["Ana Exemplo", "ana@example.org"]


def test_a_form_value_that_has_no_appearance():
    sheet = Sheet().put(40, 200, "Name:")
    sheet.acroForm.textfield(value="Ana Exemplo", x=120, y=HEIGHT - 206, height=16, fontSize=10)
    writer = with_content(sheet, b"")
    del writer.pages[0]["/Annots"][0].get_object()["/AP"]
    assert texts(read(saved(writer))) == ["Name:\tAna Exemplo"]


@pytest.mark.parametrize("font", [b"SemiCondensedX ", b"RubiconSansBld "])
def test_words_in_a_font_with_icon_in_its_name_are_read(font):
    sheet = Sheet(pageCompression=0).put(50, 50, "Ana Ferreira", bold=True).put(50, 80, "Nurse")
    data = sheet.getpdfdata().replace(b"/Helvetica-Bold ", b"/" + font)
    assert texts(read(data)) == ["Ana Ferreira", "Nurse"]
