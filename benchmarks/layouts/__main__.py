"""Writes one batch of invented CVs and its truth.json, for benchmarks.parsing_accuracy.

    python -m benchmarks.layouts BATCH FOLDER

Needs Chromium, LibreOffice Writer and poppler.
"""

import argparse
import json
import random
import shutil
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.layouts import writers
from benchmarks.layouts.batches import layouts_of
from benchmarks.layouts.compose import Composer

_BY_OFFICE = {"word-pdf": "pdf", "odt": "odt", "rtf": "rtf", "doc": "doc"}
_SUFFIXES = {**_BY_OFFICE, "tabs": "docx", "frames": "docx"}


def _print(page: Page, html: str, path: Path, footer: str) -> None:
    page.set_content(html)
    numbers = '<span class="pageNumber"></span> / <span class="totalPages"></span>'
    page.pdf(
        path=path,
        format="A4",
        print_background=True,
        margin=dict.fromkeys(("top", "bottom", "left", "right"), "16mm"),  # type: ignore[arg-type]
        display_header_footer=bool(footer),
        header_template="<p></p>",
        footer_template=f'<p style="font-size:8pt;margin:0 16mm">{footer} – {numbers}</p>',
    )


def write_batch(batch: int, folder: Path, scratch: Path, page: Page) -> None:
    truths, for_office = {}, defaultdict(list)
    for number, layout in enumerate(layouts_of(batch), 1):
        key = f"{batch}/{number}/0"
        composer, draw = Composer(layout, batch, key), random.Random(key)
        blocks, kind = composer.page(), layout.container
        path = folder / f"b{batch}-{number:02}.{_SUFFIXES.get(kind, kind)}"
        truths[path.name] = composer.truth
        footer = f"{composer.truth['name']} – CV" if layout.has("long") else ""
        if kind == "txt":
            path.write_text("\n".join(writers.to_text(blocks)), encoding="utf-8")
        elif kind == "docx":
            writers.to_docx(blocks, path, footer, draw)
        elif kind in _BY_OFFICE:
            source = scratch / f"{path.stem}.docx"
            writers.to_docx(blocks, source, footer, draw)
            for_office[_BY_OFFICE[kind]].append(source)
        elif kind == "pdf":
            _print(page, writers.to_html(blocks, draw), path, footer)
        else:
            _print(page, writers.to_html(blocks, draw), scratch / "printed.pdf", footer)
            writers.pdf_to_docx(scratch / "printed.pdf", path, layout, draw)
    office = ["soffice", f"-env:UserInstallation={(scratch / 'profile').as_uri()}", "--headless"]
    # LibreOffice's command line takes one target format at a time.
    for suffix, sources in for_office.items():
        command = [*office, "--convert-to", suffix, "--outdir", str(folder), *map(str, sources)]
        subprocess.run(command, check=True, capture_output=True)
    text = json.dumps(truths, ensure_ascii=False, indent=1)
    (folder / "truth.json").write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("batch", type=int, help="1 to 4; a higher number mixes their parts anew")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        write_batch(options.batch, options.folder, Path(scratch), page)


if __name__ == "__main__":
    main()
