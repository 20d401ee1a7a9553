from datetime import date

import pytest

from candidates.parsing.structured.periods import day_of


@pytest.mark.parametrize(
    ("stamp", "day"),
    [
        ("2026-12-01T09:30:00Z", date(2026, 12, 1)),
        ("25/11/2026", date(2026, 11, 25)),
        ("11/25/2026, 9:30", date(2026, 11, 25)),
        ("12/1/2026", None),
    ],
)
def test_a_file_s_stamp_dates_it_only_if_it_reads_one_way(stamp, day):
    assert day_of(stamp) == day
