import pytest
from django.test import Client
from msgspec import structs

from audit.models import Event
from candidates.models import Application, Note, Phase, PoolClock, Profile
from candidates.people.duplicates.merging import merge
from offers.editing import save_weights
from offers.weights import Weights
from scoring.models import Decision
from scoring.ranking.stored_rankings import record_ranking
from scoring.review import grounds
from tests.scoring.pages.conftest import HTMX, decide, names, url


def undo(client, response, **form):
    address = url("undo", response.context["offer"], response.context["batch"])
    return client.post(address, form, headers=HTMX)


def test_declining_keeps_the_phase_and_the_furthest_one(client, offer, applicants):
    one = applicants[0]
    for decision in ("advance", "advance", "advance", "analyzed"):
        decide(client, [one], decision)
    assert "Give a reason" in decide(client, [one], "decline", reason=" ").text
    decide(client, [one], "decline", reason="Moved abroad")
    assert (one.phase, one.furthest_phase) == (Phase.ANALYZED, Phase.INTERVIEWED)
    assert names(client.get(url("ranking", offer), {"stage": "declined"})) == ["Inês Zambujal"]
    assert "Nothing to change" in decide(client, [one], "advance").text
    decide(client, [one], "reinstate")
    assert (one.declined_at, one.decline_reason, one.phase) == (None, "", Phase.ANALYZED)


def test_a_decision_keeps_its_grounds_and_logs_no_words(client, offer, applicants, recruiter):
    one = applicants[1]
    score = client.get(url("ranking", offer)).context["rows"][1].summary.total
    decide(client, [one], "decline", reason="Bruno said no")
    save_weights(offer, Weights((0, 1, 0, 0)), recruiter)
    record_ranking(offer)

    decision = Decision.objects.get()
    assert (decision.rank, decision.score) == (2, pytest.approx(score))
    assert decision.settings["weights"]["sections"] != [0, 1, 0, 0]
    then = client.get(url("grounds", one, decision)).context["explanation"]
    assert then.total == pytest.approx(score)
    assert Event.objects.get(action="decided").detail == "Declined at New"
    assert Application.objects.get(pk=one.pk).declined_at

    one.candidate.delete()
    assert not Decision.objects.exists()


def test_actions_are_undone_in_reverse_order(client, applicants):
    first = decide(client, applicants, "contacted")
    second = decide(client, applicants[:2], "decline", reason="Withdrew")
    undo(client, second)
    assert set(Application.objects.values_list("phase", "declined_at")) == {(2, None)}
    undo(client, first)
    assert set(Application.objects.values_list("phase", "furthest_phase")) == {(0, 0)}
    assert "already undone" in undo(client, first).text


def test_undo_on_one_application_leaves_the_rest_of_a_bulk_action(client, applicants):
    undo(client, decide(client, applicants, "advance"), ids=applicants[0].pk)
    assert Application.objects.filter(phase=Phase.ANALYZED).count() == 3


def test_two_recruiters_do_not_overwrite_each_other(client, applicants, admin):
    colleague = Client()
    colleague.force_login(admin)
    decide(colleague, [Application.objects.get(pk=applicants[0].pk)], "interviewed")
    response = decide(client, applicants[:2], "decline", reason="Stronger candidates")
    assert "admin changed it meanwhile" in response.text
    assert [bool(one.declined_at) for one in applicants[:2]] == [False, True]

    decide(colleague, applicants[1:2], "hired")
    assert "admin changed it meanwhile" in undo(client, response).text
    assert Application.objects.get(pk=applicants[1].pk).phase == Phase.HIRED


@pytest.mark.parametrize(
    "form",
    [
        {"applications": "1;2"},
        {"applications": "9" * 30},
        {"versions": "0,0"},
        {"decision": "promote"},
        {"decision": "decline", "reason": "a\0b"},
    ],
)
def test_bad_input_changes_nothing(client, applicants, form):
    fields = {"decision": "advance"} | form
    valid = {"applications": applicants[0].pk, "versions": 0}
    response = client.post(url("decide", applicants[0].offer), valid | fields, headers=HTMX)
    assert response.context["warning"]
    assert not Decision.objects.exists()


