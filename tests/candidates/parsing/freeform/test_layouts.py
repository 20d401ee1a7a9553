"""Each layout in layouts.txt, with its styles and as bare text."""

from pathlib import Path

import pytest

from tests.candidates.parsing.freeform.typed import degrees, jobs, plain, styled

TOP = "**Alex Marlowe**\nalex.marlowe@example.com | +351 900 000 001\n\n"
SOURCE = Path(__file__).with_name("layouts.txt").read_text(encoding="utf-8")
LAYOUTS = dict(case.split("\n", 1) for case in SOURCE.split("=== ")[1:])


def split(layout):
    lines = LAYOUTS[layout].splitlines()
    markup = "\n".join(line for line in lines if not line.startswith(("job: ", "degree: ")))
    wanted = [
        [line.removeprefix(kind).strip() for line in lines if line.startswith(kind)]
        for kind in ("job: ", "degree: ")
    ]
    return TOP + markup, *wanted


@pytest.mark.parametrize("parse", [styled, plain])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_jobs_and_degrees_are_read(layout, parse):
    markup, wanted_jobs, wanted_degrees = split(layout)
    cv = parse(markup)
    assert [job.strip() for job in jobs(cv)] == wanted_jobs
    assert [degree.strip() for degree in degrees(cv)] == wanted_degrees
    assert cv.person.name.text == "Alex Marlowe"
    assert "parser_failed" not in [flag.code for flag in cv.flags]
