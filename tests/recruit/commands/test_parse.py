import json

import pytest

from recruit.cli import main
from tests.syone_files import syone_docx


@pytest.fixture
def parse(capsys):
    def run(*arguments):
        status = main(["parse", *map(str, arguments)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_every_file_is_reported_under_its_own_path(parse, tmp_path, sample):
    (tmp_path / "inner").mkdir()
    for name in ("currículo.docx", "inner/copy.docx", "Thumbs.db"):
        (tmp_path / name).write_bytes(syone_docx())
    (tmp_path / "cut.docx").write_bytes(syone_docx()[:999])
    letter = sample / "other" / "cover_letter_pt.pdf"
    status, lines = parse(tmp_path, "absent.pdf", letter)
    assert status == 1
    assert [(line["file"], line.get("kind")) for line in lines] == [
        (f"{tmp_path}/currículo.docx", "cv"),
        (f"{tmp_path}/cut.docx", None),
        (f"{tmp_path}/inner/copy.docx", "cv"),
        ("absent.pdf", None),
        (str(letter), "other"),
    ]
    assert [list(line) for line in lines[:2]] == [["file", "kind", "document"], ["file", "error"]]
    assert lines[0]["document"]["person"]["name"]["text"] == "Ana Exemplo"


def test_formats_and_the_date(parse, tmp_path):
    cv = tmp_path / "cv.docx"
    cv.write_bytes(syone_docx(jobs=[{"dates": "2017-2022", "title": "Tester"}]))
    for day, end in (("2022-09-30", "present"), ("2023-01-01", "2022-12-31")):
        status, (line,) = parse(cv, "--format", "syone", "--as-of", day)
        assert status == 0
        assert line["document"]["professional_experience"][0]["date_to_professional"] == end
    _, (line,) = parse(cv, "--format", "jsonresume")
    assert line["document"]["work"] == [
        {"position": "Tester", "startDate": "2017", "endDate": "2022"}
    ]


def test_an_empty_folder_is_an_error(parse, tmp_path):
    assert parse(tmp_path) == (2, [])
