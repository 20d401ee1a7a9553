import pytest

from audit.models import Event
from offers.editing import save_offer, set_closed
from scoring.talent.matching import add_from_pool
from tests.needs import need_ocr
from tests.people import add_person
from tests.privacy.routes import populate, readable_addresses
from tests.uploads import send
from tests.world import bearer, cv_text, make_offer


@pytest.mark.parametrize("closed", [False, True])
def test_no_address_gives_away_who_a_masked_applicant_is(client, recruiter, closed):
    offer = make_offer(blind=True)
    ids = populate(offer, recruiter, "Rita Valente", file_name="Rita Valente")
    set_closed(offer, closed, recruiter)
    client.force_login(recruiter)
    for address in readable_addresses(ids):
        answer = client.get(address, headers=bearer(recruiter))
        everything = (answer.getvalue() + answer.serialize_headers()).lower()
        assert answer.status_code < 500 and b"valente" not in everything, address


def test_adding_someone_to_a_second_blind_offer_does_not_name_them(client, recruiter):
    person = add_person(cv_text("Rita Valente"), make_offer(blind=True))
    add_from_pool(make_offer(blind=True), [person.pk], recruiter)
    client.force_login(recruiter)
    for address in ("/pool/", person.get_absolute_url(), "/api/candidates"):
        assert "Valente" not in client.get(address, headers=bearer(recruiter)).text, address


def test_ending_blind_review_names_people_and_is_logged(client, recruiter):
    offer = make_offer(blind=True)
    add_person(cv_text("Rita Valente"), offer)
    offer.blind = False
    for _ in range(2):
        save_offer(offer, recruiter)
    client.force_login(recruiter)
    assert "Valente" in client.get("/pool/").text
    assert Event.objects.get(detail="blind review ended").offer_id == offer.pk


def test_a_scanned_cv_is_read_and_masked(client, recruiter, sample):
    need_ocr()
    offer = make_offer(blind=True)
    send({"Siobhan Mulqueeny.pdf": (sample / "cvs" / "cv04.pdf").read_bytes()}, offer=offer)
    application = offer.applications.get()
    cv = application.candidate.profile.cv
    assert cv.ocr and "Mulqueeny" in cv.text
    client.force_login(recruiter)
    person = application.candidate.get_absolute_url()
    for address in (f"/applications/{application.pk}/", person, f"{person}correct/"):
        page = client.get(address).text
        assert cv.jobs[0].title.text in page
        for secret in ("siobhan", "mulqueeny", "@example", cv.person.phones[0].text):
            assert secret not in page.lower(), address
