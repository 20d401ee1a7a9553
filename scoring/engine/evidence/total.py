"""From credits to points: every requirement's part of 100, and up to 2 for extra skills."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from offers.spec import Requirement, TechnologyRequirement, as_technology
from offers.weights import GROUPS, SECTIONS, normalised
from scoring.engine.evidence import beginners, education, languages, roles, technologies
from scoring.engine.evidence.accepted_terms import Wanted, wanted
from scoring.engine.evidence.career import career_of
from scoring.engine.evidence.credit import Finding
from scoring.engine.evidence.extras import MOST_EXTRA, extra_skills
from scoring.engine.evidence.time import Calendar
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query, section_of
from scoring.engine.results import Scores
from vocabulary.lexicon.terms import Kind

_NICE_TO_HAVE = 0.3
_MUST_WITH_YEARS, _NICE_WITH_YEARS = 2.4, 1.6
# Everybody in the trade uses these, and many CVs do not trouble to say so.
_EVERYDAY_FAMILIES = {"version control", "Git hosting", "editor"}
_EVERYDAY = 0.5
_HALF_OF_EXTRA = 4  # so many extra skills earn half of MOST_EXTRA
_KINDS: dict[str, Kind] = {
    "experience": "role",
    "education": "area",
    "languages": "language",
    "technologies": "technology",
}


class Assessment(Struct):
    scores: Scores
    wanted: list[Wanted]
    findings: list[Finding]


def wanted_by(requirement: Requirement, query: Query) -> Wanted:
    return wanted(_KINDS[section_of(requirement)], requirement.name, query.lexicon)


def score(selection: Selection, query: Query) -> Scores:
    return assess(selection, query).scores


def assess(selection: Selection, query: Query) -> Assessment:
    requirements = query.offer.requirements
    findings = _find_all(selection, query)
    in_section, maxima = shares(query)
    points = np.empty((len(requirements), selection.size))
    status = np.empty(points.shape, np.int8)
    sections = np.full((len(SECTIONS), selection.size), np.nan)
    sections[[SECTIONS.index(section_of(one)) for one in requirements]] = 0
    total = np.zeros(selection.size)
    for n, (requirement, finding) in enumerate(zip(requirements, findings, strict=True)):
        credit = np.minimum(finding.credit, 1).astype(np.float64)
        total += np.multiply(credit, maxima[n], out=points[n])
        sections[SECTIONS.index(section_of(requirement))] += credit * (100 * in_section[n])
        status[n] = finding.status
    extra = np.zeros(selection.size)
    if maxima[len(maxima) - len(query.offer.technologies) :].any():
        count = extra_skills(query.offer, query.lexicon).count(selection)
        extra = np.clip(100 - total, 0, MOST_EXTRA * count / (count + _HALF_OF_EXTRA))
    scores = Scores(
        ids=selection.column("cv.id"),
        total=np.minimum(total + extra, 100),
        sections=np.minimum(sections, 100).T,
        points=points.T,
        maxima=maxima,
        status=status.T,
        extra=extra,
        tiebreak=selection.column("cv.fingerprint"),
    )
    return Assessment(scores, [wanted_by(one, query) for one in requirements], findings)


def _find_all(selection: Selection, query: Query) -> list[Finding]:
    offer, calendar = query.offer, Calendar(selection, query.on)
    for_beginners = beginners.is_for_beginners(offer)
    seniority = beginners.SENIORITY if for_beginners else 1.0
    tools = [
        *offer.technologies,
        *map(as_technology, offer.skills),
        *map(as_technology, offer.licences),
    ]
    stack = [(t, technologies.find_use(selection, wanted_by(t, query))) for t in tools]
    findings = [
        roles.assess(calendar, one, wanted_by(one, query), stack, seniority) for one in offer.roles
    ]
    studies = [education.assess(selection, e, wanted_by(e, query)) for e in offer.education]
    career = career_of(selection.size, findings, studies if for_beginners else [])
    if for_beginners:
        for role, finding in zip(offer.roles, findings, strict=True):
            beginners.credit_level(calendar, finding)
            for degree in () if role.years else studies:
                beginners.credit_studies(finding, degree)
    findings += studies
    findings += [languages.assess(selection, x, wanted_by(x, query)) for x in offer.languages]
    for one, use in stack:
        similar = wanted_by(one, query).similar.find(selection)
        findings.append(technologies.assess(calendar, one, use, similar, career, seniority))
    return findings


def _importance(requirement: Requirement, query: Query) -> float:
    if getattr(requirement, "years", None):
        return _MUST_WITH_YEARS if requirement.required else _NICE_TO_HAVE * _NICE_WITH_YEARS
    importance = 1 if requirement.required else _NICE_TO_HAVE
    if isinstance(requirement, TechnologyRequirement):
        names = wanted_by(requirement, query).names
        terms = [query.lexicon.lookup("technology", name) for name in names]
        if terms and all(term and term.family in _EVERYDAY_FAMILIES for term in terms):
            return importance * _EVERYDAY
    return importance


def shares(query: Query) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each requirement's part of its section, from 0 to 1, and of the total, in points."""
    requirements, weights = query.offer.requirements, query.weights
    groups = dict(zip(GROUPS, normalised(weights.groups), strict=True))
    in_section, maxima = np.zeros(len(requirements)), np.zeros(len(requirements))
    for section, weight in zip(SECTIONS, normalised(weights.sections), strict=True):
        own = [n for n, one in enumerate(requirements) if section_of(one) == section]
        for n in own:
            one = requirements[n]
            in_section[n] = _importance(one, query)
            in_section[n] *= groups[one.group] if isinstance(one, TechnologyRequirement) else 1
        if in_section[own].any():
            in_section[own] /= in_section[own].sum()
            # A section of nice-to-haves alone must not weigh as much as one of must-haves.
            strength = sum(1 if requirements[n].required else _NICE_TO_HAVE for n in own)
            is_optional = not any(requirements[n].required for n in own)
            maxima[own] = in_section[own] * weight * (min(strength, 0.6) if is_optional else 1)
    return in_section, maxima * (100 / maxima.sum() if maxima.any() else 0)
