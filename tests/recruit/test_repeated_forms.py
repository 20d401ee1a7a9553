import datetime
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from audit.models import ApiToken
from candidates.models import Note, Upload
from offers.models import WeightProfile
from recruit import repeated_forms
from recruit.models import FormReceipt
from tests.scoring.pages.conftest import HTMX, apply, cv, new_offer, url
from tests.stack import PASSWORD

TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')


@pytest.fixture
def browser(admin):
    client = Client(enforce_csrf_checks=True)
    client.force_login(admin)
    return client


@pytest.fixture
def application(db):
    return apply(new_offer(), cv("Bruno Quaresma"))


def form_on(browser, address, **fields):
    return {"csrfmiddlewaretoken": TOKEN.search(browser.get(address).text)[1], **fields}


def test_a_repeat_counts_once_and_the_same_words_from_a_fresh_page_count_again(
    browser, application
):
    page, address = url("application", application), url("add_note", application)
    form = form_on(browser, page, text="Call on Monday")
    first, second = browser.post(address, form), browser.post(address, form)
    assert (first.url, Note.objects.count()) == (second["Location"], 1)
    browser.post(address, form | {"text": "And on Friday"})
    browser.post(address, form_on(browser, page, text="Call on Monday"))
    assert Note.objects.count() == 3


def test_a_reload_shows_the_same_token_and_the_database_never_holds_it(browser):
    form = form_on(browser, "/tokens/", name="Payroll")
    secret = browser.post("/tokens/", form).context["secret"]
    assert secret in browser.post("/tokens/", form).text
    assert ApiToken.objects.count() == 1
    assert secret.encode() not in bytes(FormReceipt.objects.get().answer)

    browser.post("/logout/", form_on(browser, "/"))
    assert secret not in browser.post("/tokens/", form).text


def test_a_late_repeat_is_refused_and_not_done_again(browser, monkeypatch):
    form = form_on(browser, "/tokens/", name="Payroll")
    browser.post("/tokens/", form)
    monkeypatch.setattr(repeated_forms, "REPLAYED_FOR", datetime.timedelta(seconds=-1))
    late = browser.post("/tokens/", form)
    assert (late.status_code, ApiToken.objects.count()) == (409, 1)
    assert "not done twice" in late.text


def test_one_that_a_crash_left_unanswered_is_not_done_again(browser):
    form = form_on(browser, "/tokens/", name="Payroll")
    browser.post("/tokens/", form)
    FormReceipt.objects.update(answer=None, sent_at=timezone.now() - repeated_forms.AWAITED_FOR)
    assert "cut short" in browser.post("/tokens/", form).text
    assert ApiToken.objects.count() == 1


def test_a_form_that_changed_nothing_is_forgotten(browser):
    browser.post("/tokens/", form_on(browser, "/tokens/", name=""))
    assert browser.post("/tokens/", {"csrfmiddlewaretoken": "x" * 64}).status_code == 403
    assert not FormReceipt.objects.exists()


def test_going_back_and_forth_from_one_page_is_no_repeat(browser, application):
    offer = application.offer
    form = form_on(browser, url("ranking", offer))
    for closed in "101":
        browser.post(f"/offers/{offer.pk}/close/", form | {"closed": closed})
    offer.refresh_from_db()
    assert offer.closed_at


def test_a_decision_whose_answer_was_lost_is_no_conflict_with_oneself(browser, application):
    token = form_on(browser, url("ranking", application.offer))["csrfmiddlewaretoken"]
    form = {"applications": application.pk, "versions": 0, "decision": "advance"}
    for _ in range(2):
        answer = browser.post(
            url("decide", application.offer), form, headers=HTMX | {"X-CSRFToken": token}
        )
        assert "Moved to Analyzed" in answer.text
    assert application.decisions.count() == 1


def test_the_admin_is_covered(browser):
    address = "/admin/offers/weightprofile/add/"
    weights = {field.name: 25 for field in WeightProfile._meta.fields[3:]}
    form = form_on(browser, address, name="Nurses", **weights)
    assert [browser.post(address, form).status_code for _ in range(2)] == [302, 302]


def test_files_are_told_apart_by_their_content(browser, application):
    address = f"/offers/{application.offer_id}/upload/"
    form = form_on(browser, address)
    for content in (b"Ana Lopes", b"Ana Lopes", b"Rui Sousa"):
        browser.post(address, form | {"files": SimpleUploadedFile("cv.txt", content)})
    assert [one.items.get().file.size for one in Upload.objects.all()] == [9, 9]


def test_clicks_that_arrive_together_count_once(either_stack):
    stack = either_stack.start("web")
    stack.add_user()
    session = stack.session()

    def click_six_times(address, **fields):
        token = TOKEN.search(session.get(stack.url + address).text)[1]
        form, cookies = {"csrfmiddlewaretoken": token, **fields}, session.cookies.get_dict()

        def click(_):
            return requests.post(stack.url + address, form, cookies=cookies, allow_redirects=False)

        with ThreadPoolExecutor(6) as threads:
            return list(threads.map(click, range(6)))

    assert len({answer.text for answer in click_six_times("/tokens/", name="Payroll")}) == 1
    assert session.get(f"{stack.url}/tokens/").text.count("Payroll") == 1

    new = dict.fromkeys(["new_password1", "new_password2"], "another long phrase")
    for answer in click_six_times("/password/", old_password=PASSWORD, **new):
        home = requests.get(stack.url, cookies=answer.cookies, allow_redirects=False)
        assert home.status_code == 200
