"""Bring the translations up to date: `python locale/rebuild.py`. With --check, change nothing.

It collects the marked sentences, merges them into each .po file, compiles the .mo files that are
shipped, and lists what is not translated. It needs Babel, and not gettext.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[1]
PLURALS = {"pt": "n != 1", "fr": "n > 1"}  # by language
# Each is a folder here, so that two subjects never share a file. A source belongs to the first
# catalogue that names it.
CATALOGUES = {
    "careers": [
        "careers/*.py",
        "careers/forms/*.py",
        "careers/views/*.py",
        "offers/models.py",
        "templates/careers/**/*.html",
    ],
}
KEYWORDS = {"_": None, "gettext": None, "gettext_lazy": None, "ngettext": (1, 2)}
HEADER = "# Model-written. `python locale/rebuild.py` keeps this file in step with the source."

Sentence = str | tuple[str, ...]  # a singular and its plural


def sentences(path: Path) -> Iterator[Sentence]:
    source = path.read_text()
    if path.suffix == ".html":  # which becomes Python-like lines, at any indentation
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    for _, message, *_ in extract("python", io.BytesIO(source.encode()), KEYWORDS):
        yield message


def sentences_by_catalogue() -> Iterator[tuple[str, list[Sentence]]]:
    taken: set[Path] = set()
    for name, patterns in CATALOGUES.items():
        paths = {path for pattern in patterns for path in ROOT.glob(pattern)} - taken
        taken |= paths
        yield name, [one for path in sorted(paths) for one in sentences(path)]


def updated(po: Path, language: str, wanted: list[Sentence]) -> Catalog:
    """What the source no longer says is dropped, and the header never changes."""
    old = read_po(io.BytesIO(po.read_bytes())) if po.exists() else Catalog()
    new = Catalog(language, header_comment=HEADER, fuzzy=False, creation_date=old.creation_date)
    new.mime_headers = [
        ("Project-Id-Version", "Recruit"),
        ("Plural-Forms", f"nplurals=2; plural=({PLURALS[language]});"),
    ]
    for sentence in wanted:
        known = old.get(sentence)
        blank = "" if isinstance(sentence, str) else ("", "")
        new.add(sentence, known.string if known and not known.fuzzy else blank)
    return new


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        forms = message.string if message.pluralizable else [message.string]
        if message.id and not all(forms):
            yield f"not translated: {message.id!r}"
    for message, errors in catalogue.check():
        yield f"{errors[0]}: {message.id!r}"


def compiled(catalogue: Catalog) -> bytes:
    mo = io.BytesIO()
    write_mo(mo, catalogue)
    return mo.getvalue()


def translations(mo: bytes) -> dict[str, object]:
    return {str(one.id): one.string for one in read_mo(io.BytesIO(mo)) if one.id}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_check, found = parser.parse_args().check, []
    for name, wanted in sentences_by_catalogue():
        for language in PLURALS:
            po = ROOT / "locale" / name / language / "LC_MESSAGES" / "django.po"
            mo, catalogue = po.with_suffix(".mo"), updated(po, language, wanted)
            found += [f"{name}, {language}: {fault}" for fault in faults(catalogue)]
            if not only_check:
                po.parent.mkdir(parents=True, exist_ok=True)
                with po.open("wb") as file:
                    write_po(file, catalogue, width=100)
                mo.write_bytes(compiled(catalogue))
            elif not mo.exists() or translations(mo.read_bytes()) != translations(
                compiled(catalogue)
            ):
                found.append(f"{name}, {language}: the compiled file is out of date")
    print(*found, sep="\n", end="\n" * bool(found))
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
