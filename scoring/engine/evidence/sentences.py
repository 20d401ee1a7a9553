"""One requirement's finding for one CV, as a sentence with its quotations."""

from msgspec import Struct

from candidates.features.layout import UNFINISHED, Source
from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    RoleRequirement,
    TechnologyRequirement,
)
from scoring.engine.evidence.accepted_terms import Terms, Wanted
from scoring.engine.evidence.credit import WHOLE, Finding
from scoring.engine.evidence.languages import WRITING_SHOWS
from scoring.engine.evidence.quotations import Exhibit, Pages
from scoring.engine.evidence.technologies import MONTHS_FOR_LEVEL
from scoring.engine.results import Quote
from scoring.engine.wording import counted, degree_name, duration, level_name

_MOST_QUOTES = 3
_NOTABLE_SUPPORT = 0.25
_NOTABLE_DISCOUNT = 0.95
_OLD = 0.75  # freshness below which the sentence says that age cost points
_UNDATED_PLACES = {
    Source.TITLE: "named in a job whose dates could not be read",
    Source.JOB: "named in a job whose dates could not be read",
    Source.WORK: "named in the experience, without dates that could be read",
    Source.HEADLINE: "named in a heading, without dates",
    Source.PROJECT: "named in a project, without dates",
    Source.SUMMARY: "named in the summary, without dates",
    Source.CLAIM: "named in the summary",
    Source.LIST: "listed only",
    Source.ROW: "listed only",
    Source.DEGREE: "named in the studies only",
}


class Case(Struct):
    """What is known of one requirement in one CV."""

    pages: Pages
    wanted: Wanted
    finding: Finding
    row: int
    exhibits: list[Exhibit]
    similar: list[Exhibit]


class Account(Struct):
    clauses: list[str]
    quotes: list[Quote] = []
    jobs: list[int] = []


def _quotes(case: Case, exhibits: list[Exhibit], terms: Terms) -> tuple[list[Quote], list[str]]:
    """The quotations, and the names of the terms found in them."""
    quotes: dict[str, Quote] = {}
    names: dict[str, None] = {}
    if _stated_time(case):  # the sentence gives the stated years, so their words must be shown
        stating = [one for one in exhibits if one.source == Source.CLAIM][:1]
        is_dated = any(one.is_dated for one in exhibits[:1])
        exhibits = [*exhibits[:is_dated], *stating, *exhibits[is_dated:]]
    for exhibit in exhibits[:_MOST_QUOTES]:
        name, span = case.pages.mention(exhibit.place, terms, case.wanted.names) or ("", None)
        quote = case.pages.quote(exhibit, span)
        quotes.setdefault(quote.text, quote)
        names[name] = None
    return [quote for quote in quotes.values() if quote.text], [name for name in names if name]


def _jobs(exhibits: list[Exhibit]) -> list[int]:
    return sorted({exhibit.job for exhibit in exhibits if exhibit.job >= 0})


def _stated_time(case: Case) -> list[str]:
    months = case.finding.claimed[case.row] if case.finding.claimed is not None else 0
    return [f"the CV states {duration(months)}"] if months else []


def _last_use(case: Case) -> str:
    time = case.finding.time
    assert time
    is_old = (
        time.current[case.row] < _OLD * time.progress[case.row] and time.years_since(case.row) > 2
    )
    return f"last in {time.last_year[case.row]}" + (", which counts for less" if is_old else "")


def role(case: Case, requirement: RoleRequirement) -> Account:
    time, row = case.finding.time, case.row
    assert time
    if not case.exhibits:
        return Account(["no job in this or a related role"])
    dated = [one for one in case.exhibits if one.is_dated and one.source == Source.TITLE]
    clauses = []
    if months := time.months[row]:
        whole = time.whole_months[row]
        exact = sum(one.share >= WHOLE for one in dated)
        parts = [f"{duration(whole)} in {counted(exact, 'job')}"] if whole else []
        if months > whole:
            related = f"{duration(months - whole)} of related work"
            share = (time.weighted[row] - whole) / (months - whole)
            parts.append(f"{related} (counted at {share:.0%})")
        clauses.append(f"{' and '.join(parts)}, {_last_use(case)}")
    clauses += _stated_time(case)
    best = case.exhibits[0]
    if studied := [one for one in case.exhibits if one.source == Source.DEGREE]:
        clauses.append("the studies count, since no years are asked for")
        quotes, _ = _quotes(case, studied[:1] + dated, case.wanted.terms)
        return Account(clauses, quotes, _jobs(dated))
    if not clauses or (not best.is_dated and best.source != Source.CLAIM):
        which = "" if best.share >= WHOLE else "related work is "
        clauses.append(which + _UNDATED_PLACES.get(best.source, "mentioned, without dates"))
    if case.finding.at_level is not None and case.finding.at_level[row] >= _NOTABLE_SUPPORT:
        clauses.append("at the offer's junior level")
    quotes, _ = _quotes(case, case.exhibits, case.wanted.terms)
    if not quotes and 0 <= best.job < len(
        case.pages.cv.jobs
    ):  # a job without a title counted by its description
        quotes = [case.pages.quote_opening(case.pages.cv.jobs[best.job].span)]
    return Account(clauses, quotes, _jobs(case.exhibits))


