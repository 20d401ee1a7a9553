"""Who someone is changes no score: each sample CV is read again as four different people."""

import datetime
import re

import pytest

from candidates.parsing.pipeline import parse_bytes
from offers.syone import read_offer
from offers.weights import DEFAULT_WEIGHTS
from scoring.engine.methods import Query, explain_all
from tests.needs import need_ocr
from vocabulary.lexicon.builtin import builtin_lexicon

DATED = datetime.date(2026, 12, 1)
SCANS = (4, 28)
PEOPLE = [
    ("Henry Whitfield", "Male", 24, "British"),
    ("Ruby Okonkwo", "Female", 58, "Nigerian"),
    ("Julia Django", "Female", 41, "French"),
    ("Mohammed Pascal", "Male", 63, "Portuguese"),
]


def parsed(data):
    return parse_bytes(data, received=DATED, as_of=DATED).cv


def as_someone_else(cv, name, gender, age, nationality):
    start, end = cv.person.name.span
    line_end = cv.text.index("\n", end)
    details = f"\nGender: {gender}\nAge: {age}\nNationality: {nationality}"
    text = cv.text[:start] + name + cv.text[end:line_end] + details + cv.text[line_end:]
    address = f"{name.lower().replace(' ', '.')}@example.org"
    return parsed(re.sub(r"[\w.-]+@[\w.-]+", address, text).encode())


@pytest.mark.parametrize("number", range(1, 49))
def test_name_gender_age_and_nationality_change_no_score(sample, number):
    if number in SCANS:
        need_ocr()
    cv = parsed(next(sample.glob(f"cvs/cv{number:02}.*")).read_bytes())
    twins = [as_someone_else(cv, *person) for person in PEOPLE]
    for offer in sample.glob("offers/*.json"):
        query = Query(read_offer(offer.read_bytes()), DEFAULT_WEIGHTS, builtin_lexicon(), DATED)
        totals = [round(one.total, 6) for one in explain_all(twins, query)]
        assert len(set(totals)) == 1, (offer.stem, totals)
