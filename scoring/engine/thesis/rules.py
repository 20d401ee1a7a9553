"""Chapter 6 of the thesis, on whole columns. docs/scoring.md has the table of points."""

from collections.abc import Iterable
from datetime import date

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.entries import day_number
from candidates.features.layout import LEVEL_STEP, NO_GROUP, PRESENT, EntryKind
from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    Requirement,
    RoleRequirement,
    TechnologyRequirement,
    as_technology,
)
from offers.weights import GROUPS, SECTIONS, normalised
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query, section_of
from scoring.engine.results import Scores, Status
from vocabulary.text.word_hashes import spellings

Column = NDArray[np.float64]

_TOP_LEVEL = 5
_TOP_TENURE = 25
_MISSING_ROLE = -10
# By DegreeLevel. The thesis has no level below Bachelor; those continue its scale downwards.
_DEGREE_POINTS = np.array([0, 1, 2, 3, 4, 6, 10])


class Finding(Struct):
    """One requirement: a value for each row, and the entries that counted."""

    points: Column
    maximum: float
    status: NDArray[np.int8]
    entries: NDArray[np.intp]
    rows: NDArray[np.intp]
    years: Column  # of each entry


def f(years: Column | float) -> Column:
    """The thesis's own name for what years are worth: each adds less than the one before."""
    return _TOP_TENURE * (1 - 1 / (np.asarray(years, float) + 1))


def _step(level: Column, asked: float) -> Column:
    return level - asked + (level >= asked)


def _tenure(years: Column, asked: float | None) -> Column:
    if asked is None:
        return f(years)
    gap = np.abs(years - asked)
    return np.where(years >= asked, f(gap + 1), -f(gap))


