"""The credit for a role: months in fitting jobs, each at its best relatedness.

Where dates or jobs could not be read, titles, the headline and stated years give a lower floor.
"""

from collections.abc import Sequence

import numpy as np

from candidates.features.layout import ANY_CAREER, ANY_TITLE, JUNIOR, SENIOR, UNKNOWN, VAGUE, Source
from offers.spec import RoleRequirement, TechnologyRequirement
from scoring.engine.evidence.accepted_terms import Wanted, sharing_words
from scoring.engine.evidence.credit import (
    CLOSE,
    EXCEEDING,
    MET,
    WHOLE,
    Column,
    Finding,
    by_source,
    statuses,
    surplus,
)
from scoring.engine.evidence.technologies import Use
from scoring.engine.evidence.time import Calendar, Time
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits, Selection

Stack = Sequence[tuple[TechnologyRequirement, Use]]

_ANY_EXPERIENCE = 4  # months, when the offer names no number
_SAME_WORDS = 0.9  # a title with the words of an unlisted role in another order
_NAMED_IN_DESCRIPTION = 0.3
# How far the work described can lift a title's share towards 1.
_LIFT_VAGUE, _LIFT_UNKNOWN, _LIFT_RELATED, _LIFT_UNRELATED = 0.9, 0.65, 0.4, 0.2
_LIFT_CLOSE = 0.85
_ENOUGH_TECHNOLOGIES = 3  # so many of the must-haves in a job show that it was this kind of work
_TYPICAL_TECHNOLOGY = 0.2  # the same for each technology that the role usually works with
_ELSEWHERE = 0.6  # must-haves or a headline that the CV holds outside the job
_DATED_FLOOR = 0.25
_DATED_FLOOR_ANY = 0.7  # when any experience will do
_OLD_WORK = 0.4  # what is left of the climb when the work is long past
_UNDATED = by_source(
    {
        Source.TITLE: 0.64,
        Source.HEADLINE: 0.55,
        Source.CLAIM: 0.45,
        Source.SUMMARY: 0.35,
        Source.WORK: 0.35,
        Source.PROJECT: 0.25,
        Source.MENTION: 0.2,
        Source.LIST: 0.15,
    }
)
_STATED_TIME = 0.75  # years that are only stated, against years with dates
_JUNIOR = 0.7  # what an undated junior title keeps, when years of experience are asked for
_JOB_MONTHS = 24  # what any other job suggests
_SENIOR_MONTHS = 48  # what a senior title suggests where there are no dates


def months_needed(requirement: RoleRequirement) -> float:
    return max(requirement.years * 12, 1) if requirement.years else _ANY_EXPERIENCE


def assess(
    calendar: Calendar, requirement: RoleRequirement, wanted: Wanted, stack: Stack, seniority: float
) -> Finding:
    selection, size = calendar.selection, calendar.selection.size
    needed = months_needed(requirement)
    named = _named(selection, wanted)
    source = selection.of("source", named)
    outside = named.where((source != Source.TITLE) & (source != Source.JOB))
    outside_source = selection.of("source", outside)
    introduces = (outside_source == Source.HEADLINE) | (outside_source == Source.CLAIM)
    headline = highest(size, outside.row, outside.share * introduces)
    jobs = _fitting_jobs(selection, wanted, named, source, stack, headline)
    is_dated = selection.of("links", jobs) > 0
    dated_jobs = jobs.where(is_dated)
    time = Time(calendar, dated_jobs, needed)

    floor = highest(size, dated_jobs.row, dated_jobs.share)
    start = _DATED_FLOOR if requirement.years else _DATED_FLOOR_ANY
    climb = time.climb(_OLD_WORK)
    beyond = surplus(time.weighted - needed) * time.current * seniority
    recent_floor = floor if requirement.years else _OLD_WORK * floor + (1 - _OLD_WORK) * time.peak
    dated = start * recent_floor + (MET - start) * climb + EXCEEDING * beyond

    undated = Hits.join([jobs.where(~is_dated), outside])
    base = _UNDATED.take(selection.of("source", undated))
    own_claim = selection.of("claimed", undated).astype(np.float32)
    career = selection.marked(ANY_CAREER)
    career_months = highest(size, career.row, selection.of("claimed", career).astype(np.float32))
    flags = selection.of("flags", undated)
    is_senior, is_junior = (flags & SENIOR) > 0, (flags & JUNIOR) > 0
    is_held = base >= _UNDATED[Source.TITLE]
    is_job = is_held & ~is_junior
    usual = np.maximum(is_senior * np.float32(_SENIOR_MONTHS), is_job * np.float32(_JOB_MONTHS))
    suggested = np.maximum(career_months.take(undated.row), usual)
    progress = np.maximum(
        np.minimum(own_claim / needed, 1), base * np.minimum(suggested / needed, 1)
    )
    is_title = base >= _UNDATED[Source.HEADLINE]
    if not requirement.years:  # any experience will do, and a title shows some
        progress = np.maximum(progress, is_title)
    elif needed > _JOB_MONTHS:
        base = np.where(is_junior, base * np.float32(_JUNIOR), base)
    worth = undated.share * (base + (MET - base) * _STATED_TIME * progress) * (base > 0)
    best_undated = highest(size, undated.row, worth)
    credit = np.maximum(dated, best_undated)

    claimed = highest(size, undated.row, own_claim * (undated.share >= WHOLE))
    met = (time.months_from(CLOSE) >= needed) | (claimed >= needed)
    # A title or a headline that fits, and whose years are not known.
    fits_undated = highest(size, undated.row, undated.share * is_held)
    if not requirement.years:
        met |= fits_undated >= CLOSE
    unclear = (fits_undated > floor) | ((best_undated > dated) & (claimed == 0))
    hits = Hits.join([dated_jobs, undated])
    worth = np.concatenate([dated_jobs.share, worth])
    status, kinship = statuses(credit > 0, unclear, met), np.maximum(floor, fits_undated)
    return Finding(credit, status, hits, worth, time, claimed, kinship=kinship)


