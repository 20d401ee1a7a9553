"""Answers filter the table and set apart. They never decline, and never change a score."""

import pytest

from candidates.models import Application
from careers.confirming import confirm
from offers.models import Question
from scoring.ranking.answers import shown_answers
from scoring.ranking.stored_rankings import record_ranking
from scoring.ranking.table import Table
from scoring.review import clearing
from tests.careers.submissions import submitted
from tests.scoring.pages.test_exports import read_csv
from tests.uploads import send
from tests.world import bearer, cv_text, make_offer


@pytest.fixture
def offer(db):
    return make_offer()


@pytest.fixture
def questions(offer):
    ask = offer.questions.create
    return (
        ask(text="Nights?", kind="yes_no"),
        ask(text="Notice in weeks?", kind="number"),
        ask(text="Site?", kind="choice", choices=["Porto", "Faro"]),
        ask(text="Portfolio?", kind="text"),
    )


@pytest.fixture
def applicants(offer, questions):
    for name, since, given in (
        ("Ana Lopes", 2015, ("no", 8, "Porto", "analopes.example")),
        ("Rui Sousa", 2025, ("yes", 0, "Faro", "Nenhum")),
    ):
        submitted(offer, cv_text(name, since=since), answers=zip(questions, given, strict=True))
    send({"eva.txt": cv_text("Eva Matos", "Nurse", "care")}, offer=offer)


def order(offer):
    table = Table(offer)
    return [
        (row.name, row.set_apart) for row in table.rows(table.positions_of(table.application_ids))
    ]


def listed(client, offer, **query):
    return [row.name for row in client.get(offer.get_absolute_url(), query).context["rows"]]


@pytest.mark.parametrize(
    ("number", "rule"), [(0, {"failing": ["no"]}), (1, {"most": 4}), (2, {"failing": ["Porto"]})]
)
def test_a_knock_out_sets_apart_and_can_be_restored(
    offer, questions, applicants, recruiter, number, rule
):
    before, totals = order(offer), sorted(Table(offer).totals)
    record_ranking(offer)
    assert before[0] == ("Ana Lopes", False)

    Question.objects.filter(pk=questions[number].pk).update(**rule)

    # Eva was uploaded, so was never asked.
    assert order(offer) == [("Rui Sousa", False), ("Eva Matos", False), ("Ana Lopes", True)]
    assert sorted(Table(offer).totals) == totals
    assert not Application.objects.exclude(declined_at=None).exists()
    assert "knock-out question" in record_ranking(offer).cause
    ana = offer.applications.get(candidate__name="Ana Lopes")
    clearing.grant(offer, [ana.pk], "", recruiter)
    assert order(offer) == before


def test_the_table_and_its_export_say_which_answer_set_someone_apart(
    client, offer, questions, applicants, recruiter
):
    Question.objects.filter(pk=questions[0].pk).update(failing=["no"])
    client.force_login(recruiter)
    assert listed(client, offer, stage="set_apart") == ["Ana Lopes"]
    for address in (offer.get_absolute_url(), f"/offers/{offer.pk}/ranking.csv"):
        assert "Nights? No" in client.get(address).text


def test_an_answer_to_other_words_or_to_a_removed_question_sets_nobody_apart(
    offer, questions, applicants
):
    Question.objects.filter(pk=questions[0].pk).update(failing=["no"], text="Need a visa?")
    Question.objects.filter(pk=questions[1].pk).update(most=4, removed=True)
    assert not Table(offer).set_apart_count


def test_every_kind_of_answer_filters_the_table(client, offer, questions, applicants, recruiter):
    client.force_login(recruiter)
    nights, notice, site, portfolio = (f"a{one.pk}" for one in questions)
    assert listed(client, offer, **{nights: "yes"}) == ["Rui Sousa"]
    assert listed(client, offer, **{f"{notice}_least": 1}) == ["Ana Lopes"]
    assert listed(client, offer, **{f"{notice}_most": 0}) == ["Rui Sousa"]
    assert listed(client, offer, **{site: "Porto", nights: "yes"}) == []
    assert listed(client, offer, **{portfolio: "LOPES"}) == ["Ana Lopes"]
    assert len(listed(client, offer, **{site: "Gone", f"{notice}_most": "nan"})) == 3


def test_blind_review_hides_free_text_from_pages_and_filters(
    client, offer, questions, applicants, recruiter
):
    offer.blind = True
    offer.save()
    client.force_login(recruiter)
    assert listed(client, offer, **{f"a{questions[3].pk}": "lopes"}) == []
    _, shown = shown_answers(offer, offer.applications.all())
    ana = offer.applications.get(candidate__name="Ana Lopes")
    assert list(shown[ana.pk].values()) == ["No", "8", "Porto", "Hidden until contacted"]


def test_sending_someones_own_file_again_changes_none_of_their_answers(
    offer, questions, applicants
):
    Question.objects.filter(pk=questions[0].pk).update(failing=["no"])
    submitted(offer, cv_text("Rui Sousa", since=2025), answers={questions[0]: "no"})
    assert ("Rui Sousa", False) in order(offer)


def test_a_confirmed_second_form_replaces_every_answer_of_the_first(
    offer, questions, applicants, recruiter
):
    Question.objects.filter(pk=questions[0].pk).update(failing=["no"])
    second = submitted(offer, cv_text("Ana Lopes", since=2015), answers={questions[1]: 2})
    assert ("Ana Lopes", True) in order(offer)
    confirm(second, recruiter)
    assert ("Ana Lopes", False) in order(offer)
    confirm(submitted(offer, cv_text("Ana Lopes", since=2015), source="mail"), recruiter)
    _, shown = shown_answers(offer, [second.application])
    assert shown == {second.application.pk: {questions[1].pk: "2"}}  # a mail asks nothing


def test_the_api_lists_the_answers(client, offer, questions, applicants, recruiter):
    Question.objects.filter(pk=questions[0].pk).update(failing=["no"])
    offer.blind = True
    offer.save()
    ana = offer.applications.get(candidate__name="Ana Lopes")
    listed = client.get(f"/api/applications/{ana.pk}/answers", headers=bearer(recruiter)).json()
    assert [(one["answer"], one["knockout"]) for one in listed] == [
        ("no", True), ("8", False), ("Porto", False), (None, False),
    ]  # fmt: skip


def test_an_export_has_a_column_for_each_question(client, recruiter, offer, applicants):
    offer.blind = True
    offer.save()
    client.force_login(recruiter)
    first, *_, last = read_csv(client.get(f"/offers/{offer.pk}/ranking.csv"))
    asked = "Nights?", "Notice in weeks?", "Site?", "Portfolio?"
    assert [first[text] for text in asked] == ["No", "8", "Porto", "Hidden until contacted"]
    assert [last[text] for text in asked] == [""] * 4
