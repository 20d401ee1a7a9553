"""The published rules give the points, but the default method says who meets a knock-out.

Those rules read only tables and titles, and know neither "unclear" nor "expired".
"""

from collections.abc import Sequence

from msgspec import structs

from candidates.features.layout import Features
from candidates.parsing.document import CV
from localisation.sentences import gettext
from scoring.engine.evidence import explanation as evidence_explanation
from scoring.engine.evidence import total as evidence
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query
from scoring.engine.results import Explanation, Scores
from scoring.engine.thesis import explanation, rules
from scoring.engine.wording import section_status


def score(selection: Selection, query: Query) -> Scores:
    scores = rules.score(selection, query)
    if columns := _columns(query):
        judged = evidence.score(selection, structs.replace(query, method="evidence"))
        scores.status[:, columns] = judged.status[:, columns]
    return scores


def explain(
    selection: Selection, query: Query, cvs: Sequence[CV], features: Sequence[Features]
) -> list[Explanation]:
    explanations = explanation.explain(selection, query, cvs, features)
    if columns := _columns(query):
        default = structs.replace(query, method="evidence")
        judged = evidence_explanation.explain(selection, default, cvs, features)
        for own, other in zip(explanations, judged, strict=True):
            for column in columns:
                result, verdict = own.lines[column], other.lines[column]
                result.status, result.quotes = verdict.status, verdict.quotes
                both = {"verdict": verdict.sentence, "points": result.sentence}
                result.sentence = gettext("As a knock-out: %(verdict)s Points: %(points)s") % both
            for section in own.sections:
                section.status = section_status(section.requirements)
    return explanations


def _columns(query: Query) -> list[int]:
    return [at for at, one in enumerate(query.offer.requirements) if one.knockout]
