"""Model-written careers, in the wording of many trades and countries, with their labels inline.

They are in the markup of `typed`. "~" opens a job, "~~" a job at the employer above, and "^" a
degree. In an entry stand its [title or degree], {employer or school} and <dates>.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from training.parser.alignment import Truth
from training.parser.typed import NAME, TOP
from vocabulary.text.dates import dates_in_line, iso

_ENTRY = re.compile(r"(~~|~|\^)([^~^]*)")
_FIELDS = (r"\[(.*?)\]", r"\{(.*?)\}", r"<(.*?)>")
_LABELS = re.compile(r" >> |[~^\[\]{}<>]")


def careers() -> Iterator[tuple[str, str, Truth]]:
    """Each one's name, its markup without the labels, and what they say."""
    for path in sorted(Path(__file__).with_name("written_cvs").glob("*.txt")):
        for number, source in enumerate(path.read_text(encoding="utf-8").split("===\n"), 1):
            markup = _LABELS.sub(lambda match: match[0] if " " in match[0] else "", source)
            yield f"{path.stem} {number}", TOP + markup, _truth(source) | {"language": path.stem}


def _truth(source: str) -> Truth:
    jobs: list[Truth] = []
    courses = []
    for mark, entry in _ENTRY.findall(source):
        role, organisation, dates = ((re.findall(one, entry) or [None])[0] for one in _FIELDS)
        if mark == "^":
            courses.append({"degree": role, "institution": organisation})
        else:
            company = jobs[-1]["company"] if mark == "~~" else organisation
            jobs.append({"title": role, "company": company, **_ends(dates)})
    return {"name": NAME, "experience": jobs, "education": courses}


def _ends(dates: str | None) -> Truth:
    if not dates:
        return {"start": None, "end": None}
    periods = dates_in_line(dates)[0].periods
    start, last = periods[0].start, periods[-1]
    end = "present" if last.current else last.end and iso(last.end)
    return {"start": start and iso(start), "end": end}
