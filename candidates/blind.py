"""Blind review: who is shown without their identity."""

from django.db.models import Q

from audit.access import Role, Visitor, role_of, visible
from candidates.models import Application, Candidate, Phase, Source

# The same rule as `is_masked`, for filtering applications.
MASKED = Q(offer__blind=True, furthest_phase__lt=Phase.CONTACTED)


def is_masked(application: Application) -> bool:
    return application.offer.blind and application.furthest_phase < Phase.CONTACTED


def alias(application: Application) -> str:
    """A label that does not lead to the person's other pages."""
    return f"Applicant {application.pk}"


def shown_name(application: Application) -> str:
    return alias(application) if is_masked(application) else str(application.candidate)


def masking_application(user: Visitor, candidate: Candidate) -> Application | None:
    """The application that hides this person from `user`, if they know them by no other way."""
    applications = list(visible(user, candidate.applications.select_related("offer"), "offer"))
    if not applications or not all(map(is_masked, applications)):
        return None
    if role_of(user) >= Role.RECRUITER:
        known_from_pool = any(one.source == Source.POOL for one in applications)
        if known_from_pool or all(one.offer.closed_at for one in applications):
            return None
    return applications[0]
