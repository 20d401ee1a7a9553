import json
from pathlib import Path

import msgspec
import pytest
from jsonschema import Draft7Validator, Draft202012Validator

from candidates.parsing.exports import to_jsonresume, to_syone
from candidates.parsing.schema import cv_schema
from tests.candidates.parsing.parsed import jobs, parse
from tests.syone_files import syone_docx

PUBLISHED = Path(__file__).parents[3] / "docs" / "cv.schema.json"


@pytest.fixture(scope="module")
def cvs(sample):
    truth = json.loads((sample / "truth.json").read_bytes())
    names = [name for name in truth if "scan" not in truth[name]["layout"]]
    return [parse(syone_docx())] + [parse((sample / "cvs" / name).read_bytes()) for name in names]


def test_the_published_schema_is_current():
    hint = "run: python -m candidates.parsing.schema > docs/cv.schema.json"
    assert json.loads(PUBLISHED.read_bytes()) == json.loads(cv_schema()), hint


def test_our_documents_follow_our_schema(cvs):
    validator = Draft202012Validator(json.loads(cv_schema()))
    for cv in cvs:
        validator.validate(json.loads(msgspec.json.encode(cv)))


def test_json_resume_follows_its_schema(cvs, outside_data):
    schema = json.loads((outside_data / "schemas" / "jsonresume.schema.json").read_bytes())
    validator = Draft7Validator(schema, format_checker=Draft7Validator.FORMAT_CHECKER)
    for cv in cvs:
        validator.validate(to_jsonresume(cv))


def test_exports_read_back_with_the_same_jobs(cvs):
    for cv in cvs:
        for export in (to_syone, to_jsonresume):
            again = parse(json.dumps(export(cv)))
            assert {job[:2] for job in jobs(again)} == {job[:2] for job in jobs(cv)}


def test_json_resume_keeps_gaps_and_calls_only_current_jobs_current():
    typed = ["May 2021 - Present", "2012; 2014-2015", "2016 - 218"]
    cv = parse(syone_docx(jobs=[{"dates": dates, "title": "Dev"} for dates in typed]))
    assert [(job["startDate"], job.get("endDate")) for job in to_jsonresume(cv)["work"]] == [
        ("2021-05", None),
        ("2012", "2012"),
        ("2014", "2015"),
        ("2016", "2016"),
    ]
