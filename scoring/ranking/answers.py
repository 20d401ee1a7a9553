"""Applicants' answers in a ranking: they are shown, filter and set apart, and are never scored."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.db.models import F
from django.utils.translation import gettext as _
from msgspec import Struct

from candidates.models import Answer, Application, Source, Submission
from candidates.people.blind import MASKED, is_masked
from offers.models import Offer, Question
from scoring.ranking.columns import MOST_FETCHED_BY_ID
from vocabulary.text.folding import fold


class Given(NamedTuple):
    text: str
    number: float | None


class AnswerFilter(Struct, frozen=True):
    question: int
    text: str = ""  # the answer itself or, of a short text, a part
    least: float | None = None
    most: float | None = None


def counted_answers(
    questions: Collection[Question], candidate_ids: Collection[int] | None = None
) -> dict[int, dict[int, Given]]:
    """By question and candidate. They are those of each applicant's last form that counts."""
    found: dict[int, dict[int, Given]] = defaultdict(dict)
    if not questions:
        return found
    forms = Submission.objects.filter(source=Source.FORM)
    rows = Answer.objects.filter(asked=F("question__text"))
    if candidate_ids is not None and len(candidate_ids) <= MOST_FETCHED_BY_ID:
        # Told the offer or its questions too, SQLite would walk all of their rows.
        forms = forms.filter(file__candidate__in=candidate_ids)
    else:
        forms = forms.filter(offer__in={one.offer_id for one in questions})
        rows = rows.filter(question__in=questions)
    rows = rows.filter(submission__in=forms.last_counted())
    columns = "question", "submission__file__candidate", "text", "number"
    for question, candidate, *given in rows.values_list(*columns):
        found[question][candidate] = Given(*given)
    return found


def knockout_questions(offer: Offer) -> list[Question]:
    return [one for one in offer.questions.asked() if one.is_knockout] if offer.pk else []


def failed_answers(offer: Offer) -> dict[int, list[str]]:
    """What sets each candidate apart. Nobody fails a question that they did not answer."""
    questions, failed = knockout_questions(offer), defaultdict(list)
    answers = counted_answers(questions)
    for question in questions:
        for candidate, given in answers[question.pk].items():
            if fails(question, given):
                failed[candidate].append(f"{question.text} {shown(question, given.text)}")
    return dict(failed)


def fails(question: Question, given: Given) -> bool:
    if given.number is None:
        return given.text in question.failing
    return not _is_within(given.number, question.least, question.most)


def candidates_answering(offer: Offer, wanted: AnswerFilter) -> list[int]:
    """A search must not find what blind review hides."""
    question = offer.questions.get(pk=wanted.question)
    answers = counted_answers([question])[question.pk]
    if question.kind == Question.Kind.NUMBER:
        return [
            pk
            for pk, given in answers.items()
            if given.number is not None and _is_within(given.number, wanted.least, wanted.most)
        ]
    if question.kind != Question.Kind.TEXT:
        return [pk for pk, given in answers.items() if given.text == wanted.text]
    hidden = set(offer.applications.filter(MASKED).values_list("candidate", flat=True))
    part = fold(wanted.text)
    return [pk for pk, given in answers.items() if part in fold(given.text) and pk not in hidden]


def shown(question: Question, text: str, *, hide: bool = False) -> str:
    if question.kind == Question.Kind.YES_NO:
        return {"yes": _("Yes"), "no": _("No")}.get(text, text)
    return _("Hidden until contacted") if hide and question.kind == Question.Kind.TEXT else text


def shown_answers(
    offer: Offer, applications: Iterable[Application]
) -> tuple[list[Question], dict[int, dict[int, str]]]:
    """The offer's questions, and the answers by application and question, ready to be shown."""
    questions = list(offer.questions.asked())
    if not questions:
        return [], defaultdict(dict)
    by_candidate = {one.candidate_id: one for one in applications}
    answers = counted_answers(questions, by_candidate)
    texts: dict[int, dict[int, str]] = defaultdict(dict)
    for question in questions:
        for candidate, given in answers[question.pk].items():
            if one := by_candidate.get(candidate):
                texts[one.pk][question.pk] = shown(question, given.text, hide=is_masked(one))
    return questions, texts


def _is_within(number: float, least: float | None, most: float | None) -> bool:
    return (least is None or number >= least) and (most is None or number <= most)
