"""Each typed layout, with its styles and as bare text. The model is also trained on them."""

import pytest

from tests.candidates.parsing.freeform.typed import degrees, jobs, plain, styled
from training.parser.typed import NAME, layouts

LAYOUTS = layouts()


@pytest.mark.parametrize("parse", [styled, plain])
@pytest.mark.parametrize("name", LAYOUTS)
def test_jobs_and_degrees_are_read(name, parse):
    layout = LAYOUTS[name]
    cv = parse(layout.markup)
    assert [job.strip() for job in jobs(cv)] == layout.jobs
    assert [degree.strip() for degree in degrees(cv)] == layout.degrees
    assert cv.person.name.text == NAME
    assert "parser_failed" not in [flag.code for flag in cv.flags]
