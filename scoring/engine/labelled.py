"""A folder of offers, CVs and graded labels: offers/, cvs/ and qrels.tsv."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date
from pathlib import Path

from candidates.intake.batch import list_files, parse_paths, read_file
from candidates.parsing.builder import new_cv
from candidates.reading.document import UnreadableFile
from offers.syone import InvalidOffer
from scoring.engine.evaluation import Trial
from scoring.engine.offer_file import read_offer_file
from vocabulary.files.decoding import decode
from vocabulary.lexicon.lexicon import Lexicon

_MOST_GRADE = 10
_SEPARATORS = ("\t", ";", ",", " ")


class BadLabels(Exception):
    """The message names the file and the fault."""


def read_trial(
    folder: Path, lexicon: Lexicon, as_of: date | None, warn: Callable[[str], object]
) -> Trial:
    """An unreadable CV stays in, with no text: losing it is part of what is measured."""
    for part in ("offers", "cvs", "qrels.tsv"):
        if not (folder / part).exists():
            raise BadLabels(f"{folder} has no {part}. It needs offers/, cvs/ and qrels.tsv.")
    offers, files = (list(map(Path, list_files([folder / part]))) for part in ("offers", "cvs"))
    labels = _read_labels(folder / "qrels.tsv", offers, files)
    trial = Trial([], [], [], [], as_of or date.today())
    for path in offers:
        grades = [labels.get((path, file), 0) for file in files]
        if not any(grades):
            warn(f"{path.name} has no relevant CV in qrels.tsv, and is left out.")
            continue
        try:
            trial.offers.append(read_offer_file(read_file(path), lexicon))
        except (InvalidOffer, UnreadableFile) as error:
            raise BadLabels(f"{path}: {error}") from error
        trial.names.append(path.stem)
        trial.grades.append(grades)
    if not trial.offers:
        raise BadLabels(f"{folder / 'qrels.tsv'} grades no CV above 0.")
    for outcome in parse_paths(files, as_of):
        if outcome.error:
            warn(f"{outcome.file}: {outcome.error} It is ranked as an empty CV.")
        trial.cvs.append(new_cv("other", "") if outcome.error else outcome.value.cv)
    return trial


def _read_labels(path: Path, offers: list[Path], cvs: list[Path]) -> dict[tuple[Path, Path], int]:
    names = _by_name(offers, path.parent / "offers"), _by_name(cvs, path.parent / "cvs")
    labels: dict[tuple[Path, Path], int] = {}

    for number, line in enumerate(decode(path.read_bytes()).splitlines(), 1):
        separator = next((one for one in _SEPARATORS if one in line), "\t")
        cells = [cell for raw in line.split(separator) if (cell := raw.strip(' "'))]
        is_label = len(cells) == 3 and re.fullmatch(r"\d{1,2}(?:[.,]0+)?", cells[2])
        if not cells or (not is_label and not labels and _key(cells[0]) not in names[0]):
            continue  # an empty row, a title or a header
        where = f"{path}, line {number}"
        if not is_label or (grade := int(re.split("[.,]", cells[2])[0])) > _MOST_GRADE:
            raise BadLabels(
                f"{where}: expected an offer, a CV and a grade from 0 to {_MOST_GRADE}."
            )
        for cell, known, part in zip(cells, names, ("offers", "cvs"), strict=False):
            if len(found := known.get(_key(cell), ())) != 1:
                raise BadLabels(f"{where}: {cell} names {len(found) or 'no'} files in {part}/.")
        (offer,), (cv,) = names[0][_key(cells[0])], names[1][_key(cells[1])]
        if labels.setdefault((offer, cv), grade) != grade:
            raise BadLabels(f"{where}: {cells[1]} already has another grade for {cells[0]}.")
    return labels


def _key(name: str) -> str:
    """macOS stores the accents of a file's name apart from their letters."""
    return unicodedata.normalize("NFC", name).lower()


def _by_name(paths: list[Path], folder: Path) -> dict[str, set[Path]]:
    names: dict[str, set[Path]] = {}
    for path in paths:
        for name in (path.stem, path.name, path.relative_to(folder).as_posix()):
            names.setdefault(_key(name), set()).add(path)
    return names
