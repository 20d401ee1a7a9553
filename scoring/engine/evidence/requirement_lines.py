"""One requirement's finding for one CV, as a sentence with its quotations."""

from msgspec import Struct

from candidates.features.layout import UNFINISHED, Source
from scoring.engine.evidence.accepted_terms import Terms, Wanted
from scoring.engine.evidence.credit import WHOLE, Finding
from scoring.engine.evidence.languages import WRITING_SHOWS
from scoring.engine.evidence.licences import Holding
from scoring.engine.evidence.quotations import Passage, Quotable
from scoring.engine.results import Quote, Status
from scoring.engine.wording import NOTABLE_DISCOUNT, counted, degree_name, duration, level_name

_MOST_QUOTES = 3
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
    Source.CERTIFICATE: "named among the certificates",
}
_HOLDINGS = {
    Holding.RELATED: "not named in the CV, which has a related one",
    Holding.NAMED: "named, but the CV does not say that it is held",
    Holding.PRESUMED: "not named, though this job usually needs it",
    Holding.PENDING: "in progress",
    Holding.EXPIRED: "expired",
    Holding.HELD: "held, as the CV states",
}


class Case(Struct):
    """What is known of one requirement in one CV."""

    text: Quotable
    wanted: Wanted
    finding: Finding
    row: int
    passages: list[Passage]
    similar: list[Passage]


class Account(Struct):
    clauses: list[str]
    quotes: list[Quote] = []
    jobs: list[int] = []


def _quotes(case: Case, passages: list[Passage], terms: Terms) -> tuple[list[Quote], list[str]]:
    """The quotations, and the names of the terms found in them."""
    if _stated_time(case):  # the sentence gives the stated years, so their words must be shown
        stating = [one for one in passages if one.source == Source.CLAIM][:1]
        is_dated = any(one.is_dated for one in passages[:1])
        passages = [*passages[:is_dated], *stating, *passages[is_dated:]]
    found = [case.text.quote(one, terms, case.wanted.names) for one in passages[:_MOST_QUOTES]]
    quotes = {quote.text: quote for quote, _ in reversed(found) if quote.text}
    in_order = dict.fromkeys(quote.text for quote, _ in found if quote.text)
    return [quotes[text] for text in in_order], list(dict.fromkeys(n for _, n in found if n))


def jobs_of(passages: list[Passage]) -> list[int]:
    return sorted({passage.job for passage in passages if passage.job >= 0})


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


def role(case: Case) -> Account:
    finding, row = case.finding, case.row
    assert finding.time and finding.in_role and finding.time_asked
    if finding.status[row] == Status.NOT_FOUND:
        nearest = ["other work earns a little for what it has in common"] * bool(
            finding.credit[row]
        )
        quotes, _ = _quotes(case, case.passages[:1], case.wanted.terms)
        return Account(["no job in this or a related role", *nearest], quotes)
    fitting = [one for one in case.passages if one.worth >= 1 or one.job < 0]
    fitting = fitting or case.passages[:1]
    whole, months = finding.in_role.months[row], finding.time.months[row]
    parts = [f"{duration(whole)} in this role"] if whole else []
    parts += [f"{duration(months - whole)} of related work"] if months > whole else []
    clauses = [f"{' and '.join(parts)}, {_last_use(case)}"] if parts else []
    if parts and (share := finding.time_asked.best_share[row]) < NOTABLE_DISCOUNT:
        clauses.append(
            f"counted at {share:.0%}, by how far the titles and the work are the offer's"
        )
    clauses += _stated_time(case)
    if parts and finding.status[row] == Status.UNCLEAR:
        clauses.append("the titles and dates leave it open whether that much was in this role")
    if fitting and not clauses:
        which = "" if fitting[0].share >= WHOLE else "related work is "
        clauses.append(which + _UNDATED_PLACES.get(fitting[0].source, "mentioned, without dates"))
    quotes, _ = _quotes(case, fitting, case.wanted.terms)
    return Account(
        clauses or ["related work is described, without dates"], quotes, jobs_of(fitting)
    )


def skill(case: Case) -> Account:
    finding, passages = case.finding, case.passages
    assert finding.time
    if not passages:
        quotes, names = _quotes(case, case.similar[:2], case.wanted.similar)
        near = f"similar: {', '.join(names)}" if names else "some of its words are there"
        return Account(["not named in the CV", *[near] * bool(quotes)], quotes)
    dated = [one for one in passages if one.is_dated]
    clauses = []
    if months := finding.time.months[case.row]:
        jobs, sources = len(jobs_of(dated)), {one.source for one in dated}
        where = [counted(jobs, "job")] if jobs else []
        where += ["projects"] * (Source.PROJECT in sources)
        where += ["the skills table"] * (Source.ROW in sources)
        clauses.append(f"{duration(months)} in {' and '.join(where)}, {_last_use(case)}")
    clauses += _stated_time(case)
    if level := max((one.level for one in passages if one.source == Source.ROW), default=0):
        clauses.append(f"self-rated {level_name(level, 'Advanced')}")
    elif months and finding.status[case.row] == Status.UNCLEAR:
        clauses.append("the CV says too little to tell the level")
    quotes, names = _quotes(case, passages, case.wanted.terms)
    clauses = clauses or [_UNDATED_PLACES.get(passages[0].source, "mentioned only")]
    return Account(clauses + _shown_by(case, names), quotes, jobs_of(passages))


def _shown_by(case: Case, names: list[str]) -> list[str]:
    is_news = len(case.wanted.names) > 1 or not set(names) & set(case.wanted.names)
    return [f"shown by {', '.join(names)}"] if names and is_news else []


def licence(case: Case) -> Account:
    if not case.passages:
        return Account(["not named in the CV"])
    holding = Holding(round(case.passages[0].worth))
    deciding = [one for one in case.passages if round(one.worth) == holding]
    quotes, names = _quotes(case, deciding, case.wanted.terms)
    return Account([_HOLDINGS[holding], *_shown_by(case, names)], quotes)


def education(case: Case) -> Account:
    if not case.passages:
        return Account(["no degree found"])
    best = case.passages[0]
    quotes, names = _quotes(case, [best], case.wanted.terms)
    found = degree_name(int(best.level))
    if case.wanted.names and best.share >= WHOLE:
        found += f" in {names[0] if names else 'this area'}"
    elif case.wanted.names and best.share:
        found += f" in a related area{f' ({names[0]})' if names else ''}"
        found += f", counted at {best.share:.0%}"
    elif case.wanted.names:
        found += ", not in this area"
    return Account([found + (", unfinished" if best.flags & UNFINISHED else "")], quotes)


def language(case: Case) -> Account:
    named = [one for one in case.passages if one.source == Source.LANGUAGE]
    level = max((one.level for one in named), default=0)
    clauses = [f"stated as {level_name(level, 'Native')}"] if level else []
    clauses += ["named without a level"] * bool(named and not level)
    if len(named) < len(case.passages) and level < WRITING_SHOWS:
        shown = level_name(WRITING_SHOWS, "Native")
        clauses.append(f"inferred as {shown}, because the CV is written in it")
    quotes, _ = _quotes(case, named[:1], case.wanted.terms)
    return Account(clauses or ["not named in the CV"], quotes)
