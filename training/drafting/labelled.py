"""Adverts with their requirements, in the form that the outside data's check.py judges.

The adverts-*.txt files are model-written and model-labelled, with invented employers. Their markup:

    === role|role; years    opens an advert
    <t> <d> <r> <q> <c> <i> what follows is the title, duties, requirements, personal qualities,
                            conditions or to be ignored
    <D> <R> <O> <C> <I>     a heading, and the kind of what follows it; <O> is nice to have
    [skill] {licence}       a requirement's key words, which may open with a sign:
                            ? nice to have, | an alternative to the last, ~ neither owed nor wrong
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.language import advert_language

_HERE = Path(__file__).parent
_MARK = re.compile(r"<(?P<kind>[a-zA-Z])>|(?P<open>[\[{])(?P<sign>[?|~]?)(?P<words>[^\]}]+)[\]}]")
_KINDS = {
    "t": "title", "d": "duty", "r": "requirement", "o": "requirement", "q": "quality",
    "c": "condition", "i": "ignored",
}  # fmt: skip


Rewording = Callable[[str, str], str]  # of a text in markup, given its language


def _as_written(text: str, language: str) -> str:
    return text


@dataclass
class Labelled:
    name: str
    text: str
    truth: dict[str, Any]
    kinds: list[tuple[int, str]] = field(default_factory=list)  # each from its place in the text
    weight: float = 1
    is_whole: bool = True  # every line is in its place and labelled
    is_rearranged: bool = False  # of other adverts' lines, so it teaches only about their places
    has_listed_trade: bool = True  # else it is read without the lists of skills and licences

    @cached_property
    def language(self) -> str:
        return self.name[-2:] if self.name.startswith("lines-") else advert_language(self.text)

    def kind_at(self, position: int) -> str:
        return next((kind for start, kind in reversed(self.kinds) if start <= position), "ignored")


def written_adverts(reworded: Rewording = _as_written) -> list[Labelled]:
    adverts = []
    for path in sorted(_HERE.glob("adverts-*.txt")):
        parts = re.split(r"^=== (.+)\n", path.read_text("utf-8"), flags=re.MULTILINE)[1:]
        for at, (header, body) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
            text = reworded(body.strip(), path.stem[-2:])
            adverts.append(_unmarked(f"{path.stem}-{at}", header, text))
    return adverts


def loose_lines(reworded: Rewording = _as_written) -> Iterator[Labelled]:
    """Each line under its heading, as an advert of its own."""
    for at, language, heading, line in marked_lines():
        body = reworded(f"{heading}\n{line}", language)
        yield replace(_unmarked(f"lines-{at}-{language}", "; -", body), is_whole=False)


def marked_lines() -> Iterator[tuple[int, str, str, str]]:
    """Those of the lines-*.txt files: each one's number, language and heading, and itself."""
    for path in sorted(_HERE.glob("lines-*.txt")):
        heading, kind = "", ""
        language = path.stem[-2:]
        for at, line in enumerate(path.read_text("utf-8").splitlines()):
            if line[0] == "<" and line[1].isupper():
                heading, kind = line, ""
                continue
            kind = line[:3] if line[0] == "<" else kind
            yield at, language, heading, kind + line.removeprefix(kind)


def _unmarked(name: str, header: str, body: str) -> Labelled:
    roles, years = header.split("; ")
    asked: list[dict[str, Any]] = []
    truth: dict[str, Any] = {"role": roles.split("|"), "requirements": asked, "tolerated": []}
    truth["years"] = None if years == "-" else float(years)
    advert = Labelled(name, "", truth)
    done, is_optional = 0, False
    for mark in _MARK.finditer(body):
        advert.text += body[done : mark.start()] + (mark["words"] or "")
        done = mark.end()
        if kind := mark["kind"]:
            start = len(advert.text)
            if kind.isupper():
                advert.kinds.append((start, "ignored"))
                start += len(re.split("[:\n]", body[done:], maxsplit=1)[0])
            advert.kinds.append((start, _KINDS[kind.lower()]))
            is_optional = kind == "O" if kind.isupper() else is_optional
        elif mark["sign"] == "~":
            truth["tolerated"] += _names(mark["words"])
        elif mark["sign"] == "|":
            asked[-1]["any"] += _names(mark["words"])
        else:
            kind = "licence" if mark["open"] == "{" else "skill"
            required = not (is_optional or mark["sign"])
            asked.append({"kind": kind, "any": _names(mark["words"]), "required": required})
    advert.text += body[done:]
    return advert


def _names(words: str) -> list[str]:
    """The outside labels, too, accept "English" for "anglais"."""
    term = builtin_lexicon().lookup_among(("language", "technology"), words)
    return [words, term.name] if term else [words]


def reworded_adverts(data: Path) -> Iterator[Labelled]:
    """Those of the outside data. reworded-lines.tsv has where each kind of line begins in them."""
    rows = (_HERE / "reworded-lines.tsv").read_text("utf-8").splitlines()
    marks = dict(row.split("\t") for row in rows)
    for name, truth in json.loads((data / "adverts" / "truth.json").read_text("utf-8")).items():
        kinds = [(int(mark[1:]), _KINDS[mark[0]]) for mark in marks[name].split()]
        yield Labelled(name, (data / "adverts" / name).read_text("utf-8").strip(), truth, kinds)
