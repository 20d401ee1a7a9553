"""Reads the occupations of an ESCO or O*NET download into roles.

Their labels are loose: O*NET lists one title under many occupations. So a label that our lists
know, that several occupations share or that is a single word is left out, and the rest are kept
apart from our own aliases.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from vocabulary.batch import Batch
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.table import MAX_NAME_LENGTH, InvalidTable
from vocabulary.lexicon.terms import Term

NEIGHBOUR_SHARE = 0.4  # O*NET's five closest occupations
BROADER_SHARE = 0.6  # the role of ours inside a title: "nurse" for "specialist nurse"
_ONET_CODE = "O*NET-SOC Code"
_BRACKETED = re.compile(r" ?\([^)]*\)")


@dataclass
class Occupation:
    group: str
    title: str = ""
    labels: list[str] = field(default_factory=list)
    neighbours: list[str] = field(default_factory=list)


def is_taxonomy(text: str) -> bool:
    header = text[:1000].partition("\n")[0]
    return "conceptUri" in header or _ONET_CODE in header


def import_occupations(batch: Batch, texts: list[str]) -> None:
    occupations = _read(texts)
    if not any(one.title for one in occupations.values()):
        raise InvalidTable(
            "No occupations were found. Give ESCO's occupations_en.csv (or another language's), "
            "or O*NET's “Occupation Data.txt” together with its other files."
        )
    own = Lexicon(term for term in batch.terms.values() if not term.imported)
    by_source = {term.source: term for term in batch.terms.values() if term.source}
    terms = {
        code: by_source.get(code) or _role(batch, own, code, one)
        for code, one in occupations.items()
        if one.title
    }
    keyed = {
        code: {name_key("role", label): label for label in occupations[code].labels}
        for code in terms
    }
    uses = Counter(key for labels in keyed.values() for key in labels)
    for code, term in terms.items():
        occupation = occupations[code]
        labels = [
            label
            for key, label in keyed[code].items()
            if uses[key] == 1 and " " in label and not own.lookup("role", label, imported=False)
        ]
        labels = batch.unused("role", [occupation.title, *labels], imported=True)
        term = batch.terms["role", term.name]
        neighbours = [terms[one].name for one in occupation.neighbours if one in terms]
        is_new = ("role", term.name) not in batch.ids
        related = dict.fromkeys(neighbours if is_new else [], NEIGHBOUR_SHARE) | term.related
        related.pop(term.name, None)
        batch.update(term, imported_aliases=(*term.imported_aliases, *labels), related=related)


def _role(batch: Batch, own: Lexicon, code: str, occupation: Occupation) -> Term:
    title = occupation.title[0].upper() + occupation.title[1:]
    known = own.lookup("role", title, imported=False) or batch.owner("role", title, imported=True)
    if known:
        batch.update(known, source=batch.terms["role", known.name].source or code)
        return known
    inside = [own.lookup("role", one.name) for one in own.find("role", title)]
    broader = {one.name: BROADER_SHARE for one in inside if one and not one.vague}
    term = Term("role", title, group=occupation.group, related=broader, imported=True, source=code)
    batch.put(term)
    return term


def _read(texts: list[str]) -> dict[str, Occupation]:
    occupations: dict[str, Occupation] = {}
    for text in texts:
        for row in _rows(text):
            if code := row.get(_ONET_CODE):
                occupation = occupations.setdefault(code, Occupation("O*NET"))
                labels = [row.get("Alternate Title", "")]
                if "Description" in row and _is_title(row.get("Title", "")):
                    occupation.title = row["Title"]
                if row.get("Relatedness Tier") == "Primary-Short":
                    occupation.neighbours.append(row.get(f"Related {_ONET_CODE}", ""))
            elif row.get("conceptType") == "Occupation" and row.get("preferredLabel"):
                occupation = occupations.setdefault(row["conceptUri"], Occupation("ESCO"))
                written = [row["preferredLabel"], *re.split(r"[\n|]", row.get("altLabels", ""))]
                labels = [form for label in written for form in _gender_forms(label)]
                if not occupation.title and _is_title(labels[0]):
                    occupation.title = " ".join(labels[0].split())
            else:
                continue
            tidied = (" ".join(_BRACKETED.sub("", label).split()) for label in labels)
            occupation.labels += filter(_is_title, tidied)
    return occupations


def _rows(text: str) -> Iterator[dict[str, str]]:
    separator = max(",;\t", key=text.partition("\n")[0].count)
    try:
        yield from csv.DictReader(io.StringIO(text, newline=None), delimiter=separator, restval="")
    except csv.Error as error:
        raise InvalidTable(f"The file is not valid CSV: {error}.") from error


def _is_title(label: str) -> bool:
    return (
        0 < len(label.strip()) <= MAX_NAME_LENGTH and "|" not in label and "All Other" not in label
    )


def _gender_forms(label: str) -> list[str]:
    """ESCO writes both in one label: "engenheiro de minas/engenheira de minas"."""
    masculine, _, feminine = label.partition("/")
    is_pair = (
        len(masculine.split()) == len(feminine.split())
        and masculine[:3].lower() == feminine[:3].lower()
    )
    return [masculine, feminine] if is_pair else [label]
