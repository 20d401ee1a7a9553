"""The worker's side of a run: fill the cache, compare, and store the scores."""

import time
from datetime import timedelta
from typing import Any, NamedTuple

import msgspec
import numpy as np
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from candidates.models import Profile
from localisation.sentences import storable
from offers.models import Offer
from scoring.engine.text import comparing, encoding, feedback
from scoring.engine.text.methods import ENCODING_VERSION, MethodUnavailable, parse_method
from scoring.models.vectors import TextRun, TextScore
from scoring.similarity import cache, selected
from scoring.similarity.ranking import question_of
from scoring.similarity.report import STEMS, STUDY, stems_by_candidate, study_offer
from scoring.similarity.runs import Applicants
from vocabulary.store import current_lexicon

SLICE_SECONDS = 15  # then the run goes to the back of the queue, so that uploads get their turn
LEASE = timedelta(minutes=5)


class Computed(NamedTuple):
    scores: dict[int, float]
    applicants: str = ""  # their digest, once all of them are scored
    findings: dict[str, Any] = {}
    problem: str = ""


def waiting_runs() -> QuerySet[TextRun]:
    free = Q(lease_until=None) | Q(lease_until__lt=timezone.now())
    return TextRun.objects.filter(free, wanted=True)


def advance(run_id: int) -> bool:
    """Work on a run for a while. Says whether it needs another turn."""
    claimed = waiting_runs().filter(pk=run_id).update(lease_until=timezone.now() + LEASE)
    run = TextRun.objects.select_related("offer").filter(pk=run_id).first()
    if not claimed or run is None:
        return False
    deadline, question = time.monotonic() + SLICE_SECONDS, selected.QUESTION
    try:
        if run.method == selected.LIKENESS:
            computed = _likeness(run.offer, deadline)
        elif run.method == STUDY:
            digest = Applicants(run.offer).digest(with_choices=True)
            computed = Computed({}, digest, msgspec.to_builtins(study_offer(run.offer)))
        else:
            question = question_of(run.offer)
            computed = _similarity(run.offer, run.method, deadline)
    except MethodUnavailable as error:
        computed = Computed({}, problem=str(error))
    except Exception:
        problem = storable("Comparing the texts failed. The worker's log has the cause.")
        _store(run, question, Computed({}, problem=problem))
        raise
    return _store(run, question, computed)


def _profiles(offer: Offer) -> QuerySet[Profile]:
    return Profile.objects.filter(pk__in=offer.applications.values("candidate"))


def _similarity(offer: Offer, name: str, deadline: float) -> Computed:
    method = parse_method(name)
    applicants, profiles = Applicants(offer), _profiles(offer)
    query = encoding.encode_offer(method, offer.spec)
    encoder = cache.Encoder(
        encoding.cache_name(method),
        ENCODING_VERSION,
        lambda cvs: [[part.tobytes() for part in cv] for cv in encoding.encode_cvs(method, cvs)],
    )
    complete = cache.fill(encoder, profiles, deadline)
    ready = cache.read(encoder, profiles)
    cvs = [[np.frombuffer(part, query.dtype) for part in cv] for cv in ready.values()]
    scores = dict(zip(ready, comparing.compare(method, query, cvs).tolist(), strict=True))
    return Computed(scores, applicants.digest() if complete else "")


def _likeness(offer: Offer, deadline: float) -> Computed:
    applicants, profiles, lexicon = Applicants(offer), _profiles(offer), current_lexicon()
    digest = applicants.digest(with_choices=True)
    if applicants.selected.sum() < feedback.FEWEST_SELECTED:
        return Computed({}, digest)
    terms_encoder = cache.Encoder(
        "terms",
        f"{ENCODING_VERSION}:{lexicon.alias_digest}",
        lambda cvs: [feedback.terms_of(cv, lexicon) for cv in cvs],
    )
    if not all(cache.fill(encoder, profiles, deadline) for encoder in (STEMS, terms_encoder)):
        return Computed({})
    stems, terms = stems_by_candidate(profiles), cache.read(terms_encoder, profiles)
    ids, chosen = applicants.ids.tolist(), applicants.selected
    if not all(pk in stems and pk in terms for pk in ids):
        return Computed({})  # someone left meanwhile
    cvs = [feedback.Traits(stems[pk], terms[pk]) for pk in ids]
    decided = np.flatnonzero(chosen | applicants.rejected)
    distinguishing = feedback.distinguishing_terms(
        [terms[pk] for pk in applicants.ids[chosen]], [terms[pk] for pk in applicants.ids[~chosen]]
    )
    findings = {
        "selected": int(chosen.sum()),
        "rejected": int(applicants.rejected.sum()),
        "others": int((~chosen).sum()),
        "p": feedback.pattern_p([cvs[row] for row in decided], chosen[decided].tolist()),
        "terms": msgspec.to_builtins(distinguishing),
    }
    percents = feedback.like_the_chosen(cvs, np.flatnonzero(chosen).tolist())
    return Computed(dict(zip(ids, percents.tolist(), strict=True)), digest, findings)


@transaction.atomic
def _store(run: TextRun, question: str, computed: Computed) -> bool:
    present = cache.still_there(_profiles(run.offer))
    someone_left = not present.issuperset(computed.scores)
    unfinished = someone_left or not (computed.applicants or computed.problem)
    exists = TextRun.objects.filter(pk=run.pk).update(
        wanted=unfinished,
        lease_until=None,
        finished_at=timezone.now(),
        question=question,
        applicants="" if unfinished else computed.applicants,
        problem=computed.problem,
        findings={} if someone_left else computed.findings,
    )
    if not exists:
        return False
    run.scores.all().delete()
    TextScore.objects.bulk_create(
        TextScore(run_id=run.pk, profile_id=pk, percent=percent)
        for pk, percent in computed.scores.items()
        if pk in present
    )
    return unfinished
