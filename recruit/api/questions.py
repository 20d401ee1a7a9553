from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Query, Router, Schema, Status
from ninja.errors import HttpError

from audit.access import Role, requires
from audit.log import Action, record
from candidates.people.blind import is_masked
from careers.forms.questions import QuestionForm
from localisation.sentences import storable
from offers.fetching import offer_of
from offers.models import Question
from offers.questions import TooManyQuestions, save_question
from recruit.api.inputs import Body, Words
from recruit.api.paging import Paged, Window
from scoring.ranking.answers import counted_answers, fails
from scoring.views.fetching import application_of

router = Router(tags=["Questions"])

ALL = "/offers/{int:offer_id}/questions"
ONE = ALL + "/{int:question_id}"


class QuestionIn(Body):
    """When changing a question, what is left out stays as it is."""

    text: Words = ""
    kind: Question.Kind = Question.Kind.YES_NO
    choices: list[Words] = []
    required: bool = True
    failing: list[Words] = Field([], description="Answers that set apart: yes, no, or choices")
    least: float | None = Field(None, description="A number below it sets apart")
    most: float | None = Field(None, description="A number above it sets apart")
    removed: bool = Field(False, description="No longer asked. Its answers are kept")


class QuestionOut(Schema):
    id: int
    text: str
    kind: Question.Kind
    choices: list[str]
    required: bool
    failing: list[str]
    least: float | None
    most: float | None
    removed: bool


class AnswerOut(Schema):
    question_id: int
    question: str
    answer: str | None = Field(description="Null for a short text under blind review")
    knockout: bool


@router.get(ALL, response=Paged[QuestionOut])
@requires(Role.RECRUITER)
def list_questions(request: HttpRequest, offer_id: int, window: Query[Window]) -> Any:
    return window.of(offer_of(request, offer_id).questions.all())


@router.post(ALL, response={201: QuestionOut})
@requires(Role.RECRUITER)
def add_question(request: HttpRequest, offer_id: int, given: QuestionIn) -> Any:
    return Status(201, _save(request, Question(offer=offer_of(request, offer_id)), given))


@router.patch(ONE, response=QuestionOut)
@requires(Role.RECRUITER)
def change_question(
    request: HttpRequest, offer_id: int, question_id: int, given: QuestionIn
) -> Question:
    question = get_object_or_404(offer_of(request, offer_id).questions, pk=question_id)
    return _save(request, question, given)


@router.get("/applications/{int:application_id}/answers", response=list[AnswerOut])
@requires(Role.HIRING_MANAGER)
def list_answers(request: HttpRequest, application_id: int) -> Any:
    application = application_of(request, application_id)
    person, questions = application.candidate_id, list(application.offer.questions.asked())
    about = {"offer_id": application.offer_id, "candidate_id": person}
    record(request.user, Action.VIEWED, detail=storable("answers, by API"), **about)
    answers, masked = counted_answers(questions, [person]), is_masked(application)
    return [
        {
            "question_id": one.pk,
            "question": one.text,
            "answer": None if masked and one.kind == Question.Kind.TEXT else given.text,
            "knockout": fails(one, given),
        }
        for one in questions
        if (given := answers[one.pk].get(person))
    ]


def _save(request: HttpRequest, question: Question, given: QuestionIn) -> Question:
    """Through the page's form, but what that would drop in silence is refused."""
    wanted = given.model_dump(mode="json", exclude_unset=True)
    values = {name: getattr(question, name) for name in QuestionIn.model_fields} | wanted
    choices, failing = ("\n".join(values[name]) for name in ("choices", "failing"))
    failing_field = (
        "failing_answer" if values["kind"] == Question.Kind.YES_NO else "failing_choices"
    )
    form = QuestionForm(values | {"choices": choices, failing_field: failing}, question)
    for name, errors in form.errors.items():
        raise HttpError(422, f"`{name.partition('_')[0]}`: {errors[0]}")
    question.removed = values["removed"]
    for name, value in wanted.items():
        if name in ("text", "kind") and value != getattr(question, name):
            raise HttpError(409, f"`{name}`: People have answered this question, so it is fixed.")
        if value not in (None, []) and getattr(question, name) in (None, []):
            raise HttpError(422, f"`{name}`: This kind of question has none.")
    try:
        save_question(question, request.user)
    except TooManyQuestions as error:
        raise HttpError(422, str(error)) from error
    return question
