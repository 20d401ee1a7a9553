"""One requirement's finding for one CV, as a sentence with its quotations."""

from msgspec import Struct

from candidates.features.layout import UNFINISHED, Source
from localisation.sentences import gettext, gettext_noop, joined_by_and, percent
from scoring.engine.evidence.accepted_terms import Terms, Wanted
from scoring.engine.evidence.credit import WHOLE, Finding
from scoring.engine.evidence.languages import WRITING_SHOWS
from scoring.engine.evidence.licences import Holding
from scoring.engine.evidence.quotations import Passage, Quotable
from scoring.engine.results import Quote, Status
from scoring.engine.wording import (
    ADVANCED,
    NATIVE,
    NOTABLE_DISCOUNT,
    degree_name,
    duration,
    job_count,
    level_name,
    unfinished,
)

_MOST_QUOTES = 3
_OLD = 0.75  # freshness below which the sentence says that age cost points
_UNDATED_PLACES = {
    Source.TITLE: gettext_noop("named in a job whose dates could not be read"),
    Source.JOB: gettext_noop("named in a job whose dates could not be read"),
    Source.WORK: gettext_noop("named in the experience, without dates that could be read"),
    Source.HEADLINE: gettext_noop("named in a heading, without dates"),
    Source.PROJECT: gettext_noop("named in a project, without dates"),
    Source.SUMMARY: gettext_noop("named in the summary, without dates"),
    Source.CLAIM: gettext_noop("named in the summary"),
    Source.LIST: gettext_noop("listed only"),
    Source.ROW: gettext_noop("listed only"),
    Source.DEGREE: gettext_noop("named in the studies only"),
    Source.CERTIFICATE: gettext_noop("named among the certificates"),
}
_HOLDINGS = {
    Holding.RELATED: gettext_noop("not named in the CV, which has a related one"),
    Holding.NAMED: gettext_noop("named, but the CV does not say that it is held"),
    Holding.PRESUMED: gettext_noop("not named, though this job usually needs it"),
    Holding.PENDING: gettext_noop("in progress"),
    Holding.EXPIRED: gettext_noop("expired"),
    Holding.HELD: gettext_noop("held, as the CV states"),
}


class Case(Struct, gc=False):
    """What is known of one requirement in one CV."""

    text: Quotable
    wanted: Wanted
    finding: Finding
    row: int
    status: Status
    passages: list[Passage]
    similar: list[Passage]


class Account(Struct, gc=False):
    clauses: list[str]
    quotes: list[Quote] = []
    jobs: list[int] = []


def _quotes(case: Case, passages: list[Passage], terms: Terms) -> tuple[list[Quote], list[str]]:
    """The quotations, and the names of the terms found in them."""
    if _stated_months(case):  # the sentence gives the stated years, so their words must be shown
        stating = [one for one in passages if one.source == Source.CLAIM][:1]
        is_dated = any(one.is_dated for one in passages[:1])
        passages = [*passages[:is_dated], *stating, *passages[is_dated:]]
    quotes: dict[str, Quote] = {}
    names = []
    for passage in passages[:_MOST_QUOTES]:
        quote, name = case.text.quote(passage, terms, case.wanted.names)
        if quote.text:
            quotes.setdefault(quote.text, quote)
        if name and name not in names:
            names.append(name)
    return list(quotes.values()), names


def jobs_of(passages: list[Passage]) -> list[int]:
    return sorted({passage.job for passage in passages if passage.job >= 0})


def _stated_months(case: Case) -> float:
    return 0 if case.finding.claimed is None else case.finding.claimed.item(case.row)


def _stated_time(case: Case) -> list[str]:
    months = _stated_months(case)
    return [gettext("the CV states %(time)s") % {"time": duration(months)}] if months else []


def _last_use(case: Case) -> str:
    time = case.finding.time
    assert time
    row = case.row
    year = {"year": time.last_year.item(row)}
    if time.years_since(row) > 2 and time.current.item(row) < _OLD * time.progress.item(row):
        return gettext("last in %(year)s, which counts for less") % year
    return gettext("last in %(year)s") % year


def _place(passage: Passage, otherwise: str) -> str:
    place = _UNDATED_PLACES.get(passage.source)
    return gettext(place) if place else otherwise


