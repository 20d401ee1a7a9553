"""Send applicants to hiring managers, take that back, and record what they answer."""

import uuid
from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from audit.access import hiring_managers
from audit.log import Action, record, record_each
from candidates.models import Application, Phase, PoolClock
from localisation.sentences import storable
from offers.models import Offer
from offers.sharing import share_with
from scoring.models import Verdict, VerdictRequest
from scoring.ranking.verdicts import awaited_requests

MOST_AT_ONCE = 500
_SENT = storable("sent for a verdict")


def undecided(applications: QuerySet[Application]) -> QuerySet[Application]:
    """Those on whom a verdict can still change something."""
    return applications.filter(declined_at=None, phase__lt=Phase.HIRED, offer__closed_at=None)


def managers_to_ask(offer: Offer) -> QuerySet[User]:
    """Those who read the offer already come first, and have `shares` set."""
    shares = Exists(offer.shared_with.filter(pk=OuterRef("pk")))
    return hiring_managers().annotate(shares=shares).order_by("-shares", "username")


@transaction.atomic
def ask(
    offer: Offer, ids: Collection[int], managers: Collection[User], question: str, user: User
) -> list[VerdictRequest]:
    """Whoever is waiting in a manager's queue is not added again. The offer is shared with them."""
    PoolClock.lock()
    waiting = VerdictRequest.objects.unanswered().filter(application__in=ids)
    asked = set(waiting.values_list("application", "manager"))
    applications = undecided(offer.applications.all()).in_bulk(ids)
    shared = {"question": question, "batch": uuid.uuid4(), "author": user.get_username()}
    made = VerdictRequest.objects.bulk_create(
        VerdictRequest(application=applications[pk], manager=manager, **shared)
        for pk in dict.fromkeys(ids)
        for manager in managers
        if pk in applications and (pk, manager.pk) not in asked
    )
    if applications:
        share_with(offer, [*hiring_managers().filter(shared_offers=offer), *managers], user)
    _log(offer, made, user, _SENT)
    return made


@transaction.atomic
def undo(
    offer: Offer, batch: uuid.UUID, user: User, only: int | None = None
) -> list[VerdictRequest]:
    """Verdicts that were given meanwhile stand."""
    PoolClock.lock()
    requests = VerdictRequest.objects.unanswered().filter(application__offer=offer, batch=batch)
    if only:
        requests = requests.filter(application=only)
    undone = list(requests.select_related("application"))
    VerdictRequest.objects.filter(pk__in=[one.pk for one in undone]).update(
        undone_at=timezone.now(), undone_by=user.get_username()
    )
    _log(offer, undone, user, storable("Undone: %(phrase)s", phrase=_SENT))
    return undone


def queue(manager: User) -> QuerySet[VerdictRequest]:
    """What waits for this manager, in the order in which it was sent."""
    requests = awaited_requests().filter(manager=manager)
    return requests.filter(
        Exists(undecided(Application.objects.filter(pk=OuterRef("application"))))
    )


def was_asked(manager: User, application: Application) -> bool:
    return (
        application.verdict_requests.filter(manager=manager, undone_at=None).exists()
        or application.verdicts.filter(manager=manager).exists()
    )


@transaction.atomic
def give(application: Application, answer: str, reason: str, manager: User) -> None:
    """Raises Application.DoesNotExist if it has just been erased or merged."""
    PoolClock.lock()
    application.refresh_from_db(fields=["candidate"])
    last = application.verdicts.filter(manager=manager).last()
    is_awaited = awaited_requests().filter(application=application, manager=manager).exists()
    if is_awaited or not last or (last.answer, last.reason) != (answer, reason):
        Verdict.objects.create(
            application=application, manager=manager, answer=answer, reason=reason
        )
        about = {"offer_id": application.offer_id, "candidate_id": application.candidate_id}
        record(manager, Action.DECIDED, detail=storable("verdict given"), **about)


def _log(offer: Offer, requests: list[VerdictRequest], user: User, detail: str) -> None:
    people = dict.fromkeys(one.application.candidate_id for one in requests)
    record_each(user, Action.CHANGED, people, offer_id=offer.pk, detail=detail)
