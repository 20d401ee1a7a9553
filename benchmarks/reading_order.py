"""How many jobs and schools are read whole and together, whatever the parser makes of them.

    python -m benchmarks.reading_order FOLDER... [--misses] [--part tuning|aside]

A job is in order when its title, its employer and its dates can each be followed through the lines
as a wrapped cell would be, with at most one line of other text among them and no part of another
job. It must stand under its own heading, as must a school, whose name must be whole. The folders
are those of `benchmarks.parsing_accuracy`.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import Any

from candidates.parsing.freeform.cells import Cell, cells_of
from candidates.reading.containers import read
from candidates.reading.document import Line
from vocabulary.text.dates import dates_in_line, iso
from vocabulary.text.folding import fold
from vocabulary.text.headings import heading_kind

_OTHER_LINES = 1
_OTHER_SECTIONS = ("skills", "languages", "interests", "contact", "summary", "references")
_OF_JOBS = ("experience", "volunteering", "projects", "other")
_OF_SCHOOLS = ("education", "certifications")

Job = dict[str, Any]
Place = frozenset[int]  # the cells that hold a field


def is_aside(file: str) -> bool:
    """Whether a real layout is of the third that the judge of columns does not learn from."""
    return sha256(file.encode()).digest()[0] % 3 == 0


def _letters(text: str) -> str:
    return re.sub(r"\W|_", "", fold(text))


class _Text:
    def __init__(self, lines: list[Line]) -> None:
        self.cells = cells_of(lines)
        self.letters = [_letters(cell.text) for cell in self.cells]
        self.rows, row = [], -1
        kinds = enumerate(heading_kind(cell.text) for cell in self.cells)
        self.headings = {index: kind for index, kind in kinds if kind}
        self.below: dict[int, int] = {}
        for index, cell in enumerate(self.cells):
            self.rows.append(row := row + cell.first)
            self.below.setdefault(cell.above, index)

    def _chains(self, longest: int) -> Iterator[list[int]]:
        """Each cell, alone and with those under it or after it."""
        chains = [[index] for index in range(len(self.cells))]
        for _ in range(longest):
            yield from chains
            chains = [
                [*chain, after]
                for chain in chains
                for after in {self.below.get(chain[-1]), chain[-1] + 1}
                if after is not None and after < len(self.cells)
            ]

    def wording(self, text: str) -> list[Place]:
        wanted, found = _letters(text), list[Place]()
        for chain in self._chains(4):
            whole = wanted in "".join([self.letters[index] for index in chain])
            if whole and not any(place <= set(chain) for place in found):
                found.append(frozenset(chain))
        return found

    def dates(self, ends: set[str]) -> list[Place]:
        """Where the period is spelt out or, failing that, its years."""
        exact: list[Place] = []
        rough: list[Place] = []
        for chain in self._chains(3):
            text = " ".join([self.cells[index].text for index in chain])[:400]
            if all(end[2:4] in text for end in ends):
                periods = [one for dates in dates_in_line(text, False) for one in dates.periods]
                read = {iso(end)[:7] for one in periods for end in (one.start, one.end) if end}
                for found, holds in (
                    (exact, ends <= read),
                    (rough, all(e[:4] in text for e in ends)),
                ):
                    if holds and not any(place <= set(chain) for place in found):
                        found.append(frozenset(chain))
        return exact or rough

    def is_under(self, place: Place, kinds: tuple[str, ...]) -> bool:
        """Whether the last heading before it, of those set like its own, is of these kinds."""
        own = [self.cells[at] for at, kind in self.headings.items() if kind == kinds[0]]
        looks = {_look(cell) for cell in own}
        alike = [at for at in self.headings if at <= max(place) and _look(self.cells[at]) in looks]
        return not own or (bool(alike) and self.headings[alike[-1]] in kinds)

    def span(self, cells: Place) -> range:
        return range(self.rows[min(cells)], self.rows[max(cells)] + 1)

    def other_lines(self, cells: Place) -> int:
        return len(self.span(cells)) - len({self.rows[index] for index in cells})


def _look(cell: Cell) -> object:
    return cell.styles[0][1], cell.text.isupper()


def _opens_other_section(cell: Cell) -> bool:
    return cell.first and heading_kind(cell.text) in _OTHER_SECTIONS and ":" not in cell.text


def faults(lines: list[Line], jobs: list[Job], schools: list[str]) -> list[str | None]:
    """What is wrong with each job and then each school, if anything."""
    text = _Text(lines)
    places: list[Place | None] = []
    for job in jobs:
        ends = {date[:7] for date in (job["start"], job["end"]) if date and date[:4].isdigit()}
        fields = [text.wording(job[key]) for key in ("title", "company") if job[key]]
        fields += [text.dates(ends)] if ends else []
        whole = [Place().union(*parts) for parts in product(*[one[:12] for one in fields])]
        free = [one for one in whole if one and one not in places] or list(filter(None, whole))
        places.append(
            min(
                free,
                key=lambda one: (not text.is_under(one, _OF_JOBS), len(text.span(one))),
                default=None,
            )
        )
    employers = Counter([job["company"] for job in jobs])
    found: list[str | None] = []
    for job, place in zip(jobs, places, strict=True):
        if place is None:
            found.append("broken")
            continue
        between = set(range(min(place), max(place))) - place
        others = {index for other in places if other for index in other}
        if not text.is_under(place, _OF_JOBS):
            found.append("under another heading")
        elif job["company"] and employers[job["company"]] > 1:  # it may be named once, above all
            found.append(None)
        elif between & others or any(_opens_other_section(text.cells[at]) for at in between):
            found.append("mixed")
        else:
            found.append("apart" if text.other_lines(place) > _OTHER_LINES else None)
    for school in schools:
        spots = text.wording(school)
        headed = any(text.is_under(spot, _OF_SCHOOLS) for spot in spots)
        found.append(None if headed else "under another heading" if spots else "broken")
    return found


def measure(folder: Path, part: str = "all") -> Iterator[tuple[str, str, str | None]]:
    truths = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    for file, truth in sorted(truths.items()):
        wanted = part == "all" or is_aside(file) == (part == "aside")
        if wanted and "scan" not in file + truth.get("layout", ""):
            path = folder / file if (folder / file).exists() else folder / "cvs" / file
            jobs = truth["experience"]
            schools = [one["institution"] for one in truth["education"] if one["institution"]]
            found = faults(read(path.read_bytes()).lines, jobs, schools)
            names = [f"{job['title']}, {job['company']}" for job in jobs] + schools
            yield from ((file, name, fault) for name, fault in zip(names, found, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the jobs that are out of order")
    parser.add_argument("--part", choices=["all", "tuning", "aside"], default="all")
    options = parser.parse_args()
    for folder in options.folders:
        results = list(measure(folder, options.part))
        counts = Counter([fault for _, _, fault in results])
        right = counts.pop(None, 0)
        print(f"{folder}: {right / len(results):.3f} ({right} of {len(results)}) {dict(counts)}")
        for file, name, fault in results if options.misses else ():
            if fault:
                print(f"    {file}: {fault}: {name}")


if __name__ == "__main__":
    main()
