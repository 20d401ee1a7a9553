"""Uploads that do not go smoothly."""

import io
import resource

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from playwright.sync_api import expect

from candidates.intake import originals
from candidates.intake.receiving import receive
from candidates.models import StoredFile, Upload
from tests.archives import zipped
from tests.journeys.browsing import PARSING_MS, check_page, sign_in
from tests.uploads import crowd
from tests.world import bearer


def chosen(files):
    return [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in files.items()
    ]


@pytest.fixture
def upload_page(stack, page):
    stack.add_user()
    sign_in(page, stack)
    page.goto(f"{stack.url}/upload/")
    return page


def test_a_proxys_limit_halves_the_chunks_and_fails_only_what_is_too_large(upload_page):
    upload_page.evaluate("""() => {
      const send = window.fetch;
      window.fetch = async (url, options) => {
        const size = options.body.getAll("files").reduce((sum, file) => sum + file.size, 0);
        return size > 3000 ? new Response("", { status: 413 }) : send(url, options);
      };
    }""")
    upload_page.locator("#files").set_input_files(chosen({"big.txt": "x" * 4000} | crowd(25)))
    expect(upload_page.get_by_text("All 26 files are accounted for")).to_be_visible(
        timeout=PARSING_MS
    )
    expect(upload_page.locator(".report-stats strong")).to_have_text(["25", "0", "0", "1", "26"])
    expect(upload_page.get_by_text("A proxy in front of Recruit refused it")).to_have_count(1)


def test_leaving_in_mid_upload_shows_at_once(upload_page):
    page = upload_page
    page.evaluate("""() => {
      const send = window.fetch;
      window.fetch = (url, options) =>
        url.endsWith("/1/") && !options.keepalive ? new Promise(() => {}) : send(url, options);
    }""")
    page.locator("#files").set_input_files(chosen(crowd(40)))
    expect(page.get_by_text("Receiving the files: 10 here, 30 to come")).to_be_visible()
    page.on("dialog", lambda question: question.accept())
    page.goto("about:blank")
    page.go_back()
    page.reload()
    page.get_by_role("row").filter(has_text="Interrupted").get_by_role("link").click()
    expect(page.get_by_role("heading", name="Interrupted after 10 files")).to_be_visible()
    expect(page.get_by_text("about 30 are missing")).to_be_visible()
    check_page(page)


def test_the_api_tells_an_interrupted_upload_from_a_finished_one(client, recruiter):
    def cut_off():
        yield "a.txt", io.BytesIO(b"Ana")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        receive(cut_off())
    receive([("a.txt", io.BytesIO(b"Ana"))])
    receive([])
    states = [
        client.get(f"/api/uploads/{upload.pk}", headers=bearer(recruiter)).json()["state"]
        for upload in Upload.objects.order_by("pk")
    ]
    assert states == ["interrupted", "reading", "done"]


def test_a_thousand_files_need_few_open_files(client, recruiter):
    contents = [b"%d " % number * 1000 for number in range(998)]
    files = [SimpleUploadedFile("cv.txt", data) for data in (*contents, b"")]
    files.append(SimpleUploadedFile("more.zip", zipped({"cv.txt": "Ana"})))
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        report = client.post("/api/uploads", {"files": files}, headers=bearer(recruiter)).json()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
    assert (report["waiting"], report["failed"]) == (1000, 0)
    stored = set(StoredFile.objects.values_list("sha256", flat=True))
    assert stored == set(map(originals.checksum, (*contents, b"", b"Ana")))


def test_the_plain_form_says_when_it_has_too_many_files(recruiter):
    client = Client(enforce_csrf_checks=True)
    client.force_login(recruiter)
    client.get("/upload/")
    files = [SimpleUploadedFile("cv.txt", b"Ana") for _ in range(1001)]
    answer = client.post("/upload/", {"files": files})
    assert answer.status_code == 413
    assert "up to 1,000 files" in answer.text
