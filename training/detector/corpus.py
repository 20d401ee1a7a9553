"""Training documents, assembled from the phrases in material/.

CVs and other documents draw on the same roles, tools and schools, so that the detector learns
the kind of document and not its subject.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from candidates.parsing.detector.features import LANGUAGES

MATERIAL = Path(__file__).with_name("material")
# Those that applicants send most often come twice.
OTHER_KINDS = (
    "letter", "letter", "reference", "diploma", "transcript", "certificate", "employment",
    "advert", "advert", "invoice", "contract", "identity", "publications", "report",
    "note", "note", "posting", "posting", "marks", "payslip", "portfolio", "referees",
)  # fmt: skip
_TERSE_KINDS = ("note", "posting", "marks", "payslip", "portfolio", "referees")
_SLOT = re.compile(r"\{([a-z.]+)\}")


def read_banks(language: str) -> dict[str, list[str]]:
    banks: dict[str, list[str]] = {}
    for name in ("common", language):
        for line in (MATERIAL / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                bank = banks.setdefault(line.strip("[]"), [])
            elif line and not line.startswith("#"):
                bank.append(line)
    return banks


class Writer:
    def __init__(self, language: str, chance: random.Random) -> None:
        self.banks = read_banks(language)
        self.chance = chance

    def fill(self, line: str) -> str:
        return _SLOT.sub(lambda slot: self.draw(slot[1]), self.chance.choice(line.split(" | ")))

    def draw(self, bank: str) -> str:
        if bank == "year":
            return str(self.chance.randint(1995, 2026))
        if bank == "number":
            return str(self.chance.randint(2, 28))
        return self.fill(self.chance.choice(self.banks[bank]))

    def some(self, bank: str, least: int, most: int) -> list[str]:
        return [self.draw(bank) for _ in range(self.chance.randint(least, most))]

    def part_of(self, bank: str, least: float) -> list[str]:
        share = self.chance.uniform(least, 0.9)
        return [self.fill(line) for line in self.banks[bank] if self.chance.random() < share]

    def other(self, kind: str) -> str:
        lines = self.part_of(kind, 0.6 if kind in _TERSE_KINDS else 0.2)
        if self.chance.random() < 0.3:  # the opening alone: many such papers have five lines
            lines = lines[: self.chance.randint(4, 6)]
        letterhead = self.some("name", 0, 1) + self.some("contact", 0, 3)
        if kind in ("letter", "reference", "advert", "employment"):
            letterhead += self.some("company", 0, 1) + self.some("date", 0, 1)
            lines += self.some("did", 0, 3)
        if kind == "note" and self.chance.random() < 0.6:  # a letter that retells the CV
            lines[2:2] = self.part_of("cv.story", 0.1) + self.some("did", 0, 3)
        if kind == "employment":
            lines += [self.fill("{range} {role}") for _ in range(self.chance.randint(0, 2))]
        if kind == "diploma":
            lines += self.some("degree", 0, 1) + self.some("school", 0, 1)
        if kind in _TERSE_KINDS and self.chance.random() < 0.6:
            letterhead = []
        if kind == "letter":
            letterhead += self.some("role", 0, 1) + self.some("profile", 0, 1)
        if kind == "advert":
            headings = [self.draw(f"cv.{name}.heading") for name in ("jobs", "education", "skills")]
            lines += self.chance.sample(headings, self.chance.randint(0, 2))
        if kind in ("transcript", "employment", "invoice"):
            lines += self.some("range", 0, 2)
        if kind in ("transcript", "invoice"):
            lines += self.some("figures", 0, 8)
        return "\n".join(letterhead + lines)

    def cv(self) -> str:
        """Any part may be missing: the headings, the dates, whole sections."""
        chance = self.chance
        has_headings, has_dates = chance.random() < 0.85, chance.random() < 0.85
        sections = {
            "summary": self.some("cv.summary", 0, 2),
            "jobs": [self._entry("role", "company", "did", has_dates) for _ in self._count(4)],
            "education": [
                self._entry("degree", "school", "cv.education", has_dates) for _ in self._count(2)
            ],
            "skills": self.some("tools", 0, 3) + self.some("trait", 0, 2),
            "languages": [self.fill("{language}: {level}") for _ in self._count(3)],
        }
        lines = [self.draw("name"), *self.some("cv.title", 0, 1), *self.some("contact", 1, 3)]
        lines += self.some("profile", 0, 2) + self.some("cv.personal", 0, 3)
        for name, content in sections.items():
            if content and chance.random() < (0.95 if name == "jobs" else 0.75):
                lines += [self.draw(f"cv.{name}.heading")] * has_headings + content
        lines += self.some("cv.extra", 0, 4)
        if chance.random() < 0.15:
            lines += self.some("figures", 1, 6)
        if chance.random() < 0.1:
            lines += self.some("citation", 3, 10)
        # Real CVs also speak of reports, certificates, companies and their readers.
        for kind in chance.sample(OTHER_KINDS, chance.randint(0, 3)):
            lines.append(f"{self.draw(kind)}.")
        return "\n".join(lines)

    def thin_cv(self) -> str:
        """A few scraps, or a life told in prose."""
        lines = self.some("name", 0, 1) + self.some("contact", 0, 2)
        lines += self.some("cv.personal", 0, 2)
        return "\n".join(lines + self.part_of(self.chance.choice(("cv.story", "cv.scraps")), 0.5))

    def _count(self, most: int) -> range:
        return range(self.chance.randint(1, most))

    def _entry(self, what: str, where: str, details: str, has_dates: bool) -> str:
        head = [self.draw(what), self.draw(where), *self.some("city", 0, 1)]
        return "\n".join(head + [self.draw("range")] * has_dates + self.some(details, 0, 3))


def documents(count: int, seed: int) -> Iterator[tuple[str, str, bool]]:
    """Text, language and whether it is a CV: `count` of each class in each language."""
    chance = random.Random(seed)
    writers = {language: Writer(language, chance) for language in LANGUAGES}
    for language, writer in writers.items():
        for index in range(count):
            yield writer.other(OTHER_KINDS[index % len(OTHER_KINDS)]), language, False
            text = writer.thin_cv() if index % 4 == 3 else writer.cv()
            # The paper's detector erred on bilingual CVs and on letters with a CV attached.
            if index % 20 == 0:
                text += "\n" + writers[chance.choice(LANGUAGES)].cv()
            elif index % 20 == 1:
                text = "\n".join((writer.other("letter"), text, writer.cv()))
            yield text, language, True
