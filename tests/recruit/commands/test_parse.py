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


def test_word_files_overwrite_nothing_and_read_back(parse, tmp_path, sample):
    (tmp_path / "ana.docx").write_bytes(original := syone_docx())
    (tmp_path / "ana.pdf").write_bytes((sample / "cvs" / "cv01.pdf").read_bytes())
    sources = [tmp_path / "ana.docx", tmp_path / "ana.pdf"]
    letter = sample / "other" / "cover_letter_pt.pdf"
    for _ in range(2):
        status, lines = parse(*sources, letter, "--format", "syone-docx", "--out", tmp_path)
        written = [line.get("written") for line in lines]
        assert written == [f"{tmp_path}/ana (2).docx", f"{tmp_path}/ana (3).docx", None]
    assert status == 0 and sources[0].read_bytes() == original
    before, after = (parse(*paths, "--format", "syone")[1] for paths in (sources, written[:2]))
    assert [line["document"] for line in after] == [line["document"] for line in before]


def test_anonymous_word_files_are_not_named_after_their_source(parse, tmp_path):
    (source := tmp_path / "Ana Exemplo.docx").write_bytes(syone_docx())
    parse(source, "--format", "syone-docx", "--out", tmp_path / "new", "--anonymous")
    (line,) = parse(tmp_path / "new")[1]
    assert line["file"].endswith("/cv-1.docx") and "Exemplo" not in json.dumps(line)


@pytest.mark.parametrize("options", ["--format syone-docx", "--anonymous", "--out there"])
def test_options_that_do_not_go_together_are_refused(parse, sample, options):
    assert parse(sample / "cvs" / "cv01.pdf", *options.split()) == (2, [])
