"""Find the lexicon's terms in a CV, and give each to its place."""

import re

from msgspec import structs

from candidates.features import hiring, loose
from candidates.features.claims import find_claims
from candidates.features.disclaimers import disclaimed
from candidates.features.fields import place_fields
from candidates.features.layout import ANY_CAREER, SENIOR, UNKNOWN, VAGUE, Source, term_key
from candidates.features.places import Place, Places
from candidates.features.stray_jobs import place_stray_dates, place_stray_jobs
from candidates.parsing.document import CV, Span
from candidates.parsing.identity import identity_spans
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind, Mention

_SENIOR = re.compile(r"\b(?:senior|sr|lead|leader|principal|head|expert|experienced|confirmee?)\b")
_PLURAL = re.compile(r"(?:[eo]r|ist|ect|yst|ant|ore|eir[oa]|eur|lead|admin)s\b")
_MANAGER = re.compile(
    r"\b(?:head|manager|dire[c]?t(?:or|ora|eur|rice)|chief|vp|gestora?|gerente)\b"
)
_RUNNING = loose.LOOSE - {Source.WORK}  # a list's items may have been cut at the wrong places
_TITLES = (Source.TITLE, Source.HEADLINE)


def tag_places(cv: CV, folded: str, lexicon: Lexicon) -> Places:
    places = place_fields(cv, folded, lexicon)
    superseded = [section.span for section in cv.sections if section.kind == "superseded"]
    for span in (*_identity(cv, lexicon), *superseded, *disclaimed(cv.text, folded)):
        places.erase(span)
    roles = _mentions("role", cv.text, lexicon, places)
    technologies = _mentions("technology", cv.text, lexicon, places)
    degrees = lexicon.find("degree", cv.text)
    own_roles = [role for role in roles if not _names_others(folded, role, technologies, places)]
    place_stray_jobs(cv, own_roles, degrees, places)
    place_stray_dates(cv, places)
    _flag_titles(folded, own_roles, lexicon, places)
    _erase_hires(cv, folded, roles + technologies, places)
    for claim in find_claims(cv.text, folded):
        place = Place(Source.CLAIM, claim.span, claimed=claim.months)
        number = places.take(place, loose.LOOSE | {Source.CLAIM})
        if claim.of_career:
            places.tag(ANY_CAREER, number, claim.span)
    loose.place_titles(cv, own_roles, places)
    loose.place_degrees(cv, folded, degrees, roles, lexicon, places)
    loose.place_languages(cv, folded, lexicon, places)
    for kind, mentions in (("role", own_roles), ("technology", technologies)):
        for mention in mentions:
            number = places.number_at(mention.start)
            if places.all[number].source != Source.UNSCORED:
                places.tag(term_key(kind, mention.name), number, (mention.start, mention.end))
    _tag_areas(cv, lexicon, places)
    for place in places.all:
        if place.source in _TITLES and _SENIOR.search(folded, *place.span):
            place.flags |= SENIOR
    return places


def _identity(cv: CV, lexicon: Lexicon) -> list[Span]:
    """A CV without a name often opens with a job title, which must not be lost as the name."""
    name = cv.person.name
    if name and lexicon.lookup("role", name.text):
        cv = structs.replace(cv, person=structs.replace(cv.person, name=None))
    spans = identity_spans(cv)
    opening = spans[0] if spans and not cv.person.name and spans[0][0] == 0 else None
    return spans[1:] if opening and lexicon.find("role", cv.text[: opening[1]]) else spans


def _mentions(kind: Kind, text: str, lexicon: Lexicon, places: Places) -> list[Mention]:
    """No term runs on into the next field: "Software Engineer" above "Oracle" stays what it is."""
    found = []
    for mention in lexicon.find(kind, text):
        start, end = mention.start, mention.end
        first = places.number_at(start)
        if places.number_at(end - 1) == first:
            cut = text.find("\n", start, end)
            is_whole = cut < 0 or kind != "role" or not lexicon.lookup(kind, text[start:cut])
        else:
            cut = next(at for at in range(start, end) if places.number_at(at) != first)
            is_whole = {places.source_at(start), places.source_at(end - 1)} <= _RUNNING
        pieces = [
            Mention(one.name, one.start + offset, one.end + offset)
            for offset, stop in (() if is_whole else ((start, cut), (cut, end)))
            for one in lexicon.find(kind, text[offset:stop])
        ]
        found += [mention] if is_whole else pieces
    return found


def _names_others(folded: str, role: Mention, technologies: list[Mention], places: Places) -> bool:
    """Other people, as in "worked with front-end developers", or a product: LinkedIn Recruiter."""
    if any(one.start <= role.start and role.end <= one.end for one in technologies):
        return True
    is_plural = _PLURAL.search(folded, role.start, role.end + 1)
    return bool(is_plural) and places.source_at(role.start) != Source.TITLE


def _erase_hires(cv: CV, folded: str, mentions: list[Mention], places: Places) -> None:
    titles = [(n, place) for n, place in enumerate(places.all) if place.source in _TITLES]
    recruiting = {n for n, place in titles if hiring.RECRUITER.search(folded, *place.span)}
    spans = list(hiring.hired_by_anyone(folded))
    wholly = set()
    if recruiting or (not cv.jobs and hiring.RECRUITER.search(folded)):
        jobs = {places.all[n].job for n in recruiting} - {-1}
        wholly = {n for n, place in enumerate(places.all) if place.job in jobs}
        other_work = {p.job for _, p in titles if not p.flags & (UNKNOWN | VAGUE)} - jobs - {-1}
        for number, start, end in places.runs():
            if places.all[number].job not in other_work:
                spans += hiring.hired_by_recruiter(cv.text, folded, (start, end))
    if not spans and not wholly:
        return
    kept = []
    for mention in mentions:
        span, number = (mention.start, mention.end), places.number_at(mention.start)
        wording = folded[slice(*span)]
        if hiring.OWN_TOOLS.search(wording) or hiring.RECRUITER.search(wording):
            kept.append((number, span))
        elif number in wholly and places.all[number].source == Source.JOB:
            spans.append(span)
    for span in spans:
        if places.source_at(span[0]) != Source.TITLE:
            places.erase(span)
    for number, span in kept:
        places.give(number, span)


def _tag_areas(cv: CV, lexicon: Lexicon, places: Places) -> None:
    for number, start, end in places.runs():
        if places.all[number].source == Source.DEGREE:
            for area in lexicon.find("area", cv.text[start:end]):
                span = start + area.start, start + area.end
                places.tag(term_key("area", area.name), number, span)


def _flag_titles(folded: str, roles: list[Mention], lexicon: Lexicon, places: Places) -> None:
    known, specific = set(), set()
    for role in roles:
        known.add(number := places.number_at(role.start))
        if (term := lexicon.lookup("role", role.name)) and not term.vague:
            specific.add(number)
    for number, place in enumerate(places.all):
        is_open = place.source == Source.TITLE and number not in specific
        if is_open and not _MANAGER.search(folded, *place.span):
            place.flags |= VAGUE if number in known else UNKNOWN
