from celery import shared_task

from audit.models import Policy
from candidates.intake.processing import own_sandbox
from offers.models import Offer
from scoring.models import Decision
from scoring.ranking import live_index, stored_rankings
from scoring.review import grounds, original


@shared_task
def rerank_open_offers() -> None:
    if not Policy.read().reranking_paused:
        stored_rankings.rerank(Offer.objects.open())


@shared_task
def refresh_snapshot() -> None:
    live_index.refresh_snapshot()


@shared_task
def recognise_scan(file_id: int) -> None:
    original.recognise(file_id, own_sandbox())


@shared_task
def explain_decisions() -> None:
    """A few at a time, so that uploads need not wait."""
    if grounds.explain_some(Decision.objects.all()):
        explain_decisions.delay()
