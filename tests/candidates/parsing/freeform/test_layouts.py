"""Each typed layout, with its styles and as bare text. The model is also trained on them."""

import pytest

from tests.candidates.parsing.freeform.typed import degrees, jobs, plain, styled
from training.parser.typed import NAME, layouts

LAYOUTS = layouts()
# What the shipped model still misreads. Strict, so that the list can only shrink.
MISREAD = {
    "jobs and studies under one heading": (styled, plain),
    "an academic's posts": (styled, plain),
    "no space around the separators": (plain,),
    "a pupil's marks under no heading": (plain,),
}


@pytest.mark.parametrize("parse", [styled, plain])
@pytest.mark.parametrize("name", LAYOUTS)
def test_jobs_and_degrees_are_read(name, parse, request):
    if parse in MISREAD.get(name, ()):
        request.applymarker(pytest.mark.xfail(reason="the model misreads it", strict=True))
    layout = LAYOUTS[name]
    cv = parse(layout.markup)
    assert [job.strip() for job in jobs(cv)] == layout.jobs
    assert [degree.strip() for degree in degrees(cv)] == layout.degrees
    assert cv.person.name.text == NAME
    assert "parser_failed" not in [flag.code for flag in cv.flags]