def _years(selection: Selection, entries: NDArray[np.intp], on: date) -> Column:
    start, end = (selection.shard[f"entries.{edge}"][entries] for edge in ("start", "end"))
    end = np.where(end == PRESENT, day_number(on.year, on.month, on.day, ends=True), end)
    months = (end // 10000 - start // 10000) * 12 + end // 100 % 100 - start // 100 % 100
    months -= end % 100 < start % 100
    return np.where((start > 0) & (end > 0), np.maximum(months, 0), 0) / 12


def _holding(
    selection: Selection, kind: EntryKind, keywords: Iterable[str]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    phrases = {tuple(spellings(keyword)) for keyword in keywords} or {()}
    # A phrase that starts with another keyword finds nothing new.
    found = [
        selection.entries(phrase)
        for phrase in phrases
        if not any(phrase[:size] in phrases for size in range(1, len(phrase)))
    ]
    entries, rows = (np.concatenate(column) for column in zip(*found, strict=True))
    entries, first = np.unique(entries, return_index=True)
    is_kind = selection.shard["entries.kind"][entries] == kind
    return entries[is_kind], rows[first][is_kind]


def _best(rows: NDArray[np.intp], *merits: NDArray) -> NDArray[np.intp]:
    """For each row, the one of its entries that is highest by the first merit, then the next."""
    ranked = np.lexsort((*reversed(merits), rows))
    return ranked[np.diff(rows[ranked], append=-1) != 0]


def _finding(
    selection: Selection,
    found: tuple[NDArray[np.intp], NDArray[np.intp], Column],
    earned: Column,
    is_met: NDArray[np.bool_],
    missing: float,
    maximum: float,
) -> Finding:
    entries, rows, years = found
    status = np.zeros(selection.size, np.int8)
    status[rows] = Status.PARTLY_MET
    status[rows[is_met]] = Status.MET
    points = np.where(status, np.bincount(rows, earned, selection.size), missing)
    return Finding(points, maximum, status, entries, rows, years)


def _role(selection: Selection, role: RoleRequirement, query: Query) -> Finding:
    entries, rows = _holding(selection, EntryKind.JOB, query.lexicon.keywords("role", role.name))
    years = _years(selection, entries, query.on)
    missing = _MISSING_ROLE if role.years is None else -float(f(role.years))
    earned, is_met = _tenure(years, role.years), years >= (role.years or 0)
    return _finding(selection, (entries, rows, years), earned, is_met, missing, _TOP_TENURE)


def _education(selection: Selection, degree: EducationRequirement, query: Query) -> Finding:
    shard = selection.shard
    if degree.name:
        keywords = query.lexicon.keywords("area", degree.name)
        entries, rows = _holding(selection, EntryKind.EDUCATION, keywords)
    else:
        entries = np.flatnonzero(shard["entries.kind"] == EntryKind.EDUCATION)
        chosen, rows = selection.locate(shard["index.entry_row"][entries])
        entries = entries if chosen is None else entries[chosen]
    level = _DEGREE_POINTS[shard["entries.level"][entries] // LEVEL_STEP].astype(float)
    unfinished = shard["entries.unfinished"][entries].astype(float)
    best = _best(rows, level, -unfinished)
    asked = float(_DEGREE_POINTS[degree.level])
    earned = _step(level[best], asked) - unfinished[best]
    found = entries[best], rows[best], np.zeros(len(best))
    return _finding(selection, found, earned, earned > 0, -(asked + 1), 10 - asked + 1)


def _optional(level: Column | float, asked: float) -> Column:
    return 0.5 + (np.asarray(level) - asked) / 10


def _language(selection: Selection, language: LanguageRequirement, query: Query) -> Finding:
    term = query.lexicon.lookup("language", language.name)
    entries, rows = _holding(selection, EntryKind.LANGUAGE, [term.name if term else language.name])
    level = selection.shard["entries.level"][entries] / LEVEL_STEP
    best = _best(rows, level)
    level, asked = level[best], float(language.level)
    found = entries[best], rows[best], np.zeros(len(best))
    if language.required:
        earned, missing, maximum = _step(level, asked), -asked, _TOP_LEVEL - asked + 1
    else:
        earned, missing, maximum = _optional(level, asked), 0, float(_optional(_TOP_LEVEL, asked))
    return _finding(selection, found, earned, level >= asked, missing, maximum)


def _technology(selection: Selection, wanted: TechnologyRequirement, query: Query) -> Finding:
    shard = selection.shard
    entries, rows = _holding(selection, EntryKind.TECHNOLOGY, [wanted.name])
    # Only a Syone CV has subsections: a skill that is in none is looked at for each.
    group = shard["entries.group"][entries]
    in_group = (group == GROUPS.index(wanted.group)) | (group == NO_GROUP)
    entries, rows = entries[in_group], rows[in_group]
    level, asked = shard["entries.level"][entries] / LEVEL_STEP, float(wanted.level)
    years = _years(selection, entries, query.on)
    if wanted.required:
        earned = _step(level, asked) + _tenure(years, wanted.years)
        missing = -asked - float(f(wanted.years or 0))
        maximum = _TOP_TENURE + _TOP_LEVEL - asked + 1
    else:
        if wanted.years is None:
            bonus = 0.5 * f(years)
        else:
            bonus = np.where(years >= wanted.years, f(np.abs(years - wanted.years) + 0.5), 0)
        earned, missing = _optional(level, asked) + bonus, 0
        maximum = _TOP_TENURE + float(_optional(_TOP_LEVEL, asked))
    # The row "Spark" answers for Spark before the row "Spark Streaming" does.
    is_whole = shard["entries.words"][entries] == len(spellings(wanted.name)) + 1
    best = _best(rows, is_whole, earned)
    is_met = (level >= asked) & (years >= (wanted.years or 0))
    found = entries[best], rows[best], years[best]
    return _finding(selection, found, earned[best], is_met[best], missing, maximum)


def _find(selection: Selection, requirement: Requirement, query: Query) -> Finding:
    if isinstance(requirement, RoleRequirement):
        return _role(selection, requirement, query)
    if isinstance(requirement, EducationRequirement):
        return _education(selection, requirement, query)
    if isinstance(requirement, LanguageRequirement):
        return _language(selection, requirement, query)
    return _technology(selection, as_technology(requirement), query)


def assess(selection: Selection, query: Query) -> tuple[Scores, list[Finding]]:
    requirements = query.offer.requirements
    findings = [_find(selection, requirement, query) for requirement in requirements]
    groups = dict(zip(GROUPS, normalised(query.weights.groups), strict=True))
    scale = np.array([groups.get(getattr(one, "group", None), 1.0) for one in requirements])  # type: ignore[arg-type]
    maxima = scale * [finding.maximum for finding in findings]
    points = np.zeros((len(requirements), selection.size))
    status = np.zeros(points.shape, np.int8)
    sections = np.full((len(SECTIONS), selection.size), np.nan)
    for index, weight in enumerate(normalised(query.weights.sections)):
        own = [n for n, one in enumerate(requirements) if section_of(one) == SECTIONS[index]]
        most = maxima[own].sum()
        percent = 100 / most if most else 0.0
        for n in own:
            points[n], status[n] = findings[n].points * scale[n] * percent, findings[n].status
        if own:
            sections[index] = sum(points[n] for n in own)
        points[own] *= weight
        maxima[own] *= percent * weight
    nothing = np.zeros(selection.size)
    unfloored = sum(points, nothing)
    ids, total = selection.column("cv.id"), np.maximum(unfloored, 0)
    # Those who tie at the floor are ordered by how far below it they are.
    shortfall = np.minimum((total - unfloored) * 1000, 2**30).astype(np.int64)
    tiebreak = shortfall << 32 | selection.column("cv.fingerprint")
    return Scores(ids, total, sections.T, points.T, maxima, status.T, tiebreak), findings


def score(selection: Selection, query: Query) -> Scores:
    return assess(selection, query)[0]
