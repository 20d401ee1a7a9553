"""Titles, degrees and languages that stand in the text outside any parsed field.

A badly laid-out CV loses its structure before it loses its words.
"""

import re

from candidates.features.layout import ANY_DEGREE, LEVEL_STEP, UNFINISHED, Source, term_key
from candidates.features.places import Place, Places
from candidates.parsing.document import CV
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Mention
from vocabulary.text.completion import says_unfinished
from vocabulary.text.proficiency import read_proficiency
from vocabulary.text.sentences import sentence_end
from vocabulary.text.spans import Span

LOOSE = frozenset({Source.WORK, Source.SUMMARY, Source.LIST, Source.MENTION, Source.ASIDE})
_LINE_REACH = 90
_DEGREE_REACH = 70
_SAME_ENTRY = 80  # characters around a parsed degree in which another name is the same degree
_ABOUT_LANGUAGES = re.compile(r"language|lingua|idioma|langue|speak|spoken|\bfal[oa]|\bparle")
_ITEM_END = re.compile(r"[,;|•\n]|\. ")
_LEVEL_REACH = 40
_LANGUAGE_CODES = {
    "en": "English",
    "pt": "Portuguese",
    "fr": "French",
    "es": "Spanish",
    "de": "German",
    "it": "Italian",
    "nl": "Dutch",
    "ru": "Russian",
}


def line_around(text: str, position: int) -> Span:
    """At most _LINE_REACH characters to each side: some texts are one long line."""
    first, last = max(0, position - _LINE_REACH), min(len(text), position + _LINE_REACH)
    end = text.find("\n", position, last)
    return text.rfind("\n", first, position) + 1 or first, end if end >= 0 else last


def place_degrees(
    cv: CV,
    folded: str,
    degrees: list[Mention],
    roles: list[Mention],
    lexicon: Lexicon,
    places: Places,
) -> None:
    """A degree's name counts when an area of study follows it, or under the education heading."""
    schooling = [section.span for section in cv.sections if section.kind == "education"]
    in_roles = {at for role in roles for at in range(role.start, role.end)}
    read = [place.span for place in places.all if place.source == Source.DEGREE and place.level]
    for degree in degrees:
        source = places.source_at(degree.start)
        title = places.all[places.number_at(degree.start)].span if source == Source.TITLE else ()
        if degree.start in in_roles or (title and not in_roles.isdisjoint(range(*title))):
            continue
        if any(start - _SAME_ENTRY <= degree.start < end + _SAME_ENTRY for start, end in read) and (
            source == Source.DEGREE
            or any(c.span[0] <= degree.start < c.span[1] for c in cv.education)
        ):
            continue
        end = sentence_end(cv.text, degree.end + 1)
        if end > degree.end + _DEGREE_REACH:
            end = max(cv.text.rfind(" ", degree.end, degree.end + _DEGREE_REACH), degree.end)
        span = degree.start, end
        areas = _first_areas(cv.text[slice(*span)], lexicon)
        if areas and not any(start <= span[0] < end for start, end in schooling):
            span = span[0], max(span[0] + areas[-1].end, degree.end)
        level = lexicon.degree_level(cv.text[degree.start : degree.end])
        if not level or not (areas or any(start <= span[0] < end for start, end in schooling)):
            continue
        if read and source in (Source.SUMMARY, Source.JOB):
            continue  # the education entries say it better, with their dates
        line = line_around(cv.text, degree.start)
        doubt = says_unfinished(cv.text[max(line[0], span[0] - 40) : end + 20])
        place = Place(Source.DEGREE, span, level * LEVEL_STEP, UNFINISHED * bool(doubt))
        number = places.take(place, LOOSE) or places.add(place)
        places.tag(ANY_DEGREE, number, span)
        for area in areas:
            places.tag(term_key("area", area.name), number, span)


def _first_areas(text: str, lexicon: Lexicon) -> list[Mention]:
    """Both of "Physics and Biology", and only one of "Physics, moving into marketing"."""
    found = lexicon.find("area", text)[:2]
    is_pair = len(found) == 2 and found[1].start - found[0].end <= len(" and ")
    return found if is_pair else found[:1]


def place_languages(cv: CV, folded: str, lexicon: Lexicon, places: Places) -> None:
    """A language's name counts beside a level or a word about languages: not "a French bank"."""
    headed = [section.span for section in cv.sections if section.kind == "languages"]
    mentions = lexicon.find("language", cv.text)
    for index, mention in enumerate(mentions):
        number, span = places.number_at(mention.start), (mention.start, mention.end)
        place = places.all[number]
        if place.source == Source.LANGUAGE:
            places.tag(term_key("language", mention.name), number, span)
        # "English: fluent" is a language even where it was taken for an employer.
        is_labelled = number and cv.text.startswith((":", " ("), mention.end)
        if place.source == Source.LANGUAGE or (place.source == Source.UNSCORED and not is_labelled):
            continue
        line = line_around(cv.text, mention.start)
        limit = mentions[index + 1].start if index + 1 < len(mentions) else len(cv.text)
        stop = _ITEM_END.search(cv.text, mention.end, limit)
        end = min(stop.start() if stop else limit, mention.end + _LEVEL_REACH)
        opening = max(line[0], mention.start - _LEVEL_REACH // 2)
        before = _ITEM_END.split(cv.text[opening : mention.start])[-1]
        level = read_proficiency(cv.text[mention.end : end], spoken=True)
        level = level or read_proficiency(before, spoken=True)
        if (
            level
            or line[1] - line[0] < len(mention.name) + 5
            or any(start <= mention.start < stop for start, stop in headed)
            or _ABOUT_LANGUAGES.search(folded, max(0, mention.start - 60), line[1])
        ):
            item = mention.start - len(before), end
            quoted = line if line[1] - line[0] < _LINE_REACH else item
            number = places.add(Place(Source.LANGUAGE, quoted, (level or 0) * LEVEL_STEP))
            places.tag(term_key("language", mention.name), number, span)
    if term := lexicon.lookup("language", _LANGUAGE_CODES.get(cv.language, "")):
        number = places.add(Place(Source.WRITTEN_IN, (0, 0)))
        places.tag(term_key("language", term.name), number, (0, 0))
