"""The lines about the work itself, in words: its focus, the duties that it answers, its level."""

from collections.abc import Sequence

import numpy as np
from msgspec import structs

from localisation.sentences import gettext, gettext_noop, joined_by_or, ngettext, percent
from scoring.engine.evidence.core import core_trades
from scoring.engine.evidence.duty_matches import closest_sentences, match_duties
from scoring.engine.evidence.level import is_for_beginners, offer_level
from scoring.engine.evidence.quotations import Passage, Quotable, passages_by_row
from scoring.engine.evidence.total import Assessment
from scoring.engine.results import Quote, RequirementResult, Status
from scoring.engine.wording import NOTABLE_DISCOUNT, sentence_of
from vocabulary.text.seniority import Seniority

_MAIN = 0.5  # from here a job is in the trade
_MOSTLY, _PARTLY = 0.75, 0.3  # the credits at which a line is met, and partly met
_LEVELS = {
    Seniority.JUNIOR: gettext_noop("entry level"),
    Seniority.PLAIN: gettext_noop("mid level"),
    Seniority.SENIOR: gettext_noop("senior or lead"),
    Seniority.MANAGER: gettext_noop("manager"),
    Seniority.DIRECTOR: gettext_noop("director"),
}

Told = tuple[str, list[str], list[Quote], Status]  # what is asked, the clauses, quotes and status


class FitLines:
    def __init__(self, assessment: Assessment, texts: Sequence[Quotable]) -> None:
        self._assessment, self._texts = assessment, texts
        self._sources = sources = assessment.sources
        selection, fit = sources.selection, assessment.fit
        self._trades = core_trades(sources.query.offer, sources.query.lexicon)
        self._worked = self._recent_months(np.ones_like(fit.trade))
        self._in_trade = self._recent_months(fit.trade)
        worth = fit.trade * sources.freshness * sources.is_job
        self._titles = passages_by_row(selection, selection.titles.worth(fit.trade), worth)
        self._former = passages_by_row(
            selection, selection.titles, fit.level.is_former * sources.freshness
        )
        may_be_recent = sources.calendar.gaps_to_fill >= 1
        self._has_undated_other_work = sources.best_job(may_be_recent & (fit.trade < _MAIN))
        self._has_undated_other_work &= not is_for_beginners(sources.query.offer)
        self._stacks = []
        for wanted, centrality in assessment.work.stacks.items():
            hits = sources.find(wanted.terms)
            worth = (centrality * sources.freshness).take(selection.jobs(hits))
            passages = passages_by_row(selection, hits, worth + (selection.of("job", hits) >= 0))
            named = np.bincount(selection.jobs(hits), minlength=len(centrality))
            months = [self._recent_months(one) for one in (assessment.work.is_main[wanted], named)]
            self._stacks.append((wanted, months[0], months[1], passages))
        self._duties = match_duties(sources)
        self._nearest = closest_sentences(sources, frozenset(sources.advert.topics), anywhere=True)

    def _recent_months(self, shares: np.ndarray) -> list[int]:
        titles = self._sources.selection.titles.where(shares >= _MAIN)
        return self._sources.calendar.recent_months(titles).astype(int).tolist()

    def nearest(self, row: int) -> list[Quote]:
        """The sentence with most in common with the offer: the ground of any point for the text."""
        match = self._nearest.get(row)
        topics = self._sources.advert.topics
        return [self._texts[row].quote_sentence(match.sentence, topics)] if match else []

    def core_quotes(self, row: int) -> list[Quote]:
        text = self._texts[row]
        quotes = [
            text.quote(p, one.terms)[0] for one, *_, found in self._stacks for p in found[row][:2]
        ]
        quotes += (
            [text.quote(one)[0] for one in self._fitting_jobs(row)[:2]] if self._trades else []
        )
        return list({one.text: one for one in quotes if one.text}.values()) or self.nearest(row)

    def _fitting_jobs(self, row: int) -> list[Passage]:
        return [one for one in self._titles[row] if one.share >= _PARTLY]

    def of(self, row: int) -> list[RequirementResult]:
        scores = self._assessment.scores
        assert scores.fit is not None and scores.fit_maxima is not None
        lines = zip(
            (gettext("Focus"), gettext("Duties"), gettext("Level")),
            (self._focus, self._answers, self._level),
            scores.fit[row].tolist(),
            scores.fit_maxima.tolist(),
            strict=True,
        )
        results = []
        for name, tell, points, maximum in lines:
            if maximum:
                kept = 1 if tell == self._level else self._assessment.same_work.item(row)
                asked, clauses, quotes, status = tell(row, points / maximum / max(kept, 1e-6))
                if points and kept < NOTABLE_DISCOUNT:
                    words = gettext("counted at %(share)s, for the difference in level")
                    clauses.append(words % {"share": percent(kept)})
                quotes = (quotes or self.core_quotes(row)) if points else []
                judged = False, status, points, maximum, sentence_of(clauses), quotes
                results.append(RequirementResult("fit", name, asked, *judged))
        return results

    def _focus(self, row: int, credit: float) -> Told:
        clauses, names = [], []
        for wanted, main, some, passages in self._stacks:
            names.append(name := joined_by_or(wanted.names))
            words = _focus_on(wanted.kind, bool(main[row]), bool(some[row]), bool(passages[row]))
            clauses.append(words % {"name": name, "months": self._of_worked(row, main[row])})
        if trade := joined_by_or(name for one in self._trades for name in one.names):
            if self._in_trade[row]:
                words = gettext("the work was that of %(trade)s, or close to it, in %(months)s")
            elif any(one.share >= _MAIN for one in self._titles[row]):
                words = gettext(
                    "the work was that of %(trade)s, or close to it, but counts for less, "
                    "being undated or more than five years old"
                )
            else:
                words = gettext("no job is close to %(trade)s")
            months = self._of_worked(row, self._in_trade[row])
            clauses.append(words % {"trade": trade, "months": months})
        if credit < _MOSTLY and 0 < _MOSTLY * self._worked[row] <= self._in_trade[row]:
            words = gettext(
                "counted at %(share)s, by how far the titles and the work are the offer's"
            )
            clauses.append(words % {"share": percent(credit)})
        if self._has_undated_other_work[row] and credit:
            clauses.append(gettext("other work without dates is taken to fill the recent gaps"))
        core = ", ".join(filter(None, [*names, trade]))
        asked = gettext("recent work centred on %(core)s") % {"core": core}
        return asked, clauses, [], _status(credit)

    def _of_worked(self, row: int, months: int) -> str:
        worked = max(self._worked[row], 1)
        return ngettext(
            "%(part)s month worked", "%(part)s of the last %(count)s months worked", worked
        ) % {"part": months, "count": worked}

    def _answers(self, row: int, credit: float) -> Told:
        text, quotes, kept = self._texts[row], [], self._assessment.fit.in_stack.item(row)
        for duty, matches in self._duties:
            if (match := matches.get(row)) and match.is_close:
                found = text.quote_sentence(match.sentence, duty.topics)
                quotes.append(structs.replace(found, answers=duty.text))
        clauses, status = [_in_common(credit / kept)], _status(credit)
        if count := len(self._duties):
            words = gettext("duties with a close sentence in the CV: %(part)s of %(whole)s")
            clauses.append(words % {"part": len(quotes), "whole": count})
            status = min(status, max(_status(len(quotes) / count), Status.PARTLY_MET))
        if credit and kept < NOTABLE_DISCOUNT:
            words = gettext("counted at %(share)s, as the offer's core was not central to any job")
            clauses.append(words % {"share": percent(kept)})
        copies = self._assessment.scores.copies_advert
        if copies is not None and copies[row]:
            clauses.insert(
                0, gettext("the CV repeats the advert's own sentences, and those count for nothing")
            )
        asked = (
            gettext("the work in the advert")
            if count
            else gettext("the work that the title and skills name")
        )
        return asked, clauses, quotes or self.nearest(row), status

    def _level(self, row: int, credit: float) -> Told:
        fit, selection = self._assessment.fit, self._sources.selection
        asked = gettext(_LEVELS[offer_level(self._sources.query.offer)])
        if not (jobs := self._fitting_jobs(row)):
            return (
                asked,
                [
                    gettext("no job title in this kind of work shows a level"),
                    gettext("its points follow the rest of the score"),
                ],
                [],
                Status.UNCLEAR,
            )
        steps = fit.level.steps[
            selection.first_job[row] + 1 : selection.first_job[row + 1]
        ].tolist()
        jobs = [one for one in jobs if one.worth >= _MOSTLY * jobs[0].worth][:3]
        above, below = (sum(side * steps[one.job] > 0 for one in jobs) for side in (1, -1))
        matched = fit.level.credit.item(row)
        is_discounted = self._assessment.same_work[row] < NOTABLE_DISCOUNT
        clauses = [_against_level(matched, above, below, is_discounted)]
        former = self._former[row][:1] if above and matched >= _MOSTLY else []
        if former:
            clauses = [
                gettext("a recent junior title, or one in other work, shows a start in this one")
            ]
        if credit < NOTABLE_DISCOUNT * matched:
            clauses.append(gettext("its points follow the rest of the score"))
        quotes = {(found := self._texts[row].quote(one)[0]).text: found for one in jobs + former}
        return asked, clauses, list(quotes.values()), max(_status(matched), Status.PARTLY_MET)


