"""Without consent, someone who applied by form or mail is offered to no other vacancy."""

import pytest

from candidates.models import Candidate, Source
from candidates.people.duplicates import merging
from scoring.talent.matching import OfferMatches, Prospects
from tests.careers.submissions import person_of, submitted
from tests.uploads import send
from tests.world import bearer, cv_text, make_offer


@pytest.fixture
def offer(db):
    return make_offer()


def pool():
    return set(Candidate.objects.filter(in_pool=True).values_list("name", flat=True))


def test_only_consent_or_a_recruiters_upload_puts_someone_in_the_pool(client, offer, recruiter):
    submitted(offer, cv_text("Ana Lopes"), pool_consent=True)
    rui = person_of(submitted(offer, cv_text("Rui Sousa")))
    submitted(offer, cv_text("Eva Matos"), source=Source.MAIL)
    send({"cv.txt": cv_text("Ivo Reis")}, offer=offer)
    other = make_offer()
    client.force_login(recruiter)

    offered = Candidate.objects.filter(pk__in=Prospects(other).ids.tolist())
    assert {one.name for one in offered} == pool() == {"Ana Lopes", "Ivo Reis"}
    assert [match.offer for match in OfferMatches(rui).rows(range(10))] == [offer]
    assert client.post(f"/offers/{other.pk}/pool/add/", {"ids": rui.pk}).status_code == 409
    assert not other.applications.exists()
    for query in ({"text": "java"}, {"technology": "Java"}):
        found = client.get("/pool/", query).text
        assert "Ana Lopes" in found and "Rui Sousa" not in found
    assert "Own applications only" in client.get("/pool/", {"text": "rui sousa"}).text


def test_someone_on_file_stays_in_the_pool_when_they_apply_without_ticking(offer):
    send({"cv.txt": cv_text("Ana Lopes")})
    submitted(offer, cv_text("Ana Lopes"))
    assert pool() == {"Ana Lopes"}


def test_a_stranger_cannot_consent_for_someone_by_sending_their_file(offer):
    submitted(offer, cv_text("Ana Lopes"))
    submitted(make_offer(), cv_text("Ana Lopes"), pool_consent=True)
    assert pool() == set()


def test_it_follows_a_merge_and_its_undoing(offer):
    first = person_of(submitted(offer, cv_text("Ana Lopes")))
    second = person_of(submitted(offer, cv_text("Ana Lopes", since=2020), pool_consent=True))
    merge = merging.merge(first, second, "recruiter")
    assert Candidate.objects.get().in_pool
    merging.undo(merge)
    assert list(Candidate.objects.order_by("pk").values_list("in_pool", flat=True)) == [False, True]


def test_leaving_the_pool_holds_until_a_later_consent(offer):
    first = submitted(offer, cv_text("Ana Lopes"), pool_consent=True)
    first.file.pool_objections.create()
    send({"cv.txt": cv_text("Ana Lopes")})
    assert pool() == set()
    later = person_of(submitted(offer, cv_text("Ana Lopes", since=2020), pool_consent=True))
    merging.merge(person_of(first), later, "recruiter")
    assert pool() == {"Ana Lopes"}


@pytest.mark.parametrize("blind", [False, True])
def test_the_api_says_who_is_in_the_pool(client, recruiter, blind):
    offer = make_offer(blind=blind)
    ana = person_of(submitted(offer, cv_text("Ana Lopes"), pool_consent=True))
    rui = person_of(submitted(offer, cv_text("Rui Sousa")))
    headers = bearer(recruiter)

    def listed(**query):
        items = client.get("/api/candidates", query, headers=headers).json()["items"]
        return {one["id"]: one["in_pool"] for one in items}

    assert listed() == {ana.pk: True, rui.pk: False}
    assert (listed(in_pool="true"), listed(in_pool="false")) == ({ana.pk: True}, {rui.pk: False})
    if not blind:
        assert client.get(f"/api/candidates/{rui.pk}", headers=headers).json()["in_pool"] is False
