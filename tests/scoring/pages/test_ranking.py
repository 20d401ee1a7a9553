import re
from html import unescape

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags

from audit.models import Event
from candidates.models import Upload, UploadItem
from candidates.people import profiles
from offers.models import Offer
from offers.spec import OfferSpec, SkillRequirement
from scoring.engine.results import Explanation, RequirementResult, SectionResult, Status
from scoring.ranking.stored_rankings import record_ranking
from tests.people import add_many
from tests.scoring.pages.conftest import HTMX, apply, cv, decide, names, new_offer, url
from tests.world import make_offer

EVERYONE = ["Inês Zambujal", "Bruno Quaresma", "Carla Xisto", "Duarte Vilarinho"]
ONLY_EDUCATION = {
    "experience": 0, "education": 100, "languages": 0, "technologies": 0,
    "programming_languages": 25, "databases": 25, "tools": 25,
}  # fmt: skip


def test_the_top_comes_before_the_rest_with_what_is_missing(client, offer, applicants):
    response = client.get(url("ranking", offer))
    assert names(response) == EVERYONE
    marks = [response.text.index(words) for words in ("Top 2", "Bruno", "The rest", "Carla")]
    assert marks == sorted(marks)
    assert "5 of 5" in response.text
    assert "PostgreSQL" in response.context["rows"][1].summary.missing
    assert "Last ranked just now" in response.text


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"r4": "met"}, EVERYONE[:1]),
        ({"r3": "not_found", "r1": "met"}, ["Carla Xisto"]),
        ({"complete": "on"}, EVERYONE[:1]),
        ({"q": "ines ZAMB"}, EVERYONE[:1]),
        ({"q": "catamarans"}, EVERYONE[:1]),
        ({"q": "nobody%"}, []),
        ({"stage": "hired"}, []),
        ({"r99": "met", "stage": "what", "page": "-4", "q": "\0"}, EVERYONE),
    ],
)
def test_filters(client, offer, applicants, query, found):
    assert names(client.get(url("ranking", offer), query)) == found


def test_pages_hold_everyone_once(client, offer):
    add_many([cv("Bruno Quaresma")] * 55, offer)
    pages = [client.get(url("ranking", offer), {"page": number}) for number in (1, 2)]
    rows = [row for page in pages for row in page.context["rows"]]
    assert [row.rank for row in rows] == list(range(1, 56))
    assert len({row.application.pk for row in rows}) == 55
    assert len(client.get(url("matching", offer)).json()) == 55


def test_an_opened_row_adds_up_to_its_score_and_is_logged(client, offer, applicants):
    total = client.get(url("ranking", offer)).context["rows"][0].summary.total
    response = client.get(url("explanation", applicants[0]))
    assert response.context["shown"].explanation.total == pytest.approx(total)
    assert Event.objects.filter(action="viewed", candidate_id=applicants[0].candidate_id).exists()


def test_each_quotation_points_at_its_words_in_the_cv(client, applicants):
    html = client.get(url("application", applicants[0])).text
    passages = re.findall(r'<span data-start="(\d+)" data-end="(\d+)"[^>]*>([^<]*)', html)
    quotes = re.findall(r'class="quote" href="#at-(\d+)-(\d+)">([^<]*)', html)
    assert quotes
    for start, end, words in quotes:
        pointed = [text for a, b, text in passages if int(a) >= int(start) and int(b) <= int(end)]
        assert unescape("".join(pointed)).split() == unescape(words).split()
    assert "counted for Java Developer" in html


def test_next_and_previous_keep_to_the_filters(client, applicants):
    around = client.get(url("application", applicants[1]), {"r1": "met"}).context["around"]
    assert (around.previous, around.next) == (applicants[0].pk, applicants[2].pk)
    assert around.nearest == applicants[2].pk  # since Bruno has no degree
    assert not client.get(url("application", applicants[2]), {"r1": "met"}).context["around"].next


def test_trial_weights_reorder_without_saving(client, offer, applicants):
    response = client.get(url("ranking", offer), ONLY_EDUCATION, headers=HTMX)
    assert names(response)[:2] == ["Inês Zambujal", "Carla Xisto"]
    assert response.context["movement"].entered == {applicants[2].pk}
    assert response.context["movement"].climbed[applicants[2].pk] == 1
    assert names(client.get(url("ranking", offer))) == EVERYONE


def test_saved_weights_say_who_moved_and_why_and_can_be_reset(client, offer, applicants):
    client.get(url("ranking", offer))
    response = client.post(url("weights", offer), ONLY_EDUCATION, follow=True)
    assert names(response)[1] == "Carla Xisto"
    assert "because the weights were changed" in response.text
    assert names(client.post(url("weights", offer), {"reset": ""}, follow=True)) == EVERYONE


