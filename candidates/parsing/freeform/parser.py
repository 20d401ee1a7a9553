"""Reads a CV in any layout: a model labels its words, and these are assembled into fields."""

import logging

from msgspec import structs

from candidates.parsing.builder import Context, new_cv
from candidates.parsing.document import CV, Activity, Education, Flag, Job, Section, SectionKind
from candidates.parsing.freeform.cells import cells_of
from candidates.parsing.freeform.entries import Entry, read_entries
from candidates.parsing.freeform.entry_dates import leave_newest_open
from candidates.parsing.freeform.grouping import WHOLE_DEGREES, WHOLE_JOBS, Fields
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.labeller import shipped_labeller
from candidates.parsing.freeform.labels import Field
from candidates.parsing.freeform.languages import is_grid_wording, read_languages
from candidates.parsing.freeform.omissions import possible_omissions
from candidates.parsing.freeform.person import read_person
from candidates.parsing.freeform.rows import Row, passage, span_of
from candidates.parsing.freeform.sections import Block, rows_under, split_sections
from candidates.parsing.freeform.skills import read_skills
from candidates.parsing.freeform.unbroken import broken_again, is_unbroken
from candidates.parsing.freeform.wrapped_ranges import with_ranges_whole
from candidates.reading.document import Document
from localisation.sentences import storable
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.spans import overlap

_MAY_BE_STUDIES = 0.03

log = logging.getLogger(__name__)


def parse(document: Document, context: Context) -> CV | None:
    return parse_as("freeform", document, context)


def parse_as(format: str, document: Document, context: Context) -> CV | None:
    if unbroken := is_unbroken(document):
        document = structs.replace(document, lines=broken_again(document.lines))
    if not (cells := cells_of(with_ranges_whole(document.lines))):
        return None
    labelled = LabelledText(cells, document, context, shipped_labeller())
    blocks = split_sections(labelled)
    cv = read_sections(format, labelled, blocks, context)
    work = _entries(labelled, rows_under(blocks, "experience"), WHOLE_JOBS)
    studies = _entries(labelled, rows_under(blocks, "education"), WHOLE_DEGREES)
    misplaced = {entry for entry in work if _is_degree(entry, labelled)}
    work = [entry for entry in work if entry not in misplaced]
    studies = sorted([*studies, *misplaced], key=lambda entry: entry.span)
    cv.jobs = _jobs(work)
    leave_newest_open(cv.jobs, cv.text)
    cv.education = [_education(entry) for entry in studies]
    cv.flags = possible_omissions(cv, labelled, blocks, work)
    if unbroken and cv.jobs:
        message = storable(
            "The text has lost its line breaks. Check the jobs against the original."
        )
        cv.flags.append(Flag("unbroken_text", message))
    return cv


def _entries(
    labelled: LabelledText, sections: list[list[Row]], odds: dict[Fields, float]
) -> list[Entry]:
    """A fault in one kind of entry must not cost the rest. The empty section is then flagged."""
    try:
        return read_entries(labelled, sections, odds)
    except MemoryError:
        raise
    except Exception as error:  # its message may quote the CV
        log.error("Reading entries failed with %s", type(error).__name__)
        return []


def _is_degree(entry: Entry, labelled: LabelledText) -> bool:
    """Among the jobs, an entry that opens with a degree, names no role, and reads like studies."""
    if not entry.role or labelled.section_chance("education", entry.role.span[0]) < _MAY_BE_STUDIES:
        return False
    lexicon, title = builtin_lexicon(), entry.role.text
    degrees = lexicon.find("degree", title)
    return bool(degrees) and degrees[0].start == 0 and not lexicon.find("role", title)


def _jobs(entries: list[Entry]) -> list[Job]:
    jobs = [
        Job(
            entry.span,
            title=entry.role,
            employer=entry.organisation,
            location=entry.others.get(Field.PLACE),
            sector=entry.others.get(Field.SECTOR),
            dates=entry.dates,
            description=entry.description,
            technologies=entry.others.get(Field.TECHNOLOGIES),
        )
        for entry in entries
    ]
    for index in range(len(jobs) - 1, 0, -1):  # promotions stacked over one description
        job, above = jobs[index], jobs[index - 1]
        if entries[index].shares and job.title != above.title and not above.description:
            above.description, above.technologies = job.description, job.technologies
    return jobs


def _education(entry: Entry) -> Education:
    return Education(
        entry.span,
        degree=entry.role,
        institution=entry.organisation,
        subjects=entry.others.get(Field.SUBJECTS),
        dates=entry.dates,
    )


def _activities(labelled: LabelledText, blocks: list[Block], kind: SectionKind) -> list[Activity]:
    found = []
    for rows in rows_under(blocks, kind):
        entries = _entries(labelled, [rows], {})
        first = entries[0].span[0] if entries else rows[-1].end + 1
        found += [Activity(row.value().span, row.value()) for row in rows if row.end < first]
        found += [
            Activity(
                one.span,
                one.role or one.organisation,
                one.role and one.organisation,
                one.dates,
                one.description,
            )
            for one in entries
        ]
    return found


def read_sections(format: str, labelled: LabelledText, blocks: list[Block], context: Context) -> CV:
    """A CV with everything but its jobs and education."""
    if labelled.margins:
        blocks = [*blocks, Block("personal", None, labelled.margins)]
    languages = read_languages(blocks, context.terms)
    # Under "Languages" a programmer may list Java and C.
    lists = rows_under(blocks, "skills") + ([] if languages else rows_under(blocks, "languages"))
    if format == "europass_print":
        lists = [[row for row in rows if not is_grid_wording(row.text)] for rows in lists]
    spoken = [language.span for language in languages]
    summaries = [span_of(rows) for rows in rows_under(blocks, "summary")]
    longest = max(summaries, key=lambda span: span[1] - span[0], default=(0, 0))
    return new_cv(
        format,
        labelled.text,
        person=read_person(labelled, blocks),
        summary=passage(labelled.text, *longest),
        languages=languages,
        skills=[
            skill
            for rows in lists
            for skill in read_skills(rows)
            if not any(overlap(span, skill.span) for span in spoken)
        ],
        certifications=_activities(labelled, blocks, "certifications"),
        projects=_activities(labelled, blocks, "projects"),
        sections=[Section(block.kind, span_of(block.all_rows)) for block in blocks],
    )
