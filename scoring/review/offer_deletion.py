"""Delete an offer with what was done in it. People and their files stay on file."""

from django.contrib.auth.models import User
from django.db import transaction
from msgspec import Struct

from audit.log import Action, record
from candidates.models import Answer, Note, Outcome, PoolClock, UploadItem
from candidates.people.blind import MASKED
from localisation.sentences import storable
from offers.models import Offer
from scoring.models import Decision, Verdict


class Losses(Struct):
    applications: int
    decisions: int
    notes: int
    verdicts: int
    answers: int
    messages: bool
    hidden: int  # applicants whom its blind review hides


def losses(offer: Offer) -> Losses:
    return Losses(
        applications=offer.applications.count(),
        decisions=Decision.objects.filter(application__offer=offer).count(),
        notes=Note.objects.filter(application__offer=offer).count(),
        verdicts=Verdict.objects.filter(application__offer=offer).count(),
        answers=Answer.objects.filter(question__offer=offer).count(),
        messages=offer.applications.filter(messages__isnull=False).exists(),
        hidden=offer.applications.filter(MASKED).count(),
    )


@transaction.atomic
def delete_offer(offer: Offer, user: User) -> None:
    PoolClock.lock()
    count = offer.applications.count()
    if offer.blind:
        detail = storable(
            "offer deleted with %(count)s applications, which ends its blind review", count=count
        )
    else:
        detail = storable("offer deleted with %(count)s applications", count=count)
    record(user, Action.CHANGED, offer_id=offer.pk, detail=detail)
    # Its uploads pass to the talent pool, where they would name people whom another offer hides.
    # So they keep only the files that nobody owns yet, which would otherwise be out of reach.
    items = UploadItem.objects.filter(upload__offer=offer)
    items.exclude(file__candidate=None).delete()
    items.filter(file=None).exclude(outcome=Outcome.FAILED).delete()
    offer.uploads.filter(items=None, arriving_at=None).delete()
    Offer.objects.filter(pk=offer.pk).delete()
