"""How many jobs, names, e-mail addresses, schools and languages the parser gets right.

    python -m benchmarks.parsing_accuracy [FOLDER...] [--misses] [--model FOLDER]
    python -m benchmarks.parsing_accuracy DATA --folds FOLDER [--misses]

Each folder holds a truth.json, with the CVs beside it or in cvs/. With --folds, each CV that
the model learns from is read by the model of `training.parser --folds` that did not see it.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from candidates.parsing.builder import new_cv
from candidates.parsing.document import CV, Job, LanguageSkill, Value
from candidates.parsing.freeform import labeller
from candidates.parsing.pipeline import parse_bytes, parse_document
from candidates.reading.document import UnreadableFile
from training.parser.alignment import Truth
from training.parser.folds import FOLDS, folds_of
from training.parser.labelled import Labelled, labelled_cvs, labelled_files
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates import iso
from vocabulary.text.folding import fold
from vocabulary.text.proficiency import read_proficiency

SAMPLE = Path(__file__).parent.parent / "recruit" / "sample"
RECEIVED = date(2026, 12, 1)
MEASURES = ("jobs", "names", "emails", "schools", "languages")
FLAG_MEASURES = ("missed jobs in a CV with no flag", "wholly right CVs with a flag")
_NOT_ABOUT_READING = ("hidden_text", "ocr")
_SAME_WORDS = 0.8
_LANGUAGE_NAMES = {
    "ar": "Arabic", "de": "German", "en": "English", "es": "Spanish", "fa": "Persian",
    "fr": "French", "hi": "Hindi", "it": "Italian", "ja": "Japanese", "nl": "Dutch",
    "pl": "Polish", "pt": "Portuguese", "ro": "Romanian", "ru": "Russian", "uk": "Ukrainian",
    "zh": "Chinese", "mg": "Malgache", "sv": "Swedish", "ta": "Tamil",
}  # fmt: skip


@dataclass
class Tally:
    right: int = 0
    found: int = 0
    expected: int = 0
    misses: list[str] = field(default_factory=list)

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.found + self.expected) if self.expected else float("nan")

    def note(self, happened: bool, case: str) -> None:
        self.found += 1
        self.misses += [case] * happened

    def add(self, file: str, expected: list, found: list, same: Callable[[Any, Any], bool]) -> None:
        self.expected += len(expected)
        self.found += len(found)
        left = list(found)
        for wanted in expected:
            match = next((index for index, one in enumerate(left) if same(wanted, one)), None)
            if match is None:
                self.misses.append(f"{file}: wanted {wanted}")
            else:
                self.right += 1
                del left[match]
        self.misses += [f"{file}:    got {one}" for one in left]


def same_words(first: str | None, second: str | None) -> bool:
    one, other = (set(re.findall(r"\w+", fold(text or ""))) for text in (first, second))
    return 2 * len(one & other) >= _SAME_WORDS * (len(one) + len(other))


def _text(value: Value | None) -> str | None:
    return value.text if value else None


def _job(job: Job) -> tuple[str | None, ...]:
    periods = job.dates.periods if job.dates else []
    start = iso(periods[0].start) if periods and periods[0].start else None
    end = iso(periods[-1].end) if periods and periods[-1].end else None
    if periods and periods[-1].current:
        end = "present"
    return _text(job.title), _text(job.employer), start, end


def _month(written: str | None) -> str:
    """The truth stops at months. A template's "20XX" is no date, and must be left empty."""
    return "" if not written or "xx" in written else written[:7]


def _same_job(wanted: tuple, found: tuple) -> bool:
    dates = list(map(_month, wanted[2:])) == list(map(_month, found[2:]))
    return dates and same_words(wanted[0], found[0]) and same_words(wanted[1], found[1])


def _language(skill: LanguageSkill) -> tuple[str, str]:
    abilities = (skill.listening, skill.reading, skill.speaking, skill.writing)
    return skill.name.text, _text(skill.level) or " ".join(one.text for one in abilities if one)


def _same_language(wanted: tuple[str, str], found: tuple[str, str]) -> bool:
    lexicon = builtin_lexicon()
    names = (_LANGUAGE_NAMES.get(wanted[0], wanted[0]), found[0])
    one, other = (lexicon.lookup("language", name) or fold(name) for name in names)
    if one != other:
        return False
    level = read_proficiency(wanted[1], spoken=True)
    return (
        level == read_proficiency(found[1], spoken=True)
        if level
        else same_words(wanted[1], found[1])
    )


