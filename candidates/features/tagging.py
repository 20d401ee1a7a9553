"""Find the lexicon's terms in a CV, and give each to its place."""

import re
from collections.abc import Iterable, Iterator

from candidates.features import hiring
from candidates.features.attribution import others_work
from candidates.features.claims import find_claims
from candidates.features.fields import place_fields
from candidates.features.layout import (
    ANY_CAREER,
    ASSISTING,
    LEVEL_STEP,
    TITLES,
    UNKNOWN,
    VAGUE,
    Source,
    term_key,
)
from candidates.features.mentions import find_roles, find_within, scored_text
from candidates.features.places import Place, Places
from candidates.features.self_ratings import find_self_ratings
from candidates.features.terms import TAGGED_KINDS, NamedTerms
from candidates.parsing.document import CV
from candidates.parsing.masking import identity_spans
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Mention
from vocabulary.text.credentials import CREDENTIAL, Validity, remarks
from vocabulary.text.negation import disclaimed
from vocabulary.text.seniority import Seniority, is_assisting, seniority_of
from vocabulary.text.spans import Span, overlap
from vocabulary.text.word_patterns import WordPattern

_PLURAL = re.compile(r"(?:[eo]r|ist|ect|yst|ant|ore|eir[oa]|eur|lead|admin)s\b")
_BODIES = "association|society|council|federation"
_BODY_FOR = WordPattern(rf"(?:{_BODIES}) (?:for|of) ", opening=_BODIES)
_MINOR = re.compile(r"(?i)\bminors?(?: in |: ?)(?:(?!\bmajor)[^;,()\n])*")  # no degree in that area
_LONG_LIST = re.compile(r"(?<![^\n,:])(?:[^,\n]{1,40}+,\s?){24,}+[^,\n]{0,40}")
_PROSE = frozenset({Source.JOB, Source.WORK, Source.PROJECT, Source.SUMMARY, Source.MENTION})
_LOOSE = frozenset({Source.WORK, Source.SUMMARY, Source.LIST, Source.MENTION, Source.ASIDE})
_CREDENTIAL_SOURCES = {
    Validity.PENDING: Source.PENDING,
    Validity.LAPSED: Source.LAPSED,
    Validity.DATED: Source.CERTIFICATE,
}
_BESIDE_CREDENTIALS = _LOOSE | {Source.CERTIFICATE, Source.JOB, Source.HEADLINE}


def tag_places(cv: CV, folded: str, lexicon: Lexicon) -> tuple[Places, NamedTerms]:
    places = place_fields(cv, folded, lexicon)
    superseded = [section.span for section in cv.sections if section.kind == "superseded"]
    unclaimed = *disclaimed(cv.text, folded), *others_work(folded)
    for span in (*identity_spans(cv), *superseded, *unclaimed):
        places.erase(span)
    text = scored_text(cv.text, places)
    roles, technologies = find_roles(text, lexicon, places), lexicon.find("technology", text)
    skills, licences = _own_skills(text, folded, lexicon), lexicon.find("licence", text)
    own_roles = _own_roles(folded, roles, technologies, places)
    _describe_titles(cv.text, own_roles, lexicon, places)
    _erase_hires(cv, folded, roles + technologies, _hiring_work(folded, skills, lexicon), places)
    _place_long_lists(cv.text, places)
    _place_claims(cv.text, folded, places)
    _place_self_ratings(folded, technologies, places)
    _place_credentials(cv.text, folded, licences, places)
    _tag_areas(cv, lexicon, places)
    found = zip(TAGGED_KINDS, (technologies, own_roles, licences, skills), strict=True)
    return places, NamedTerms(cv.text, found, lexicon)


def _place_long_lists(text: str, places: Places) -> None:
    """Dozens of names in a row tell of no work, even under a job."""
    for listed in _LONG_LIST.finditer(text):
        places.take(Place(Source.LIST, listed.span()), _PROSE)


def _place_claims(text: str, folded: str, places: Places) -> None:
    for claim in find_claims(text, folded):
        place = Place(Source.CLAIM, claim.span, claimed=claim.months)
        number = places.take(place, _LOOSE | {Source.CLAIM})
        if claim.of_career:
            places.tag(ANY_CAREER, number, claim.span)


