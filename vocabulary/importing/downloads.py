"""Reads the occupations and skills in the files of an ESCO or O*NET download."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from vocabulary.lexicon.table import MAX_NAME_LENGTH, InvalidTable, invalid_csv
from vocabulary.lexicon.terms import Kind

_ONET_CODE = "O*NET-SOC Code"
# Release 31 renamed "Alternate Titles" and its column.
_ONET_FILES = (
    "occupation data.txt", "alternate titles.txt", "job titles.txt", "related occupations.txt",
)  # fmt: skip
_ONET_LABELS = ("Alternate Title", "Job Title")
_ONET_COLUMNS = {*_ONET_LABELS, "Description", "Relatedness Tier"}
_ESCO_FILE = re.compile(r"(?:^|[^a-z])(?:occupations|skills)_[a-z]{2}\b.*\.csv\Z")
_BRACKETED = re.compile(r" ?\([^)]*\)")


@dataclass
class Concept:
    kind: Kind
    group: str  # the taxonomy's name
    title: str = ""
    labels: list[str] = field(default_factory=list)
    neighbours: list[str] = field(default_factory=list)


def is_taxonomy_file(name: str) -> bool:
    """Whether a file of a download is one of the few that are read."""
    name = PurePosixPath(name).name.lower()
    return not name.startswith(".") and (name in _ONET_FILES or bool(_ESCO_FILE.search(name)))


def is_taxonomy(text: str) -> bool:
    header = text[:1000].partition("\n")[0]
    return "conceptUri" in header or _ONET_CODE in header


def read_concepts(texts: list[str]) -> dict[str, Concept]:
    """By their identifiers, which join the files of one download, and its languages."""
    concepts: dict[str, Concept] = {}
    for text in texts:
        for row in _rows(text):
            if code := row.get(_ONET_CODE):
                _read_onet(row, concepts.setdefault(code, Concept("role", "O*NET")))
            elif (kind := _esco_kind(row)) and row.get("preferredLabel"):
                _read_esco(row, concepts.setdefault(row["conceptUri"], Concept(kind, "ESCO")))
    concepts = {code: one for code, one in concepts.items() if one.title}
    if not concepts:
        raise InvalidTable(
            _(
                "No occupations or skills were found. Give ESCO's occupations_en.csv or "
                "skills_en.csv (or another language's), or O*NET's “Occupation Data.txt” with its "
                "other files."
            )
        )
    return concepts


def _read_onet(row: dict[str, str], concept: Concept) -> None:
    if _ONET_COLUMNS.isdisjoint(row):
        raise InvalidTable(
            _(
                "An O*NET file has none of the columns “Job Title”, “Alternate Title”, "
                "“Description” and “Relatedness Tier”."
            )
        )
    if "Description" in row and _is_name(row.get("Title", "")):
        concept.title = row["Title"]
    if row.get("Relatedness Tier") == "Primary-Short":
        concept.neighbours.append(row.get(f"Related {_ONET_CODE}", ""))
    concept.labels += _tidied([row.get(column, "") for column in _ONET_LABELS])


def _esco_kind(row: dict[str, str]) -> Kind | None:
    if row.get("conceptType") == "Occupation":
        return "role"
    is_group = row.get("conceptType", "KnowledgeSkillCompetence") != "KnowledgeSkillCompetence"
    return "skill" if "/skill/" in row.get("conceptUri", "") and not is_group else None


def _read_esco(row: dict[str, str], concept: Concept) -> None:
    labels = [row["preferredLabel"], *re.split(r"[\n|]", row.get("altLabels", ""))]
    if concept.kind == "role":
        labels = [form for label in labels for form in _gender_forms(label)]
    if not concept.title and _is_name(labels[0]):
        concept.title = " ".join(labels[0].split())
    concept.labels += _tidied(labels)


def _tidied(labels: list[str]) -> list[str]:
    bare = (" ".join(_BRACKETED.sub("", label).split()) for label in labels)
    return list(filter(_is_name, bare))


def _rows(text: str) -> Iterator[dict[str, str]]:
    separator = max(",;\t", key=text.partition("\n")[0].count)
    try:
        yield from csv.DictReader(io.StringIO(text, newline=None), delimiter=separator, restval="")
    except csv.Error as error:
        raise invalid_csv(error) from error


def _is_name(label: str) -> bool:
    return (
        0 < len(label.strip()) <= MAX_NAME_LENGTH and "|" not in label and "All Other" not in label
    )


def _gender_forms(label: str) -> list[str]:
    """ESCO writes both in one label: "engenheiro de minas/engenheira de minas"."""
    masculine, _slash, feminine = label.partition("/")
    is_pair = (
        len(masculine.split()) == len(feminine.split())
        and masculine[:3].lower() == feminine[:3].lower()
    )
    return [masculine, feminine] if is_pair else [label]
