import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Field, Router, Schema
from ninja.errors import HttpError
from pydantic import AwareDatetime

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.models import Application, Phase
from candidates.people.blind import even_masks, is_masked, shown_name
from localisation.sentences import storable
from recruit.api.explanations import Explanation
from recruit.api.inputs import Body, Words
from scoring.ranking.clearances import RESTORATION, clearances_in_force
from scoring.ranking.disclosure import disclose, shown_email, shown_text
from scoring.ranking.rankings import query_for
from scoring.ranking.verdicts import shown_verdicts
from scoring.review import clearing, decisions, interviews
from scoring.views.fetching import application_of

router = Router(tags=["Applications"])

PhaseName = Literal["new", "analyzed", "contacted", "interviewed", "offered", "hired"]


class ApplicationOut(Schema):
    id: int
    offer_id: int
    candidate_id: int | None = Field(description="Null under blind review")
    name: str
    email: str
    phase: PhaseName
    furthest_phase: PhaseName
    declined_at: datetime.datetime | None
    decline_reason: str
    interview_at: datetime.datetime | None
    version: int


class ClearanceOut(Schema):
    licence: str = Field(description="Empty for a restoration")
    author: str
    made_at: datetime.datetime


class VerdictOut(Schema):
    manager: str | None = Field(description="Null if the account has been deleted")
    answer: Literal["yes", "maybe", "no"]
    reason: str
    given_at: datetime.datetime


class ApplicationInFull(ApplicationOut):
    verdicts: list[VerdictOut]
    clearances: list[ClearanceOut]
    cv_text: str = ""
    explanation: Explanation | None = None


class DecisionIn(Body):
    """Give either a phase or a reason for declining."""

    phase: PhaseName | None = None
    decline: Words | None = Field(None, max_length=decisions.MAX_REASON)
    version: int = Field(description="As last read. If it has moved on, the answer is 409.")


class InterviewIn(Body):
    at: AwareDatetime | None = Field(description="With its offset from UTC. Null removes the date")


class ClearanceIn(Body):
    licence: Words | None = Field(None, description="To verify. Without one, restore the applicant")
    granted: bool = Field(True, description="False takes it back")


def summary(application: Application) -> dict[str, Any]:
    return {
        "id": application.pk,
        "offer_id": application.offer_id,
        "candidate_id": None if is_masked(application) else application.candidate_id,
        "name": shown_name(application),
        "email": shown_email(application),
        "phase": Phase(application.phase).name.lower(),
        "furthest_phase": Phase(application.furthest_phase).name.lower(),
        "declined_at": application.declined_at,
        "decline_reason": shown_text(application, application.decline_reason),
        "interview_at": application.interview_at,
        "version": application.version,
    }


@router.get("/applications/{int:application_id}", response=ApplicationInFull)
@requires(Role.HIRING_MANAGER)
def get_application(request: HttpRequest, application_id: int) -> Any:
    application = application_of(request, application_id)
    about = {"offer_id": application.offer_id, "candidate_id": application.candidate_id}
    record(request.user, Action.VIEWED, detail=storable("application, by API"), **about)
    shown = disclose(application, query_for(application.offer))
    more: dict[str, Any] = (
        {"cv_text": even_masks(shown.cv.text), "explanation": shown.explanation} if shown else {}
    )
    more["verdicts"] = [
        {
            "manager": one.manager and one.manager.get_username(),
            "answer": one.answer,
            "reason": shown_text(application, one.reason),
            "given_at": one.given_at,
        }
        for one in shown_verdicts(user_of(request), [application.pk])[application.pk].given
    ]
    return summary(application) | more | {"clearances": _clearances(application)}


@router.post("/applications/{int:application_id}/decisions", response=ApplicationOut)
@requires(Role.RECRUITER)
def decide(request: HttpRequest, application_id: int, given: DecisionIn) -> Any:
    application = application_of(request, application_id)
    if given.phase and not given.decline:
        change = decisions.move_to(Phase[given.phase.upper()])
    elif given.decline and not given.phase:
        change = decisions.decline_or_amend(given.decline)
    else:
        raise HttpError(422, "Give either `phase` or `decline`.")
    seen = {application.pk: given.version}
    if decisions.decide(application.offer, seen, change, user_of(request)).conflicts:
        raise HttpError(409, "Someone else has changed this application.")
    return summary(application_of(request, application_id))


@router.put("/applications/{int:application_id}/interview", response=ApplicationOut)
@requires(Role.RECRUITER)
def set_interview(request: HttpRequest, application_id: int, given: InterviewIn) -> Any:
    application = application_of(request, application_id)
    try:
        interviews.set_interview(application, given.at, user_of(request))
    except interviews.ImplausibleDate as error:
        raise HttpError(422, str(error)) from error
    return summary(application)


@router.post("/applications/{int:application_id}/clearances", response=list[ClearanceOut])
@requires(Role.RECRUITER)
def clear(request: HttpRequest, application_id: int, given: ClearanceIn) -> Any:
    """Answers with those that now stand."""
    application = application_of(request, application_id)
    change = clearing.grant if given.granted else clearing.withdraw
    try:
        change(application.offer, [application.pk], given.licence or RESTORATION, user_of(request))
    except clearing.UnknownLicence as error:
        raise HttpError(422, str(error)) from error
    return _clearances(application)


def _clearances(application: Application) -> list[Any]:
    return list(clearances_in_force([application.pk])[application.pk].values())
