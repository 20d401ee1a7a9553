"""From credits to points: every requirement's part of 100, and that of the work itself."""

import numpy as np
from msgspec import Struct

from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    Requirement,
    RoleRequirement,
    as_technology,
)
from offers.weights import SECTIONS
from scoring.engine.evidence import education, fit, languages, licences, roles, skills
from scoring.engine.evidence.accepted_terms import wanted_by
from scoring.engine.evidence.core import core_trades
from scoring.engine.evidence.credit import Column, Finding
from scoring.engine.evidence.importance import maxima_of
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.work import Work
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query, section_of
from scoring.engine.results import Scores


class Assessment(Struct):
    scores: Scores
    findings: list[Finding]
    sources: Sources
    work: Work
    fit: fit.Fit
    belief: Column  # how far the jobs bear out a skill that the CV only lists or states
    same_work: Column  # what the focus and the duties keep, given the level


def score(selection: Selection, query: Query) -> Scores:
    return assess(selection, query).scores


def assess(selection: Selection, query: Query) -> Assessment:
    requirements, maxima = query.offer.requirements, maxima_of(query)
    sources = Sources(selection, query)
    work = Work(sources)
    fitting = fit.assess(sources, work)
    belief = np.ones(selection.size, np.float32)
    if core_trades(query.offer, query.lexicon):
        belief[:] = fit.kept_by_focus(fitting.focus, query.constants.without_core, query.constants)
    findings = [_find(sources, work, belief, one) for one in requirements]

    points = np.empty((len(requirements), selection.size))
    status = np.empty(points.shape, np.int8)
    sections = np.full((len(SECTIONS), selection.size), np.nan)
    sections[[SECTIONS.index(section_of(one)) for one in requirements]] = 0
    total = np.zeros(selection.size)
    for n, one in enumerate(requirements):
        credit = np.minimum(findings[n].credit, 1).astype(np.float64)
        total += np.multiply(credit, maxima.requirements[n], out=points[n])
        sections[SECTIONS.index(section_of(one))] += credit * 100 * maxima.in_section[n]
        status[n] = findings[n].status
    # The same work at another level is other work, the more so the more the level weighs.
    same_work = fitting.level.credit ** (query.constants.level_in_work * maxima.fit[2] / 100)
    credits = fitting.focus * same_work, fitting.duties * same_work, fitting.level.credit
    fit_points = np.clip(credits, 0, 1) * maxima.fit[:, None]
    # The right level is worth as much as the rest of the match: nothing, in another line of work.
    rest = 100 - maxima.fit[2]
    fit_points[2] *= (total + fit_points[:2].sum(axis=0)) / rest if rest > 1e-6 else fitting.focus
    scores = Scores(
        ids=selection.column("cv.id"),
        total=np.minimum(total + fit_points.sum(axis=0), 100),
        sections=np.minimum(sections, 100).T,
        points=points.T,
        maxima=maxima.requirements,
        status=status.T,
        tiebreak=selection.column("cv.fingerprint"),
        fit=fit_points.T,
        fit_maxima=maxima.fit,
        copies_advert=np.bincount(selection.sentence_rows(sources.copied), minlength=selection.size)
        > 0,
    )
    return Assessment(scores, findings, sources, work, fitting, belief, same_work)


def _find(sources: Sources, work: Work, belief: Column, requirement: Requirement) -> Finding:
    wanted = wanted_by(requirement, sources.query.lexicon)
    if isinstance(requirement, RoleRequirement):
        return roles.assess(sources, work, requirement, wanted)
    if isinstance(requirement, EducationRequirement):
        return education.assess(sources, requirement, wanted)
    if isinstance(requirement, LanguageRequirement):
        return languages.assess(sources.selection, requirement, wanted)
    if wanted.kind == "licence":
        return licences.assess(sources, wanted)
    return skills.assess(sources, as_technology(requirement), wanted, belief)
