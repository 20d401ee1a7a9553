"""Prints invented careers in other people's CV templates, and converts some of them to Word.

    python -m training.templates DATA OUT

It needs chromium, pdflatex with texlive-latex-extra, rendercv and pdf2docx on the PATH, and the
themes that `json_resume.TEMPLATES` names on the NODE_PATH. RenderCV fetches an icon package
from Typst's registry. A third of the templates go to OUT/aside-*, and the rest to OUT/tuning-*.
"""

import argparse
import json
import re
import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pypdfium2
from playwright.sync_api import sync_playwright

from training.generator.sources import Lists, public_lists
from training.generator.wording import LANGUAGES
from training.templates import json_resume, latex, rendercv
from training.templates.career import Resume, invent_resume, truth_of
from vocabulary.text.dates import find_dates, iso
from vocabulary.text.folding import fold

Printer = Callable[[Resume, str], bytes]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


def _printed_truth(pdf: bytes, resume: Resume, template: str) -> dict[str, Any] | None:
    """The truth as far as the template prints it, or None if it drops or cuts off a part."""
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    periods = [period for dates in find_dates(" ".join(text.split())) for period in dates.periods]
    starts = {iso(period.start)[:7] for period in periods if period.start}
    months = any(job["startDate"][:7] in starts for job in resume["work"])
    truth, letters = truth_of(resume, template, 7 if months else 4), _letters(text)
    if _letters(truth["email"]) not in letters:
        truth["email"] = None
    wanted = [truth["name"], *(course["institution"] for course in truth["education"])]
    wanted += [job[key] for job in truth["experience"] for key in ("title", "company")]
    return truth if all(_letters(one) in letters for one in wanted) else None


def _add(folder: Path, file: str, truth: dict[str, Any]) -> None:
    path = folder / "truth.json"
    truths = json.loads(path.read_text("utf-8")) if path.exists() else {}
    path.write_text(json.dumps(truths | {file: truth}, ensure_ascii=False, indent=1), "utf-8")


def _make(printer: Printer, maker: str, template: str, out: Path, public: Lists) -> None:
    pdfs, converted = (out.with_name(f"{out.name}-{kind}") for kind in ("pdf", "word"))
    for folder in (pdfs, converted):
        folder.mkdir(parents=True, exist_ok=True)
    for number, language in enumerate((*LANGUAGES, "en")):
        name = f"{maker}-{template}-{language}{number}"
        pdf, word = pdfs / f"{name}.pdf", converted / f"{name}.docx"
        if pdf.exists():
            continue
        resume = invent_resume(name, language, public)
        try:
            truth = _printed_truth(data := printer(resume, template), resume, template)
        except (FileNotFoundError, subprocess.SubprocessError):
            truth = None
        if truth is None:
            print(f"{name} was not printed whole")
            continue
        pdf.write_bytes(data)
        _add(pdfs, pdf.name, truth)
        if number < 2:
            with suppress(subprocess.TimeoutExpired):  # it never ends on some pages
                command = ["pdf2docx", "convert", pdf, word]
                subprocess.run(command, capture_output=True, check=False, timeout=60)
        if word.exists():
            _add(converted, word.name, truth)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    public = public_lists(options.data)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(offline=True).new_page()
        makers: dict[str, tuple[Printer, list[str]]] = {
            "jsonresume": (partial(json_resume.print_json_resume, page), json_resume.TEMPLATES),
            "latex": (latex.print_latex, latex.TEMPLATES),
            "rendercv": (rendercv.print_rendercv, rendercv.TEMPLATES),
        }
        for maker, (printer, templates) in makers.items():
            for index, template in enumerate(templates):
                part = "aside" if index % 3 == 0 else "tuning"
                _make(printer, maker, template, options.out / part, public)


if __name__ == "__main__":
    main()
