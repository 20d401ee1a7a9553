"""Commands that need no server, each in a new process."""

import subprocess
import sys

from benchmarks.speed import stock
from benchmarks.speed.figures import median, report, timed, typical
from benchmarks.speed.installation import ROOT
from benchmarks.speed.parsing import pypdf_text

SAMPLE = ROOT / "recruit" / "sample"
OFFER = SAMPLE / "offers" / "java-backend.json"
PYPDF = "import pypdf, sys; [page.extract_text() for page in pypdf.PdfReader(sys.argv[1]).pages]"


def command(*arguments, **options) -> None:
    subprocess.run(arguments, check=True, capture_output=True, **options)


def recruit(*arguments) -> None:
    command(sys.executable, "-m", "recruit", *arguments)


def run(quick) -> None:
    # Not the scans, which would time the OCR.
    pdfs = sorted((SAMPLE / "cvs").glob("*.pdf"))
    pdfs = [pdf for pdf in pdfs if pypdf_text(pdf.read_bytes()).strip()][: 3 if quick else 9]
    others = [next((SAMPLE / "cvs").glob(f"*.{suffix}")) for suffix in ("docx", "txt")]
    recruit("rank", pdfs[0], "--offer", OFFER)  # so that the byte code is compiled
    bare = "pypdf's text", median(timed(command, sys.executable, "-c", PYPDF, pdf) for pdf in pdfs)
    ranks = median(timed(recruit, "rank", pdf, "--offer", OFFER) for pdf in pdfs)
    report("`recruit rank` on one PDF", ranks, bare, target=0.7)
    for path in others:
        took = typical(lambda path=path: recruit("rank", path, "--offer", OFFER), 3)
        report(f"`recruit rank` on one {path.suffix} file", took, bare, target=0.7)
    report("`recruit parse` on one PDF", median(timed(recruit, "parse", pdf) for pdf in pdfs), bare)
    count = 100 if quick else 1000
    parse = "recruit parse", timed(recruit, "parse", stock.files(count))
    took = timed(recruit, "rank", stock.files(count), "--offer", OFFER)
    report(f"`recruit rank` on {count:,} mixed files", took, parse)
