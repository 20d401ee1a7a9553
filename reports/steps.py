"""How far an application got. Every report counts by this one rule."""

from django.db.models import Case, F, Q, When

from candidates.models import Phase

# Someone who was hired and then moved back or declined was only offered the job.
HIRED = Q(furthest_phase=Phase.HIRED, phase=Phase.HIRED, declined_at=None)
STEP = Case(
    When(HIRED, then=Phase.HIRED.value),
    When(furthest_phase=Phase.HIRED, then=Phase.OFFERED.value),
    default=F("furthest_phase") + 0,
)


def reached(phase: Phase) -> Q:
    return HIRED if phase == Phase.HIRED else Q(furthest_phase__gte=phase)
