import re

import pytest

from offers.models import Offer
from scoring.similarity import computing
from tests.scoring.pages.conftest import apply, cv, decide, url


def do_the_workers_job():
    while run := computing.waiting_runs().first():
        computing.advance(run.pk)


@pytest.mark.parametrize("method", ["thesis", "tfidf"])
def test_every_page_has_figures_and_bars_that_fit(client, offer, applicants, method):
    Offer.objects.update(method=method)
    client.get(url("ranking", offer))
    do_the_workers_job()
    chosen = {"ids": f"{applicants[0].pk},{applicants[3].pk}"}
    for page in ("ranking", "picture", "review", "shortlist", "compare", "offer_pool"):
        response = client.get(url(page, offer), chosen)
        assert response.status_code == 200
        assert not re.search(r"\bnan\b", response.text)
        bars = re.findall(r'max="100" value="(\S+)"', response.text)
        assert all(0 <= float(bar) <= 100 for bar in bars)


def test_the_thesis_method_shows_its_negative_points(client, applicants):
    Offer.objects.update(method="thesis")
    text = client.get(url("application", applicants[3])).text
    assert "<strong>−" in text
    assert "a total stops there" in text


def test_an_order_of_zeros_comes_with_a_warning(client, offer, applicants):
    Offer.objects.update(method="thesis")
    assert "do not rely on this order" not in client.get(url("ranking", offer)).text
    offer.applications.filter(pk__in=[one.pk for one in applicants[:2]]).delete()
    assert "do not rely on this order" in client.get(url("ranking", offer)).text


def test_a_score_is_called_a_text_match_only_once_it_is_one(client, offer, applicants):
    Offer.objects.update(method="tfidf")
    waiting = client.get(url("ranking", offer)).text
    assert "data-live" in waiting
    assert "Text match" not in waiting
    do_the_workers_job()
    done = client.get(url("ranking", offer)).text
    assert "Text match" in done
    assert "data-live" not in done
    assert "What if" not in done


def test_likeness_appears_with_three_selected_and_sorts(client, offer, applicants):
    twin = apply(offer, cv("Hugo Longe", "Gardener", stack="Spade"))
    assert "Like the shortlist" not in client.get(url("ranking", offer)).text
    decide(client, applicants[1:], "contacted")
    assert "Like the shortlist" in client.get(url("ranking", offer)).text
    do_the_workers_job()
    rows = client.get(url("ranking", offer), {"sort": "likeness"}).context["rows"]
    assert [row.likeness for row in rows] == sorted((row.likeness for row in rows), reverse=True)
    order = [row.application for row in rows]
    assert order.index(twin) < order.index(applicants[0])
