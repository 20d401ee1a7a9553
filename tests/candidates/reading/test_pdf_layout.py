import random
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pytest

from candidates.reading.containers import read
from candidates.reading.layout.columns import find_bands
from candidates.reading.layout.rows import rows_of
from tests.candidates.reading.files import HEIGHT, Sheet, texts
from training.columns.pages import invent_pages
from training.columns.truth import faults

LONG = (
    "Built the billing services, and kept them running through three years of fast growth in sales"
)
SIDEBAR = ["Idiomas", "Inglês C1", "Francês A2"]
MAIN = ["Experiência", "Programador Java, 01/2020 - 12/2022", "Alfa, Lisboa"]


@pytest.mark.parametrize("seed", range(8))
def test_columns_do_not_mix_in_whatever_order_they_are_drawn(seed):
    placed = [(40, row, text) for row, text in enumerate(SIDEBAR)]
    placed += [(220, row, text) for row, text in enumerate(MAIN)]
    random.Random(seed).shuffle(placed)
    sheet = Sheet().put(40, 60, "Ana Exemplo de Sousa Tavares", 22)
    for x, row, text in placed:
        sheet.put(x, 120 + 16 * row, text, 10 if row else 13, bold=not row)
    document = sheet.read()
    assert texts(document) == ["Ana Exemplo de Sousa Tavares", *SIDEBAR, *MAIN]
    assert len({line.column for line in document.lines[1:]}) == 2


def test_each_column_is_followed_over_the_page():
    sheet = Sheet().section(40, 700, *SIDEBAR).section(220, 700, *MAIN)
    sheet.showPage()
    sheet.put(40, 200, "Alemão A1").put(220, 200, "Beta, Porto").put(220, 213, "Testes")
    assert texts(sheet.read()) == [*SIDEBAR, "Alemão A1", *MAIN, "Beta, Porto", "Testes"]


def test_a_band_of_columns_inside_a_one_column_page():
    sheet = Sheet().section(40, 100, "Profile", LONG)
    sheet.section(40, 160, "Skills", "Java", "SQL").section(
        300, 160, "Languages", "English", "Urdu"
    )
    sheet.section(40, 230, "Experience", "Developer", LONG).put(480, 247, "2019 - 2022")
    assert texts(sheet.read())[2:] == [
        *("Skills", "Java", "SQL", "Languages", "English", "Urdu"),
        *("Experience", "Developer\t2019 - 2022", LONG),
    ]


@pytest.mark.parametrize("dates_first", [False, True])
def test_a_date_rail_stays_on_its_entries_lines(dates_first):
    sheet = Sheet().section(40, 100, "Experience")
    dates = [(40, 130 + 40 * n, f"{2020 - n} - {2021 - n}") for n in range(6)]
    words = [
        (130, 130 + 40 * n + 13 * k, t) for n in range(6) for k, t in enumerate(["QA", "Alfa"])
    ]
    for placed in dates + words if dates_first else sorted(dates + words, key=lambda p: p[1]):
        sheet.put(*placed)
    document = sheet.read()
    assert texts(document)[1:5] == ["2020 - 2021\tQA", "Alfa", "2019 - 2020\tQA", "Alfa"]
    assert [fragment.apart for fragment in document.lines[1].fragments] == [False, True]


def test_a_rail_of_section_titles_is_read_across():
    sheet = Sheet()
    for y, title in [(100, "Profile"), (160, "Skills"), (220, "Languages")]:
        sheet.put(40, y, title, bold=True).put(150, y, "First").put(150, y + 13, "Second")
    assert texts(sheet.read())[:4] == ["Profile\tFirst", "Second", "Skills\tFirst", "Second"]


def test_a_rail_with_employer_place_and_dates_comes_before_its_entry():
    sheet, expected = Sheet(), []
    for y, name, years in [(200, "Alfa", "2020 - 2022"), (280, "Beta", "2017 - 2019")]:
        for x, lines in [(40, [name, "Porto", years]), (150, ["Analyst", "Reports", "Audits"])]:
            expected += lines
            for row, text in enumerate(lines):
                sheet.put(x, y + 13 * row, text)
    assert texts(sheet.read()) == expected


def test_running_headers_and_footers_leave_the_text_but_are_kept():
    sheet = Sheet()
    for page, text in enumerate(["Alfa", "Developer"], 1):
        sheet.put(40, 30, "Ana Exemplo").put(40, 300, text).put(280, 815, f"Page {page} of 2")
        sheet.showPage()
    document = sheet.read()
    assert texts(document) == ["Alfa", "Developer"]
    assert [line.text for line in document.margins] == ["Ana Exemplo", "Page 1 of 2"]


