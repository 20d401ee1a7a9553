"""The labelled CVs that the model learns from, beside the invented ones."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from candidates.reading.containers import read
from candidates.reading.document import Document
from training.parser import typed, written
from training.parser.alignment import Truth

_FOLDERS = ("layouts/pdf", "layouts/word", "graded/it-a", "graded/it-b", "cvs", "pool")
MORE = "more"  # the source of CVs from any other folder


class Labelled(NamedTuple):
    folder: str
    file: str
    document: Document
    truth: Truth

    @property
    def source(self) -> str:
        return self.folder.partition("/")[0]


def labelled_files(folder: Path, *, scans: bool = False) -> Iterator[tuple[str, bytes, Truth]]:
    """The folder holds a truth.json, with the CVs beside it or in cvs/."""
    truths = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    for file, truth in sorted(truths.items()):
        if scans or "scan" not in file + truth.get("layout", ""):
            path = folder / file if (folder / file).exists() else folder / "cvs" / file
            yield file, path.read_bytes(), truth


def labelled_in(folder: Path, name: str) -> Iterator[Labelled]:
    for file, data, truth in labelled_files(folder):
        if (document := read(data)).lines:
            yield Labelled(name, file, document, truth)


def labelled_cvs(data: Path) -> Iterator[Labelled]:
    for folder in _FOLDERS:
        yield from labelled_in(data / folder, folder)
    layouts = [(name, one.markup, _truth(one)) for name, one in typed.layouts().items()]
    for source, cvs in (("typed", layouts), ("written", list(written.careers()))):
        for name, markup, truth in cvs:
            for document in (typed.document(markup), read(typed.as_text(markup))):
                yield Labelled(source, name, document, truth)


def _truth(layout: typed.Layout) -> Truth:
    jobs, courses = [], []
    for job in layout.jobs:
        title, company, period = (part.strip() or None for part in job.split("@"))
        start, _, end = (period or "").replace("now", "present").partition("..")
        jobs.append(
            {"title": title, "company": company, "start": start or None, "end": end or None}
        )
    for course in layout.degrees:
        degree, school = (part.strip() or None for part in course.split("@"))
        courses.append({"degree": degree, "institution": school})
    return {"name": typed.NAME, "experience": jobs, "education": courses}
