"""The findings that made the scores, put into words."""

from collections.abc import Callable, Sequence

from candidates.features.layout import Features
from candidates.features.sentences import SKILL_KINDS
from candidates.parsing.document import CV
from localisation.sentences import gettext
from scoring.engine import wording
from scoring.engine.evidence import requirement_lines as lines
from scoring.engine.evidence.accepted_terms import wanted_by
from scoring.engine.evidence.core import core_of
from scoring.engine.evidence.fit_lines import FitLines
from scoring.engine.evidence.importance import is_rare
from scoring.engine.evidence.quotations import Quotable, passages_by_row
from scoring.engine.evidence.total import assess
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query, section_of
from scoring.engine.results import Explanation, RequirementResult, Status
from vocabulary.lexicon.terms import Kind

_ACCOUNTS: dict[Kind, Callable[[lines.Case], lines.Account]] = {
    "role": lines.role,
    "area": lines.education,
    "language": lines.language,
    "technology": lines.skill,
    "skill": lines.skill,
    "licence": lines.licence,
}
_STATUSES = list(Status)


def explain(
    selection: Selection, query: Query, cvs: Sequence[CV], features: Sequence[Features]
) -> list[Explanation]:
    assessment = assess(selection, query)
    scores, belief = assessment.scores, assessment.belief.tolist()
    texts = [Quotable(cv, own) for cv, own in zip(cvs, features, strict=True)]
    fit_lines = FitLines(assessment, texts)
    core = core_of(query.offer, query.lexicon)
    results: list[list[RequirementResult]] = [[] for _ in cvs]
    for n, requirement in enumerate(query.offer.requirements):
        finding, wanted = assessment.findings[n], wanted_by(requirement, query.lexicon)
        asked = gettext("held") if wanted.kind == "licence" else wording.asked(requirement)
        passages = similar = passages_by_row(selection, finding.hits, finding.worth)
        if finding.similar is not None and finding.similar_worth is not None:
            similar = passages_by_row(selection, finding.similar, finding.similar_worth)
        points, maximum = scores.points[:, n].tolist(), scores.maxima.item(n)
        statuses = [_STATUSES[one] for one in scores.status[:, n].tolist()]
        section, name = section_of(requirement), wording.name_of(requirement)
        is_obvious = asked in (gettext("held"), gettext("any experience"))
        reminder = [] if is_obvious else [gettext("asked: %(asked)s") % {"asked": asked}]
        rare = is_rare(requirement, query)
        for row, own in enumerate(results):
            status, found = statuses[row], passages[row]
            case = lines.Case(texts[row], wanted, finding, row, status, found, similar[row])
            account = _ACCOUNTS[wanted.kind](case)
            is_doubted = wanted.kind in SKILL_KINDS and belief[row] < wording.NOTABLE_DISCOUNT
            if is_doubted and found and not any(one.is_dated for one in found):
                account.clauses.append(
                    gettext("it counts for less, since the jobs are in other work")
                )
            if points[row] and wanted.kind == "role" and not account.quotes:
                account.quotes = fit_lines.core_quotes(row)[:1]
            own.append(
                RequirementResult(
                    section=section,
                    name=name,
                    asked=asked,
                    required=requirement.required,
                    status=status,
                    points=points[row],
                    maximum=maximum,
                    sentence=wording.sentence_of(account.clauses + reminder),
                    quotes=account.quotes,
                    jobs=account.jobs,
                    core=core[n],
                    rare=rare,
                )
            )
    return [
        Explanation(
            total=float(scores.total[row]),
            sections=wording.section_results(own, scores.sections[row].tolist())
            + wording.fit_section(fit_lines.of(row)),
        )
        for row, own in enumerate(results)
    ]
