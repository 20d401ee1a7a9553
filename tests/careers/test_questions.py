"""A recruiter publishes an offer and writes its questions."""

import lxml.html
import pytest

from offers.models import Offer, Question
from tests.careers.submissions import apply
from tests.world import cv_text

ADVERT = "Warehouse Operative\n\nRequirements\n- Forklift licence\n- Rotating shifts\n- Travel\n"


@pytest.fixture
def ask(client, published, recruiter):
    client.force_login(recruiter)

    def save(number="new", **typed):
        address = f"/offers/{published.pk}/questions/{number}/"
        return client.post(address, {"action": "save", "text": "Which?", **typed})

    return save


def form_values(page):
    return lxml.html.fromstring(page.text).get_element_by_id("offer-form").form_values()


def test_a_draft_proposes_questions_and_its_form_publishes(client, recruiter):
    client.force_login(recruiter)
    page = client.post("/offers/draft/", {"text": ADVERT})
    assert "Are you willing to travel for work?" in page.text
    ticked = {"published": "on", "place": "Leeds", "proposed": ["Can you work shifts?", "Forged?"]}
    assert client.post("/offers/new/", dict(form_values(page)) | ticked).status_code == 302
    offer = Offer.objects.public().get()
    assert [(one.text, one.is_knockout) for one in offer.questions.all()] == [
        ("Can you work shifts?", False)
    ]

    tab = f"/offers/{offer.pk}/careers/"
    for _ in range(2):
        client.post(tab, {"proposed": "Are you willing to travel for work?"})
    copy = f"/offers/{offer.pk}/copy/"
    client.post(copy, dict(form_values(client.get(copy))))
    assert [(one.published, one.place, one.questions.count()) for one in Offer.objects.all()] == [
        (False, "Leeds", 2), (True, "Leeds", 2),
    ]  # fmt: skip
    client.post(tab, {"published": "0"})
    assert not Offer.objects.public().exists()


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"kind": "choice", "choices": "One"}, "2 to 12 choices"),
        ({"kind": "choice", "choices": "A\nB", "failing_choices": "C"}, "not one of the choices"),
        ({"kind": "choice", "choices": "A\nB", "failing_choices": "A\nB"}, "everybody apart"),
        ({"kind": "number", "least": 5, "most": 1}, "everybody apart"),
    ],
)
def test_a_question_that_cannot_work_is_refused(ask, typed, said):
    assert said in ask(**typed).text and not Question.objects.exists()


def test_what_belongs_to_another_kind_of_answer_is_dropped(ask):
    ask(kind="choice", choices="A\r\n B \r\n\r\nA", failing_choices="B", least=3)
    question = Question.objects.get()
    assert (question.choices, question.failing, question.least) == (["A", "B"], ["B"], None)
    ask(question.pk, kind="text", choices="A\nB", failing_choices="B", failing_answer="no")
    assert not Question.objects.get().is_knockout and not Question.objects.get().choices


def test_an_answered_question_keeps_its_words_and_its_answers(client, published, ask):
    ask(kind="yes_no")
    question = Question.objects.get()
    apply(client, published, cv_text(), **{f"q{question.pk}": "no"})
    ask(question.pk, text="The opposite?", kind="number", failing_answer="no")
    question.refresh_from_db()
    assert (question.text, question.kind, question.failing) == ("Which?", "yes_no", ["no"])
    for action, is_asked in (("remove", False), ("restore", True)):
        ask(question.pk, action=action)
        assert ("Which?" in client.get(f"/jobs/{published.pk}/").text) == is_asked
    assert question.answers.exists()


def test_questions_can_be_reordered_and_are_limited(published, ask):
    for number in range(16):
        ask(text=f"Number {number}?", kind="text")
    assert published.questions.count() == 15
    ask(published.questions.all()[1].pk, action="up")
    assert [one.text for one in published.questions.all()[:2]] == ["Number 1?", "Number 0?"]
