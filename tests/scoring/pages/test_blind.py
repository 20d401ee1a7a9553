import pytest
from django.urls import reverse

from candidates.models import Note
from offers.models import Offer
from scoring.models import Decision
from scoring.ranking.stored_rankings import record_ranking
from tests.people import add_person
from tests.scoring.pages.conftest import apply, cv, decide, names, new_offer, url

IDENTITY = ("Inês", "Zambujal", "ines.z", "Female", "Quaresma")


@pytest.fixture(autouse=True)
def blind(offer):
    Offer.objects.update(blind=True)


def leaks(response):
    assert response.status_code == 200
    return [word for word in IDENTITY if word in response.text]


def test_no_page_of_the_offer_shows_who_they_are(client, offer, applicants, recruiter):
    one = applicants[0]
    Note.objects.create(application=one, author=recruiter, text="I think this is Inês Zambujal")
    assert not leaks(decide(client, [one], "decline", reason="Zambujal withdrew"))
    chosen = f"?ids={one.pk},{applicants[1].pk}"
    for path in (
        *(url(name, offer) for name in ("ranking", "review", "picture", "shortlist")),
        *(url(name, offer) + chosen for name in ("compare", "shortlist")),
        *(url(name, one) for name in ("application", "explanation")),
        url("export", offer, "csv"),
        url("prospect", offer, one.candidate_id),
        url("pool"),
    ):
        assert not leaks(client.get(path)), path
    assert client.get(url("grounds", one, Decision.objects.get())).status_code == 404


def test_links_to_the_person_are_withheld(client, applicants):
    one = applicants[0]
    text = client.get(url("application", one)).text
    assert reverse("candidates:original", args=[one.candidate_id]) not in text
    assert f'"{one.candidate.get_absolute_url()}?' not in text
    assert client.get(url("best_offers", one.candidate_id)).url == url("application", one)


@pytest.mark.parametrize("words", ["Zambujal", "inês", "ines.z@example.org", "female"])
def test_search_does_not_match_identity(client, offer, applicants, words):
    assert names(client.get(url("ranking", offer), {"q": words})) == []
    assert client.get(url("pool"), {"text": words}).context["listings"] == []


def test_search_finds_the_label_and_other_words(client, offer, applicants):
    label = f"Applicant {applicants[0].pk}"
    for words in (label, "catamarans"):
        assert names(client.get(url("ranking", offer), {"q": words})) == [label]


def test_home_does_not_name_a_newcomer(client, offer, applicants):
    client.get(url("ranking", offer))
    apply(offer, cv("Eva Quaresma", stack="Java, PostgreSQL"))
    record_ranking(offer)
    response = client.get(reverse("home"))
    assert response.context["summaries"][0].entered
    assert not leaks(response)


def test_the_pool_is_ranked_blind_too(client, offer):
    add_person(cv("Bruno Quaresma"))
    response = client.get(url("offer_pool", offer))
    assert response.context["prospects"]
    assert not leaks(response)


def test_contact_reveals_that_person_alone_and_changes_no_score(client, offer, applicants):
    before = client.get(url("explanation", applicants[0])).context["shown"].explanation.total
    decide(client, applicants[:1], "contacted")
    assert leaks(client.get(url("ranking", offer))) == ["Inês", "Zambujal"]
    assert (
        client.get(url("explanation", applicants[0])).context["shown"].explanation.total == before
    )


def test_a_hidden_person_joins_only_an_offer_that_keeps_them_hidden(client, applicants):
    person, other = applicants[0].candidate, new_offer()
    page = client.get(url("offer_pool", other))
    assert "would name them" in page.text and url("add", other) not in page.text
    refusal = client.post(url("add", other), {"ids": person.pk})
    assert refusal.status_code == 409 and not other.applications.exists()

    Offer.objects.update(blind=True)
    client.post(url("add", other), {"ids": person.pk})
    assert other.applications.get().candidate == person
    assert not leaks(client.get(url("ranking", other))) + leaks(client.get(url("pool")))