def role(case: Case) -> Account:
    finding, row = case.finding, case.row
    assert finding.time and finding.in_role and finding.time_asked
    if case.status == Status.NOT_FOUND:
        nearest = [gettext("other work earns a little for what it has in common")] * bool(
            finding.credit[row]
        )
        quotes, _ = _quotes(case, case.passages[:1], case.wanted.terms)
        return Account([gettext("no job in this or a related role"), *nearest], quotes)
    fitting = [one for one in case.passages if one.worth >= 1 or one.job < 0]
    fitting = fitting or case.passages[:1]
    whole, months = finding.in_role.months.item(row), finding.time.months.item(row)
    parts = [gettext("%(time)s in this role") % {"time": duration(whole)}] if whole else []
    if months > whole:
        parts.append(gettext("%(time)s of related work") % {"time": duration(months - whole)})
    clauses = [f"{joined_by_and(parts)}, {_last_use(case)}"] if parts else []
    if parts and (share := finding.time_asked.best_share[row]) < NOTABLE_DISCOUNT:
        words = gettext("counted at %(share)s, by how far the titles and the work are the offer's")
        clauses.append(words % {"share": percent(share)})
    clauses += _stated_time(case)
    if parts and case.status == Status.UNCLEAR:
        clauses.append(
            gettext("the titles and dates leave it open whether that much was in this role")
        )
    if fitting and not clauses:
        place = _place(fitting[0], gettext("mentioned, without dates"))
        related = gettext("related work is %(place)s") % {"place": place}
        clauses.append(place if fitting[0].share >= WHOLE else related)
    quotes, _ = _quotes(case, fitting, case.wanted.terms)
    return Account(
        clauses or [gettext("related work is described, without dates")], quotes, jobs_of(fitting)
    )


def skill(case: Case) -> Account:
    finding, passages = case.finding, case.passages
    if not passages or not finding.time:
        quotes, names = _quotes(case, case.similar[:2], case.wanted.similar)
        similar = gettext("similar: %(names)s") % {"names": ", ".join(names)}
        near = similar if names else gettext("some of its words are there")
        return Account([gettext("not named in the CV"), *[near] * bool(quotes)], quotes)
    dated = [one for one in passages if one.is_dated]
    clauses = []
    if months := finding.time.months.item(case.row):
        jobs, sources = len(jobs_of(dated)), {one.source for one in dated}
        where = [job_count(jobs)] if jobs else []
        where += [gettext("projects")] * (Source.PROJECT in sources)
        where += [gettext("the skills table")] * (Source.ROW in sources)
        used = {"time": duration(months), "places": joined_by_and(where), "last": _last_use(case)}
        clauses.append(gettext("%(time)s in %(places)s, %(last)s") % used)
    clauses += _stated_time(case)
    quotes, names = _quotes(case, passages, case.wanted.terms)
    is_unclear = case.status == Status.UNCLEAR
    if level := max((one.level for one in passages if one.source == Source.ROW), default=0):
        clauses.append(gettext("self-rated %(level)s") % {"level": level_name(level, ADVANCED)})
    elif is_unclear and not names and not case.wanted.unknown:
        clauses.append(gettext("its words are there, but may mean something else"))
    elif is_unclear and months:
        clauses.append(gettext("the CV says too little to tell the level"))
    clauses = clauses or [_place(passages[0], gettext("mentioned only"))]
    return Account(clauses + _shown_by(case, names), quotes, jobs_of(passages))


def _shown_by(case: Case, names: list[str]) -> list[str]:
    is_news = len(case.wanted.names) > 1 or not set(names) & set(case.wanted.names)
    return (
        [gettext("shown by %(names)s") % {"names": ", ".join(names)}] if names and is_news else []
    )


def licence(case: Case) -> Account:
    if not case.passages:
        return Account([gettext("not named in the CV")])
    holding = Holding(round(case.passages[0].worth))
    deciding = [one for one in case.passages if round(one.worth) == holding]
    quotes, names = _quotes(case, deciding, case.wanted.terms)
    return Account([gettext(_HOLDINGS[holding]), *_shown_by(case, names)], quotes)


def education(case: Case) -> Account:
    if not case.passages:
        return Account([gettext("no degree found")])
    best = case.passages[0]
    quotes, names = _quotes(case, [best], case.wanted.terms)
    found = degree_name(int(best.level))
    if case.wanted.names:
        values = {"degree": found, "area": next(iter(names), ""), "share": percent(best.share)}
        found = _in_area(best.share, is_named=bool(names)) % values
    return Account([unfinished(found) if best.flags & UNFINISHED else found], quotes)


def _in_area(share: float, *, is_named: bool) -> str:
    if share >= WHOLE:
        return gettext("%(degree)s in %(area)s") if is_named else gettext("%(degree)s in this area")
    if not share:
        return gettext("%(degree)s, not in this area")
    if is_named:
        return gettext("%(degree)s in a related area (%(area)s), counted at %(share)s")
    return gettext("%(degree)s in a related area, counted at %(share)s")


def language(case: Case) -> Account:
    named = [one for one in case.passages if one.source == Source.LANGUAGE]
    level = max((one.level for one in named), default=0)
    clauses = (
        [gettext("stated as %(level)s") % {"level": level_name(level, NATIVE)}] if level else []
    )
    clauses += [gettext("named without a level")] * bool(named and not level)
    if len(named) < len(case.passages) and level < WRITING_SHOWS:
        words = gettext("inferred as %(level)s, because the CV is written in it")
        clauses.append(words % {"level": level_name(WRITING_SHOWS, NATIVE)})
    quotes, _ = _quotes(case, named[:1], case.wanted.terms)
    return Account(clauses or [gettext("not named in the CV")], quotes)
