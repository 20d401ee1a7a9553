"""Find the lexicon's terms in a CV, and give each to its place."""

import re
from collections import defaultdict

from candidates.features import hiring, loose
from candidates.features.attribution import others_work
from candidates.features.claims import find_claims
from candidates.features.fields import place_fields
from candidates.features.layout import ANY_CAREER, JUNIOR, SENIOR, UNKNOWN, VAGUE, Source, term_key
from candidates.features.mentions import find_roles, find_within, scored_text
from candidates.features.personal_spans import identity
from candidates.features.places import Place, Places
from candidates.features.stray_jobs import place_stray_dates, place_stray_jobs
from candidates.parsing.document import CV
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Mention, Term
from vocabulary.text.negation import disclaimed
from vocabulary.text.word_hashes import BEGINNER

_SENIOR = re.compile(r"\b(?:senior|sr|lead|leader|principal|head|expert|experienced|confirmee?)\b")
_PLURAL = re.compile(r"(?:[eo]r|ist|ect|yst|ant|ore|eir[oa]|eur|lead|admin)s\b")
_MANAGER = re.compile(
    r"\b(?:head|manager|dire[c]?t(?:or|ora|eur|rice)|chief|vp|gestora?|gerente)\b"
)
_TITLES = (Source.TITLE, Source.HEADLINE)
_AT_WORK = frozenset({Source.JOB, Source.WORK})


def tag_places(cv: CV, folded: str, lexicon: Lexicon) -> Places:
    places = place_fields(cv, folded, lexicon)
    superseded = [section.span for section in cv.sections if section.kind == "superseded"]
    for span in (*identity(cv, lexicon), *superseded, *disclaimed(cv.text, folded)):
        places.erase(span)
    text = scored_text(cv.text, places)
    roles, technologies = find_roles(text, lexicon, places), lexicon.find("technology", text)
    degrees = lexicon.find("degree", text)
    own_roles = _own_roles(folded, roles, technologies, places)
    place_stray_jobs(cv, own_roles, degrees, places)
    place_stray_dates(cv, places)
    _flag_titles(folded, own_roles, lexicon, places)
    _erase_hires(cv, folded, roles + technologies, places)
    for span in others_work(cv.text, folded):
        places.take(Place(Source.MENTION, span), _AT_WORK)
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
        elif place.source in _TITLES and BEGINNER.search(folded, *place.span):
            place.flags |= JUNIOR
    return places


def _own_roles(
    folded: str, roles: list[Mention], technologies: list[Mention], places: Places
) -> list[Mention]:
    """Not other people ("worked with front-end developers"), nor products (LinkedIn Recruiter)."""
    product_ends = {at: one.end for one in technologies for at in range(one.start, one.end)}
    return [
        role
        for role in roles
        if product_ends.get(role.start, 0) < role.end
        and (
            places.source_at(role.start) == Source.TITLE
            or not _PLURAL.search(folded, role.start, role.end + 1)
        )
    ]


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
            for area in find_within("area", cv.text, start, end, lexicon):
                places.tag(term_key("area", area.name), number, (area.start, area.end))


def _flag_titles(folded: str, roles: list[Mention], lexicon: Lexicon, places: Places) -> None:
    named: dict[int, list[Term]] = defaultdict(list)
    for role in roles:
        if term := lexicon.lookup("role", role.name):
            named[places.number_at(role.start)].append(term)
    for number, place in enumerate(places.all):
        terms = named[number]
        if place.source != Source.TITLE or not all(term.vague for term in terms):
            continue
        if not _MANAGER.search(folded, *place.span):
            is_missing = place.span[0] == place.span[1]
            place.flags |= VAGUE * bool(terms or is_missing)
            place.flags |= UNKNOWN * all(term.group != "IT" for term in terms)
