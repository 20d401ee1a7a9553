"""What the published rules found, in words."""

from collections.abc import Sequence

from candidates.features.layout import LEVEL_STEP, Features
from candidates.parsing.document import CV
from localisation.sentences import gettext, gettext_noop, joined_by_semicolons, number
from offers.spec import EducationRequirement, LanguageRequirement, Requirement, RoleRequirement
from scoring.engine import wording
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query, section_of
from scoring.engine.results import Explanation, RequirementResult, Status
from scoring.engine.thesis.rules import Finding, assess
from vocabulary.text.spans import Span

_NOT_FOUND = {
    "experience": gettext_noop("No job title holds a keyword of this role"),
    "education": gettext_noop("No qualification holds a keyword of this area"),
    "languages": gettext_noop("Not in the table of languages"),
    "technologies": gettext_noop("Not in its part of the table of technologies"),
}


def explain(
    selection: Selection, query: Query, cvs: Sequence[CV], features: Sequence[Features]
) -> list[Explanation]:
    scores, findings = assess(selection, query)
    explanations = []
    for row, cv in enumerate(cvs):
        results = []
        for n, (one, finding) in enumerate(zip(query.offer.requirements, findings, strict=True)):
            found, spans, jobs = _describe(selection, one, finding, row, cv)
            sentence = gettext("%(found)s: %(points)s of %(maximum)s by the published rules.") % {
                "found": found,
                "points": number(finding.points[row], ".2f"),
                "maximum": number(finding.maximum, "g"),
            }
            results.append(
                RequirementResult(
                    section=section_of(one),
                    name=wording.name_of(one),
                    asked=wording.asked(one),
                    required=one.required,
                    status=Status(scores.status[row, n]),
                    points=float(scores.points[row, n]),
                    maximum=float(scores.maxima[n]),
                    sentence=sentence,
                    quotes=[wording.quote(cv.text, span) for span in spans],
                    jobs=jobs,
                )
            )
        sections = wording.section_results(results, scores.sections[row].tolist())
        explanations.append(Explanation(float(scores.total[row]), sections))
    return explanations


def _describe(
    selection: Selection, requirement: Requirement, finding: Finding, row: int, cv: CV
) -> tuple[str, list[Span], list[int]]:
    """What was found, where it stands, and the jobs that counted."""
    own = slice(*finding.rows.searchsorted([row, row + 1]))
    entries = finding.entries[own]
    if not len(entries):
        return gettext(_NOT_FOUND[section_of(requirement)]), [], []
    numbers = selection.shard["entries.number"][entries].tolist()
    level = selection.shard["entries.level"][entries[0]] / LEVEL_STEP
    times = [
        wording.duration(y * 12) if y else gettext("no duration")
        for y in finding.years[own].tolist()
    ]
    if isinstance(requirement, RoleRequirement):
        titles = (cv.jobs[at].title for at in numbers)
        found = f"{wording.job_count(len(numbers)).capitalize()} ({joined_by_semicolons(times)})"
        return found, [title.span for title in titles if title], numbers
    if isinstance(requirement, EducationRequirement):
        degree = cv.education[numbers[0]].degree
        found = wording.degree_name(int(level))
        if selection.shard["entries.unfinished"][entries[0]]:
            found = wording.unfinished(found)
        return found, [degree.span] if degree else [], []
    top = wording.NATIVE if isinstance(requirement, LanguageRequirement) else wording.ADVANCED
    stated = gettext("No level given")
    if level:
        stated = gettext("Rated %(level)s") % {"level": wording.level_name(level, top)}
    if isinstance(requirement, LanguageRequirement):
        return stated, [cv.languages[numbers[0]].span], []
    return f"{stated}, {times[0]}", [cv.skills[numbers[0]].span], []
