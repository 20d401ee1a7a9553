import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from audit.models import ApiToken
from candidates.models import Candidate
from offers.editing import save_weights
from offers.weights import Weights
from tests.people import add_person
from tests.uploads import process_pending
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


@pytest.mark.parametrize(
    ("method", "address", "body", "status", "says"),
    [
        ("PATCH", "offers/{offer}", {"blnd": True}, 422, "`blnd`: This key is not known"),
        ("PATCH", "offers/{offer}", {"top": 0}, 422, "`top`: Ensure this value is greater"),
        ("PATCH", "offers/{offer}", {"top": "many"}, 422, "`top`: Input should be"),
        ("PATCH", "offers/{offer}", {"profile": "Nurses"}, 422, "Known: "),
        ("PATCH", "offers/{offer}", [], 422, "`body`"),
        ("PATCH", "offers/{offer}", {"document": {"description": "x"}}, 422, "`document.title`"),
        ("PATCH", "offers/{offer}", {"document": {"description": "x" * 50_001}}, 422, "50,000"),
        ("PATCH", "offers/{offer}", {"document": {"skills": [{"name": "x" * 201}]}}, 422, "200"),
        ("PATCH", "offers/{offer}", {"document": {"description": "x" * 3_000_000}}, 413, "2.5"),
        ("POST", "offers", {"top": 3}, 422, "`document`"),
        ("POST", "applications/{one}/decisions", {"decline": " ", "version": 0}, 422, "`decline`"),
        ("POST", "applications/{one}/decisions", {"decline": "\0", "version": 0}, 422, "`decline`"),
        ("POST", "applications/{one}/decisions", {"fase": "new", "version": 0}, 422, "`fase`"),
        ("GET", "offers?limt=5", None, 422, "`limt`"),
        ("GET", "offers?limit=201", None, 422, "`limit`"),
        ("GET", f"offers?offset={10**30}", None, 422, "`offset`"),
        ("GET", "offers/{offer}/ranking?stage=nw", None, 422, "`stage`: Input should be 'new'"),
        ("GET", "offers/0", None, 404, "Not Found"),
        ("GET", "nothing/here", None, 404, "Not Found"),
        ("PUT", "offers/{offer}", {}, 405, "Method Not Allowed"),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_a_refusal_is_a_sentence_in_json(api, method, address, body, status, says):
    offer = make_offer()
    application = add_person(cv_text(), offer).applications.get()
    address = "/api/" + address.format(offer=offer.pk, one=application.pk)
    answer = api.generic(method, address, "" if body is None else json.dumps(body), JSON)
    assert answer.status_code == status
    assert says in answer.json()["detail"] and "{" not in answer.json()["detail"]
    assert not offer.applications.get().version and not type(offer).objects.get().version


def test_too_many_files_and_a_misspelt_offer_are_refused(api):
    def files(count):
        return {"files": [SimpleUploadedFile("cv.txt", b"Ana") for _ in range(count)]}

    assert "1,000 files" in api.post("/api/uploads", files(1001)).json()["detail"]
    assert api.post(f"/api/uploads?offer={make_offer().pk}", files(1)).status_code == 422


def test_a_crash_answers_in_json_too(api, monkeypatch):
    monkeypatch.setattr("recruit.api.offers.visible", None)
    api.raise_request_exception = False
    assert api.get("/api/offers").json() == {"detail": "Internal Server Error"}


def test_skills_licences_and_marks_come_back_as_they_were_sent(api):
    asked = {
        "skills": [{"name": "wound care", "duration": 2, "is_required": True, "is_core": True}],
        "licences": [{"name": "RN", "is_required": True, "is_knockout": True}],
        "judge_level": False,
    }
    made = api.post("/api/offers", {"document": {"title": "Nurse", **asked}}, JSON).json()
    assert asked.items() <= api.get(f"/api/offers/{made['id']}").json()["document"].items()


def test_sending_back_the_same_profile_keeps_the_offers_own_weights(api, recruiter):
    offer = make_offer()
    save_weights(offer, Weights((0, 1, 0, 0)), recruiter)
    api.patch(f"/api/offers/{offer.pk}", {"profile": offer.profile.name, "method": "thesis"}, JSON)
    offer.refresh_from_db()
    assert (offer.method, offer.weights.sections) == ("thesis", (0, 1, 0, 0))


def test_deleting_an_offer_keeps_its_people(api):
    offer = make_offer()
    add_person(cv_text(), offer)
    answers = [api.delete(f"/api/offers/{offer.pk}") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [204, 404]
    assert not Candidate.objects.get().applications.exists()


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