def test_entries_that_open_two_pages_alike_are_no_header():
    sheet = Sheet()
    for employer in ("Alfa", "Beta"):
        sheet.put(40, 60, "Developer").put(40, 73, employer).showPage()
    assert texts(sheet.read()) == ["Developer", "Alfa", "Developer", "Beta"]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_page_reads_the_same(angle):
    sheet = Sheet()
    sheet.translate(297, 421)
    sheet.rotate(angle)
    sheet.translate(-297, -421)
    sheet.section(60, 400, *SIDEBAR).section(220, 400, *MAIN)
    assert texts(sheet.read()) == SIDEBAR + MAIN


def test_bullets_are_flags_whether_typed_or_drawn():
    sheet = Sheet().put(40, 200, "• Java").put(40, 220, "•").put(60, 220, "SQL")
    sheet.circle(44, HEIGHT - 237, 1.6, stroke=0, fill=1)
    sheet.put(52, 240, "Git").put(40, 260, "-5% costs")
    assert [(line.text, line.bullet) for line in sheet.read().lines] == [
        *(("Java", True), ("SQL", True), ("Git", True), ("-5% costs", False))
    ]


@pytest.mark.parametrize("spread", [1.5, 3, 6])
def test_letter_spaced_type_is_spelled_as_words(spread):
    sheet, x = Sheet(), 40
    for letter in "ANA EXEMPLO":
        sheet.put(x, 200, letter.strip(), 12)
        x += sheet.stringWidth(letter, "Helvetica", 12) + spread
    assert texts(sheet.put(40, 230, "C R Go").read()) == ["ANA EXEMPLO", "C R Go"]


@pytest.mark.parametrize("size", [8, 10, 13])
def test_spaces_survive_when_each_letter_is_placed_on_a_whole_point(size):
    wording = "Staff Accountant of the team, Bachelor of Science in C R Go"
    sheet, x = Sheet(), 40
    for letter in wording:
        sheet.put(x, 200, letter, size)
        x += int(sheet.stringWidth(letter, "Helvetica", size) * (0.5 if letter == " " else 1))
    assert texts(sheet.read()) == [wording]


def test_a_blank_that_takes_no_room_is_no_space():
    sheet, x = Sheet(), 40
    for letter in "Kuber netes":
        sheet.put(x, 200, letter)
        x += sheet.stringWidth(letter.strip(), "Helvetica", 10)
    assert texts(sheet.read()) == ["Kubernetes"]


def test_small_capitals_icons_and_leaders():
    sheet = Sheet().put(40, 200, "E", 14).put(49.4, 200, "XPERIENCE", 11)
    sheet.setFont("ZapfDingbats", 10)
    sheet.drawString(40, HEIGHT - 230, "✉")
    sheet.put(47, 230, "ana@example.org").put(40, 260, "Developer . . . . . . . . . 2019")
    assert texts(sheet.read()) == ["EXPERIENCE", "ana@example.org", "Developer\t2019"]


def test_size_weight_gaps_and_wrapping():
    sheet = Sheet().put(40, 200, "Profile", 14, bold=True).put(40, 216, LONG).put(40, 228, "abroad")
    title, first, second, third = sheet.put(40, 260, "Outlined", mode=2).read().lines
    assert (title.fragments[0].size, title.fragments[0].bold) == (14, True)
    assert (first.wrapped, second.wrapped) == (True, False)
    assert (second.gap, third.gap) == (0, 20)
    assert third.fragments[0].bold


def test_an_attached_xml_is_a_payload(outside_data):
    document = read((outside_data / "cvs/europass/ep2017_betty_smith.pdf").read_bytes())
    assert b"<SkillsPassport" in document.payloads[0]


def test_threads_may_read_at_once(sample):
    data = (sample / "cvs/cv10.pdf").read_bytes()
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(read, [data] * 32)) == [read(data)] * 32


def test_what_is_typed_into_a_form_is_read():
    sheet = Sheet().put(40, 200, "Name:")
    sheet.acroForm.textfield(value="Ana Exemplo", x=120, y=HEIGHT - 206, height=16, fontSize=10)
    assert texts(sheet.read()) == ["Name:\tAna Exemplo"]


SCHOOLS = [
    [f"Bachelor of {subject}", f"University of {town}", f"March {year} - July {year + 3}"]
    for subject, town, year in [
        ("Nursing", "Tarn", 2019),
        ("Physics", "Brel", 2015),
        ("Law", "Osk", 2011),
        ("Art", "Vell", 2007),
    ]
]