def _focus_on(kind: str, is_main: bool, is_recent: bool, is_named: bool) -> str:
    is_stack = kind == "technology"
    if is_main and is_stack:
        return gettext("%(name)s was the main stack in %(months)s")
    if is_main:
        return gettext("%(name)s was a main part of the work in %(months)s")
    if is_recent and is_stack:
        return gettext("%(name)s is named, but was not the main stack in the last five years")
    if is_recent:
        return gettext(
            "%(name)s is named, but was not a main part of the work in the last five years"
        )
    if is_named:
        return gettext("%(name)s is named, but in no dated job of the last five years")
    return gettext("there is no sign of %(name)s")


def _in_common(alike: float) -> str:
    if alike >= _MOSTLY:
        return gettext("the work described has much in common with the offer")
    if alike >= _PARTLY:
        return gettext("the work described has something in common with the offer")
    if alike:
        return gettext("the work described has little in common with the offer")
    return gettext("the work described has nothing in common with the offer")


def _against_level(matched: float, above: int, below: int, is_discounted: bool) -> str:
    if matched >= _MOSTLY and is_discounted:
        return gettext("the recent titles in this kind of work are close to the offer's level")
    if matched >= _MOSTLY:
        return gettext("the recent titles in this kind of work are at the offer's level")
    if above > below:
        return gettext("the recent titles in this kind of work are above the offer's level")
    if below:
        return gettext("the recent titles in this kind of work are below the offer's level")
    return gettext("the recent titles in this kind of work are not all at the offer's level")


def _status(credit: float) -> Status:
    if credit >= _MOSTLY:
        return Status.MET
    return Status.PARTLY_MET if credit >= _PARTLY else Status.NOT_FOUND
