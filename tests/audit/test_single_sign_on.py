"""Single sign-on, against a provider on loopback."""

import pytest
import requests
from playwright.sync_api import expect

from recruit.command_error import CommandError
from recruit.oidc_settings import oidc_provider
from tests.audit.phone import code_for
from tests.audit.provider import Provider
from tests.journeys.browsing import check_page, click
from tests.stack import PASSWORD, Stack

NAMES = ("ana", "rui", "eva", "kim", "off", "twin1", "twin2")


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    provider = Provider()
    with Stack(tmp_path_factory.mktemp("sso"), **provider.environment) as stack:
        stack.start("web").evaluate(f"""
            from django.contrib.auth.models import User
            for name in {NAMES}:
                User.objects.create_user(
                    name, name.rstrip("12") + "@example.com", None if name == "eva" else
                    {PASSWORD!r}, is_active=name != "off",
                )
        """)
        yield stack, provider
    provider.shutdown()


@pytest.fixture
def arrive(installation):
    """Go through the provider with these claims. Returns the last page."""
    stack, provider = installation

    def go(sub, email="", verified=True, query="", faults=()):
        provider.person = sub and {"sub": sub, "email": email, "email_verified": verified}
        provider.faults = dict(faults)
        return requests.Session().get(f"{stack.url}/login/sso/{query}")

    return go


def who(page):
    return page.text.partition("Signed in as ")[2].partition("<")[0]


def test_a_verified_address_connects_once_and_the_password_still_works(installation, arrive):
    stack, provider = installation
    page = arrive("1", "Ana@Example.com", query="?next=/tokens/")
    assert who(page) == "ana" and page.url.endswith("/tokens/")
    assert who(arrive("1", "rui@example.com", query=f"?next={provider.url}/")) == "ana"
    assert who(arrive("someone who got her old address", "ana@example.com")) == ""
    assert who(stack.session("ana").get(stack.url)) == "ana"


@pytest.mark.parametrize(
    ("email", "verified"),
    [
        ("kim@example.com", False),
        ("kim@example.com", "false"),
        ("kim@example.com", None),
        ("\N{KELVIN SIGN}im@example.com", True),
        ("off@example.com", True),
        ("twin@example.com", True),
        ("new@example.com", True),
        ("", True),
    ],
)
def test_nobody_signs_up_or_takes_an_account_over(arrive, email, verified):
    page = arrive("2", email, verified)
    assert who(page) == "" and "No account here" in page.text


@pytest.mark.parametrize(
    "fault", [{"aud": "another"}, {"iss": "another"}, {"exp": 1}, {"sub": "other"}]
)
def test_an_id_token_for_someone_else_is_refused(arrive, fault):
    page = arrive("3", "kim@example.com", faults=fault)
    assert who(page) == "" and "did not work" in page.text


def test_a_refusal_a_replay_and_an_outage_end_on_the_sign_in_page(installation, arrive):
    _, provider = installation
    callback = arrive("1", "ana@example.com").history[-1].url
    pages = [arrive({}), requests.Session().get(callback)]
    provider.is_down = True
    pages.append(arrive("1"))
    provider.is_down = False
    for page in pages:
        assert page.url.endswith("/login/") and "did not work" in page.text


def test_in_a_browser_codes_follow_single_sign_on(installation, page):
    stack, provider = installation
    provider.person = {"sub": "4", "email": "eva@example.com", "email_verified": True}
    provider.faults = {}
    page.set_viewport_size({"width": 375, "height": 740})
    page.goto(f"{stack.url}/account/")
    check_page(page)
    click(page, "Continue with Alfa ID", "link")
    check_page(page)
    click(page, "Set up codes", "link")
    key = page.locator("#key").inner_text()
    check_page(page)
    page.get_by_label("Code").last.fill(code_for(key))
    click(page, "Turn on codes")
    expect(page.locator(".recovery-codes li")).to_have_count(10)
    check_page(page)

    page.context.clear_cookies()
    page.goto(f"{stack.url}/account/")
    click(page, "Continue with Alfa ID", "link")
    expect(page.get_by_role("heading", name="Enter your code")).to_be_visible()
    check_page(page)
    page.get_by_label("Code").fill(code_for(key))
    click(page, "Sign in")
    expect(page.get_by_role("heading", name="Two-factor codes On")).to_be_visible()


def test_someone_whose_provider_verifies_no_address_connects_it_themselves(
    installation, arrive, page
):
    stack, _ = installation
    assert who(arrive("5", "rui@example.com", None)) == ""
    page.goto(f"{stack.url}/account/")
    page.get_by_label("Username").fill("rui")
    page.get_by_label("Password").fill(PASSWORD)
    click(page, "Sign in")
    click(page, "Connect…", "link")
    check_page(page)
    click(page, "Continue with Alfa ID", "link")
    expect(page.get_by_role("heading", name="Single sign-on Connected")).to_be_visible()
    assert who(arrive("5")) == "rui"

    stack.evaluate("""
        from unittest.mock import patch
        from django.core.management import call_command
        with patch("getpass.getpass", return_value="another long phrase"):
            call_command("changepassword", "rui")
    """)
    assert who(arrive("5")) == ""


@pytest.mark.parametrize(("url", "client"), [("http://id.example.com", "x"), ("https://id", "")])
def test_an_unsafe_or_partial_setting_is_refused(monkeypatch, url, client):
    monkeypatch.setenv("RECRUIT_OIDC_URL", url)
    monkeypatch.setenv("RECRUIT_OIDC_CLIENT_ID", client)
    with pytest.raises(CommandError, match="RECRUIT_OIDC_URL"):
        oidc_provider()
