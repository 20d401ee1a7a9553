"""Every route, with values that no page would send. PostgreSQL is the stricter database here."""

import json

import pytest
from django.db import transaction

from candidates.models import Application
from scoring.review import decisions
from scoring.similarity import titles
from tests.privacy.routes import admin_addresses, all_routes, populate
from tests.uploads import send
from tests.world import bearer, make_offer

PARAMETERS = [
    "action", "alias_of", "application", "applications", "candidate", "decision", "degree",
    "experience", "flag", "ids", "kind", "language", "limit", "method", "name", "next", "offer",
    "offer_id", "offset", "page", "q", "reason", "role", "row", "show", "stage", "technology",
    "term", "text", "title", "unreadable", "username", "versions", "who", "years",
]  # fmt: skip
NUL, HUGE = "a\0b", "9" * 30


@pytest.fixture
def ids(client, admin):
    client.force_login(admin)
    client.raise_request_exception = False
    return populate(make_offer(), admin)


def crashes(client, method, address, *body, **options):
    with transaction.atomic():
        status = getattr(client, method)(address, *body, **options).status_code
        transaction.set_rollback(True)
    return status >= 500


@pytest.mark.parametrize("value", [NUL, HUGE])
def test_no_parameter_crashes_a_page(client, admin, ids, value):
    form, token = dict.fromkeys(PARAMETERS, value), bearer(admin)
    pages = {route.address(ids) for route in all_routes()} - {"/logout/", "/sample/load/"}
    asked = [(method, page, form) for page in sorted(pages) for method in ("get", "post")]
    asked += [("get", "/pool/", {name: value}) for name in ("text", "technology", "language")]
    asked += [
        ("get", page, {name: value})
        for page in admin_addresses()
        if page.count("/") == 4
        for name in ("q", "group")
    ]
    assert [one[:2] for one in asked if crashes(client, *one, headers=token)] == []


def test_a_huge_number_in_an_address_crashes_nothing(client, admin, ids):
    token = bearer(admin)
    for name in [name for name, value in ids.items() if isinstance(value, int)]:
        for route in all_routes():
            address = route.address(ids | {name: HUGE})
            for method in ("get", "post") if HUGE in address else ():
                assert not crashes(client, method, address, headers=token), address


@pytest.mark.parametrize("value", [NUL, "\ud800", int(HUGE)], ids=["nul", "surrogate", "huge"])
def test_no_field_crashes_the_api(client, admin, ids, value):
    offer, application = f"/api/offers/{ids['offers']}", f"/api/applications/{ids['applications']}"
    document = {"title": value, "languages": [{"language": value}]}
    asked = [("patch", offer, {name: value}) for name in ("method", "profile", "top", "version")]
    asked += [("patch", offer, {"document": document})]
    asked += [("post", f"{application}/decisions", {"version": 1, "decline": value})]
    options = {"content_type": "application/json", "headers": bearer(admin)}
    assert [one for one in asked if crashes(client, *one[:2], json.dumps(one[2]), **options)] == []


def test_a_cv_with_nul_characters_can_be_decided_on(recruiter):
    job = {"position": "Java\0 Developer", "name": "Alfa", "summary": "Used Java \0 daily."}
    cv = {"basics": {"name": "Rita\0 Valente"}, "work": [job | {"startDate": "2019-01"}]}
    offer = make_offer()
    send({"cv.json": json.dumps(cv)}, offer=offer)
    seen = {Application.objects.get().pk: 0}
    assert decisions.decide(offer, seen, decisions.advance, recruiter).decisions[0].explanation
    assert titles.refresh()
