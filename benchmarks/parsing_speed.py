"""The CPU that a whole parse costs, against libraries that only extract text.

Run `python -m benchmarks.parsing_speed`. RECRUIT_TEST_DATA names the folder that holds cvs/freeform
and thesis/cv.docx; without it, only the PDFs of the sample pool are timed.
"""

import datetime
import io
import logging
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import docx
import pypdf

from candidates.parsing.pipeline import parse_bytes
from candidates.reading.containers import read

POOL = Path(__file__).parent.parent / "recruit" / "sample" / "cvs"
ROUNDS = 7


def parse(data: bytes) -> object:
    return parse_bytes(data, received=datetime.date(2026, 12, 1))


def pypdf_text(data: bytes) -> str:
    return "".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages)


def python_docx_cells(data: bytes) -> list[str]:
    tables = docx.Document(io.BytesIO(data)).tables
    return [cell.text for table in tables for row in table.rows for cell in row.cells]


def text_pdfs(folder: Path) -> list[bytes]:
    files = (path.read_bytes() for path in sorted(folder.glob("*.pdf")))
    return [data for data in files if pypdf_text(data).strip()]


def milliseconds(jobs: list[Callable[[bytes], object]], data: bytes) -> list[float]:
    """Each job's best time. They take turns, so that a busy moment falls on all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for index, job in enumerate(jobs):
            start = time.process_time()
            job(data)
            best[index] = min(best[index], 1000 * (time.process_time() - start))
    return best


def report(
    name: str, files: list[bytes], baseline: Callable[[bytes], object], target: float
) -> None:
    times = [milliseconds([baseline, parse, read], data) for data in files]
    theirs, ours, reading = (statistics.median(column) for column in zip(*times, strict=True))
    total = sum(row[1] for row in times) / sum(row[0] for row in times)
    print(
        f"{name} ({len(files)}): median parse {ours:.1f} ms, of which reading {reading:.1f} ms;"
        f" {baseline.__name__} {theirs:.1f} ms; ratio {ours / theirs:.2f},"
        f" of the totals {total:.2f} (target {target})"
    )


def main() -> None:
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    report("Text PDFs of the sample pool", text_pdfs(POOL), pypdf_text, 0.5)
    if not (folder := os.environ.get("RECRUIT_TEST_DATA")):
        print("Set RECRUIT_TEST_DATA to time the public PDFs and the Syone DOCX too.")
        return
    report("Public text PDFs", text_pdfs(Path(folder, "cvs", "freeform")), pypdf_text, 0.5)
    report("Syone DOCX", [Path(folder, "thesis", "cv.docx").read_bytes()], python_docx_cells, 1.0)


if __name__ == "__main__":
    main()