@pytest.mark.parametrize("education", ["0", "nan", "-1", "many"])
def test_weights_that_mean_nothing_are_refused(client, offer, applicants, education):
    weights = ONLY_EDUCATION | {"education": education}
    assert "shows the saved weights" in client.get(url("ranking", offer), weights).text
    client.post(url("weights", offer), weights)
    assert Offer.objects.get().own_weights is None


def test_the_table_keeps_refreshing_while_files_wait(client, offer):
    assert "No CVs yet" in client.get(url("ranking", offer)).text
    UploadItem.objects.create(upload=Upload.objects.create(offer=offer))
    assert "data-live" in client.get(url("ranking", offer), headers=HTMX).text


def test_an_application_without_a_cv_still_opens(client, offer, applicants):
    profiles.remove(applicants[0].candidate)
    assert "no CV to rank" in client.get(url("ranking", offer)).text
    assert "no CV to rank" in client.get(url("application", applicants[0])).text


def test_home_counts_and_names_who_entered_the_top(client, offer, applicants):
    decide(client, applicants[:1], "contacted")
    decide(client, applicants[3:], "decline", reason="Withdrew")
    client.get(url("ranking", offer))
    late = apply(offer, cv("Eva Tardia", stack="Java, PostgreSQL"))
    record_ranking(offer)
    [summary] = client.get(reverse("home")).context["summaries"]
    assert (summary.applicants, summary.new, summary.shortlisted) == (5, 3, 1)
    assert summary.entered == [(late.pk, "Eva Tardia")]

    assert client.get(url("ranking", offer)).context["newcomers"] == {late.pk}
    assert not client.get(reverse("home")).context["summaries"][0].entered


def test_home_offers_sample_data_only_when_empty(client):
    assert reverse("sample_load") in client.get(reverse("home")).text
    new_offer(sample=True)
    text = client.get(reverse("home")).text
    assert reverse("sample_load") not in text
    assert reverse("sample_remove") in text


def test_the_parts_of_the_score_have_sliders_and_can_be_saved(client, offer, applicants):
    assert 'name="focus"' in client.get(url("ranking", offer)).text
    client.post(url("weights", offer), {"requirements": 0, "focus": 100, "duties": 0, "level": 0})
    offer.refresh_from_db()
    assert offer.weights.parts == (0, 1, 0, 0)
    summary = client.get(url("ranking", offer)).context["rows"][0].summary
    assert summary.total == pytest.approx(summary.fit)


def test_pages_speak_of_skills_and_show_no_it_group_outside_it(client, db):
    offer = make_offer(OfferSpec("Accountant", skills=(SkillRequirement("month-end close"),)))
    one = apply(offer, cv("Bruno Quaresma"))
    for address in (url("ranking", offer), url("explanation", one), url("export", offer, "csv")):
        words = strip_tags(client.get(address).text)
        assert "Skills" in words and not re.search("(?i)technolog|databases", words), address


@pytest.mark.parametrize(("shown", "is_noted"), [((1.04, 1.04), True), ((1.04, 1.0), False)])
def test_points_that_miss_their_total_by_rounding_say_so(shown, is_noted):
    lines = [RequirementResult("languages", "", "", True, Status.MET, one, 2, "") for one in shown]
    section = SectionResult("languages", 50, sum(shown), 4, Status.MET, lines)
    page = render_to_string(
        "scoring/_explanation.html", {"explanation": Explanation(sum(shown), [section])}
    )
    assert ("rounded" in page) == is_noted


def test_the_table_sorts_by_each_of_its_columns_and_ranks_stay(client, offer, applicants):
    def listed(sort):
        return client.get(url("ranking", offer), {"sort": sort}).context["rows"]

    ranks = {row.name: row.rank for row in listed("")}
    for column in (*listed("")[0].summary.percents, "must_haves"):
        for sort, is_descending in ((column, True), (f"-{column}", False)):
            rows = listed(sort)
            figures = [row.summary.percents.get(column, row.summary.must_haves_met) for row in rows]
            assert figures == sorted(figures, reverse=is_descending), sort
            assert {row.name: row.rank for row in rows} == ranks
    assert [row.name.split()[0] for row in listed("education")][2:] == ["Bruno", "Duarte"]
    around = client.get(url("application", applicants[1]), {"sort": "education"}).context["around"]
    assert around.next == applicants[3].pk
