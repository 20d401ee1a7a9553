import re
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.parsing_accuracy import measure
from candidates.parsing.builder import Context
from candidates.parsing.document import CV
from candidates.parsing.formats import linkedin
from candidates.parsing.freeform.parser import parse
from candidates.parsing.values import wordings
from candidates.reading.containers import read
from tests.candidates.parsing.freeform.test_layouts import LAYOUTS
from tests.candidates.parsing.freeform.typed import RECEIVED, document

LINES = sorted({line for layout in LAYOUTS.values() for line in layout.markup.splitlines()})
LINES += ["# Skills", "# Languages", "# Projects", "# Certifications", "English (C1), French", ""]
SCRAPS = [*"()[]:,;|@/–-.&· ", " >> ", "**", " at ", " na ", "2019", "Cargo:", "Reading B2", "x"]
scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=2), max_size=5).map("".join)
damaged = st.builds(
    lambda line, at, scrap: line[:at] + scrap + line[at + len(scrap) :],
    st.sampled_from(LINES),
    st.integers(0, 40),
    scraps,
)


@pytest.fixture(autouse=True)
def no_swallowed_faults(caplog):
    yield
    assert not caplog.get_records("call")


def words(text):
    return re.findall(r"[^\W_]", text)


def assert_spans_hold(cv):
    assert msgspec.json.decode(msgspec.json.encode(cv), type=CV) == cv
    for value in wordings(cv):
        if value is not cv.person.name:  # a name given in two fields has a label in its span
            assert "".join(cv.text[slice(*value.span)].split()) == "".join(value.text.split())
    for job in cv.jobs:
        assert job.dates is None or job.span[0] <= job.dates.span[0] < job.span[1]
        # Roles stacked over one description share it.
        assert job.description is None or job.span[0] <= job.description.span[0]
        # Employers listed under one title share it.
        assert job.title is None or job.title.span[1] <= job.span[1]
    for parts in (cv.sections, cv.jobs, cv.education):
        edges = [edge for part in parts for edge in part.span]
        assert edges == sorted(edges)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(LINES) | damaged | scraps, max_size=25), st.booleans())
def test_any_lines_parse_keep_their_text_and_their_spans_hold(lines, printed):
    source = document("Alex Marlowe\n" + "\n".join(lines))
    if printed:
        source.printed = True
        for line in source.lines:
            line.wrapped = len(line.text) % 2 == 0
    cv = parse(source, Context(RECEIVED))
    assert_spans_hold(cv)
    assert sorted(words(cv.text)) == sorted(words("".join(line.text for line in source.lines)))


@settings(max_examples=20)
@given(st.data())
def test_a_linkedin_export_with_lines_missing(sample, data):
    source = read((sample / "cvs" / "cv01.pdf").read_bytes())
    missing = data.draw(st.sets(st.integers(0, len(source.lines)), max_size=12))
    source.lines = [line for index, line in enumerate(source.lines) if index not in missing]
    if cv := linkedin.parse(source, Context(RECEIVED)):
        assert_spans_hold(cv)


def calls_to_parse(markup):
    """Counts calls, which unlike time does not depend on the machine."""
    source, calls = document(markup), 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        parse(source, Context(RECEIVED))
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    ("heading", "entry"),
    [
        ("# Experience", "**Lecturer** >> 2019 – 2021\nEastmoor College\n- Taught\n- Marked\n"),
        ("# Experience", "**Lecturer**\nEastmoor College\n- Taught\n- Marked\n"),
        ("# Education", "BSc Physics\nEastmoor College\n2019\n"),
        ("# Publications", "Marlowe, A. (2019). On tides. Journal of Water, 3, 10-20.\n"),
        ("# Skills", "Java, SQL\nEnglish: C1\n"),
        ("", "Lecturer, Eastmoor College, 2019 – 2021\nTaught and marked.\n"),
    ],
)
def test_work_grows_in_step_with_length(heading, entry):
    calls_to_parse(f"Alex Marlowe\n{heading}\n{entry}")
    short, long = (calls_to_parse(f"Alex Marlowe\n{heading}\n{entry * n}") for n in (20, 200))
    assert long < 11 * short


FLOORS = {"jobs": 0.95, "names": 0.98, "emails": 0.98, "schools": 0.92, "languages": 0.95}


def assert_floors_hold(folder):
    for name, tally in measure(folder, scans=False).items():
        assert not tally.expected or tally.f1 >= FLOORS[name], tally.misses


def test_accuracy_on_the_sample_pool(sample):
    assert_floors_hold(sample)


def test_accuracy_on_public_samples(outside_data):
    assert_floors_hold(outside_data / "cvs")
