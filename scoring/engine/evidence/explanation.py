"""The findings that made the scores, put into words."""

from collections.abc import Callable, Sequence
from typing import Any

from candidates.features.layout import Features
from candidates.parsing.document import CV
from offers.spec import LicenceRequirement, SkillRequirement, as_technology
from scoring.engine import wording
from scoring.engine.evidence import sentences
from scoring.engine.evidence.extras import MOST_EXTRA, extra_skills
from scoring.engine.evidence.quotations import Pages, exhibits_by_row
from scoring.engine.evidence.total import assess
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query, section_of
from scoring.engine.results import Explanation, ExtraSkills, RequirementResult, Status

_ACCOUNTS: dict[str, Callable[[sentences.Case, Any], sentences.Account]] = {
    "experience": sentences.role,
    "education": sentences.education,
    "languages": sentences.language,
    "technologies": sentences.technology,
}
_STATUSES = list(Status)
_MOST_NAMED = 8


def explain(
    selection: Selection, query: Query, cvs: Sequence[CV], features: Sequence[Features]
) -> list[Explanation]:
    assessment = assess(selection, query)
    scores = assessment.scores
    pages = [Pages(cv, own) for cv, own in zip(cvs, features, strict=True)]
    results: list[list[RequirementResult]] = [[] for _ in cvs]
    for n, requirement in enumerate(query.offer.requirements):
        finding, wanted = assessment.findings[n], assessment.wanted[n]
        section, asked = section_of(requirement), wording.asked(requirement)
        exhibits = exhibits_by_row(selection, finding.hits, finding.worth)
        similar = exhibits
        if finding.similar is not None and finding.similar_worth is not None:
            similar = exhibits_by_row(selection, finding.similar, finding.similar_worth)
        points, status = scores.points[:, n].tolist(), scores.status[:, n].tolist()
        for row, own in enumerate(results):
            case = sentences.Case(pages[row], wanted, finding, row, exhibits[row], similar[row])
            if isinstance(requirement, SkillRequirement | LicenceRequirement):
                requirement = as_technology(requirement)
            account = _ACCOUNTS[section](case, requirement)
            sentence = "; ".join([*account.clauses, f"asked: {asked}."])
            own.append(
                RequirementResult(
                    section=section,
                    name=requirement.name or "Any area",
                    asked=asked,
                    required=requirement.required,
                    status=_STATUSES[status[row]],
                    points=points[row],
                    maximum=float(scores.maxima[n]),
                    sentence=sentence[0].upper() + sentence[1:],
                    quotes=account.quotes,
                    jobs=[job for job in account.jobs if job < len(cvs[row].jobs)],
                )
            )
    names = extra_skills(query.offer, query.lexicon).names
    return [
        Explanation(
            total=float(scores.total[row]),
            sections=wording.section_results(own, scores.sections[row].tolist()),
            extra=_extra(pages[row], names, float(scores.extra[row])),
        )
        for row, own in enumerate(results)
    ]


def _extra(pages: Pages, names: dict[int, str], points: float) -> ExtraSkills | None:
    if not points:
        return None
    found = {
        names[key]: (place, span)
        for place, tags in pages.tags.items()
        for key, span in tags
        if key in names
    }
    shown = sorted(found)[:_MOST_NAMED]
    more = f" and {len(found) - len(shown)} more" * (len(found) > len(shown))
    quotes = {q.span: q for q in (pages.quote_around(*found[name]) for name in shown[:3])}
    sentence = f"Not asked for, and relevant: {', '.join(shown)}{more}."
    return ExtraSkills(points, MOST_EXTRA, sentence, list(quotes.values()))
