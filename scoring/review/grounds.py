"""What the ranking said of an application when it was decided on.

Explaining takes a millisecond for each CV and language. So a decision on very many keeps each one's
figures at once, and a worker adds the words moments later, if the CV still gives that very score.
"""

import datetime
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import Any

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation
from msgspec import structs

from candidates.intake.enqueue import wake
from candidates.models import Application, PoolClock
from localisation.choosing import LANGUAGES, active_language
from offers.models import Offer
from offers.spec import OfferSpec
from offers.weights import Weights
from scoring.engine.methods import Query, explain_all
from scoring.engine.results import Explanation, Status
from scoring.engine.text.methods import is_text_method
from scoring.models import Decision
from scoring.ranking.clearances import mark_verified
from scoring.ranking.rankings import query_for
from scoring.ranking.score_summary import requirement_label, requirement_results
from scoring.ranking.table import Table

EXPLAINED_AT_ONCE = 100
EXPLAINED_TOGETHER = 250  # by the worker, between two writes


def current_grounds(offer: Offer, ids: Collection[int]) -> Callable[[int], dict[str, Any]]:
    """For each of these applications, the fields of a decision."""
    revision = PoolClock.read().revision  # before ranking, so that no later change is missed
    table = Table(offer)
    positions = table.positions_of(ids)
    found: dict[int, dict[str, Any]] = {
        pk: {"score": score, "rank": position + 1, "out_of": len(table)}
        for position, pk, score in zip(
            positions.tolist(),
            table.application_ids[positions].tolist(),
            table.totals[positions].tolist(),
            strict=True,
        )
    }
    if len(found) <= EXPLAINED_AT_ONCE:
        for pk, words in _in_words(_with_cvs(found), table.query).items():
            found[pk] |= words
    else:
        points = table.ranking.scores.points[table.score_rows[positions]].round(2).tolist()
        statuses = table.statuses[positions].tolist()
        for fields, *figures in zip(found.values(), statuses, points, strict=True):
            fields.update(figures=figures, explain_revision=revision)
    ranked_with = _settings(offer, table.query)
    return lambda pk: {"settings": ranked_with, **found.get(pk, {})}


def explain_soon(decisions: Iterable[Decision]) -> None:
    if any(decision.explain_revision is not None for decision in decisions):
        transaction.on_commit(lambda: wake("scoring.tasks.explain_decisions"))


def explain_some(decisions: QuerySet[Decision]) -> int:
    """Add the words to some of these that await them, and say how many were dealt with."""
    awaiting = decisions.filter(explain_revision__isnull=False).order_by("explain_revision", "pk")
    batches = defaultdict(list)
    for decision in awaiting[:EXPLAINED_TOGETHER]:
        batches[decision.batch].append(decision)
    for batch in batches.values():
        _explain_batch(batch)
    return sum(map(len, batches.values()))


def kept_explanation(decision: Decision) -> Explanation:
    """In the reader's language. Release 0.1.0 kept English alone."""
    explanation = msgspec.convert(decision.explanation, Explanation)
    translated = (decision.translations or {}).get(active_language(), [])
    for line, words in zip(explanation.lines, translated, strict=False):
        line.name, line.asked, line.sentence = words
    return explanation


def kept_figures(decision: Decision) -> list[tuple[str, Status, float]]:
    """Each requirement's name, status and points, for a decision that has no explanation."""
    spec = msgspec.convert({"title": "", **decision.settings["requirements"]}, OfferSpec)
    statuses, points = _figures(decision)
    names = map(requirement_label, spec.requirements)
    return list(zip(names, statuses, points, strict=True))


def _explain_batch(decisions: list[Decision]) -> None:
    applications = _with_cvs([decision.application_id for decision in decisions])
    first = decisions[0]
    unchanged = [
        one
        for one in applications
        if one.candidate.profile.revision <= (first.explain_revision or 0)
    ]
    worded = {}
    if unchanged:
        offer = Offer.objects.select_related("profile").get(pk=unchanged[0].offer_id)
        day = datetime.date.fromisoformat(first.settings["date"])
        weights = msgspec.convert(first.settings["weights"], Weights)
        worded = _in_words(unchanged, structs.replace(query_for(offer, weights), on=day))
    with transaction.atomic():
        for decision in decisions:
            words = worded.get(decision.application_id)
            if not (
                words and _agrees(msgspec.convert(words["explanation"], Explanation), decision)
            ):
                words = {}
            Decision.objects.filter(pk=decision.pk).update(explain_revision=None, **words)


def _agrees(explanation: Explanation, decision: Decision) -> bool:
    """The offer or the lists may have been edited since."""
    points = [result.points for result in requirement_results(explanation)]
    _, kept = _figures(decision)
    is_by_text = is_text_method(decision.settings["method"])
    return (
        len(points) == len(kept)
        and all(
            math.isclose(now, then, abs_tol=0.01) for now, then in zip(points, kept, strict=True)
        )
        and (is_by_text or math.isclose(explanation.total, decision.score or 0, abs_tol=0.01))
    )


def _figures(decision: Decision) -> tuple[list[Status], list[float]]:
    return msgspec.convert(decision.figures, tuple[list[Status], list[float]])


def _with_cvs(ids: Iterable[int]) -> list[Application]:
    applications = Application.objects.filter(pk__in=list(ids), candidate__profile__isnull=False)
    return list(applications.select_related("candidate__profile"))


def _in_words(applications: list[Application], query: Query) -> dict[int, dict[str, Any]]:
    """The fields of a decision that hold its explanation, which cannot be worded again later."""
    with translation.override(settings.LANGUAGE_CODE):
        fields = {
            pk: {"explanation": msgspec.to_builtins(explanation), "translations": {}}
            for pk, explanation in _explained(applications, query).items()
        }
    for language in LANGUAGES.keys() - {"en"}:
        with translation.override(language):
            for pk, explanation in _explained(applications, query).items():
                lines = [(line.name, line.asked, line.sentence) for line in explanation.lines]
                fields[pk]["translations"][language] = lines
    return fields


def _explained(applications: list[Application], query: Query) -> dict[int, Explanation]:
    profiles = [application.candidate.profile for application in applications]
    features = [bytes(profile.features) for profile in profiles]
    explanations = explain_all([profile.cv for profile in profiles], query, features)
    explained = dict(zip((one.pk for one in applications), explanations, strict=True))
    mark_verified(explained, query)
    return explained


def _settings(offer: Offer, query: Query) -> Any:
    return msgspec.to_builtins(
        {
            "method": offer.method,
            "weights": query.weights,
            "requirements": offer.requirements,
            "lists": query.lexicon.digest,
            "date": query.on,
        }
    )
