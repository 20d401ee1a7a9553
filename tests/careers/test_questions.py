"""A recruiter publishes an offer and writes its questions."""

import lxml.html
import pytest

from offers.models import Offer, Question
from tests.careers.submissions import apply
from tests.world import bearer, cv_text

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


def test_a_removed_question_is_not_asked_again_beside_its_double(published, ask):
    ask(kind="text")
    first = Question.objects.get()
    ask(first.pk, action="remove")
    ask(kind="text")
    ask(first.pk, action="restore")
    assert published.questions.asked().count() == 1


@pytest.fixture
def api(client, published, recruiter):
    def send(number=None, **fields):
        address = f"/api/offers/{published.pk}/questions" + (f"/{number}" if number else "")
        call = client.patch if number else client.post if fields else client.get
        return call(address, fields, content_type="application/json", headers=bearer(recruiter))

    return send


def test_the_api_adds_changes_and_removes_a_question(client, published, api):
    added = api(text="Site?", kind="choice", choices=["Porto", "Faro"], failing=["Faro"])
    number = added.json()["id"]
    assert added.status_code == 201 and api(text="Site?").status_code == 422
    assert api(number, required=False).json() == added.json() | {"required": False}
    changed = api(number, text="Nights?", kind="yes_no", failing=["no"]).json()
    assert (changed["choices"], changed["failing"]) == ([], ["no"])
    apply(client, published, cv_text(), **{f"q{number}": "no"})
    assert api(number, text="Days?").status_code == api(number, kind="text").status_code == 409
    for removed in (True, True, False):
        api(number, removed=removed)
        assert ("Nights?" in client.get(f"/jobs/{published.pk}/").text) != removed
    assert api().json()["items"] == [changed]


@pytest.mark.parametrize(
    "wrong",
    [{"least": 0}, {"failing": ["maybe"]}, {"failing": ["yes", "no"]}, {"choices": ["A", "B"]}],
)
def test_the_api_names_what_cannot_work(api, wrong):
    answer = api(text="Which?", **wrong)
    assert answer.status_code == 422 and f"`{next(iter(wrong))}`" in answer.json()["detail"]
    assert not Question.objects.exists()