def test_a_form_returns_only_to_our_own_pages(client, offer, applicants):
    form = {"text": "Call on Monday", "next": "//elsewhere.example/"}
    assert client.post(url("add_note", applicants[0]), form).url == url("ranking", offer)


def test_only_its_author_deletes_a_note(client, applicants, admin):
    one = applicants[0]
    client.post(url("add_note", one), {"text": "<b>Call</b> on Monday"})
    assert "&lt;b&gt;Call" in client.get(url("application", one)).text
    theirs = Note.objects.create(application=one, author=admin, text="Agreed")
    assert client.post(url("delete_note", one, theirs)).status_code == 404
    client.post(url("delete_note", one, one.notes.first()))
    assert list(one.notes.all()) == [theirs]


def test_undoing_a_merged_twins_decision_does_not_reset_the_application(client, applicants):
    one, twin = applicants[:2]
    decide(client, [one], "interviewed")
    response = decide(client, [twin], "analyzed")
    merge(one.candidate, twin.candidate, "recruiter")
    undo(client, response)
    one.refresh_from_db()
    assert (one.phase, one.furthest_phase) == (Phase.INTERVIEWED, Phase.INTERVIEWED)


def test_a_decision_can_be_made_before_an_upgrade_has_tagged_the_cv_again(client, applicants):
    Profile.objects.update(features=b"\x91\x00")
    decide(client, applicants[:1], "advance")
    decision = Decision.objects.get()
    assert decision.explanation["total"] == pytest.approx(decision.score, abs=0.01)


def test_declining_many_keeps_the_reasons_of_those_already_declined(client, applicants):
    decide(client, applicants[:1], "decline", reason="Withdrew")
    response = decide(client, applicants, "decline", reason="Stronger candidates")
    assert [one.decline_reason for one in applicants[:2]] == ["Withdrew", "Stronger candidates"]
    assert "3 applications. 1 already declined" in response.text


def test_the_page_offers_to_undo_ones_own_last_action_that_still_can_be(client, applicants, admin):
    def offered():
        action = client.get(url("ranking", applicants[0].offer)).context["last_action"]
        return action and action.label

    assert not offered()
    decide(client, applicants[1:], "advance")
    last = decide(client, applicants[:1], "decline", reason="Withdrew")
    assert offered() == "Declined at New: Inês Zambujal"
    undo(client, last)
    colleague = Client()
    colleague.force_login(admin)
    decide(colleague, applicants[3:], "hired")
    assert offered() == "Moved: 2 applications"


def test_a_decision_on_many_gets_the_same_explanations_a_moment_later(
    client, offer, applicants, monkeypatch
):
    decide(client, applicants, "analyzed")
    monkeypatch.setattr(grounds, "EXPLAINED_AT_ONCE", 1)
    decide(client, applicants, "contacted")
    at_once, later = (Decision.objects.filter(phase=phase) for phase in (1, 2))
    assert not any(decision.explanation for decision in later.all())
    assert "Kafka migration" in client.get(url("grounds", applicants[0], later.first())).text

    client.post(url("weights", offer), {"experience": 1, "education": 99})
    while grounds.explain_some(Decision.objects.all()):
        pass
    kept = "score", "rank", "explanation"
    assert list(later.values_list(*kept)) == list(at_once.values_list(*kept))


@pytest.mark.parametrize("changed", ["cv", "offer"])
def test_no_explanation_is_made_up_from_what_changed_after_the_decision(
    client, offer, applicants, monkeypatch, changed
):
    monkeypatch.setattr(grounds, "EXPLAINED_AT_ONCE", 1)
    one = applicants[0]
    decide(client, applicants, "decline", reason="Filled")
    if changed == "cv":
        Profile.objects.filter(pk=one.candidate_id).update(revision=PoolClock.tick())
    else:
        offer.spec = structs.replace(offer.spec, technologies=offer.spec.technologies[:1])
        offer.save()
    page = client.get(url("grounds", one, one.decisions.get())).text
    assert "only its figures are kept" in page and "PostgreSQL" in page
    assert one.decisions.get().explanation is None
