"""The layouts of each batch, one for each CV. They are kept as a table in layouts.txt."""

from pathlib import Path

from benchmarks.layouts.compose import Layout


def _read() -> dict[int, list[Layout]]:
    batches: dict[int, list[Layout]] = {}
    for row in Path(__file__).with_name("layouts.txt").read_text(encoding="utf-8").splitlines():
        if row and not row.startswith("%"):
            head, job, course, dates = row.split(" ;; ")
            batch, country, container, frame, *options = head.split()
            layout = Layout(country, container, frame, job, course, dates, " ".join(options))
            batches.setdefault(int(batch), []).append(layout)
    return batches


BATCHES = _read()
