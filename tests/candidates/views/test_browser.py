from playwright.sync_api import expect

from tests.archives import zipped
from tests.journeys.browsing import PARSING_MS, check_page, click, sign_in
from tests.uploads import crowd, cv_text, letter

# The chunk arrives, but the page never learns that, and sends it again.
LOSE_ONE_ANSWER = """() => {
  const send = window.fetch;
  window.fetch = async (url, options) => {
    const response = await send(url, options);
    if (window.lost || !url.endsWith("/chunks/1/")) return response;
    window.lost = true;
    throw new TypeError("Failed to fetch");
  };
}"""


def drop(page, *paths):
    """As the operating system drops files and folders on the window."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 400, "y": 300, "data": data})


def test_from_a_dropped_folder_to_a_corrected_cv(stack, page, tmp_path):
    folder = tmp_path / "Candidaturas"
    (folder / "Ana").mkdir(parents=True)
    (folder / "Ana" / "currículo – versão 2.txt").write_text(cv_text())
    (folder / "Ana" / "letter.txt").write_text(letter())
    (folder / "Ana" / "Thumbs.db").write_text("x")
    (folder / "cut.pdf").write_bytes(b"%PDF-1.4 cut")
    for name, text in crowd(120).items():  # more than a folder lists at once
        (folder / name).write_text(text)
    (tmp_path / "again.zip").write_bytes(zipped(crowd(2)))
    stack.add_user()
    sign_in(page, stack)
    page.goto(f"{stack.url}/upload/")
    check_page(page)

    page.evaluate(LOSE_ONE_ANSWER)
    drop(page, folder, tmp_path / "again.zip")
    expect(page.get_by_text("All 125 files are accounted for")).to_be_visible(timeout=PARSING_MS)
    expect(page.locator(".report-stats strong")).to_have_text(["121", "2", "1", "1", "125"])
    expect(page.get_by_text("Candidaturas/cut.pdf")).to_be_visible()
    assert page.evaluate("window.lost")
    check_page(page)

    click(page, "1 other document", "link")
    click(page, "Ana Vale", "link")
    expect(page.get_by_text("currículo – versão 2.txt")).to_be_visible()
    check_page(page)
    click(page, "Correct the CV", "link")
    click(page, "Edit job Software Engineer", "link")
    expect(page.locator("#original-text mark")).to_contain_text("Alfa Systems")
    page.get_by_label("Dates").fill("some years")
    click(page, "Save")
    expect(page.get_by_text("These dates cannot be read.")).to_be_visible()
    check_page(page)
    page.get_by_label("Dates").fill("2016 - 2024")
    page.keyboard.press("Enter")
    expect(page.locator("#jobs del")).to_have_text("01/2019 - 12/2024")
    page.set_viewport_size({"width": 380, "height": 800})
    check_page(page)
    click(page, "Undo")
    expect(page.locator("#jobs del")).to_have_count(0)

    click(page, "Add a language", "link")
    page.get_by_role("textbox", name="Language").fill("French")
    click(page, "Save")
    click(page, "Edit language English", "link")
    click(page, "Remove this language")
    expect(page.locator("#languages .tag")).to_contain_text(["Removed by admin", "Added by admin"])
