"""A career drawn on one time axis, with the requirements that each job counted for."""

import math
from datetime import date, timedelta

from django.utils import timezone
from msgspec import Struct

from candidates.parsing.document import CV, Job, Value
from candidates.people.blind import even_masks
from scoring.ranking.disclosure import Shown
from scoring.ranking.score_summary import requirement_results
from vocabulary.text.dates.values import PartialDate, Period

MOST_TICKS = 6
THINNEST = 1.0  # percent of the axis, so that a job of one month can be seen
RECENT = timedelta(days=180)


class TimelineJob(Struct):
    title: str
    employer: str
    dates: str
    bars: list[tuple[float, float]]  # left edge and width, in percent; none without readable dates
    counted_for: list[str]


class Timeline(Struct):
    jobs: list[TimelineJob]
    ticks: list[tuple[int, float]]  # a year and its place, in percent
    present_ends: date | None  # in an old CV, the day up to which its current jobs count


def timeline(shown: Shown) -> Timeline:
    cv = shown.cv
    stretches = [_stretches(job, cv) for job in cv.jobs]
    edges = [edge for job in stretches for stretch in job for edge in stretch]
    first = math.floor(min(edges, default=cv.dated.year))
    length = max(math.ceil(max(edges, default=first)) - first, 1)
    scale = 100 / length
    results = requirement_results(shown.explanation)
    jobs = [
        TimelineJob(
            title=_words(job.title),
            employer=_words(job.employer),
            dates=even_masks(job.dates.text) if job.dates else "",
            bars=[
                ((start - first) * scale, max((end - start) * scale, THINNEST))
                for start, end in stretches[index]
            ],
            counted_for=[one.name for one in results if index in one.jobs],
        )
        for index, job in enumerate(cv.jobs)
    ]
    years = range(first, first + length, math.ceil(length / MOST_TICKS)) if edges else ()
    return Timeline(jobs, [(year, (year - first) * scale) for year in years], _present_ends(cv))


def _present_ends(cv: CV) -> date | None:
    is_employed = any(
        period.current for job in cv.jobs if job.dates for period in job.dates.periods
    )
    return cv.dated if is_employed and timezone.localdate() - cv.dated > RECENT else None


def _words(value: Value | None) -> str:
    return even_masks(value.text) if value else ""


def _stretches(job: Job, cv: CV) -> list[tuple[float, float]]:
    periods = job.dates.periods if job.dates else []
    return [stretch for period in periods if (stretch := _stretch(period, cv))]


def _stretch(period: Period, cv: CV) -> tuple[float, float] | None:
    end = PartialDate(cv.dated.year, cv.dated.month) if period.current else period.end
    if not period.start or not end:
        return None
    start = period.start.year + ((period.start.month or 7) - 1) / 12
    return start, max(start, end.year + (end.month or 6) / 12)
