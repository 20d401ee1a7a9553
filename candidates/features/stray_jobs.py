"""Jobs that the parser missed: a job title in loose text, with a range of dates beside it."""

import re

from candidates.features.layout import ANY_CAREER, ANY_TITLE, Source
from candidates.features.loose import LOOSE, line_around
from candidates.features.places import Place, Places
from candidates.features.timeline import Months, months_of
from candidates.parsing.document import CV
from vocabulary.lexicon.terms import Mention
from vocabulary.text.dates import find_dates
from vocabulary.text.dates.values import Dates

_DATES_WITHIN = 90  # characters from the title
_LONGEST_JOB = 900
_MOST_TITLES = 60
_DEGREE_WITHIN = 40
_YEAR = re.compile(r"(?:19|20)\d\d")
_COURSE = re.compile(r"(?: [\w.#+/-]+){0,2} (?i:course|bootcamp|training|program(?:me)?)\b")
_STRAY = LOOSE - {Source.SUMMARY}


def place_stray_jobs(cv: CV, roles: list[Mention], degrees: list[Mention], places: Places) -> None:
    titles = [
        role
        for role in roles
        if cv.text[role.start].isupper()
        and _is_stray(places, role.start)
        and not _COURSE.match(cv.text, role.end)
    ]
    pairs = [
        (max(dates.span[0] - title.end, title.start - dates.span[1]), title, dates)
        for title in titles[:_MOST_TITLES]
        for dates in _ranges_near(cv, title, places)
        if not _is_schooling(title, dates, degrees)
    ]
    found: dict[Mention, Dates] = {}
    for _, title, dates in sorted(pairs, key=lambda pair: pair[0]):
        if title not in found and all(
            dates.span[0] >= o.span[1] or dates.span[1] <= o.span[0] for o in found.values()
        ):
            found[title] = dates
    jobs = sorted(((min(t.start, d.span[0]), t) for t, d in found.items()))
    edges = [start for start, _ in jobs] + [section.span[0] for section in cv.sections]
    for start, title in jobs:
        end = min(
            [len(cv.text), start + _LONGEST_JOB, *(edge for edge in edges if edge > title.start)]
        )
        time, number, span = (
            months_of(found[title], cv.dated),
            places.jobs,
            (title.start, title.end),
        )
        places.jobs += 1
        places.take(Place(Source.JOB, (start, end), job=number, time=time), _STRAY)
        heading = places.add(Place(Source.TITLE, span, job=number, time=time), span)
        places.tag(ANY_TITLE, heading, span)


def _is_stray(places: Places, position: int) -> bool:
    """Loose text, or a "degree" that names no level."""
    place = places.all[places.number_at(position)]
    return place.source in _STRAY or (place.source == Source.DEGREE and not place.level)


def _ranges_near(cv: CV, title: Mention, places: Places) -> list[Dates]:
    start = cv.text.rfind(" ", 0, max(0, title.start - _DATES_WITHIN)) + 1
    end = cv.text.find(" ", title.end + _DATES_WITHIN)
    window = cv.text[start : end if end >= 0 else title.end + _DATES_WITHIN].replace("\n", "|")
    near = []
    for dates in find_dates(window):
        dates.span = start + dates.span[0], start + dates.span[1]
        is_range = any(period.start and period.start != period.end for period in dates.periods)
        if is_range and places.source_at(dates.span[0]) in _STRAY:
            near.append(dates)
    return near


def _is_schooling(title: Mention, dates: Dates, degrees: list[Mention]) -> bool:
    start, end = min(title.start, dates.span[0]) - _DEGREE_WITHIN, max(title.end, dates.span[1])
    return any(
        start <= degree.start < end and not title.start <= degree.start < title.end
        for degree in degrees
    )


def place_stray_dates(cv: CV, places: Places) -> None:
    """Ranges that broken columns cut off from their jobs still show how long the career is."""
    others = [one.span for one in cv.sections if one.kind not in ("experience", "personal")]
    others += [course.span for course in cv.education]
    periods: list[Months] = []
    end = 0
    for year in _YEAR.finditer(cv.text):
        place = places.all[places.number_at(at := year.start())]
        is_stray = place.source in _STRAY or (place.source == Source.JOB and not place.time)
        if at >= end and is_stray and not any(first <= at < last for first, last in others):
            start, end = line_around(cv.text, at)
            for dates in find_dates(cv.text[start:end]):
                if any(period.start != period.end for period in dates.periods):
                    periods += months_of(dates, cv.dated)
    if months := len({month for period in periods for month in range(*period)}):
        number = places.add(Place(Source.CLAIM, (0, 0), claimed=months))
        places.tag(ANY_CAREER, number, (0, 0))
