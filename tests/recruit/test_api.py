import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from audit.models import ApiToken
from candidates.intake.processing import process_pending
from tests.people import add_person
from tests.world import bearer, cv_text, make_offer

JSON = "application/json"


@pytest.fixture
def api(client, recruiter):
    client.defaults["HTTP_AUTHORIZATION"] = bearer(recruiter)["Authorization"]
    return client


def test_from_offer_to_decision(api, sample):
    document = json.loads((sample / "offers" / "java-backend.json").read_bytes())
    offer = api.post("/api/offers", {"document": document, "top": 3}, JSON).json()
    assert (offer["document"], offer["top"], offer["method"]) == (document, 3, "evidence")

    texts = {
        "a.txt": cv_text("Ana Lopes", "Waiter", "trays"),
        "b.txt": cv_text(),
        "c.pdf": "%PDF-1.4",
    }
    files = [SimpleUploadedFile(name, text.encode()) for name, text in texts.items()]
    upload = api.post(f"/api/uploads?offer_id={offer['id']}", {"files": files}).json()
    process_pending()
    report = api.get(f"/api/uploads/{upload['id']}").json()
    assert (report["sent"], report["ranked"], report["failed"]) == (3, 2, 1)
    failed = api.get(f"/api/uploads/{upload['id']}/files?offset=2").json()["items"][0]
    assert failed["name"] == "c.pdf" and failed["reason"]

    ranking = api.get(f"/api/offers/{offer['id']}/ranking?limit=1").json()
    (best,) = ranking["items"]
    assert (ranking["count"], best["application"]["name"]) == (2, "Rita Valente")
    assert best["score"] == best["explanation"]["total"]
    person = api.get(f"/api/candidates/{best['application']['candidate_id']}").json()
    assert person["cv"]["jobs"][0]["title"]["text"] == "Java Developer"

    address = f"/api/applications/{best['application']['id']}/decisions"
    assert api.post(address, {"phase": "contacted", "version": 0}, JSON).json()["version"] == 1
    assert api.post(address, {"decline": "No", "version": 0}, JSON).status_code == 409
    declined = api.post(address, {"decline": "Withdrew", "version": 1}, JSON).json()
    assert (declined["furthest_phase"], declined["decline_reason"]) == ("contacted", "Withdrew")


@pytest.mark.parametrize(
    ("change", "status"),
    [({"method": "magic"}, 422), ({"profile": "None such"}, 422), ({"top": 0}, 422),
     ({"document": {"title": "Empty"}}, 422), ({"version": 9}, 409), ({"closed": True}, 200)],
)  # fmt: skip
def test_changing_an_offer(api, change, status):
    offer = make_offer()
    assert api.patch(f"/api/offers/{offer.pk}", change, JSON).status_code == status
    offer.refresh_from_db()
    assert bool(offer.closed_at) == bool(offer.version) == (status == 200)


def test_blind_review_holds(api):
    offer = make_offer(blind=True)
    person = add_person(cv_text("Rita Valente"), offer)
    application = person.applications.get().pk
    for address in (f"offers/{offer.pk}/ranking", f"applications/{application}", "candidates"):
        answer = api.get(f"/api/{address}")
        assert answer.status_code == 200
        assert "valente" not in answer.text.lower()
    assert api.get(f"/api/candidates/{person.pk}").status_code == 403


def test_a_token_is_shown_once_and_can_be_revoked(client, recruiter):
    client.force_login(recruiter)
    secret = client.post(reverse("api_tokens"), {"name": "Reports"}).context["secret"]
    headers = {"Authorization": f"Bearer {secret}"}
    assert secret not in client.get(reverse("api_tokens")).text
    assert client.get("/api/offers", headers=headers).status_code == 200
    client.post(reverse("revoke_token", args=[ApiToken.objects.get().pk]))
    assert client.get("/api/offers", headers=headers).status_code == 401


def test_query_counts_do_not_grow_with_rows(api):
    offer = make_offer()

    def count(address):
        api.get(address)
        with CaptureQueriesContext(connection) as queries:
            assert api.get(address).status_code == 200
        return len(queries)

    addresses = ["/api/offers", "/api/candidates", f"/api/offers/{offer.pk}/ranking"]
    add_person(cv_text(), offer)
    few = [count(address) for address in addresses]
    for name in ("Ana Lopes", "Rui Sousa"):
        add_person(cv_text(name), offer)
        make_offer()
    assert [count(address) for address in addresses] == few
