import csv
import io
import zipfile

import pytest
from msgspec.structs import replace

from audit.models import Event
from candidates.models import Application
from candidates.people.duplicates import merging
from offers.spec import LicenceRequirement, OfferSpec, RoleRequirement, TechnologyRequirement
from privacy.erasure import erase
from privacy.score_account import score_account
from privacy.subject_access import write_archive
from scoring.engine.results import Status
from scoring.models import Clearance, Decision
from scoring.ranking.score_summary import requirement_results
from tests.people import add_person
from tests.scoring.pages.conftest import HTMX, apply, decide, names, url
from tests.world import JAVA_JOB, bearer, cv_text, make_offer
from vocabulary.store import add_term

LICENCE = "Forklift licence"
HOLDS = f"\nCERTIFICATIONS\n{LICENCE}\n"
JSON = "application/json"


@pytest.fixture
def offer(db):
    licences = (LicenceRequirement(LICENCE, knockout=True),)
    return make_offer(replace(JAVA_JOB, licences=licences), limit=2)


@pytest.fixture
def strong(offer):
    """Scores most, and lacks the licence that a weaker applicant holds."""
    apply(offer, cv_text("Rui Sousa", "Waiter", "trays") + HOLDS)
    return apply(offer, cv_text("Ana Lopes"))


def tick(client, application, **form):
    form = {"applications": application.pk, **form}
    return client.post(url("clear", application.offer), form, headers=HTMX)


def rows(client, offer):
    return client.get(url("ranking", offer)).context["rows"]


def test_every_view_sets_the_same_person_apart(client, recruiter, offer, strong):
    page = client.get(url("ranking", offer))
    holder, lacking = page.context["rows"]
    assert lacking.summary.total > holder.summary.total
    assert (holder.group, lacking.group, lacking.name) == ("top", "set_apart", "Ana Lopes")
    assert f"{LICENCE}: not found" in page.text
    assert names(client.get(url("ranking", offer), {"stage": "set_apart"})) == ["Ana Lopes"]

    exported = csv.DictReader(io.StringIO(client.get(url("export", offer, "csv")).text))
    assert [(one["Name"], one["Set apart"], one["Declined"]) for one in exported] == [
        ("Rui Sousa", "no", "no"),
        ("Ana Lopes", "yes", "no"),
    ]
    assert [one.name for one in client.get(url("shortlist", offer)).context["entries"]] == [
        "Rui Sousa"
    ]
    assert "Set apart" in client.get(url("shortlist", offer), {"ids": strong.pk}).text
    items = client.get(f"/api/offers/{offer.pk}/ranking", headers=bearer(recruiter)).json()["items"]
    assert [(one["in_top"], one["set_apart"]) for one in items] == [(True, False), (False, True)]
    assert f"{LICENCE}: not found" in score_account(strong)
    assert "Set apart" in client.get(url("best_offers", strong.candidate_id)).text
    assert not Decision.objects.exists()


def test_the_talent_pool_sets_them_apart_too(client, offer):
    add_person(cv_text("Ana Lopes"))
    add_person(cv_text("Rui Sousa", "Waiter", "trays") + HOLDS)
    prospects = client.get(url("offer_pool", offer)).context["prospects"]
    assert [(one.shown.name, one.reaches_top, bool(one.set_apart_for)) for one in prospects] == [
        ("Rui Sousa", True, False),
        ("Ana Lopes", False, True),
    ]


def test_restoring_counts_once_is_logged_and_can_be_undone(client, offer, strong):
    rows(client, offer)
    batch = tick(client, strong).context["batch"]
    assert "Nothing to change" in tick(client, strong).text
    page = client.get(url("ranking", offer))
    best = page.context["rows"][0]
    assert (best.name, best.in_top, bool(best.failed_knockouts)) == ("Ana Lopes", True, True)
    assert "because someone was restored" in page.text
    assert page.context["last_action"].batch == batch

    client.post(url("undo", offer, batch))
    assert rows(client, offer)[1].set_apart
    assert list(Event.objects.filter(action="decided").values_list("detail", flat=True)) == [
        "Restored to the ranking",
        "Undone: Restored to the ranking",
    ]


