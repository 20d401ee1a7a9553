"""Every URL and API route, as each role and as a stranger."""

import re

import pytest
from django.db import transaction

from audit.access import Role
from audit.models import Event
from tests import uploads
from tests.privacy.routes import admin_addresses, all_routes, populate
from tests.world import bearer, make_offer

OPEN_TO_STRANGERS = {"health", "setup/<str:token>/", "login/"} | {
    f"jobs/{page}"
    for page in (
        "", "<int:offer_id>/", "logo.png", "feed.xml", "boards.xml", "application/<slug:token>/",
        "application/<slug:token>/data/", "application/<slug:token>/cv/",
        "application/<slug:token>/cv/<slug:part>/<int:position>/",
    )
}  # fmt: skip
OPEN_TO_STRANGERS |= {"admin/login/", "login/code/", "login/sso/", "login/sso/callback/"}
OPEN_TO_STRANGERS |= {"language/", "language/sentences.js"}
ABOUT_AN_OFFER = ("offers/<", "applications/<", "candidates/<", "files/<", "uploads/<")


@pytest.fixture
def ids(recruiter):
    return populate(make_offer(), recruiter)


def ask(client, user, route, ids, method):
    """The status, with whatever the request changed rolled back."""
    with transaction.atomic():
        if user:
            client.force_login(user)
        headers = bearer(user) if user and route.method else {}
        body = b'{"version": 0}' if route.method and method != "GET" else b""
        answer = client.generic(method, route.address(ids), body, headers=headers)
        transaction.set_rollback(True)
    to_sign_in = answer.status_code == 302 and answer.url.startswith("/login/?next=")
    return 401 if to_sign_in else answer.status_code


def answers(client, user, ids):
    for route in all_routes():
        for method in [route.method] if route.method else ["GET", "POST"]:
            yield route, ask(client, user, route, ids, method)


def test_every_route_declares_who_may_use_it():
    routes = list(all_routes())
    assert [route.pattern for route in routes if route.role is None] == []
    assert {route.pattern for route in routes if route.role == Role.STRANGER} == OPEN_TO_STRANGERS


def test_a_stranger_is_sent_to_sign_in(client, ids):
    let_in = {route.pattern for route, status in answers(client, None, ids) if status != 401}
    assert let_in == OPEN_TO_STRANGERS
    for address in ("/api/docs", "/api/openapi.json"):
        assert client.get(address).url.startswith("/login/")


def test_a_manager_sees_nothing_of_an_offer_that_is_not_shared(client, manager, ids):
    for route, status in answers(client, manager, ids):
        about_an_offer = route.pattern.replace("{", "<").removeprefix("api/")
        if route.role > Role.HIRING_MANAGER or about_an_offer.startswith(ABOUT_AN_OFFER):
            # 405 and 422: the request was turned down before the view ran.
            assert status in (403, 404, 405, 422), route
    client.force_login(manager)
    assert "Java Developer" not in client.get("/").text
    assert client.get("/api/offers", headers=bearer(manager)).json()["count"] == 0


def test_a_manager_reads_a_shared_offer_and_can_only_comment(client, manager, ids):
    manager.shared_offers.add(ids["offers"])
    allowed = set()
    for route, status in answers(client, manager, ids):
        assert status < 500
        if route.role > Role.HIRING_MANAGER:
            assert status in (403, 422), route
        elif status < 400:
            allowed.add(route.pattern)
    assert {"offers/<int:pk>/", "applications/<int:pk>/notes/"} <= allowed
    changing = ("edit", "decide", "decisions", "weights", "upload", "correct", "erase", "close")
    assert not [one for one in allowed if one.rstrip("/").endswith(changing)]


def test_a_manager_is_shown_no_link_that_refuses_them(client, manager, ids):
    manager.shared_offers.add(ids["offers"])
    client.force_login(manager)
    for kind in ("offers", "applications", "candidates"):
        page = client.get(f"/{kind}/{ids[kind]}/").text
        for link in set(re.findall(r'<a [^>]*href="(/[^"#]*)', page)):
            assert client.get(link).status_code < 400, link
    assert client.get(f"/candidates/{ids['candidates']}/export/jsonresume/").status_code == 403


@pytest.mark.parametrize("who", ["recruiter", "admin"])
def test_staff_are_refused_nothing_that_is_theirs(client, request, ids, who):
    for route, status in answers(client, request.getfixturevalue(who), ids):
        if route.role > Role[who.upper()]:
            assert status == 403, route
        else:
            assert status not in (401, 403) and status < 500, route


def test_only_an_admin_gets_into_admin(client, manager, recruiter, admin):
    addresses = set(admin_addresses()) - {"/admin/login/", "/admin/logout/"}
    for user in (None, manager, recruiter):
        if user:
            client.force_login(user)
        for address in addresses - {"/admin/password_change/"}:  # everyone's own password
            assert "/login/" in client.get(address).url, address
    client.force_login(admin)
    for address in addresses:
        assert client.get(address).status_code < 500, address


def test_pages_carry_the_policy_and_are_not_cached(client, recruiter, ids):
    client.force_login(recruiter)
    page = client.get(f"/applications/{ids['applications']}/")
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert "unsafe" not in page["Content-Security-Policy"]
    assert "no-store" in page["Cache-Control"]
    original = client.get(f"/files/{ids['file_id']}/download/")
    assert original["Content-Disposition"].startswith("attachment")
    assert original["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("address", ["/pool/", "/pool/?text=rita", "/api/candidates"])
def test_listing_people_is_logged_without_the_words_searched(client, recruiter, address):
    client.force_login(recruiter)
    client.get(address, headers=bearer(recruiter))
    assert "rita" not in Event.objects.get(action="viewed", actor="recruiter").detail


def test_a_manager_gets_no_letter_that_was_sent_to_another_offer(client, manager):
    shared, other = make_offer(), make_offer()
    manager.shared_offers.add(shared)
    uploads.send({"cv.txt": uploads.cv_text(), "ours.txt": uploads.letter()}, offer=shared)
    uploads.send({"theirs.txt": uploads.letter() + "P.S. Only yours."}, offer=other)
    files = {file.name: file for file in shared.applications.get().candidate.files.all()}
    client.force_login(manager)
    page = client.get(files["cv.txt"].candidate.get_absolute_url()).text
    for name, status in {"cv.txt": 200, "ours.txt": 200, "theirs.txt": 404}.items():
        assert client.get(f"/files/{files[name].pk}/download/").status_code == status
        assert (name in page) == (status == 200)
