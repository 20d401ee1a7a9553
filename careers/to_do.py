"""What applicants have sent that waits for a recruiter, with names as blind review allows."""

from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from audit.access import Role, Visitor, role_of
from candidates.models import Application, MergeSuggestion, Source, StoredFile, Submission
from candidates.people import blind
from careers import arrivals
from careers.models import ApplicantRequest, Arrival, ProposedCorrection
from offers.models import Offer


class ShownSender(NamedTuple):
    name: str
    hidden: bool
    application: Application | None


def open_requests() -> QuerySet[ApplicantRequest]:
    return ApplicantRequest.objects.filter(closed_at=None)


def open_corrections() -> QuerySet[ProposedCorrection]:
    return ProposedCorrection.objects.filter(closed_at=None)


def waiting_versions() -> QuerySet[MergeSuggestion]:
    return MergeSuggestion.objects.filter(reason=MergeSuggestion.Reason.CLAIM, dismissed=False)


def unreadable() -> QuerySet[Submission]:
    """Forms whose file failed or is not a CV, so that their senders are in no ranking."""
    unfiled = Submission.objects.unsettled().filter(filed=False, source=Source.FORM)
    return unfiled.filter(file__queued=None, withdrawn_at=None)


def counts() -> dict[str, int]:
    return {
        "requests": open_requests().count(),
        "corrections": open_corrections().count(),
        "unconfirmed": Submission.objects.waiting().count() + waiting_versions().count(),
        "unreadable": unreadable().count(),
        "overdue": arrivals.overdue().count(),
    }


def is_withheld(user: Visitor, arrival: Arrival) -> bool:
    """A stuck form has no CV to mask it by. An admin sees it, so that somebody can act."""
    return bool(arrival.offer and arrival.offer.blind) and role_of(user) < Role.ADMIN


def sender(
    user: Visitor, file: StoredFile, offer: Offer | None, submission: Submission | None
) -> ShownSender:
    person = file.candidate
    application = person.applications.filter(offer=offer).first() if person else None
    if application and blind.is_masked(application):
        return ShownSender(blind.alias(application), True, application)
    hidden_elsewhere = person and blind.masking_application(user, person)
    if hidden_elsewhere or (offer and offer.blind and not application):
        return ShownSender(str(blind.WITHHELD), True, application)
    typed = submission.name if submission else ""
    return ShownSender(str(person or typed or _("An applicant")), False, application)
