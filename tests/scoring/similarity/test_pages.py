import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from candidates.intake.worker_health import worker_alive
from recruit.cli import main
from scoring.similarity import computing, tasks
from scoring.similarity.decisions import labelled_offers
from tests.people import add_person
from tests.scoring.engine.text.people import cv_text
from vocabulary.store import current_lexicon


@pytest.fixture
def visit(client, recruiter, offer, work):
    """The page once the worker has done what the first visit asked for."""
    client.force_login(recruiter)

    def visit(name, **query):
        url = reverse(f"similarity:{name}", args=[offer.pk])
        client.get(url, query)
        work()
        return client.get(url, query)

    return visit


def test_second_opinion_finds_who_the_requirements_miss(visit, people):
    page = visit("second_opinion", method=["tfidf", "bm25"], measure="euclidean")
    opinion = page.context["opinion"]
    assert [one.label for one in opinion.columns] == ["Requirements", "TF-IDF, Euclidean", "BM25"]
    assert {one.candidate for one in opinion.overlooked} >= set(people[:5])
    assert opinion.overlap[1] == ("TF-IDF, Euclidean", [0, None, 5])
    assert "Amara Quillfeather" in page.text
    assert "every 2s" not in page.text


def test_second_opinion_says_what_it_lacks(client, visit, offer, people):
    page = client.get(reverse("similarity:second_opinion", args=[offer.pk]))
    assert "Still comparing" in page.text
    assert "every 2s" in page.text
    offer.description = ""
    offer.save()
    assert "has no description" in visit("second_opinion").text


def test_opening_the_page_asks_for_no_model(client, visit, offer, people):
    client.get(reverse("similarity:second_opinion", args=[offer.pk]))
    asked = {run.method.partition(":")[0] for run in computing.waiting_runs()}
    assert "bm25" in asked and asked <= {"jaccard", "tfidf", "bm25", "doc2vec"}


def test_a_worker_that_compares_texts_is_not_missed(db):
    tasks.compute_text_run(0)
    assert worker_alive()


def test_second_look_lists_lookalikes_and_adds_a_term(client, visit, offer, people, decide):
    assert "Move three applicants to Contacted first" in visit("second_look").text
    decide(selected=people[:3], rejected=people[5:])
    page = visit("second_look")
    assert "Your choices show a pattern" in page.text
    assert {pk for pk, _ in page.context["look"].resembling[:2]} == set(people[3:5])
    url = reverse("similarity:add_term", args=[offer.pk])
    client.post(url, {"term": "technology:Invented"})
    client.post(url, {"term": "technology:PostgreSQL"})
    offer.refresh_from_db()
    (added,) = offer.spec.technologies
    assert (added.name, added.group, added.required) == ("PostgreSQL", "databases", False)
    assert "In the offer" in visit("second_look").text


def test_second_look_admits_to_no_pattern(visit, people, decide):
    decide(selected=[*people[:2], people[5]])
    assert "Too few decisions" in visit("second_look").text
    decide(rejected=[*people[2:5], *people[6:]])
    assert "No pattern found" in visit("second_look").text


def test_blind_review_hides_names(visit, offer, people, decide):
    offer.blind = True
    offer.save()
    decide(selected=people[:3])
    for page in (visit("second_look"), visit("second_opinion", method="tfidf")):
        assert "Applicant " in page.text
        assert "Marrowby" not in page.text
        assert "Dmitri" not in page.text


def test_queries_do_not_grow_with_applicants(client, visit, offer, people, decide):
    def count(name):
        url = visit(name, method="tfidf").wsgi_request.get_full_path()
        with CaptureQueriesContext(connection) as queries:
            client.get(url)
        return len(queries)

    decide(selected=people[:3])
    before = [count("second_look"), count("second_opinion")]
    add_person(cv_text("java", 8), offer)
    assert [count("second_look"), count("second_opinion")] == before


def test_hiring_managers_are_refused(client, manager, offer):
    offer.shared_with.add(manager)
    client.force_login(manager)
    for name in ("second_opinion", "second_look", "add_term"):
        assert client.post(reverse(f"similarity:{name}", args=[offer.pk])).status_code == 403
    assert client.get(reverse("similarity:suggest_roles"), {"role": "x"}).status_code == 403
    assert client.get(reverse("admin:scoring_likenessstudy_changelist")).status_code == 302


def test_suggestions_come_before_the_worker_has_run_and_skip_what_is_listed(client, recruiter):
    client.force_login(recruiter)
    url = reverse("similarity:suggest_roles")
    answer = client.get(url, {"role": "Data Engineer"}).json()
    found = set(answer["titles"])
    assert found and "only spelt alike" in answer["caveat"]
    assert "Data" in client.get(url, {"role": "Data Wrangler"}).json()["titles"][0]
    assert not found & {"Data Engineer", *current_lexicon().related("role", "Data Engineer")}
    for role in ("", "\0"):
        assert client.get(url, {"role": role}).json() == {"titles": [], "caveat": ""}


def test_the_study_in_admin_and_on_the_command_line(client, admin, people, decide, work, capsys):
    decide(selected=people[:4], rejected=people[5:])
    client.force_login(admin)
    url = reverse("admin:scoring_likenessstudy_changelist")
    assert url in client.get(reverse("admin:index")).text
    assert "being computed" in client.get(url).text
    work()
    page = client.get(url)
    assert len(page.context["rates"]) == 10
    ((_, result, verdict),) = page.context["offers"]
    assert verdict == "pattern"

    assert main(["likeness", "--json"]) == 0
    (studied,) = json.loads(capsys.readouterr().out)["offers"]
    assert (studied["selected"], studied["rejected"]) == (4, 6)
    assert studied["results"]["jaccard"]["permutation_p"] == result.permutation_p
    assert main(["likeness"]) == 0
    assert "(4 selected, 6 rejected): pattern" in capsys.readouterr().out
    assert main(["likeness", "--offer", "999"]) == main(["likeness", "--influence", *"111"]) == 2


def test_unread_cvs_are_no_labels(people, decide):
    decide(selected=people[:1])
    assert list(labelled_offers()) == []
    decide(rejected=people[5:7])
    assert [one.grades for one in labelled_offers()] == [[1, 0, 0]]
