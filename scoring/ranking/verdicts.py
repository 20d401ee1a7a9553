"""The verdicts that stand on applications, and who may see them."""

from collections import defaultdict
from collections.abc import Collection

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, QuerySet
from msgspec import Struct

from audit.access import Role, role_of
from candidates.models import Application
from scoring.models import Verdict, VerdictRequest

AWAITED = "awaited"


class Verdicts(Struct):
    """Of one application, as one user may see them."""

    given: list[Verdict] = []  # each manager's latest
    awaited: list[VerdictRequest] = []
    withheld: bool = False  # the others' are left out, until the user has given their own

    def __bool__(self) -> bool:
        return bool(self.given or self.awaited)


def standing_verdicts() -> QuerySet[Verdict]:
    later = Verdict.objects.filter(
        application=OuterRef("application"), manager=OuterRef("manager"), pk__gt=OuterRef("pk")
    )
    return Verdict.objects.filter(~Exists(later))


def awaited_requests() -> QuerySet[VerdictRequest]:
    """Only of those who can still answer."""
    requests = VerdictRequest.objects.unanswered().filter(manager__is_active=True)
    shares = User.objects.filter(
        pk=OuterRef("manager"), shared_offers=OuterRef("application__offer")
    )
    return requests.filter(Exists(shares))


def shown_verdicts(
    user: User, applications: Collection[int] | QuerySet[Application]
) -> dict[int, Verdicts]:
    """By application id. Pages, exports and the API all ask here."""
    found: dict[int, Verdicts] = defaultdict(Verdicts)
    for verdict in (
        standing_verdicts().filter(application__in=applications).select_related("manager")
    ):
        found[verdict.application_id].given.append(verdict)
    for request in (
        awaited_requests().filter(application__in=applications).select_related("manager")
    ):
        found[request.application_id].awaited.append(request)
    if role_of(user) < Role.RECRUITER:
        for verdicts in found.values():
            _withhold_until_given(verdicts, user)
    return found


def with_verdict(applications: QuerySet[Application], answer: str) -> QuerySet[Application]:
    """Those to whom some manager gave this answer, or on whom one is AWAITED."""
    if answer == AWAITED:
        return applications.filter(pk__in=awaited_requests().values("application"))
    return applications.filter(
        pk__in=standing_verdicts().filter(answer=answer).values("application")
    )


def _withhold_until_given(verdicts: Verdicts, manager: User) -> None:
    own = [one for one in verdicts.given if one.manager_id == manager.pk]
    asked = [one for one in verdicts.awaited if one.manager_id == manager.pk]
    if asked or not own:
        verdicts.given, verdicts.awaited, verdicts.withheld = own, asked, True
