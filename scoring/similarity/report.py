"""The likeness study over the installation's own offers."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
import numpy as np
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from candidates.models import Application, Profile
from candidates.models.applications import REJECTED, SELECTED
from localisation.sentences import labelled
from localisation.stored import translated
from offers.models import Offer
from scoring.engine.text import study
from scoring.engine.text.likeness import EQUAL_INFLUENCE, VARIANTS, Stems, stems_of
from scoring.engine.text.methods import ENCODING_VERSION
from scoring.similarity import cache
from scoring.similarity.decisions import decided
from scoring.similarity.runs import Applicants, read_run
from scoring.similarity.selected import QUESTION

STUDY = "likeness-study"
STEMS = cache.Encoder("stems", ENCODING_VERSION, lambda cvs: [stems_of(cv).tobytes() for cv in cvs])


class OfferStudy(Struct):
    id: int
    title: str
    selected: int
    rejected: int
    results: dict[str, study.Result] = {}  # empty when the offer is not analysable


def stems_by_candidate(profiles: QuerySet[Profile]) -> dict[int, Stems]:
    return {pk: np.frombuffer(data, np.uint32) for pk, data in cache.read(STEMS, profiles).items()}


def study_offer(offer: Offer, influence: Sequence[float] = EQUAL_INFLUENCE) -> OfferStudy:
    applications = list(decided(offer))
    chosen = sum(one.selected for one in applications)
    result = OfferStudy(offer.pk, offer.title, chosen, len(applications) - chosen)
    if study.is_analysable(result.selected, result.rejected):
        rows = study.sampled([one.selected for one in applications])
        selected = {applications[row].candidate_id: applications[row].selected for row in rows}
        profiles = Profile.objects.filter(pk__in=selected)
        cache.fill(STEMS, profiles, deadline=math.inf)
        stems = stems_by_candidate(profiles)
        choices = [selected[pk] for pk in stems]
        if study.is_analysable(choices.count(True), choices.count(False)):  # after any erasure
            result.results = study.study_offer(list(stems.values()), choices, influence)
    return result


def stored_studies() -> tuple[list[OfferStudy], list[str]]:
    """The worker's study of each analysable offer, and a note on each that is not current."""
    applications = Application.objects.filter(SELECTED | REJECTED, candidate__profile__isnull=False)
    counts = applications.values_list("offer").annotate(
        chosen=Count("pk", filter=SELECTED), passed_over=Count("pk", filter=REJECTED)
    )
    analysable = [pk for pk, *groups in counts if study.is_analysable(*groups)]
    studies, notes = [], []
    for offer in Offer.objects.filter(pk__in=analysable):
        run = read_run(offer, STUDY, QUESTION, Applicants(offer).digest(with_choices=True), [])
        if run.findings:
            studies.append(msgspec.convert({**run.findings, "title": offer.title}, OfferStudy))
        if run.notice:
            notes.append(labelled(offer.title, translated(run.problem) or _("being computed")))
    return studies, notes


def summary(offers: Iterable[OfferStudy]) -> dict[str, study.Rates]:
    """Each variant's rates, the best first. Empty when no offer is analysable."""
    results = [offer.results for offer in offers if offer.results]
    rates = {name: study.rates(one[name].outcome for one in results) for name in VARIANTS}
    return dict(sorted(rates.items(), key=lambda item: -item[1].rs)) if results else {}


def report_context() -> dict[str, Any]:
    studies, notes = stored_studies()
    return {
        "notes": notes,
        "rates": [(_(VARIANTS[name].label), rates) for name, rates in summary(studies).items()],
        "variant": _(VARIANTS[study.BEST_VARIANT].label),
        "offers": [
            (one, result, study.verdict(result.permutation_p))
            for one in studies
            if (result := one.results.get(study.BEST_VARIANT))
        ],
    }