def _named(selection: Selection, wanted: Wanted) -> Hits:
    found = [wanted.terms.find(selection)]
    for words in wanted.words:
        hits = sharing_words(selection, words, _SAME_WORDS)
        source = selection.of("source", hits)
        found.append(hits.where((source == Source.TITLE) | (source == Source.HEADLINE)))
    return Hits.join(found)


def _fitting_jobs(
    selection: Selection,
    wanted: Wanted,
    named: Hits,
    source: np.ndarray,
    stack: Stack,
    headline: Column,
) -> Hits:
    """The title of each job that counts, with the share at which it does."""
    count = selection.first_job[-1]
    in_titles, in_bodies = named.where(source == Source.TITLE), named.where(source == Source.JOB)
    by_title = highest(count, selection.jobs(in_titles), in_titles.share)
    by_body = highest(count, selection.jobs(in_bodies), in_bodies.share)
    in_job, anywhere = _fit(selection, wanted, stack)

    titles = selection.marked(ANY_TITLE)
    job, flags = selection.jobs(titles), selection.of("flags", titles)
    share, described = by_title.take(job), by_body.take(job)
    is_vague, is_unknown = (flags & VAGUE) > 0, (flags & UNKNOWN) > 0
    is_related = share > 0
    # The closer a title is, the more it leaves to the work: full stack in C# is .NET development.
    by_closeness = np.clip(2 * share - 0.5, _LIFT_RELATED, _LIFT_CLOSE)
    lift = np.where(is_related, by_closeness, np.float32(_LIFT_UNRELATED))
    lift[is_unknown | (is_vague & bool(wanted.unknown))] = _LIFT_UNKNOWN
    lift[is_vague & (is_related | is_unknown)] = _LIFT_VAGUE
    # What the CV says elsewhere can speak for a job only if its title leaves room.
    elsewhere = _ELSEWHERE * np.maximum(anywhere, headline).take(titles.row)
    fit = np.maximum(in_job.take(job), elsewhere * (is_related | (is_vague & is_unknown)))
    fit = np.maximum(fit, described * (is_vague | is_unknown))
    share = np.maximum(share, _NAMED_IN_DESCRIPTION * described * is_related)
    share += (1 - share) * lift * fit
    return Hits(titles.place, titles.row, share).where(share > 0)


def _fit(selection: Selection, wanted: Wanted, stack: Stack) -> tuple[Column, Column]:
    """How far the offer's must-haves are named: in each job, and anywhere in each CV."""
    in_job = np.zeros(selection.first_job[-1], np.float32)
    anywhere = np.zeros(selection.size, np.float32)
    weights = [(2 if one.years else 1) * one.required for one, _ in stack]
    enough = max(min(sum(weights), _ENOUGH_TECHNOLOGIES + max(weights, default=0)), 2)
    for weight, (_, use) in zip(weights, stack, strict=True):
        if weight:
            in_job[selection.jobs(use.in_jobs)] += weight / enough
            anywhere[use.hits.row] += weight / enough
    typical = wanted.typical.find(selection)
    typical = typical.where(selection.of("source", typical) == Source.JOB)
    usual = np.bincount(selection.jobs(typical), minlength=len(in_job)).astype(np.float32)
    usual = np.minimum(usual * _TYPICAL_TECHNOLOGY, 1)
    in_job = np.minimum(in_job, 1)
    return in_job + (1 - in_job) * usual, np.minimum(anywhere, 1)
