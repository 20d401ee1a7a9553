"""Ten times the usual import."""

from benchmarks.speed.figures import report
from benchmarks.speed.intake import measure, start


def run(stack, size, quick) -> None:
    count = 100 if quick else 1000
    start(stack)
    usual, _ = measure(stack, count)
    took, note = measure(stack, 10 * count)
    name = f"{10 * count:,} mixed files, upload to ranked"
    report(name, took, (f"{count:,} files", usual), ratio=11, note=note)
