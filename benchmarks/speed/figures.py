"""Take times, and print each beside its target and its baseline."""

import resource
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np


class Time(NamedTuple):
    """In seconds. Processor time, where it is known, changes less on a busy machine."""

    wall: float
    processor: float = float("nan")

    def times(self, factor: float) -> "Time":
        return Time(self.wall * factor, self.processor * factor)


def _processor() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work: Callable[..., object], *arguments: object) -> Time:
    wall, processor = time.perf_counter(), _processor()
    work(*arguments)
    return Time(time.perf_counter() - wall, _processor() - processor)


def percentile(times: Iterable[Time], rank: float) -> Time:
    return Time(*np.percentile(list(times), rank, axis=0))


def median(times: Iterable[Time]) -> Time:
    return percentile(times, 50)


def typical(work: Callable[[], object], runs: int = 5) -> Time:
    return median(timed(work) for _ in range(runs))


def span(seconds: float) -> str:
    if np.isnan(seconds):
        return ""
    if seconds >= 1:
        return f"{seconds:.{2 if seconds < 10 else 1}f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.02 else 0}f} ms"


def heading(title: str) -> None:
    print(f"\n{title:60}{'time':>9}{'CPU':>9}{'target':>9}{'':8}baseline, and the ratio to it")


def report(
    name: str,
    took: Time,
    baseline: tuple[str, Time] | None = None,
    *,
    target: float | None = None,
    ratio: float | None = None,
    note: str = "",
) -> None:
    """`target` is the most seconds that it may take, and `ratio` the most times its baseline."""
    limits = [target] if target else []
    remarks = [note] if note else []
    if baseline:
        label, other = baseline
        limits += [ratio * other.wall] if ratio else []
        asked = f" (target {ratio:.2g})" if ratio else ""
        remarks.insert(0, f"{label} {span(other.wall)}: {took.wall / other.wall:.3g}{asked}")
    verdict = "" if not limits else "met" if took.wall <= min(limits) else "MISSED"
    figures = f"{span(took.wall):>9}{span(took.processor):>9}{span(target or np.nan):>9}"
    print(f"  {name:58}{figures} {verdict:7}{'; '.join(remarks)}".rstrip(), flush=True)
