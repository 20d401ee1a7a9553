import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offers.syone import InvalidOffer, offer_from_json, offer_to_json, read_offer
from scoring.engine.offer_file import read_offer_file
from tests.uploads import cv_text
from vocabulary.lexicon.builtin import builtin_lexicon

THESIS = Path(__file__).parents[1] / "fixtures" / "thesis" / "offer.json"


def test_every_sample_offer_exports_as_it_was_imported(sample):
    for path in [THESIS, *sample.glob("offers/*.json")]:
        assert offer_to_json(read_offer(path.read_bytes())) == json.loads(path.read_bytes())


def test_an_offer_typed_loosely_reads_like_a_clean_one():
    clean = {"name_tool": "Docker", "level_tool": "Very Good", "duration_tool": 2.5}
    loose = {"Name_Tool": " Docker ", "level_tool": "very good", "duration_tool": "2,5 years"}
    assert offer_from_json(
        {"Technologies": {"TOOLS": [{}, loose | {"is_required": "No"}]}, "languages": None}
    ) == offer_from_json({"technologies": {"tools": [clean | {"is_required": False}]}})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_offer_saved_on_windows_reads_the_same(encoding):
    saved = THESIS.read_text().replace("\n", "\r\n").encode(encoding)
    assert read_offer_file(saved, builtin_lexicon()) == read_offer(THESIS.read_bytes())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"languages": [{"language": "English", "level": "Splendid"}]}', "Splendid"),
        ('{"langauges": []}', "langauges"),
        ('{"professional_experience": [{"occupation": "Nurse", "duration": -1}]}', "years"),
        ('{"professional_experience": [{"duration": 2}]}', "occupation"),
        ('{"title": "Nurse"}', "no requirement"),
        ("{'title': 'Java developer'}", "not valid JSON"),
        ('{"title": "Java developer",', "not valid JSON"),
        ('```json\n{"languages": [{"language": "English"},]}\n```', "not valid JSON"),
        pytest.param(cv_text(), "This is a CV", id="a CV"),
        pytest.param("Nurse\n" + "Care for people.\n" * 3000, "limit is 50,000", id="too long"),
    ],
)
def test_a_faulty_offer_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidOffer, match=cause):
        read_offer_file(text.encode(), builtin_lexicon())


KEYS = st.sampled_from(["languages", "education", "technologies", "tools", "level", "name_tool"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
)


@given(JSON)
def test_any_json_is_refused_or_survives_a_round_trip(document):
    try:
        spec = offer_from_json(document)
    except InvalidOffer:
        return
    assert offer_from_json(offer_to_json(spec)) == spec


def test_skills_licences_and_marks_come_back_as_written():
    written = {
        "skills": [
            {"name": "month-end close", "duration": 2, "is_required": True, "is_core": True}
        ],
        "licences": [{"name": "CPA", "is_required": True, "is_knockout": True}],
        "judge_level": False,
    }
    spec = offer_from_json(written)
    assert [one.name for one in spec.requirements] == ["month-end close", "CPA"]
    assert written.items() <= offer_to_json(spec).items()


def test_only_a_must_have_can_be_a_knockout():
    with pytest.raises(InvalidOffer, match="is_knockout"):
        offer_from_json({"licences": [{"name": "CPA", "is_required": False, "is_knockout": True}]})


@pytest.mark.parametrize(
    "copied",
    [
        {"fl": "\ufb02"},
        {"Air": "Air\xad", "Bach": "\u200bBa\xadch"},
        {"Bach": "\x1b[32mBach", "Physics": "Physics\x1b[0m"},
    ],
    ids=["ligature", "soft hyphen", "colour codes"],
)
def test_what_copying_leaves_in_an_advert_changes_nothing(copied):
    typed = text = "Data Engineer\n\nRequirements:\n- Airflow\n- Bachelor's degree in Physics"
    for letters, stored in copied.items():
        text = text.replace(letters, stored)
    clean, pasted = (read_offer_file(one.encode(), builtin_lexicon()) for one in (typed, text))
    assert len(clean.requirements) == 3
    assert pasted == clean
