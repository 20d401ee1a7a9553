"""Word files made from PDF, built as each kind of converter builds them."""

import pytest

from candidates.reading.containers import read
from tests.candidates.reading.files import cell, docx, para, run, table, texts

BOLD = "<w:b/>"
TITLE = '<w:b/><w:sz w:val="26"/>'
WHITE = '<w:color w:val="FFFFFF"/>'
COLUMN_BREAK = '<w:r><w:br w:type="column"/></w:r>'


def twips(points):
    return round(20 * points)


def section(kind="nextPage", *widths):
    columns = "".join(f'<w:col w:w="{twips(width)}" w:space="0"/>' for width in widths)
    return para(
        "",
        properties=f"""<w:sectPr><w:type w:val="{kind}"/><w:pgSz w:w="11900" w:h="16840"/>
        <w:pgMar w:left="800" w:right="800" w:top="800"/>
        <w:cols w:num="{len(widths)}">{columns}</w:cols></w:sectPr>""",
    )


def traced(content, before=0, left=0, right=0, stop=None, look=""):
    """A paragraph as pdf2docx writes it."""
    stops = f'<w:tabs><w:tab w:val="left" w:pos="{twips(stop)}"/></w:tabs>' if stop else ""
    return para(
        content,
        look,
        f"""<w:autoSpaceDN w:val="0"/>{stops}
        <w:spacing w:line="240" w:lineRule="exact" w:before="{twips(before)}"/>
        <w:ind w:left="{twips(left)}" w:right="{twips(right)}"/>""",
    )


def wide(width, *blocks, merge=None):
    merged = "" if merge is None else f'<w:vMerge w:val="{merge}"/>'
    return cell(*blocks, properties=f'<w:tcW w:type="dxa" w:w="{twips(width)}"/>{merged}')


def read_traced(*blocks):
    opening = [traced(word, 20 + at) for at, word in enumerate(["One", "Two", "Three", "Four"])]
    document = read(docx(*opening, *blocks, section()))
    del document.lines[:4]
    return document


def test_printed_lines_poured_into_one_paragraph_are_parted():
    runs = [
        "Intern \t",
        "Lisbon ",
        "Alfa \t",
        "2019 - 2021",
        "◦Wrote the tests of the billing service",
    ]
    document = read_traced(traced("".join(map(run, runs)), stop=470))
    assert texts(document) == [
        *("Intern\tLisbon", "Alfa\t2019 - 2021", "Wrote the tests of the billing service")
    ]
    assert document.printed
    assert document.lines[2].bullet


def test_a_date_in_a_merged_cell_meets_its_title_by_height():
    dates = wide(100, traced("2017 - 2019", before=24), merge="restart")
    rows = [[wide(400, traced("Built the maps")), dates]]
    rows += [
        [wide(400, traced(text)), wide(100, merge="continue")] for text in ("Led QA", "Tester")
    ]
    assert texts(read_traced(table(*rows))) == ["Built the maps", "Led QA", "Tester\t2017 - 2019"]


def test_a_marker_in_a_cell_of_its_own_marks_its_item():
    row = [wide(10, traced("•")), wide(400, traced("Led QA"))]
    assert [(line.text, line.bullet) for line in read_traced(table(row)).lines] == [
        ("Led QA", True)
    ]


def test_a_link_inside_a_run_is_read():
    link = f"<w:r><w:hyperlink>{run('ana@example.org')}</w:hyperlink></w:r>"
    assert texts(read_traced(traced(link))) == ["ana@example.org"]


@pytest.mark.parametrize(
    ("light", "hidden"),
    [("ana@example.org", []), ("May 2019 - June 2021", []), ("Kubernetes", ["Kubernetes"])],
)
def test_light_text_is_read_only_if_it_clearly_lost_its_background(light, hidden):
    document = read_traced(traced(light, look=WHITE))
    assert (document.hidden, len(document.warnings)) == (hidden, 1 - len(hidden))


def test_a_light_name_in_the_largest_type_brings_no_other_light_text_with_it():
    name = traced("Ana Exemplo", look=WHITE + '<w:sz w:val="60"/>')
    document = read_traced(name, traced("Kubernetes", look=WHITE))
    assert (texts(document), document.hidden) == (["Ana Exemplo"], ["Kubernetes"])


def test_light_text_stays_hidden_in_a_cv_that_shows_its_dates():
    document = read_traced(traced("2017 - 2019"), traced("CTO, 2010 - 2017", look=WHITE))
    assert document.hidden == ["CTO, 2010 - 2017"]


