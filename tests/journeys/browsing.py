"""Steps and checks that the journeys share."""

from pathlib import Path

from playwright.sync_api import expect

from tests.stack import PASSWORD
from tests.syone_files import syone_docx

AXE = (Path(__file__).parent / "vendor" / "axe-core" / "axe.min.js").read_text()
PARSING_MS = 120_000

expect.set_options(timeout=20_000)


def sign_in(page, stack, name="admin"):
    page.goto(stack.url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    check_page(page)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Offers", exact=True)).to_be_visible()


def check_page(page):
    """No serious accessibility finding, no sideways scrolling, and nothing in the console."""
    page.wait_for_load_state()
    page.evaluate(AXE)
    page.wait_for_function("() => !document.getAnimations().some((one) => one.transitionProperty)")
    findings = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
    serious = [
        (finding["id"], node["html"], node["failureSummary"])
        for finding in findings["violations"]
        for node in finding["nodes"]
        if finding["impact"] in ("serious", "critical")
    ]
    assert not serious, page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert not page.errors, page.errors


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def ranked_names(page):
    return page.locator("tr.applicant .who a")


def cv_file(name, title, software, degree=None):
    job = {"dates": "March 2018 - Present", "company": "Alfa", "title": title, "software": software}
    education = [{"dates": "2010 - 2013", "qualification": degree}] if degree else []
    data = syone_docx(name, title, jobs=[job], education=education, technologies={})
    return {"name": f"{name}.docx", "mimeType": "application/octet-stream", "buffer": data}


def upload(page, files):
    click(page, "Upload", "link")
    check_page(page)
    page.locator("input[type=file]:not([webkitdirectory])").set_input_files(files)
    expect(page.locator("#report")).not_to_be_empty()
    expect(page.locator("#sending")).to_be_hidden()
    click(page, "Ranking", "link")
