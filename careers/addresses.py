"""Where, and in which language, an applicant is written to."""

from django.db.models import Q

from candidates.models import Application, Scope, Source, Submission


def reply_address(application: Application) -> str:
    """Never one that a stranger typed beside someone else's file, or an agency's own."""
    typed = Q(source=Source.FORM, scope=Scope.PERSON, offer=application.offer_id)
    sent = Submission.objects.filter(typed, file__candidate=application.candidate_id).last()
    return sent.email if sent else application.candidate.email


def language_of(application: Application) -> str | None:
    sent = Submission.objects.filter(
        file__candidate=application.candidate_id, scope__gt=Scope.NOTHING
    ).last()
    return sent.language if sent else None
