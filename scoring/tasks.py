from celery import shared_task

from audit.models import Policy
from offers.models import Offer
from scoring import history, index


@shared_task
def rerank_open_offers() -> None:
    if not Policy.read().reranking_paused:
        history.rerank(Offer.objects.open())


@shared_task
def refresh_snapshot() -> None:
    index.refresh_snapshot()
