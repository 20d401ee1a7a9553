"""The places that a CV's parsed fields give."""

import re
from collections.abc import Iterator
from functools import lru_cache

from candidates.features.layout import (
    ANY_DEGREE,
    ANY_TITLE,
    LEVEL_STEP,
    UNFINISHED,
    Source,
    term_key,
)
from candidates.features.mentions import find_within
from candidates.features.places import MOST_PLACES, Place, Places
from candidates.features.timeline import Months, months_of, presumed_ends
from candidates.parsing.document import CV, Education, Job, LanguageSkill, Value
from candidates.parsing.structured.language_codes import language_name
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.durations import read_months
from vocabulary.text.proficiency import read_proficiency
from vocabulary.text.spans import Span

_BEFORE_MAJOR = re.compile(
    r"(?i)[ :,;/(–—-]*(?:(?:major|concentration|emphasis|speciali[sz]ation|ramo|option):? )?"
    r"(?:(?:in|and|em|en|de) )?"
)
_SECTION_SOURCES = {
    "certifications": Source.CERTIFICATE,
    "summary": Source.SUMMARY,
    "experience": Source.WORK,
    "skills": Source.LIST,
    "projects": Source.PROJECT,
    "volunteering": Source.PROJECT,
}
_UNCLAIMED = ("interests", "references")
_LONGEST_NAME = 8  # words; twice as many if they are capitalised, as a sentence's are not
_LONGEST_CONTACT_BLOCK = 400
_MOST_MONTHS = 600
_AT = re.compile(r"\b(?:at|for|joined|na|no|chez|pela|client:?|cliente:?) \Z")
_WORD_EDGE = re.compile(r"\b")
_COURSE = re.compile(r"\b(?:course|boot ?camp)(?: ?\(.{0,30})?$|^curso de ", re.IGNORECASE)
_WORK_AT_COURSE = re.compile(
    r"\b(?:golf|race) course|\b(?:instructor|teacher|trainer|tutor|mentor|lecturer|assistant"
    r"|coordinator|director)(?:,| [–—-]| at| for| of) \S+ ",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[^\W\d][^\n\d,.]{0,30}(?=\n)")
_read_level = lru_cache(maxsize=1024)(read_proficiency)


def place_fields(cv: CV, folded: str, lexicon: Lexicon) -> Places:
    places = Places(len(cv.text))
    whole = 0, len(cv.text)
    places.add(Place(Source.MENTION, whole), whole)
    _place_sections(cv, places)
    unscored = places.add(Place(Source.UNSCORED, whole))
    aside = places.add(Place(Source.ASIDE, whole), *_asides(cv))
    if cv.summary:
        places.add(Place(Source.SUMMARY, cv.summary.span), cv.summary.span)
    if listed := [skill.span for skill in cv.skills]:
        places.add(Place(Source.LIST, (min(listed)[0], max(end for _, end in listed))), *listed)
    for certificate in cv.certifications:
        places.add(Place(Source.CERTIFICATE, certificate.span), certificate.span)
    for project in cv.projects:
        time = months_of(project.dates, cv.dated)
        spans = _spans(project.name, project.description)
        places.add(Place(Source.PROJECT, project.span, time=time), project.span, *spans)
    for course in cv.education:
        _place_degree(course, cv, lexicon, places)
    times = [months_of(job.dates, cv.dated) for job in cv.jobs[:MOST_PLACES]]
    for number, time in enumerate(times):
        _place_job(cv.jobs[number], number, time, places)
    places.job_ends = presumed_ends(times, cv.dated)
    for dated in filter(None, [one.dates for one in cv.jobs] + [one.dates for one in cv.education]):
        places.give(aside, dated.span)
    for span in _names(cv, folded, lexicon):
        places.give(unscored, span)
    _place_rows(cv, places)
    for language in cv.languages:
        _place_language(language, lexicon, places)
    if term := lexicon.lookup("language", language_name(cv.language)):
        written_in = places.add(Place(Source.WRITTEN_IN, (0, 0)))
        places.tag(term_key("language", term.name), written_in, (0, 0))
    if headline := cv.person.headline:
        places.take(Place(Source.HEADLINE, headline.span), frozenset(Source) - {Source.TITLE})
    return places


def _spans(*values: Value | None) -> list[Span]:
    return [value.span for value in values if value]


def _place_sections(cv: CV, places: Places) -> None:
    for section in cv.sections:
        if source := _SECTION_SOURCES.get(section.kind):
            places.add(Place(source, section.span), section.span)
        elif section.kind in _UNCLAIMED:
            places.erase(section.span)


def _asides(cv: CV) -> Iterator[Span]:
    for section in cv.sections:
        start, end = section.span
        if section.kind == "personal" and end - start <= _LONGEST_CONTACT_BLOCK:
            yield section.span
        elif heading := section.kind not in _UNCLAIMED and _HEADING.match(cv.text, start):
            yield heading.span()


def _is_course(title: str) -> bool:
    """Study, though it is listed among the jobs."""
    return bool(_COURSE.search(title) and not _WORK_AT_COURSE.search(title))


def _place_job(job: Job, number: int, time: list[Months], places: Places) -> None:
    titles = _spans(job.title)
    if job.title and _is_course(job.title.text):
        places.add(Place(Source.PROJECT, job.span, time=time), job.span)
        return
    heading = titles[0] if titles else (job.span[0], job.span[0])
    title = places.add(Place(Source.TITLE, heading, job=number, time=time, wording=heading))
    places.tag(ANY_TITLE, title, heading)
    described = job.description.span if job.description else None
    body = Place(Source.JOB, job.span, job=number, time=time, wording=described)
    places.add(body, job.span, *_spans(job.description, job.technologies))
    for span in titles:
        places.give(title, span)


def _names(cv: CV, folded: str, lexicon: Lexicon) -> list[Span]:
    """Employers, schools and towns. Working at Oracle is not knowing Oracle."""
    values = [course.institution for course in cv.education if _has_degree(course, lexicon)]
    values += [project.organisation for project in cv.projects]
    repeats: list[Span] = []
    for job in cv.jobs:
        values += [job.location, job.sector]
        if job.employer:
            values.append(job.employer)
            name = folded[slice(*job.employer.span)].strip()
            if name and folded.count(name) > 1:
                repeats += _as_employer(name, folded)
    return [one.span for one in values if one and _is_name(one.text, lexicon)] + repeats


def _as_employer(name: str, folded: str) -> Iterator[Span]:
    start = folded.find(name)
    while start >= 0:
        end = start + len(name)
        if _AT.search(folded, max(start - 10, 0), start) and _WORD_EDGE.match(folded, end):
            yield start, end
        start = folded.find(name, end)


def _is_name(text: str, lexicon: Lexicon) -> bool:
    """A sentence or a list of skills in an employer's field was misread, and keeps its worth."""
    named = {one.name for one in lexicon.find("technology", text)}
    is_list = len(named) > 2 or (len(named) > 1 and "," in text)
    words = text.split()
    is_capitalised = not any(word.islower() and len(word) > 3 for word in words)
    longest = _LONGEST_NAME * (2 if is_capitalised and text.count(",") <= 2 else 1)
    return len(words) <= longest and not is_list


def _has_degree(course: Education, lexicon: Lexicon) -> bool:
    return bool(course.degree and lexicon.degree_level(course.degree.text))


def is_unfinished(course: Education, cv: CV) -> bool:
    periods = course.dates.periods if course.dates else []
    if course.unfinished or not periods:
        return course.unfinished
    end = periods[-1].end
    today = cv.dated.year, cv.dated.month
    return periods[-1].current or bool(end and (end.year, end.month or 1) > today)


def _place_degree(course: Education, cv: CV, lexicon: Lexicon, places: Places) -> None:
    places.add(Place(Source.MENTION, course.span), course.span)
    wording = _with_major(course.degree, course, cv, lexicon) if course.degree else course.span
    level = lexicon.degree_level(course.degree.text) if course.degree else None
    spans = [wording]
    if course.subjects and not (course.degree and lexicon.find("area", course.degree.text)):
        spans.append(course.subjects.span)
    flags = UNFINISHED * is_unfinished(course, cv)
    number = places.add(Place(Source.DEGREE, wording, (level or 0) * LEVEL_STEP, flags), *spans)
    places.tag(ANY_DEGREE, number, wording)


def _with_major(degree: Value, course: Education, cv: CV, lexicon: Lexicon) -> Span:
    """An area that comes next is the degree's too: "Bachelor of Business : Accounting"."""
    start, end = degree.span
    school = course.institution.span[0] if course.institution else 0
    limit = school if school >= end else course.span[1]
    for area in find_within("area", cv.text, end, limit, lexicon):
        if _BEFORE_MAJOR.fullmatch(cv.text, end, area.start):
            end = area.end
    return start, end


def stated_level(*cells: Value | None, spoken: bool = False) -> int:
    """The mean of the cells that can be read, in steps of LEVEL_STEP; 0 when there is none."""
    levels = [level for cell in cells if cell and (level := _read_level(cell.text, spoken=spoken))]
    return sum(levels) * LEVEL_STEP // len(levels) if levels else 0


def _place_rows(cv: CV, places: Places) -> None:
    for skill in cv.skills:
        if not (skill.level or skill.duration or skill.dates):
            continue
        level, time = stated_level(skill.level), months_of(skill.dates, cv.dated)
        claimed = min((skill.duration and read_months(skill.duration.text)) or 0, _MOST_MONTHS)
        if level or time or claimed:
            row = Place(Source.ROW, skill.span, level, claimed=claimed, time=time)
            places.add(row, skill.name.span)


def _place_language(language: LanguageSkill, lexicon: Lexicon, places: Places) -> None:
    cells = language.reading, language.writing, language.speaking, language.listening
    level = stated_level(*cells, spoken=True) or stated_level(language.level, spoken=True)
    number = places.add(Place(Source.LANGUAGE, language.span, level), language.name.span)
    term = lexicon.lookup("language", language.name.text)
    for one in [term] if term else lexicon.find("language", language.name.text):
        places.tag(term_key("language", one.name), number, language.name.span)
