"""CVs typed in a small markup: "# heading", "- bullet", **bold**, __italic__, " >> " for a tab.

typed_layouts.txt holds one for each arrangement that was once misread, with its right answers.
"""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from candidates.reading.document import Document, Fragment, Line

NAME = "Alex Marlowe"
TOP = f"**{NAME}**\nalex.marlowe@example.com | +351 900 000 001\n\n"


class Layout(NamedTuple):
    markup: str
    jobs: list[str]  # each "title @ employer @ start..end"
    degrees: list[str]  # each "degree @ school"


def layouts() -> dict[str, Layout]:
    found = {}
    source = Path(__file__).with_name("typed_layouts.txt").read_text(encoding="utf-8")
    for case in source.split("=== ")[1:]:
        name, *lines = case.splitlines()
        markup = "\n".join(line for line in lines if not line.startswith(("job: ", "degree: ")))
        jobs, degrees = (
            [line.removeprefix(kind).strip() for line in lines if line.startswith(kind)]
            for kind in ("job: ", "degree: ")
        )
        found[name] = Layout(TOP + markup, jobs, degrees)
    return found


def document(markup: str) -> Document:
    lines, gap = [], 0
    for source in dedent(markup).strip().splitlines():
        if not source.strip():
            gap = 9
            continue
        heading, bullet = source.startswith("# "), source.startswith("- ")
        fragments = []
        for number, cell in enumerate(source[2 * (heading or bullet) :].split(" >> ")):
            for index, run in enumerate(filter(None, re.split(r"(\*\*.*?\*\*|__.*?__)", cell))):
                left = 50 + 12 * bullet + 130 * number
                bold, italic = heading or run.startswith("**"), run.startswith("__")
                text, apart = run.strip("*_"), number > 0 and index == 0
                fragments.append(
                    Fragment(text, left, left, 13 if heading else 10, bold, italic, apart)
                )
        text = "".join("\t" * fragment.apart + fragment.text for fragment in fragments)
        lines.append(Line(text, fragments, gap=9 if heading else gap, bullet=bullet))
        gap = 0
    return Document("docx", lines)


def as_text(markup: str) -> bytes:
    """The same CV saved as text, which loses its styles."""
    text = re.sub(r"(?m)^# (.*)", lambda match: f"\n{match[1].upper()}", dedent(markup).strip())
    return re.sub(r"\*\*|__", "", text).replace(" >> ", "\t").encode()
