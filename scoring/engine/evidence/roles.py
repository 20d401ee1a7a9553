"""The credit for a role: months in fitting jobs, each by how far it was this work."""

import numpy as np

from candidates.features.layout import ANY_CAREER, VAGUE, Source
from offers.spec import RoleRequirement
from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.credit import (
    EXCEEDING,
    MET,
    WHOLE,
    Finding,
    statuses,
    surplus,
)
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.time import Time
from scoring.engine.evidence.work import Work
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits

_RELATED = 0.3  # a job that fits less is not worth calling related
_ANY_EXPERIENCE = 4  # months, when the offer names no number
_LIKELY = 0.8  # a vague title whose work fits so well may be the role, for a reader to say


def months_needed(requirement: RoleRequirement) -> float:
    return max(requirement.years * 12, 1) if requirement.years else _ANY_EXPERIENCE


def assess(sources: Sources, work: Work, requirement: RoleRequirement, wanted: Wanted) -> Finding:
    selection, size, constants = sources.selection, sources.selection.size, sources.constants
    needed = months_needed(requirement)
    titles, named = work.titles(wanted)
    trade = work.trade(wanted)
    shares = trade
    if work.stack is not None:  # five years of Java back end are not five years of Python back end
        shares = trade * (1 - (1 - constants.role_without_stack) * (1 - work.stack))
    jobs = selection.titles.worth(shares.astype(np.float32))
    time = Time(sources.calendar, jobs.where(sources.is_dated & (shares > 0)), needed)

    outside = named.where(selection.of("source", named) != Source.TITLE)
    claimed = highest(
        size, outside.row, selection.of("claimed", outside) * (outside.share >= WHOLE)
    )
    believed = shares * sources.believed
    career = sources.own(selection.marked(ANY_CAREER))
    career_months = highest(size, career.row, selection.of("claimed", career))
    stated = np.minimum(np.maximum(claimed, career_months) / np.float32(needed), 1)
    stated *= constants.stated_time * sources.best_job(believed * ~sources.is_dated)
    climb = np.maximum(time.climb(constants.old_work), stated)
    floor = constants.undated_role * sources.best_job(believed)
    credit = MET * (floor + (1 - constants.undated_role) * climb)
    credit += EXCEEDING * surplus(time.weighted - needed) * time.current

    is_role = (titles >= WHOLE) & sources.is_job
    in_role = Time(sources.calendar, selection.titles.where(is_role & sources.is_dated), needed)
    undated = sources.best_job(is_role & ~sources.is_dated)
    met = (in_role.months >= needed) | (undated & (not requirement.years))
    is_vague = selection.of("flags", jobs) & VAGUE > 0
    may_be = is_role | (is_vague & (trade >= _LIKELY))
    likely = Time(sources.calendar, selection.titles.where(may_be & sources.is_dated), needed)
    has_dates = sources.best_job(sources.is_dated)
    says_so = highest(size, outside.row, outside.share) >= np.where(has_dates, WHOLE, _RELATED)
    unclear = undated | (likely.months >= needed) | (claimed >= needed) | (says_so & ~has_dates)

    is_related = np.maximum(titles, trade) >= _RELATED
    related = Time(sources.calendar, jobs.where(is_related & sources.is_dated), needed)
    found = sources.best_job(is_related & sources.is_job) | says_so
    hits = Hits.join([jobs.worth(titles).where(sources.is_job), outside])
    worth = np.concatenate(
        [(shares + is_related + is_role)[sources.is_job], outside.share * constants.undated_role]
    )
    return Finding(
        credit.astype(np.float32),
        statuses(found, unclear, met),
        hits,
        worth,
        related,
        claimed,
        in_role,
        time,
    )
