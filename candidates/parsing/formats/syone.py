"""The Syone template, in Word, OpenDocument or PDF."""

import re

from candidates.parsing.builder import Context
from candidates.parsing.document import CV, Flag, SectionKind
from candidates.parsing.structured.composer import Composer, tidy
from candidates.parsing.syone.entries import group_entries
from candidates.parsing.syone.grids import grid_rows
from candidates.parsing.syone.labels import GROUPS, HEADINGS, key_of
from candidates.parsing.syone.printed import labelled_rows, paragraphs
from candidates.parsing.syone.rows import FieldTexts, Rows, marked_rows
from candidates.reading.document import Document, Line
from localisation.sentences import storable
from offers.spec import TechnologyGroup
from vocabulary.text.dates import read_dates
from vocabulary.text.dates.values import Dates
from vocabulary.text.durations import read_months
from vocabulary.text.email_addresses import addresses_in

Sections = dict[str, list[Line]]

# The old European CV has most of the template's labels, but none of these.
_OWN_WORDS = ("job description", "executive summary", "company name", "software and", "verbal")
_PERSONAL = re.compile(
    r"(?:^|(?<=\t))(name|job description|age|gender) *(?::|\t|$)"
    r"|(?<= )(?-i:(JOB DESCRIPTION|AGE|GENDER)):",
    re.IGNORECASE | re.MULTILINE,
)
_FOOTER = re.compile(
    r"(?:^|\t)page \d+ of \d+(?:$|\t)|proprietary (?:&|and) confidential(?! +(?!page)[a-z])", re.I
)
_INDENT = 12.0
_GRID_SECTIONS: dict[str, tuple[SectionKind, str]] = {
    "languages": ("languages", storable("The languages could not be read as a table.")),
    "technologies": ("skills", storable("The technologies could not be read as a table.")),
}


def parse(document: Document, context: Context) -> CV | None:
    text = "\n".join(line.text for line in document.lines).lower()
    if sum(words in text for words in _OWN_WORDS) < 2:
        return None
    lines = document.lines
    footers = [line for line in lines if _FOOTER.search(line.text)]
    sections = _sections([line for line in lines if not _FOOTER.search(line.text)])
    rows = _rows(document, sections)
    has_template_rows = any(field for field, _ in rows.labelled)
    # Headings like these over free text are some other CV.
    if not has_template_rows and (sections["experience"] or not rows.technologies):
        return None
    if "name and address of employer" in text or not (sections["personal"] or sections["summary"]):
        return None
    document.margins += footers  # a single page gives the reader no repeats to know them by

    composer = Composer("syone")
    _personal(composer, sections["personal"] or sections[""])
    composer.summary(paragraphs([(line, line.text) for line in sections["summary"]]))
    jobs, degrees = group_entries(rows.labelled)
    for add, entries in ((composer.job, jobs), (composer.education, degrees)):
        for entry in entries:
            fields: dict = {**entry, "dates": _dates(entry, context)}
            add(**fields)
    for row in rows.languages:
        composer.language(row.pop("name", ""), **row)
    _technologies(composer, rows.technologies, context)
    _remainder(composer, rows, sections)
    return composer.finish()


def _sections(lines: list[Line]) -> Sections:
    sections: Sections = {name: [] for name in ("", *HEADINGS.values())}
    unseen = dict(HEADINGS)
    margin = min((line.fragments[0].left for line in lines if line.fragments), default=0.0)
    current = sections[""]
    for line in lines:
        key = key_of(line.text) if len(line.text) < 32 and not line.bullet else ""
        # "Education" may also be a sector, and "Languages" the end of a wrapped cell.
        if key in unseen and (
            line.heading
            or (line.text.isupper() and not _runs_on(current, line))
            or (line.text[0].isupper() and line.fragments[0].left < margin + _INDENT)
        ):
            current = sections[unseen.pop(key)]
        else:
            current.append(line)
    return sections


def _runs_on(above: list[Line], line: Line) -> bool:
    """Whether it is the wrapped end of a value: it starts under one, in the same type."""
    if not above or line.gap > line.fragments[0].size:
        return False
    first = line.fragments[0]
    return any(
        part.apart and abs(part.left - first.left) < 1 and part.size == first.size
        for part in above[-1].fragments
    )


def _rows(document: Document, sections: Sections) -> Rows:
    entries = sections["experience"] + sections["education"]
    rows = marked_rows(document.tables, entries + sections["languages"] + sections["technologies"])
    if rows.labelled or (rows.technologies and not entries):
        return rows
    languages, language_strays = grid_rows("languages", sections["languages"])
    technologies, technology_strays = grid_rows("technologies", sections["technologies"])
    labelled = labelled_rows(sections["experience"]) + labelled_rows(sections["education"])
    return Rows(labelled, languages, technologies, language_strays + technology_strays)


def _personal(composer: Composer, lines: list[Line]) -> None:
    text = "\n".join(line.text for line in lines)
    labels = list(_PERSONAL.finditer(text))
    ends = [label.start() for label in labels] + [len(text)]
    fields, unlabelled = {}, [text[: ends[0]]]
    for label, end in zip(labels, ends[1:], strict=True):
        field = (label[1] or label[2]).lower().replace("job description", "headline")
        value, *others = text[label.end() : end].strip().split("\n")
        while field == "headline" and others and ":" not in others[0]:
            value += f" {others.pop(0)}"
        fields[field] = value
        unlabelled += others
    emails = addresses_in(text)
    composer.person(**fields, emails=emails)
    composer.note("personal", *(line for line in unlabelled if not any(e in line for e in emails)))


def _dates(row: FieldTexts, context: Context) -> Dates | None:
    return read_dates(tidy(row.get("dates", "")), month_first=context.month_first)


def _technologies(composer: Composer, rows: list[FieldTexts], context: Context) -> None:
    group: TechnologyGroup | None = None
    for row in rows:
        # "Database" with "N/A" beside it is a skill: the row that opens a group has nothing else.
        filled = {key_of(cell) for cell in row.values() if cell.strip()}
        if len(filled) == 1 and (label := filled.pop()) in GROUPS:
            group = GROUPS[label]
            continue
        name = row.pop("name", "")
        if not tidy(name):
            composer.note("skills", *row.values())
            continue
        composer.skill(name, group, **{**row, "dates": _dates(row, context)})
        duration = composer.cv.skills[-1].duration
        if duration and read_months(duration.text) is None:
            duration.unsure = True
            message = storable(
                "The duration “%(wording)s” could not be read.", wording=duration.text
            )
            composer.cv.flags.append(Flag("unreadable_duration", message, duration.span))


def _remainder(composer: Composer, rows: Rows, sections: Sections) -> None:
    """Text outside the tables stays in its section, so that a typed list of skills counts."""
    unplaced = set(rows.unplaced)
    for table, (kind, message) in _GRID_SECTIONS.items():
        loose = [line.text for line in sections[table] if line.text in unplaced]
        if loose and not getattr(rows, table):
            composer.note(kind, *loose)
            unplaced.difference_update(loose)
            composer.cv.flags.append(Flag("unreadable_table", message))
    opening = sections[""] if sections["personal"] else []
    composer.note(
        "other", *(line.text for line in opening), *(t for t in rows.unplaced if t in unplaced)
    )
