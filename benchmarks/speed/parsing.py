"""The CPU that a whole parse costs, against libraries that only extract text.

RECRUIT_TEST_DATA names the folder that holds the outside PDFs and thesis/cv.docx; without it, only
the PDFs of the sample pool are timed.
"""

import datetime
import io
import logging
import os
from collections.abc import Callable
from pathlib import Path

import docx
import pypdf

from benchmarks.speed.figures import Time, median, report, span, timed
from candidates.parsing.pipeline import parse_bytes
from candidates.reading.containers import read

POOL = Path(__file__).parents[2] / "recruit" / "sample" / "cvs"
OUTSIDE_PDFS = {
    "a public sample PDF": "cvs/freeform",
    "a real CV's PDF": "graded/trades/cvs",
    "a real layout's PDF": "layouts/pdf/cvs",
}
LIMIT = 0.45


def parse(data: bytes) -> object:
    return parse_bytes(data, received=datetime.date(2026, 12, 1))


def pypdf_text(data: bytes) -> str:
    return "".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages)


def python_docx_cells(data: bytes) -> list[str]:
    tables = docx.Document(io.BytesIO(data)).tables
    return [cell.text for table in tables for row in table.rows for cell in row.cells]


def text_pdfs(folder: Path, quick: bool = False) -> list[bytes]:
    files = (path.read_bytes() for path in sorted(folder.glob("*.pdf"))[: 5 if quick else 40])
    return [data for data in files if pypdf_text(data).strip()]


def best_times(jobs: list[Callable[[bytes], object]], data: bytes, rounds: int) -> list[Time]:
    """In processor time. The jobs take turns, so that a busy moment falls on all alike."""
    turns = [[timed(job, data).processor for job in jobs] for _ in range(rounds)]
    return [Time(min(times), min(times)) for times in zip(*turns, strict=True)]


def compare(name: str, files: list[bytes], baseline, ratio: float, quick: bool) -> None:
    times = [best_times([baseline, parse, read], data, 2 if quick else 5) for data in files]
    theirs, ours, reading = map(median, zip(*times, strict=True))
    total = sum(row[1].wall for row in times) / sum(row[0].wall for row in times)
    note = f"of the totals {total:.2f}; reading alone {span(reading.wall)}"
    label = baseline.__name__.replace("_", " ")
    report(f"{name}, median of {len(files)}", ours, (label, theirs), ratio=ratio, note=note)


def run(quick) -> None:
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    compare("parse a text PDF of the sample pool", text_pdfs(POOL, quick), pypdf_text, LIMIT, quick)
    if not (folder := os.environ.get("RECRUIT_TEST_DATA")):
        print("  Set RECRUIT_TEST_DATA to time the public PDFs and the Syone DOCX too.")
        return
    for name, place in OUTSIDE_PDFS.items():
        compare(f"parse {name}", text_pdfs(Path(folder, place), quick), pypdf_text, LIMIT, quick)
    syone = Path(folder, "thesis", "cv.docx").read_bytes()
    compare("parse a Syone DOCX", [syone], python_docx_cells, 1.0, quick)