@pytest.mark.parametrize("by_rows", [False, True])
def test_entries_in_a_grid_are_read_one_by_one(by_rows):
    placed = [
        (190 + 55 * (number % 2) + 13 * row, 40 + 270 * (number // 2), text, not row)
        for number, entry in enumerate(SCHOOLS)
        for row, text in enumerate(entry)
    ]
    sheet = Sheet().section(40, 100, "Profile", LONG).section(40, 168, "Education")
    for y, x, text, bold in sorted(placed) if by_rows else placed:
        sheet.put(x, y, text, bold=bold)
    lines = texts(sheet.section(40, 310, "Interests", LONG).read())
    assert lines[2:] == ["Education", *chain(*SCHOOLS), "Interests", LONG]


def test_a_page_that_spans_the_gutter_goes_on_from_the_main_column():
    sheet = Sheet().section(40, 600, *MAIN, LONG[:60]).section(420, 600, *SIDEBAR)
    sheet.showPage()
    assert texts(sheet.put(40, 200, f"{LONG} and more").read())[-len(SIDEBAR) :] == SIDEBAR


def test_justified_words_in_a_narrow_column_are_one_phrase():
    sheet = Sheet().put(40, 200, "models of machine learning", wordSpace=12)
    assert texts(sheet.read()) == ["models of machine learning"]


def test_a_grid_that_ends_a_page_stays_in_its_section():
    sheet = Sheet().section(40, 600, "Profile", LONG).section(40, 680, "Education")
    for x, entry in zip((40, 310), SCHOOLS, strict=False):
        for row, text in enumerate(entry):
            sheet.put(x, 700 + 13 * row, text, bold=not row)
    sheet.showPage()
    lines = texts(sheet.put(40, 200, LONG).section(40, 240, "Interests", "Chess").read())
    assert lines[3:] == [*SCHOOLS[0], *SCHOOLS[1], LONG, "Interests", "Chess"]


def test_a_table_of_language_levels_is_read_across():
    rows = [["Language", "LISTENING", "READING", "WRITING"]]
    rows += [["English", "C1", "C2", "B2"], ["French", "B1", "B2", "A2"]]
    sheet = Sheet().section(40, 100, "Profile", LONG).section(40, 160, "Languages")
    for number, row in enumerate(rows):
        for at, text in enumerate(row):
            sheet.put(40 + 120 * at, 180 + 16 * number, text, bold=not number)
    assert texts(sheet.read())[3:] == ["\t".join(row) for row in rows]


def test_invented_pages_keep_every_piece_and_are_mostly_read_right():
    wrong, seeds = 0, range(100_000, 100_060)
    for seed in seeds:
        (pieces, *_), truths = invent_pages(seed)
        columns = [column for band in find_bands(pieces) for column in band.columns]
        ordered = [piece for column in columns for row in rows_of(column) for piece in row]
        assert sorted(map(id, ordered)) == sorted(map(id, pieces))
        wrong += faults([truths[id(piece)] for piece in ordered]) > 5
    assert wrong <= len(seeds) / 6


def test_dates_that_are_drawn_together_stay_with_their_own_entries():
    sheet = Sheet()
    sheet.put(50, 140, "Midwife").put(50, 100, "Nurse")
    sheet.put(50, 112, "2019 - 2021").put(50, 124, "Alfa").put(50, 152, "2016 - 2018")
    sheet.put(300, 112, "Porto")
    assert texts(sheet.read()) == ["Nurse", "2019 - 2021\tPorto", "Alfa", "Midwife", "2016 - 2018"]


@pytest.mark.parametrize(
    ("opening", "is_header"),
    [("Curriculum Vitae", True), ("Curriculum - Ana", True), ("Curriculum Developer", False)],
)
def test_a_later_page_s_own_header_is_told_from_a_job_title(opening, is_header):
    sheet = Sheet().put(40, 60, "Ana Exemplo", 20).put(40, 300, "Teacher")
    sheet.showPage()
    sheet.put(40, 50, opening).put(40, 75, "Alfa School").put(40, 300, "Wrote lessons")
    assert (opening not in texts(sheet.read())) == is_header


@pytest.mark.parametrize(
    ("last", "is_footer"),
    [
        ("Ana Exemplo - Page 1", True),
        ("Page 1 ana@example.com", True),
        ("Ranked 40 keywords on page 1 of Google", False),
        ("Won page 1 rankings", False),
    ],
)
def test_a_sentence_about_a_page_is_no_page_number(last, is_footer):
    sheet = Sheet().put(40, 60, "Ana Exemplo", 20).put(40, 300, "Marketer").put(40, 780, last)
    assert (last not in texts(sheet.read())) == is_footer
