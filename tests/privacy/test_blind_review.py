from scoring.talent.matching import add_from_pool
from tests.people import add_person
from tests.privacy.routes import populate, readable_addresses
from tests.world import bearer, cv_text, make_offer


def test_no_address_gives_away_who_a_masked_applicant_is(client, recruiter):
    ids = populate(make_offer(blind=True), recruiter, "Rita Valente", file_name="Rita Valente")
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
