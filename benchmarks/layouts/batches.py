"""The layouts of each batch, one for each CV. They are kept as a table in layouts.txt."""

import random
from dataclasses import replace
from pathlib import Path

from benchmarks.layouts.compose import Layout
from benchmarks.layouts.material import COUNTRIES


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

_MIXED = 120


def layouts_of(batch: int) -> list[Layout]:
    """A batch past those in the table takes each part of a layout from another in its language."""
    if batch in BATCHES:
        return BATCHES[batch]
    draw = random.Random(batch)
    written = [layout for layouts in BATCHES.values() for layout in layouts]
    mixed = []
    for layout in draw.sample(written, _MIXED):
        language = COUNTRIES[layout.country].language
        peers = [peer for peer in written if COUNTRIES[peer.country].language == language]
        page, dated, saved = draw.sample(peers, 3)
        if "||" in layout.job + layout.course:  # a table needs the width that it was made for
            page = layout
        changes = {"frame": page.frame, "options": page.options, "container": saved.container}
        mixed.append(replace(layout, dates=dated.dates, **changes))
    return mixed
