"""What applicants have sent that waits for a recruiter, with names as blind review allows."""

from typing import NamedTuple

from django.db.models import QuerySet

from audit.access import Visitor
from candidates.models import Application, MergeSuggestion, Source, StoredFile, Submission
from candidates.people import blind
from careers import arrivals
from careers.models import ApplicantRequest, ProposedCorrection
from offers.models import Offer


class Sender(NamedTuple):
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


def sender(
    user: Visitor, file: StoredFile, offer: Offer | None, submission: Submission | None
) -> Sender:
    person = file.candidate
    application = person.applications.filter(offer=offer).first() if person else None
    if application and blind.is_masked(application):
        return Sender(blind.alias(application), True, application)
    hidden_elsewhere = person and blind.masking_application(user, person)
    if hidden_elsewhere or (offer and offer.blind and not application):
        return Sender(blind.WITHHELD, True, application)
    typed = submission.name if submission else ""
    return Sender(str(person or typed or "An applicant"), False, application)
