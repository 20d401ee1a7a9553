from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.candidates.parsing.parsed import shown
from vocabulary.text.dates import find_dates, is_month_first, read_dates, syone_bounds
from vocabulary.text.durations import read_months

TABLE = Path(__file__).parents[2] / "fixtures" / "dates.tsv"
ROWS = [line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("typed", "start", "end"), ROWS)
def test_the_table_of_spellings(typed, start, end):
    dates = read_dates(typed)
    assert syone_bounds(dates, date(2022, 9, 30)) == (start, end)
    assert dates is None if typed == "N/A" else dates.unsure == (not end)


SPELLINGS = {
    "Novmber 2019 - Decemeber 2020": "2019-11..2020-12",
    "2013/03 - 2014/Hoje": "2013-03..now",
    "Setenbro de 2019 a Outobro de 2020": "2019-09..2020-10",
    "Summer season 2011": "2011..2011",
    "Juillet et août 2019": "2019-07..2019-08",
    "June & July 2019": "2019-06..2019-07",
    "Desde el 01/03/2019 hasta el 05/04/2020": "2019-03-01..2020-04-05",
    "03/2019 até os dias de hoje": "2019-03..now",
    "Agto 2019 al día de hoy": "2019-08..now",
    "Nov 2019 - (Present)": "2019-11..now",
    "Sept 2019 - Act.": "2019-09..now",
    "Agos. 2019 - Dic. 2020": "2019-08..2020-12",
    "desde enero de 2020 hasta la fecha": "2020-01..now",
    "Marzo 2019 - En la actualidad": "2019-03..now",
    "Jan - 2019 a Dez - 2020": "2019-01..2020-12",
    "DEZEMBRO 2018 ATÉ O MAIO 2020": "2018-12..2020-05",
    "Q3 2019 - Q1 2020": "2019-07..2020-03",
    "2º semestre de 2019": "2019-07..2019-12",
    "Expected May 2027": "..2027-05",
    "2027 (expected)": "..2027",
    "2023 - 2027 (prevista)": "2023..2027",
    "Sep 2023 – Expected Jun 2027": "2023-09..2027-06",
    "1st March 2019 to 22nd of June 2020": "2019-03-01..2020-06-22",
    "March 3rd, 2019 - June 2, 2020": "2019-03-03..2020-06-02",
    "June 1 - July 15, 2011": "2011-06-01..2011-07-15",
    "June 12 - July 15, 2011": "2011-06-12..2011-07-15",
    "1er janvier 2019 au 3 févr. 2020": "2019-01-01..2020-02-03",
    "5 de março de 2019 até hoje": "2019-03-05..now",
    "Jan 19 - Mar 21": "2019-01..2021-03",
    "Jan-19 to Mar-21": "2019-01..2021-03",
    "03/98 - 11/02": "1998-03..2002-11",
    "01/03/19 - 31/12/20": "2019-03-01..2020-12-31",
    "'17 - '19": "2017..2019",
    "2015-18": "2015..2018",
    "2008–11": "2008..2011",
    "2019/03": "2019-03..2019-03",
    "2015/16 - 2018/19": "2015..2019",
    "2015/2016 a 2018/2019": "2015..2019",
    "2019 Jan - 2020 Mar": "2019-01..2020-03",
    "01/2018-12/2019": "2018-01..2019-12",
    "2018-12/2019": "2018..2019-12",
    "2019.03 – 2020.11": "2019-03..2020-11",
    "2016; 2019-2021": "2016..2016 2019..2021",
    "between 2015 and 2018": "2015..2018",
    "JAN. 2020 – AUJOURD’HUI": "2020-01..now",
    "2020 à ce jour": "2020..now",
    "2020 jusqu'à présent": "2020..now",
    "2020 - en cours": "2020..now",
    "2020 até à data": "2020..now",
    "2020 – Atualmente": "2020..now",
    "2020 - o momento": "2020..now",
    "2020 to date": "2020..now",
    "2020 onwards": "2020..now",
    "2020 – …": "2020..now",
    "Mar 2020 (ongoing)": "2020-03..now",
    "março\xa0de\xa02022\xa0-\xa0Present": "2022-03..now",
    "Oktober 2019 - März 2021": "2019-10..2021-03",
    "enero de 2019 - diciembre de 2021": "2019-01..2021-12",
    "январь 2020 г. - Present": "2020-01..now",
    "2020年1月 - 2021年3月": "2020-01..2021-03",
    "2021 - 2019": "?",
    "01/01/2019 - 31/02/2020": "2019-01-01..?",
    "Jan 2019 - Marhc 2020": "2019-01..?",
    "2019 –": "2019..?",
}


@pytest.mark.parametrize(("typed", "expected"), SPELLINGS.items())
def test_a_spelling_reads_the_same_in_a_cell_and_in_a_line(typed, expected):
    assert shown(read_dates(typed)) == expected
    (found,) = find_dates(f"Tester, Alfa, {typed}")
    assert (shown(found), found.text) == (expected, typed)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1 - 15 June 2011", "2011-06-01..2011-06-15"),
        ("03 - 06/2019", "2019-03..2019-06"),
        ("De 2015 à 2018", "2015..2018"),
        ("From 2019", "2019..now"),
        ("May 2019 -\nJune\n2020", "2019-05..2020-06"),
        ("2019 - soon", "2019..?"),
        ("2018 - 2020, 2 years", "2018..2020"),
        ("5 years", "?"),
    ],
)
def test_whole_cells(typed, expected):
    assert shown(read_dates(typed)) == expected


