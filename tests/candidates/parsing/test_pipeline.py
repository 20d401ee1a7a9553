import json
from datetime import date

import pytest

from candidates.parsing.formats import FORMATS
from candidates.parsing.pipeline import parse_document
from candidates.reading.containers import read
from tests.candidates.parsing.parsed import RECEIVED, parse
from tests.syone_files import syone_docx
from vocabulary.text.language import language_of

CV = """Ana Exemplo
ana@example.org
Experience
Developer, Alfa, March 2019 - Present
Education
BSc in Physics, University of Minho, 2019 - 2023
"""


@pytest.mark.parametrize(
    ("footer", "dated"),
    [
        ("Confidential\t2021-06-15", (date(2021, 6, 15), "document")),
        ("Last updated: June 2021", (date(2021, 6, 30), "document")),
        ("Template of 2015-01-01", (RECEIVED, "received")),  # the job starts later
        ("Valid until 2030-01-01", (RECEIVED, "received")),
        ("© 2021", (RECEIVED, "received")),
    ],
)
def test_a_stated_date_holds_unless_the_cv_belies_it(footer, dated):
    cv = parse(syone_docx(footer=footer, technologies={}))
    assert (cv.dated, cv.dated_by) == dated


def test_a_given_date_comes_first():
    cv = parse(syone_docx(footer="2025-06-15"), as_of=date(2026, 1, 1))
    assert (cv.dated, cv.dated_by) == (date(2026, 1, 1), "given")


@pytest.mark.parametrize(
    ("created", "dated"), [(date(2021, 6, 1), date(2021, 6, 1)), (date(2018, 1, 1), RECEIVED)]
)
def test_metadata_dates_a_cv_even_while_its_degree_is_still_to_end(created, dated):
    document = read(CV.encode())
    document.created = created
    assert parse_document(document, received=RECEIVED).cv.dated == dated


def test_what_the_reader_noticed_reaches_the_recruiter():
    document = read(CV.encode())
    document.ocr, document.hidden, document.warnings = True, ["Kubernetes"], ["Page 2 is blank."]
    cv = parse_document(document, received=RECEIVED).cv
    assert (cv.ocr, cv.hidden) == (True, ["Kubernetes"])
    assert {"ocr", "hidden_text", "reading"} <= {flag.code for flag in cv.flags}
    assert "Kubernetes" not in cv.text


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({"basics": {"email": "ana@example.org"}}, ["no_name"]),
        ({"work": [{"name": "Alfa", "startDate": "2019"}]}, ["no_title"]),
        ({"work": [{"position": "Buyer"}]}, ["no_dates"]),
        ({"work": [{"position": "Buyer", "startDate": "2040"}]}, ["unreadable_dates"]),
        ({"work": [{"position": "Buyer", "startDate": "once"}]}, ["unreadable_dates"]),
        ({"work": []}, ["no_jobs"]),
        ({}, []),
    ],
)
def test_a_data_format_is_flagged_once_for_what_it_lacks(fields, codes):
    whole = {"basics": {"name": "Ana Reis"}, "work": [{"position": "Buyer", "startDate": "2019"}]}
    fields = {"education": [{"institution": "Tarn"}]} | fields if fields.get("work") else fields
    assert [flag.code for flag in parse(json.dumps(whole | fields)).flags] == codes


def test_a_fault_in_one_parser_loses_no_applicant(monkeypatch):
    monkeypatch.setitem(FORMATS, "freeform", lambda document, context: 1 / 0)
    cv = parse(CV)
    assert "Developer, Alfa" in cv.text
    assert "parser_failed" in [flag.code for flag in cv.flags]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Responsável pela gestão de uma equipa e dos projetos", "pt"),
        ("Responsable de la gestion d'une équipe et des projets", "fr"),
        ("Responsable de la gestión de un equipo y los proyectos", "es"),
        ("In charge of the team at Banco de Trás-os-Montes e da Beira, and of its work", "en"),
        ("Java, SQL, Docker", ""),
    ],
)
def test_language(text, language):
    assert language_of(text) == language


def test_the_language_of_every_sample_cv(sample):
    for name, fields in json.loads((sample / "truth.json").read_bytes()).items():
        if "scan" not in fields["layout"]:
            assert parse((sample / "cvs" / name).read_bytes()).language == fields["language"], name