def compare(file: str, truth: Truth, cv: CV, tallies: dict[str, Tally]) -> None:
    person = cv.person
    jobs = [(j["title"], j["company"], j["start"], j["end"]) for j in truth["experience"]]
    misses, right = sum(len(tallies[name].misses) for name in MEASURES), tallies["jobs"].right
    tallies["jobs"].add(file, jobs, [_job(job) for job in cv.jobs], _same_job)
    names = [person.name.text] if person.name else []
    tallies["names"].add(file, [truth["name"]] if truth["name"] else [], names, same_words)
    emails = [email.text.lower() for email in person.emails[:1]]
    wanted = [truth["email"].lower()] if truth.get("email") else []
    tallies["emails"].add(file, wanted, emails, str.__eq__)
    schools = [course["institution"] for course in truth["education"] if course["institution"]]
    found = [course.institution.text for course in cv.education if course.institution]
    tallies["schools"].add(file, schools, found, same_words)
    if "languages" in truth:
        spoken = [
            (one.get("name") or one["code"], one["level"] or "") for one in truth["languages"]
        ]
        tallies["languages"].add(file, spoken, list(map(_language, cv.languages)), _same_language)
    if FLAG_MEASURES[0] in tallies:
        codes = {flag.code for flag in cv.flags}.difference(_NOT_ABOUT_READING)
        for _ in range(len(jobs) - tallies["jobs"].right + right):
            tallies[FLAG_MEASURES[0]].note(codes <= {"no_name", "unsure_name"}, file)
        if misses == sum(len(tallies[name].misses) for name in MEASURES):
            tallies[FLAG_MEASURES[1]].note(
                bool(codes if truth["name"] else codes - {"no_name"}), file
            )


def new_tallies() -> dict[str, Tally]:
    return {name: Tally() for name in MEASURES + FLAG_MEASURES}


def measure(folder: Path, *, scans: bool = True) -> dict[str, Tally]:
    tallies = new_tallies()
    for file, data, truth in labelled_files(folder, scans=scans):
        try:
            cv = parse_bytes(data, received=RECEIVED).cv
        except UnreadableFile:
            cv = new_cv("unreadable", "")
        compare(file, truth, cv, tallies)
    return tallies


def parsed_unseen(data: Path, models: Path) -> Iterator[tuple[Labelled, CV]]:
    """Each labelled CV, read by the model that did not learn from it."""
    cvs = list(labelled_cvs(data))
    folds = folds_of(cvs)
    for number in range(FOLDS):
        labeller.MODEL_FOLDER = models / str(number)
        labeller.shipped_labeller.cache_clear()
        for one in (cv for cv, own in zip(cvs, folds, strict=True) if own == number):
            yield one, parse_document(one.document, received=RECEIVED).cv


def cross_validate(data: Path, models: Path) -> dict[str, dict[str, Tally]]:
    tallies: dict[str, dict[str, Tally]] = defaultdict(new_tallies)
    for one, cv in parsed_unseen(data, models):
        two_columns = [f"{one.folder} in two columns"] * (one.truth.get("columns") == 2)
        for name in {one.source, one.folder, *two_columns}:
            compare(one.file, one.truth, cv, tallies[name])
    return dict(sorted(tallies.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folders", nargs="*", type=Path, default=[SAMPLE])
    parser.add_argument("--misses", action="store_true", help="list what was missed or invented")
    parser.add_argument("--no-scans", action="store_true", help="skip the CVs that need OCR")
    parser.add_argument("--model", type=Path, default=labeller.MODEL_FOLDER)
    parser.add_argument("--folds", type=Path, help="the models for cross-validation")
    options = parser.parse_args()
    labeller.MODEL_FOLDER = options.model
    if options.folds:
        results = cross_validate(options.folders[0], options.folds)
    else:
        results = {str(one): measure(one, scans=not options.no_scans) for one in options.folders}
    for title, tallies in results.items():
        print(title)
        for name, tally in tallies.items():
            if tally.expected:
                counts = f"{tally.right} right, {tally.found} found, {tally.expected} expected"
                print(f"  {name:<10} F1 {tally.f1:.3f}  ({counts})")
            elif name in FLAG_MEASURES:
                print(f"  {name}: {len(tally.misses)} of {tally.found}")
            for miss in tally.misses if options.misses else ():
                print(f"      {miss}")


if __name__ == "__main__":
    main()