@pytest.mark.parametrize(
    "line",
    [
        "+351 21 2019 2020",
        "(11) 2015-2018",
        "555-123-2019",
        "06.12.20.19.20",
        "Rua Nova 12, 2000-123 Santarém",
        "1990-096",
        "Sydney NSW 2000",
        "Python 3.10.12 and Ubuntu 20.04",
        "SQL Server 2008, 2012 and 2016",
        "Windows Server 2012/2016",
        "ISO 9001:2015",
        "Served 2000 users, 24/7",
        "ana2019@example.org",
        "https://example.org/2019/03/post",
        "Scored 15/20, and may set out",
        "Budget of $2000",
    ],
)
def test_other_numbers_are_not_dates(line):
    assert find_dates(line) == []


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_title_after_the_dates_is_not_swallowed(gap):
    assert [d.text for d in find_dates(f"2023–present{gap}Data Scientist")] == ["2023–present"]


@pytest.mark.parametrize(
    ("line", "wording"),
    [
        ("Post Office 2018 - 2020", "2018 - 2020"),
        ("Técnico Windows 2018 – 2020 500 postos", "2018 – 2020"),
        ("Support Level 2 May 2019 - June 2020", "May 2019 - June 2020"),
        ("2019 Mars Petcare", "2019"),
    ],
)
def test_neighbouring_words_neither_hide_a_date_nor_join_it(line, wording):
    assert [dates.text for dates in find_dates(line)] == [wording]


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("Été 2018", "2018-06-01", "2018-08-31"),
        ("Fall 2017 – Spring 2019", "2017-09-01", "2019-05-31"),
        ("Spring - Fall 2019", "2019-03-01", "2019-11-30"),
    ],
)
def test_a_season_lasts_its_months_but_names_none(typed, start, end):
    dates = read_dates(typed)
    assert syone_bounds(dates, date(2022, 9, 30)) == (start, end)
    assert shown(dates) == f"{start[:4]}..{end[:4]}"


def test_one_unambiguous_date_settles_the_order():
    assert is_month_first("02/03/2021 - 12/25/2021")
    assert not is_month_first("02/03/2021 - 05/06/2021")
    assert not is_month_first("25/12/2020 - 12/25/2021")
    assert shown(read_dates("02/03/2021", month_first=True)) == "2021-02-03..2021-02-03"


PIECES = "2019 2021 03 12 31 9 / - – . , ' ( ) May março to present since Q1 İ ſep expected \t"


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*PIECES.split(" "), " ", " "]), max_size=12).map("".join))
def test_spans_hold_the_wording_and_periods_are_real(text):
    for dates in filter(None, [*find_dates(text), read_dates(text)]):
        assert text[slice(*dates.span)] == dates.text
        assert dates.periods or dates.unsure
        syone_bounds(dates, date(2022, 9, 30))


@pytest.mark.parametrize(
    ("typed", "months"),
    [
        ("3Y", 36),
        ("8M", 8),
        ("1Y6M", 18),
        ("3 years", 36),
        ("2 anos 5 meses", 29),
        ("(1 an et 2 mois)", 14),
        ("1,5 anos", 18),
        ("5+ yrs", 60),
        ("1 ano e meio", 18),
        ("3", None),
        ("N/A", None),
        ("", None),
        ("3 years at Alfa", None),
    ],
)
def test_durations(typed, months):
    assert read_months(typed) == months


@pytest.mark.parametrize("text", ["Januar 2019 - Februar 2020", "aug. 2019 - sept. 2020 (1 jaar)"])
def test_foreign_months_keep_their_place_in_the_line(text):
    (dates,) = find_dates(f"Koch\t{text}\tBerlin")
    assert text.startswith(dates.text)
    assert dates.text.endswith("2020")


@pytest.mark.parametrize("text", ["vor 2019", "hace 2019"])
def test_a_foreign_word_for_ago_is_not_august(text):
    assert read_dates(text).periods[0].start.month is None


@pytest.mark.parametrize(
    ("text", "month_first"),
    [
        ("06/01/2019 - 09/01/2021", True),
        ("Tarn, TX 75001\n01/06/2019 - 01/09/2021", False),
        ("Tarn, TX 75001\n2013 - 5/6/2017", True),
        ("Tarn, TX\n(555) 010-0199\n2013 - 5/6/2017", True),
        ("Tarn, TX 75001\n25/6/2013 - 5/6/2017", False),
        ("Belém, PA 66010-000\n2013 - 5/6/2017", False),
        ("Pune, IN\n2013 - 5/6/2017", False),
    ],
)
def test_the_order_of_day_and_month_where_no_date_settles_it(text, month_first):
    assert is_month_first(text) == month_first
