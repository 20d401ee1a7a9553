"""An offer's ranked table: every applicant as columns, and full rows only for those on screen."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from django.db.models import F, QuerySet
from django.utils.translation import gettext, gettext_lazy
from msgspec import Struct
from numpy.typing import NDArray

from candidates.models import Application, Note, Phase
from candidates.people.blind import MASKED, is_masked, shown_name
from offers.models import Offer
from offers.weights import SECTIONS, Weights, section_label
from scoring.engine.knockouts import knockout_columns
from scoring.engine.results import Status
from scoring.engine.search_query import Expression
from scoring.ranking.answers import AnswerFilter, candidates_answering, knockout_questions
from scoring.ranking.disclosure import cv_of, latest_title
from scoring.ranking.rankings import rank_offer
from scoring.ranking.roster import DECLINED, Roster
from scoring.ranking.score_summary import (
    ScoreSummary,
    failed_knockouts,
    percent_columns,
    score_summaries,
)
from scoring.ranking.text_search import TextSearch
from scoring.ranking.verdicts import with_verdict
from scoring.ranking.waiting import waiting_too_long
from scoring.similarity.selected import like_the_selected

Positions = NDArray[np.int64]  # positions in the ranking, from 0

# Where an application stands: its phase, unless it is declined.
STAGES: dict[str, int] = {**{phase.name.lower(): phase for phase in Phase}, "declined": DECLINED}
STAGE_LABELS = {
    **{phase.name.lower(): phase.label for phase in Phase},
    "declined": gettext_lazy("Declined"),
}
SORTS = (*SECTIONS, "fit", "must_haves", "likeness")
PAGE_SIZE = 50
FIRST_SHORTLISTED = Phase.CONTACTED


def sort_label(name: str) -> str:
    own = {"must_haves": gettext("Must-haves"), "likeness": gettext("Like the shortlist")}
    return own.get(name) or section_label(name)


class Filters(Struct, frozen=True):
    search: Expression | None = None
    stage: str = ""  # a key of STAGES, "shortlisted" or "set_apart"
    statuses: dict[int, Status] = {}  # by the requirement's position in the offer
    answers: tuple[AnswerFilter, ...] = ()
    complete: bool = False  # every must-have is met
    flagged: bool = False
    waiting: bool = False  # too long for an answer
    verdict: str = ""  # an answer that some manager gave, or "awaited"
    sort: str = ""  # one of SORTS for the highest first, or "-" and one for the lowest


class RankedRow(Struct):
    application: Application
    rank: int
    in_top: bool
    set_apart: bool
    failed_knockouts: list[str]  # also of someone who is restored
    name: str
    summary: ScoreSummary
    flagged: bool
    notes: int
    likeness: float | None

    @property
    def title(self) -> str:
        cv = cv_of(self.application)
        return latest_title(cv, hide=is_masked(self.application)) if cv else ""

    @property
    def group(self) -> str:
        return "top" if self.in_top else "set_apart" if self.set_apart else "rest"


class Neighbours(Struct):
    """Applications around one, and the page of the table on which it stands."""

    previous: int | None
    next: int | None
    page: int
    nearest: int | None  # itself or, if it does not pass the filters, the one in its stead


class Table:
    """Each array holds one entry for each ranked applicant, best first."""

    def __init__(self, offer: Offer, weights: Weights | None = None) -> None:
        self.offer = offer
        self.is_trial = weights is not None
        self._roster = roster = Roster(offer)
        self.ranking = rank_offer(offer, weights, roster.candidate_ids)
        self.query, self.by_text = self.ranking.query, self.ranking.by_text
        self.score_rows = self.ranking.ordering.rows
        self.set_apart = self.ranking.ordering.set_apart
        self.contenders = self.ranking.ordering.contenders
        self.top = min(offer.top, self.contenders)  # how many are in it
        self.candidate_ids = self.ranking.candidate_ids
        in_order = np.searchsorted(roster.candidate_ids, self.candidate_ids)
        self.application_ids = roster.application_ids[in_order]
        self.stages, self.versions = roster.stages[in_order], roster.versions[in_order]
        self.totals = self.ranking.scores.total[self.score_rows]
        self.statuses = self.ranking.scores.status[self.score_rows]
        self.unranked = len(roster.candidate_ids) - len(in_order)

    def __len__(self) -> int:
        return len(self.candidate_ids)

    @cached_property
    def likeness(self) -> NDArray[np.float64] | None:
        # It does not depend on weights, and would only slow the sliders down.
        if self.is_trial:
            return None
        return like_the_selected(self.offer, self.candidate_ids, self._roster)

    @property
    def has_likeness(self) -> bool:
        return self.likeness is not None

    @property
    def zeros_shorten_top(self) -> bool:
        """Some would be in the top but for scoring nothing, and their order says little."""
        return len(self) > 1 and self.top < min(self.offer.top, len(self) - self.set_apart_count)

    @property
    def has_knockouts(self) -> bool:
        return bool(knockout_columns(self.query.offer) or knockout_questions(self.offer))

    @property
    def set_apart_count(self) -> int:
        return int(self.set_apart.sum())

    @property
    def is_computing(self) -> bool:
        """A worker has yet to finish some of its figures."""
        awaited = self.likeness is not None and bool(np.isnan(self.likeness).any())
        return awaited or bool(self.ranking.notice)

    @cached_property
    def flagged(self) -> NDArray[np.bool_]:
        return self._among(self.offer.applications.filter(candidate__profile__flagged=True))

    @cached_property
    def must_haves_met(self) -> NDArray[np.bool_]:
        """A column for each must-have."""
        required = np.array([one.required for one in self.query.offer.requirements], bool)
        return np.asarray(self.statuses[:, required] == Status.MET)

    @property
    def complete(self) -> NDArray[np.bool_]:
        return np.asarray(self.must_haves_met.all(axis=1))

    @property
    def sortable(self) -> list[str]:
        """Those of SORTS that this table has a column for."""
        sections = percent_columns(self.query.offer, self.ranking.scores)
        return [*sections, "must_haves", *["likeness"] * self.has_likeness]

    def stage_counts(self) -> dict[str, int]:
        return {name: int((self.stages == stage).sum()) for name, stage in STAGES.items()}

    def positions_of(self, application_ids: Iterable[int]) -> Positions:
        return np.flatnonzero(np.isin(self.application_ids, list(application_ids)))

    def select(self, filters: Filters) -> Positions:
        kept = np.ones(len(self), bool)
        if filters.stage == "shortlisted":
            kept &= self.stages >= FIRST_SHORTLISTED
        elif filters.stage == "set_apart":
            kept &= self.set_apart
        elif filters.stage:
            kept &= self.stages == STAGES[filters.stage]
        for column, status in filters.statuses.items():
            kept &= self.statuses[:, column] == status
        for wanted in filters.answers:
            kept &= np.isin(self.candidate_ids, candidates_answering(self.offer, wanted))
        if filters.complete:
            kept &= self.complete
        if filters.flagged:
            kept &= self.flagged
        if filters.waiting:
            kept &= self._among(waiting_too_long(self.offer.applications.all()))
        if filters.verdict:
            kept &= self._among(with_verdict(self.offer.applications.all(), filters.verdict))
        if filters.search:
            kept &= self._matching(filters.search)
        return self._sorted(np.flatnonzero(kept), filters)

    def neighbours(self, position: int, filters: Filters) -> Neighbours:
        """The position itself need not pass the filters."""
        passing = self.select(filters)
        positions = self._sorted(np.union1d(passing, [position]), filters)
        ids = [None, *self.application_ids[positions].tolist(), None]
        at = int(np.flatnonzero(positions == position)[0])
        previous, itself, following = ids[at : at + 3]
        nearest = itself if position in passing else following or previous
        page = max(min(at, len(passing) - 1), 0) // PAGE_SIZE + 1
        return Neighbours(previous, following, page, nearest)

    def rows(
        self, positions: Positions, *, with_cvs: bool = True, to_explain: bool = False
    ) -> list[RankedRow]:
        """What is not asked for here, a row has to fetch by itself: its CV, or the features."""
        ids = self.application_ids[positions].tolist()
        listed = self.offer.applications.filter(pk__in=ids)
        applications = listed.annotate(flagged=F("candidate__profile__flagged"))
        joined = applications.select_related("candidate__profile" if with_cvs else "candidate")
        if with_cvs and not to_explain:
            joined = joined.defer("candidate__profile__features")
        by_id = {application.pk: application for application in joined}
        written = Note.objects.filter(application__in=ids)
        notes = Counter(written.values_list("application_id", flat=True))
        figures = score_summaries(
            self.query.offer, self.ranking.scores, self.score_rows[positions].tolist()
        )
        rows = []
        for position, pk, summary in zip(positions.tolist(), ids, figures, strict=True):
            if not (application := by_id.get(pk)):
                continue
            likeness = math.nan if self.likeness is None else float(self.likeness[position])
            rows.append(
                RankedRow(
                    application=application,
                    rank=position + 1,
                    in_top=position < self.top,
                    set_apart=bool(self.set_apart[position]),
                    failed_knockouts=failed_knockouts(self.query.offer, summary.statuses)
                    + self.ranking.failed_answers.get(application.candidate_id, []),
                    name=shown_name(application),
                    summary=summary,
                    flagged=bool(application.flagged),
                    notes=notes[pk],
                    likeness=None if math.isnan(likeness) else likeness,
                )
            )
        return rows

    def _sorted(self, positions: Positions, filters: Filters) -> Positions:
        """Equal figures keep the ranking's order, and those set apart stay last."""
        name = filters.sort.removeprefix("-")
        if not name or name not in self.sortable:
            return positions
        figures = self._figures(name)[positions].round(6)
        first = -figures if name == filters.sort else figures
        return positions[np.lexsort((first, self.set_apart[positions]))]

    def _figures(self, name: str) -> NDArray[Any]:
        scores = self.ranking.scores
        if name == "must_haves":
            return np.asarray(self.must_haves_met.sum(axis=1))
        if name == "likeness" and self.likeness is not None:
            return self.likeness
        if name == "fit" and scores.fit is not None:
            return np.asarray(scores.fit[self.score_rows].sum(axis=1))
        return scores.sections[self.score_rows, SECTIONS.index(name)]

    def _matching(self, search: Expression) -> NDArray[np.bool_]:
        applications = self.offer.applications.all()
        masked = applications.filter(MASKED).values_list("candidate", flat=True)
        hidden = (lambda _: masked) if self.offer.blind else None
        return TextSearch(search, hidden, applications).matches(self.candidate_ids)

    def _among(self, applications: QuerySet[Application]) -> NDArray[np.bool_]:
        return np.isin(self.application_ids, list(applications.values_list("pk", flat=True)))
