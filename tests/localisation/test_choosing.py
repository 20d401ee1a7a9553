import pytest
from django.test import Client
from django.utils import translation

pytestmark = pytest.mark.django_db
FRENCH = {"Accept-Language": "fr-CA,en;q=0.5"}


def choose(client, language, back="/pool/"):
    return client.post("/language/", {"language": language, "next": back})


def test_the_browser_chooses_until_the_account_does(client, recruiter):
    client.force_login(recruiter)
    assert "Vivier" in client.get("/", headers=FRENCH).text
    assert choose(client, "pt").url == "/pool/"
    elsewhere = Client()
    elsewhere.force_login(recruiter)
    assert "Hoje" in elsewhere.get("/", headers=FRENCH).text
    assert translation.get_language() == "en-gb"
    choose(client, "")
    assert "Vivier" in client.get("/", headers=FRENCH).text
    assert '<html lang="en-gb">' in client.get("/", headers={"Accept-Language": "en-US"}).text


def test_a_choice_before_signing_in_does_not_reach_applicants(client, recruiter):
    assert choose(client, "pt", "//example.org/").url == "/"
    assert '<html lang="pt">' in client.get("/login/").text
    assert 'lang="pt"' not in client.get("/jobs/").text.split("<head")[0]
    assert "gettext" in client.get("/language/sentences.js").text