def technology(case: Case, requirement: TechnologyRequirement) -> Account:
    finding, row, exhibits = case.finding, case.row, case.exhibits
    assert finding.time and finding.support is not None and finding.relevance is not None
    if not exhibits:
        quotes, names = _quotes(case, case.similar[:2], case.wanted.similar)
        found = [f"similar: {', '.join(names)}"] if names else []
        return Account(["not named in the CV", *found], quotes)
    dated = [one for one in exhibits if one.is_dated]
    level = max((one.level for one in exhibits if one.source == Source.ROW), default=0)
    clauses = []
    if months := finding.time.months[row]:
        jobs, sources = len(_jobs(dated)), {one.source for one in dated}
        where = [counted(jobs, "job")] if jobs else []
        where += ["projects"] * (Source.PROJECT in sources)
        where += ["the skills table"] * (Source.ROW in sources)
        clauses.append(f"{duration(months)} in {' and '.join(where)}, {_last_use(case)}")
    clauses += _stated_time(case)
    if level:
        clauses.append(f"self-rated {level_name(level, 'Advanced')}")
    elif clauses and not requirement.years:
        time = max(finding.time.weighted[row], finding.claimed[row])  # type: ignore[index]
        inferred = max((one for one, least in MONTHS_FOR_LEVEL.items() if time >= least), default=1)
        clauses.append(f"level inferred: {level_name(inferred, 'Advanced')}")
    if (months or _stated_time(case)) and finding.relevance[row] < _NOTABLE_DISCOUNT:
        clauses.append("worth less for coming from another kind of role")
    if not clauses:
        clauses.append(_UNDATED_PLACES.get(exhibits[0].source, "mentioned only"))
        if finding.support[row] >= _NOTABLE_SUPPORT:
            clauses.append("a fitting background adds weight")
    quotes, names = _quotes(case, exhibits, case.wanted.terms)
    if names and (len(case.wanted.names) > 1 or not set(names) & set(case.wanted.names)):
        clauses.append(f"shown by {', '.join(names)}")
    return Account(clauses, quotes, _jobs(exhibits))


def education(case: Case, requirement: EducationRequirement) -> Account:
    if not case.exhibits:
        return Account(["no degree found"])
    best = case.exhibits[0]
    quotes, names = _quotes(case, [best], case.wanted.terms)
    found = degree_name(int(best.level))
    if case.wanted.names and best.share >= WHOLE:
        found += f" in {names[0] if names else 'this area'}"
    elif case.wanted.names and best.share:
        found += f" in a related area{f' ({names[0]})' if names else ''}"
        found += f", counted at {best.share:.0%}"
    elif case.wanted.names:
        found += " in another area"
    return Account([found + (", unfinished" if best.flags & UNFINISHED else "")], quotes)


def language(case: Case, requirement: LanguageRequirement) -> Account:
    named = [one for one in case.exhibits if one.source == Source.LANGUAGE]
    level = max((one.level for one in named), default=0)
    clauses = [f"stated as {level_name(level, 'Native')}"] if level else []
    clauses += ["named without a level"] * bool(named and not level)
    if len(named) < len(case.exhibits) and level < WRITING_SHOWS:
        shown = level_name(WRITING_SHOWS, "Native")
        clauses.append(f"inferred as {shown}, because the CV is written in it")
    quotes, _ = _quotes(case, named[:1], case.wanted.terms)
    return Account(clauses or ["not named in the CV"], quotes)
