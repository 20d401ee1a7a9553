"""A CV as the published rules see it: jobs, degrees, languages and rows of technologies."""

from calendar import monthrange

from candidates.features.fields import stated_level
from candidates.features.layout import LEVEL_STEP, NO_GROUP, PRESENT, EntryKind
from candidates.parsing.document import CV, Value
from offers.weights import GROUPS
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.dates import syone_bounds
from vocabulary.text.dates.values import Dates
from vocabulary.text.word_hashes import BREAK, spellings

EntryRow = tuple[int, int, int, int, int, int, int, int]  # the fields of ENTRY
_MOST_ENTRIES = 5000


def day_number(year: int, month: int, day: int, ends: bool = False) -> int:
    """A month's last day ends any month that began on a later day: 31 January to 28 February."""
    return year * 10000 + month * 100 + (31 if ends and day == monthrange(year, month)[1] else day)


def entries_of(cv: CV, lexicon: Lexicon) -> tuple[list[EntryRow], list[int]]:
    entries: list[EntryRow] = []
    words: list[int] = []

    def add(
        kind: EntryKind,
        number: int,
        wording: str,
        dates: Dates | None = None,
        level: int = 0,
        group: int = NO_GROUP,
        unfinished: bool = False,
    ) -> None:
        if number < _MOST_ENTRIES and (hashes := spellings(wording)):
            start, end = _bounds(dates, cv) if dates else (0, 0)
            unfinished = unfinished or end == PRESENT
            entries.append((kind, group, level, unfinished, number, len(hashes) + 1, start, end))
            words.extend((*hashes, BREAK))

    for number, job in enumerate(cv.jobs):
        add(EntryKind.JOB, number, _text(job.title), job.dates)
    for number, course in enumerate(cv.education):
        wording = _text(course.degree)
        level = (lexicon.degree_level(wording) or 0) * LEVEL_STEP
        add(EntryKind.EDUCATION, number, wording, course.dates, level, NO_GROUP, course.unfinished)
    for number, language in enumerate(cv.languages):
        level = stated_level(language.reading, language.writing, language.speaking, spoken=True)
        term = lexicon.lookup("language", language.name.text)
        name = term.name if term else language.name.text
        add(
            EntryKind.LANGUAGE,
            number,
            name,
            level=level or stated_level(language.level, spoken=True),
        )
    for number, skill in enumerate(cv.skills):
        group = GROUPS.index(skill.group) if skill.group else NO_GROUP
        level = stated_level(skill.level) if skill.level else 0
        add(EntryKind.TECHNOLOGY, number, skill.name.text, skill.dates, level, group)
    return entries, words


def _text(value: Value | None) -> str:
    return value.text if value else ""


def _bounds(dates: Dates, cv: CV) -> tuple[int, int]:
    start, end = syone_bounds(dates, cv.dated)
    return _number(start, ends=False), PRESENT if end == "present" else _number(end, ends=True)


def _number(iso: str, ends: bool) -> int:
    if not iso[:1].isdigit():
        return 0
    year, month, day = map(int, iso.split("-"))
    return day_number(year, month, day, ends)