def test_a_file_with_a_run_for_each_word_gets_its_spaces_back():
    title = "".join(run(word, BOLD) for word in ["Head", "of", "Data", "(Payments)"])
    employer = "".join(map(run, [",", "Alfa", "&amp;", "Sons,", "2019", "–", "2021"]))
    document = read_traced(traced(title + employer))
    assert texts(document) == ["Head of Data (Payments), Alfa & Sons, 2019 – 2021"]


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        ([run("Skills:", BOLD), run("Python")], "Skills: Python"),
        ([run("Senior Engineer", BOLD), run("at Alfa")], "Senior Engineer at Alfa"),
        ([run("May 2020"), run("\ue60a"), run("2 years")], "May 2020 2 years"),
        ([run("Exp", '<w:color w:val="FF0000"/>'), run("erience")], "Experience"),
        ([run("P", TITLE), run("rojects")], "Projects"),
    ],
)
def test_in_other_files_a_new_run_opens_a_word_only_on_evidence(runs, text):
    prose = traced("Wrote the tests of the billing service, and kept its servers running all year")
    assert texts(read_traced(traced("".join(runs)), prose))[0] == text


def test_a_section_title_poured_into_other_text_gets_a_cell_of_its_own():
    document = read_traced(traced(run("Experience ", TITLE) + run("Developer")))
    assert texts(document) == ["Experience\tDeveloper"]


def test_a_title_spread_out_unevenly_gets_its_words_back():
    assert texts(read_traced(traced("W O R K H I S T O RY"))) == ["WORK HISTORY"]


def test_shuffled_lines_are_reported():
    stretched = traced("Alfa").replace('"240" w:lineRule="exact"', '"1300"')
    assert "out of order" in read_traced(stretched).warnings[0]


def test_lost_spaces_are_reported():
    document = read_traced(*[traced("LakesideInstituteofTechnology")] * 3)
    assert "spaces" in document.warnings[0]


def test_acrobats_columns_are_followed_over_pages_past_their_footers():
    document = read(
        docx(
            *(para("Skills", TITLE), para("Java"), para("SQL")),
            para(COLUMN_BREAK + run("Experience", TITLE)),
            *(para("Developer", BOLD), para("Alfa, Lisbon")),
            section("nextPage", 170, 345),
            para("Ana Exemplo, confidential", properties='<w:spacing w:before="14000"/>'),
            section("continuous"),
            *(para("Languages", TITLE), para("Urdu")),
            *(para(COLUMN_BREAK + run("Tester", BOLD)), para("Beta, Porto")),
            section("nextPage", 170, 345),
            para("Ana Exemplo, confidential", properties='<w:spacing w:before="14200"/>'),
            section("continuous"),
        )
    )
    assert texts(document) == [
        *("Skills", "Java", "SQL", "Languages", "Urdu"),
        *("Experience", "Developer", "Alfa, Lisbon", "Tester", "Beta, Porto"),
    ]


def test_acrobats_columns_for_a_title_and_its_dates_are_read_across():
    prose = "Built the billing services and kept them running. " * 5
    blocks, expected = [], []
    for title, years in [("Developer", "2020 - 2022"), ("Tester", "2017 - 2019")]:
        blocks += [para(title, BOLD), para("Alfa"), para(COLUMN_BREAK + run(years))]
        blocks += [section("continuous", 440, 75), para(prose), section("continuous")]
        expected += [f"{title}\t{years}", "Alfa", prose.strip()]
    document = read(docx(*blocks))
    assert (texts(document), document.printed) == (expected, False)


@pytest.mark.parametrize(
    ("count", "dropped"),
    [("Ana – {} / 2", True), ("Page {}", True), ("Level {}", False), ("Java {}/5", False)],
)
def test_lines_that_count_the_pages_leave_the_text(count, dropped):
    lines = [text for page in (1, 2) for text in ("Alfa", "Beta", "Gama", count.format(page))]
    assert len(read(docx(*map(para, lines))).lines) == 8 - 2 * dropped


@pytest.mark.parametrize("between", ["", section()], ids=["piled up", "a section a page"])
def test_pages_made_of_frames_stay_apart(between):
    pages = [[f"Line {row} of sheet {name}" for row in range(40)] for name in "AB"]
    first, second = (
        [
            para(text, "", f'<w:framePr w:w="3000" w:x="800" w:y="{twips(150 + 13 * row)}"/>')
            for row, text in enumerate(page)
        ]
        for page in pages
    )
    assert texts(read(docx(*first, between, *second, section()))) == pages[0] + pages[1]
