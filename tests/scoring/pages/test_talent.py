import pytest

from candidates.models import Source
from offers.models import Offer
from offers.spec import OfferSpec, RoleRequirement
from tests.people import add_person
from tests.scoring.pages.conftest import HTMX, cv, decide, url


def test_someone_who_was_written_to_is_not_taken_back_with_their_messages(client, offer):
    eva = add_person(cv("Eva Tardia"))
    client.post(url("add", offer), {"ids": eva.pk})
    eva.applications.get().messages.create(kind="free", message_id="1", body="Hello", values={})
    assert client.post(url("add", offer), {"ids": eva.pk, "undo": ""}).status_code == 409
    assert eva.applications.get().messages.exists()


def test_the_pool_is_ranked_added_and_taken_back(client, offer, applicants):
    add_person(cv("Hugo Longe", "Gardener", stack="Spade"))
    eva = add_person(cv("Eva Tardia", stack="Java, PostgreSQL"))
    prospects = client.get(url("offer_pool", offer)).context["prospects"]
    assert [one.shown.name for one in prospects] == ["Eva Tardia", "Hugo Longe"]
    assert [one.reaches_top for one in prospects] == [True, False]

    def send(**form):
        return client.post(url("add", offer), {"ids": eva.pk, **form}, headers=HTMX)

    send()
    send()
    assert eva.applications.get().source == Source.POOL
    assert client.get(url("ranking", offer)).context["rows"][1].name == "Eva Tardia"
    send(undo="")
    assert not eva.applications.exists()

    send()
    decide(client, [eva.applications.get()], "advance")
    assert send(undo="").status_code == 409
    assert eva.applications.exists()


def test_best_offers_are_the_open_ones_by_fit(client, offer, applicants):
    for title, closed_at in (("Gardener", None), ("Head Gardener", offer.created_at)):
        other = Offer(closed_at=closed_at)
        other.spec = OfferSpec(title, roles=(RoleRequirement("Gardener"),))
        other.save()
    matches = client.get(url("best_offers", applicants[3].candidate_id)).context["matches"]
    assert [(match.offer.title, match.application) for match in matches] == [
        ("Gardener", None),
        ("Java Developer", applicants[3]),
    ]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, {"Inês", "Bruno", "Carla", "Duarte"}),
        ({"text": "INES"}, {"Inês"}),
        ({"text": "catamarans"}, {"Inês"}),
        ({"text": "Xisto", "technology": "Java"}, set()),
        ({"technology": "java", "years": 3}, {"Inês", "Bruno"}),
        ({"technology": "java", "years": 59}, set()),
        ({"degree": 5}, {"Inês"}),
        ({"degree": 3, "language": "Inglês"}, {"Inês", "Carla"}),
        ({"language": "German"}, set()),
        ({"years": "many"}, set()),
    ],
)
def test_search(client, applicants, query, found):
    listings = client.get(url("pool"), query).context["listings"]
    assert {one.shown.name.split()[0] for one in listings} == found
