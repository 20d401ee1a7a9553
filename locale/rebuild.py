"""Bring the translations up to date: `python locale/rebuild.py [NAME...]`.

It collects the marked sentences, merges them into each .po file, compiles the .mo files that are
shipped, and lists what is not translated. It needs Babel, and not gettext.
"""

import argparse
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[1]
PLURALS = {"pt": "n != 1", "fr": "n > 1"}  # by language
# Each is a folder here. A source belongs to the catalogue that names it, or its nearest folder.
CATALOGUES = {
    "careers": "careers reports scoring/engine/knockouts.py templates/careers templates/mail "
    "templates/reports",
    "reading": "candidates/reading candidates/parsing/syone candidates/parsing/exports.py "
    "vocabulary/files scoring/engine/text",
    "parsing": "candidates/parsing candidates/features",
    "offers": "offers vocabulary templates/offers templates/admin/vocabulary static/js/offer-form "
    "static/js/vocabulary.js",
    "people": "candidates privacy audit recruit templates/candidates templates/privacy "
    "templates/accounts templates/registration templates/admin static/js/candidates-correct.js "
    "static/js/candidates-upload.js candidates/parsing/masking.py",
    "scoring": "scoring localisation templates static/js privacy/score_account.py "
    "templates/privacy/account.txt",
}
DOMAINS = {".py": "django", ".html": "django", ".txt": "django", ".js": "djangojs"}
STORABLE = {"storable": None, "storable_plural": (1, 2)}
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
    **STORABLE,
}
HEADER = "# Model-written. `python locale/rebuild.py` keeps this file in step with the source."
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[sd]|%%|</?\w+")  # or a tag


class Sentence(NamedTuple):
    forms: tuple[str, ...]  # itself, or a singular and its plural
    context: str | None

    @classmethod
    def of(cls, message: Message) -> "Sentence":
        return cls(_forms(message.id), message.context)


Translations = dict[Sentence, tuple[str, ...]]


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text),)


def sources_by_catalogue() -> dict[str, list[Path]]:
    owners: dict[Path, str] = {}
    named = [(place, name) for name, places in CATALOGUES.items() for place in places.split()]
    for place, name in sorted(named):  # so a folder comes before what is in it
        for path in [ROOT / place, *(ROOT / place).rglob("*")]:
            is_data = path.suffix == ".txt" and not place.startswith("templates")
            if path.suffix in DOMAINS and not is_data:
                owners[path] = name
    return {name: sorted(path for path in owners if owners[path] == name) for name in CATALOGUES}


def sentences(path: Path, keywords: dict) -> Iterator[Sentence]:
    source = path.read_text()
    if path.suffix in (".html", ".txt"):  # which become Python-like lines, at any indentation
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    if any(f"{keyword}(" in source for keyword in keywords):
        method = "javascript" if path.suffix == ".js" else "python"
        for _, message, _, context in extract(method, io.BytesIO(source.encode()), keywords):
            yield Sentence(_forms(message), context)


def po_path(name: str, language: str, domain: str) -> Path:
    return ROOT / "locale" / name / language / "LC_MESSAGES" / f"{domain}.po"


def read(po: Path) -> Translations:
    messages = read_po(io.BytesIO(po.read_bytes())) if po.exists() else []
    return {
        Sentence.of(one): _forms(one.string)
        for one in messages
        if one.id and not one.fuzzy and all(_forms(one.string))
    }


def files(po: Path, language: str, wanted: list[Sentence], known: Translations) -> dict:
    """The .po and the .mo file. What the source no longer says is dropped."""
    catalogue = Catalog(language, header_comment=HEADER, fuzzy=False)
    catalogue.mime_headers = [
        ("Project-Id-Version", "Recruit"),
        ("POT-Creation-Date", "2027-01-01 00:00+0000"),
        ("Plural-Forms", f"nplurals=2; plural=({PLURALS[language]});"),
    ]
    for sentence in wanted:
        forms, strings = sentence.forms, known.get(sentence, ("",) * len(sentence.forms))
        if len(forms) == 1:
            catalogue.add(forms[0], strings[0], context=sentence.context)
        else:
            catalogue.add(forms, strings, context=sentence.context)
    text, compiled = io.BytesIO(), io.BytesIO()
    write_po(text, catalogue, width=100)
    write_mo(compiled, catalogue)
    return {po: text.getvalue(), po.with_suffix(".mo"): compiled.getvalue()}


def faults(sentence: Sentence, known: Translations, elsewhere: Translations) -> Iterator[str]:
    if sentence not in known:
        yield "not translated"
        return
    if elsewhere.get(sentence, known[sentence]) != known[sentence]:
        yield f"another catalogue says {elsewhere[sentence]}, so agree or add a context"
    needed = [set(PLACEHOLDER.findall(form)) for form in sentence.forms]
    for own, string in zip(needed, known[sentence], strict=True):
        if not own <= set(PLACEHOLDER.findall(string)) <= set().union(*needed):
            yield "its placeholders or tags differ"


def rebuilt(name: str, sources: list[Path], found: list[str]) -> dict[Path, bytes]:
    """What the catalogue's files should hold. Its faults are added to `found`."""
    made: dict[Path, bytes] = {}
    python = [path for path in sources if path.suffix == ".py"]
    if storable := sorted({one.forms for path in python for one in sentences(path, STORABLE)}):
        lines = ",\n".join(json.dumps(forms, ensure_ascii=False) for forms in storable)
        made[ROOT / "locale" / name / "storable.json"] = f"[\n{lines}\n]\n".encode()
    for domain in sorted(set(DOMAINS.values())):
        paths = [path for path in sources if DOMAINS[path.suffix] == domain]
        wanted = list(dict.fromkeys(one for path in paths for one in sentences(path, KEYWORDS)))
        for language in PLURALS if wanted else ():
            po, elsewhere = po_path(name, language, domain), {}
            for other in CATALOGUES.keys() - {name}:
                elsewhere |= read(po_path(other, language, domain))
            known = elsewhere | read(po)
            made |= files(po, language, wanted, known)
            found += [
                f"{name}, {language}: {fault}: {sentence.forms[0]!r}"
                for sentence in wanted
                for fault in faults(sentence, known, elsewhere)
            ]
    return made


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CATALOGUES))
    parser.add_argument("--check", action="store_true", help="change nothing")
    options, sources, found = parser.parse_args(), sources_by_catalogue(), []
    if unknown := set(options.names) - set(CATALOGUES):
        parser.error(f"there is no catalogue named {unknown.pop()}")
    for name in options.names or CATALOGUES:
        for path, content in rebuilt(name, sources[name], found).items():
            if not options.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            elif path.suffix != ".po" and (not path.exists() or path.read_bytes() != content):
                found.append(f"{path.relative_to(ROOT)} is out of date")
    print(*found, sep="\n", end="\n" * bool(found))
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
