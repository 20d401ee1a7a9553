import os

import pytest

from candidates.intake.batch import parse_paths


def name_of(parsed):
    if parsed.cv.person.name.text == "Crash":
        os._exit(1)
    return parsed.cv.person.name.text


@pytest.mark.skipif(os.cpu_count() == 1, reason="needs two cores to use worker processes")
def test_a_file_that_kills_its_worker_fails_alone_and_order_is_kept(tmp_path):
    names = [f"Person {number}" for number in range(30)]
    names[11] = "Crash"
    for number, name in enumerate(names):
        (tmp_path / f"{number:02}.json").write_text(f'{{"basics": {{"name": "{name}"}}}}')
    outcomes = list(parse_paths([tmp_path], then=name_of, progress=False))
    assert [outcome.value or "Crash" for outcome in outcomes] == names
    assert [outcome.file[-7:] for outcome in outcomes if outcome.error] == ["11.json"]