def _place_self_ratings(folded: str, technologies: list[Mention], places: Places) -> None:
    """Under a job, "advanced SQL queries" tells of the work, and keeps the job's dates."""
    for span, level in find_self_ratings(folded, technologies):
        places.take(Place(Source.ROW, span, level * LEVEL_STEP), _LOOSE - {Source.WORK})


def _place_credentials(text: str, folded: str, licences: list[Mention], places: Places) -> None:
    for span, state, until in remarks(text, folded):
        named = [(one.start, one.end) for one in licences if span[0] <= one.start < span[1]]
        is_listed = places.source_at(span[0]) == Source.CERTIFICATE
        if named or is_listed or CREDENTIAL.search(folded, *span):
            source = _CREDENTIAL_SOURCES[state]
            after = until.year * 12 + (until.month or 12) if until else 0
            places.take(Place(source, span, claimed=after), _BESIDE_CREDENTIALS)
            for name in named:  # "CPA candidate with 15 years in audit" keeps its years
                places.take(Place(source, name, claimed=after), frozenset({Source.CLAIM}))


def _own_skills(text: str, folded: str, lexicon: Lexicon) -> list[Mention]:
    """Not the name of a body, such as the Association for Talent Development."""
    in_names = {found.end() for found in _BODY_FOR.finditer(folded)}
    return [one for one in lexicon.find("skill", text) if one.start not in in_names]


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


def _hiring_work(folded: str, skills: list[Mention], lexicon: Lexicon) -> Iterator[Span]:
    yield from (found.span() for found in hiring.OWN_WORK.finditer(folded))
    for one in skills:
        if (term := lexicon.lookup("skill", one.name)) and term.group == hiring.OWN_SKILL_GROUP:
            yield one.start, one.end


def _erase_hires(
    cv: CV, folded: str, mentions: list[Mention], own_work: Iterable[Span], places: Places
) -> None:
    titles = [(n, place) for n, place in enumerate(places.all) if place.source in TITLES]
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
    work = [(places.number_at(start), (start, end)) for start, end in own_work]
    tools, theirs = [], []
    for mention in mentions:
        span, number = (mention.start, mention.end), places.number_at(mention.start)
        wording = folded[slice(*span)]
        if hiring.OWN_TOOLS.search(wording) or hiring.RECRUITER.search(wording):
            tools.append((number, span))
            continue
        theirs.append(span)
        if number in wholly and places.all[number].source == Source.JOB:
            spans.append(span)
    for span in spans:
        if places.source_at(span[0]) != Source.TITLE:
            places.erase(span)
    # The words of the work may enclose a hire's: "sourcing Java candidates".
    theirs = [span for span in theirs if not places.number_at(span[0])]
    for number, span in work:
        if not (places.number_at(span[0]) and places.number_at(span[1] - 1)):
            places.give(number, span)
    for span in theirs:
        places.erase(span)
    for number, span in tools:
        places.give(number, span)


def _tag_areas(cv: CV, lexicon: Lexicon, places: Places) -> None:
    for number, start, end in places.runs():
        if places.all[number].source == Source.DEGREE:
            minors = [one.span() for one in _MINOR.finditer(cv.text, start, end)]
            for name, first, last in find_within("area", cv.text, start, end, lexicon):
                if not any(overlap(one, (first, last)) for one in minors):
                    places.tag(term_key("area", name), number, (first, last))


def _describe_titles(text: str, roles: list[Mention], lexicon: Lexicon, places: Places) -> None:
    roles_at = {role.start: lexicon.lookup("role", role.name) for role in roles}
    for place in places.all:
        if place.source != Source.TITLE:
            continue
        title = text[slice(*place.span)]
        place.level = seniority_of(title)
        place.flags |= ASSISTING * is_assisting(title)
        terms = [term for at in range(*place.span) if (term := roles_at.get(at))]
        if all(term.vague for term in terms) and place.level < Seniority.MANAGER:
            place.flags |= VAGUE * bool(terms or not title)
            place.flags |= UNKNOWN * (not terms)
