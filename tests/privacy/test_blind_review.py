from tests.privacy.routes import populate, readable_addresses
from tests.world import bearer, make_offer


def test_no_address_gives_away_who_a_masked_applicant_is(client, recruiter):
    ids = populate(make_offer(blind=True), recruiter, "Rita Valente", file_name="Rita Valente")
    client.force_login(recruiter)
    for address in readable_addresses(ids):
        answer = client.get(address, headers=bearer(recruiter))
        everything = (answer.getvalue() + answer.serialize_headers()).lower()
        assert answer.status_code < 500 and b"valente" not in everything, address
