"""Assess CVs against every requirement, and against the work itself."""

import numpy as np
from msgspec import Struct

from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    Requirement,
    RoleRequirement,
    as_technology,
)
from scoring.engine.evidence import education, fit, languages, licences, roles, skills
from scoring.engine.evidence.accepted_terms import wanted_by
from scoring.engine.evidence.core import core_trades
from scoring.engine.evidence.credit import Column, Finding
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.weighing import Credits, weigh
from scoring.engine.evidence.work import Work
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query
from scoring.engine.results import Scores


class Assessment(Struct):
    scores: Scores
    credits: Credits
    findings: list[Finding]
    sources: Sources
    work: Work
    fit: fit.Fit
    belief: Column  # how far the jobs bear out a skill that the CV only lists or states
    same_work: Column  # what the focus and the duties keep, given the level


def score(selection: Selection, query: Query) -> Scores:
    return assess(selection, query).scores


def assess(selection: Selection, query: Query) -> Assessment:
    sources = Sources(selection, query)
    work = Work(sources)
    fitting = fit.assess(sources, work)
    belief = np.ones(selection.size, np.float32)
    if core_trades(query.offer, query.lexicon):
        belief[:] = fit.kept_by_focus(fitting.focus, query.constants.without_core, query.constants)
    findings = [find(sources, work, belief, one) for one in query.offer.requirements]

    copied_rows = selection.sentence_rows(sources.copied)
    credits = Credits(
        ids=selection.column("cv.id"),
        fingerprints=selection.column("cv.fingerprint"),
        copies_advert=np.bincount(copied_rows, minlength=selection.size) > 0,
        requirements=[one.credit for one in findings],
        statuses=[one.status for one in findings],
        focus=fitting.focus,
        duties=fitting.duties,
        level=fitting.level.credit,
    )
    scores, same_work = weigh(credits, query)
    return Assessment(scores, credits, findings, sources, work, fitting, belief, same_work)


def find(sources: Sources, work: Work, belief: Column, requirement: Requirement) -> Finding:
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
