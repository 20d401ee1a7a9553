from celery import shared_task

from audit.models import Policy
from offers.models import Offer
from scoring.ranking import live_index, stored_rankings


@shared_task
def rerank_open_offers() -> None:
    if not Policy.read().reranking_paused:
        stored_rankings.rerank(Offer.objects.open())


@shared_task
def refresh_snapshot() -> None:
    live_index.refresh_snapshot()
