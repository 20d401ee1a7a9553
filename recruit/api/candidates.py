from typing import Any

import msgspec
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Query, Router, Schema
from ninja.errors import HttpError

from audit.access import Role, requires
from audit.log import Action, record
from candidates.models import Candidate, Profile
from candidates.people.blind import hidden_behind, masking_application
from localisation.sentences import storable
from recruit.api.paging import Paged, Window

router = Router(tags=["Candidates"])


class CandidateOut(Schema):
    id: int
    name: str = ""
    email: str = ""
    in_pool: bool = Field(description="If false, consider them only for their own applications")
    hidden: bool = Field(False, description="Known only from an offer under blind review")


class CandidateInFull(CandidateOut):
    cv: dict[str, Any] | None = Field(description="See docs/cv.schema.json")


@router.get("/candidates", response=Paged[CandidateOut])
@requires(Role.RECRUITER)
def list_candidates(
    request: HttpRequest, window: Query[Window], in_pool: bool | None = None
) -> Any:
    """Everyone on file or, with `in_pool`, only those in the talent pool or outside it."""

    def shown(people: list[Candidate]) -> list[Any]:
        hidden = hidden_behind(request.user, [person.pk for person in people])
        return [
            {"id": one.pk, "in_pool": one.in_pool, "hidden": True} if one.pk in hidden else one
            for one in people
        ]

    record(request.user, Action.VIEWED, detail=storable("talent pool, by API"))
    listed = Candidate.objects.order_by("pk")
    return window.of(listed if in_pool is None else listed.filter(in_pool=in_pool), shown)


@router.get("/candidates/{int:candidate_id}", response=CandidateInFull)
@requires(Role.RECRUITER)
def get_candidate(request: HttpRequest, candidate_id: int) -> Any:
    person = get_object_or_404(Candidate, pk=candidate_id)
    if masking_application(request.user, person):
        raise HttpError(403, "This person is under blind review until they are contacted.")
    record(request.user, Action.VIEWED, candidate_id=person.pk, detail=storable("CV, by API"))
    profile = Profile.objects.filter(pk=person.pk).first()
    cv = profile and msgspec.to_builtins(profile.cv)
    return {
        "id": person.pk,
        "name": person.name,
        "email": person.email,
        "in_pool": person.in_pool,
        "cv": cv,
    }