def test_a_verified_licence_is_met_and_earns_no_points(client, offer, strong):
    before = rows(client, offer)[1].summary
    tick(client, strong, licence=LICENCE.upper())
    after = rows(client, offer)[0]
    assert (after.name, after.failed_knockouts) == ("Ana Lopes", [])
    assert after.summary.total == before.total
    assert after.summary.must_haves_met == before.must_haves_met + 1

    page = client.get(url("application", strong))
    line = requirement_results(page.context["shown"].explanation)[-1]
    assert (line.status, line.sentence[:8]) == (Status.MET, "Verified")
    assert page.context["checks"][0].given.author == "recruiter"
    decide(client, [strong], "advance")
    assert "Verified on" in str(Decision.objects.get().explanation)

    tick(client, strong, licence=LICENCE, withdraw="1")
    assert rows(client, offer)[1].set_apart


def test_only_the_offers_licences_can_be_verified_wherever_they_were_entered(client, db):
    add_term("licence", "Crane ticket", None)
    tools = (*JAVA_JOB.technologies, TechnologyRequirement("Crane ticket"))
    one = apply(make_offer(replace(JAVA_JOB, technologies=tools)), cv_text())
    assert "no licence called" in tick(client, one, licence="Java").text
    assert "Verified Crane ticket" in tick(client, one, licence="Crane ticket").text


def test_the_api_verifies_and_takes_back(client, recruiter, strong):
    def send(**body):
        address = f"/api/applications/{strong.pk}/clearances"
        return client.post(address, body, JSON, headers=bearer(recruiter))

    assert [one["licence"] for one in send().json()] == [""]
    assert [one["licence"] for one in send(licence=LICENCE).json()] == ["", LICENCE]
    assert [one["licence"] for one in send(granted=False).json()] == [LICENCE]
    assert send(licence="Pilot").status_code == 422


def test_a_verification_follows_the_person(client, recruiter, offer, strong):
    twin = apply(offer, cv_text("Ana Maria Lopes"))
    tick(client, twin, licence=LICENCE)
    merge = merging.merge(strong.candidate, twin.candidate, "recruiter")
    assert not any(row.set_apart for row in rows(client, offer))
    merging.undo(merge)
    assert Clearance.objects.get().application_id == twin.pk

    archive = io.BytesIO()
    write_archive(Application.objects.get(pk=twin.pk).candidate, archive)
    assert b'"clearances"' in zipfile.ZipFile(archive).read("records.json")
    erase([twin.candidate_id], recruiter, "asked")
    assert not Clearance.objects.exists()


@pytest.mark.parametrize("method", ["evidence", "thesis"])
def test_an_expired_licence_sets_apart_and_an_unclear_fact_does_not(client, db, method):
    spec = OfferSpec(
        "Warehouse",
        roles=(RoleRequirement("Forklift Operator", 2, knockout=True),),
        licences=(LicenceRequirement(LICENCE, knockout=True),),
    )
    offer = make_offer(spec, method=method)
    apply(offer, cv_text("Ana Lopes", "Forklift Operator") + HOLDS.rstrip() + " (expired 2020)\n")
    undated = cv_text("Rui Sousa", "Forklift Operator").replace(" | 01/2019 - 11/2026", "")
    apply(offer, undated + HOLDS)
    kept, apart = rows(client, offer)
    assert (kept.name, kept.summary.unclear, kept.set_apart) == (
        "Rui Sousa",
        ["Forklift Operator"],
        False,
    )
    assert apart.failed_knockouts == [f"{LICENCE}: partly met"]
    page = client.get(url("application", apart.application))
    explained = requirement_results(page.context["shown"].explanation)[1]
    assert (explained.status, "xpired" in explained.sentence) == (Status.PARTLY_MET, True)
