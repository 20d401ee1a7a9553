"""Read what the worker has computed for an offer, and ask for what is missing or out of date."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache
from typing import Any

import numpy as np
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext
from numpy.typing import NDArray

from audit.full_disk import skipped_if_disk_full
from candidates.intake.enqueue import wake
from candidates.models import Application, PoolClock, Profile
from localisation.sentences import number
from localisation.stored import translated
from offers.models import Offer
from scoring.models.vectors import TextRun
from scoring.ranking.columns import integer_rows, plain_rows
from scoring.ranking.roster import Roster
from scoring.similarity.cache import digest

Ids = Sequence[int] | NDArray[np.int64]

RETRY_AFTER = timedelta(minutes=2)  # a failure, such as a download that did not work


class Applicants:
    """An offer's applicants who have a CV, in the order of their ids."""

    def __init__(self, offer: Offer, roster: Roster | None = None) -> None:
        roster = roster or Roster(offer)
        clock = PoolClock.read()
        listed = digest(roster.application_ids.tobytes() + roster.candidate_ids.tobytes())
        revisions = _revisions(offer.pk, clock.epoch, clock.revision, listed)
        self.ids, with_cv, at = np.intersect1d(
            roster.candidate_ids, revisions[:, 0], assume_unique=True, return_indices=True
        )
        self._table = np.column_stack([revisions[at], roster.choices[with_cv]])
        self.selected, self.rejected = self._table[:, 2] == 1, self._table[:, 2] == -1

    def digest(self, *, with_choices: bool = False) -> str:
        return digest(self._table[:, : 3 if with_choices else 2].tobytes())


@lru_cache(maxsize=32)
def _revisions(offer: int, *state: object) -> NDArray[np.int64]:
    """Each applicant's id and their CV's revision. No CV changes unless the pool's clock does."""
    applicants = Application.objects.filter(offer=offer).values("candidate")
    return integer_rows(Profile.objects.filter(pk__in=applicants).values_list("pk", "revision"), 2)


@dataclass
class RunScores:
    totals: NDArray[np.float64]  # percent; NaN for whoever is not ready
    pending: bool = False
    problem: str = ""
    findings: dict[str, Any] = field(default_factory=dict)

    @property
    def notice(self) -> str:
        """What a page must say beside these totals; empty when they are complete and current."""
        if not self.pending:
            return translated(self.problem)
        ready, everyone = int(np.isfinite(self.totals).sum()), len(self.totals)
        if ready < everyone:
            words = gettext("Still comparing the texts: %(part)s of %(whole)s CVs are ready.")
            return words % {"part": number(ready), "whole": number(everyone)}
        return gettext("These figures are being updated after a change.")


def read_run(offer: Offer, method: str, question: str, applicants: str, ids: Ids) -> RunScores:
    """Scores for an older question are withheld; those for older applicants stand meanwhile."""
    run, _ = TextRun.objects.get_or_create(offer=offer, method=method)
    answers = run.question == question
    scores = dict(plain_rows(run.scores.values_list("profile", "percent"))) if answers else {}
    totals = np.array([scores.get(pk, np.nan) for pk in np.asarray(ids).tolist()], dtype=float)
    problem = run.problem if answers else ""
    pending = not (answers and run.applicants == applicants)
    resting = problem and run.finished_at and timezone.now() - run.finished_at < RETRY_AFTER
    if pending and not resting and not run.wanted:
        with skipped_if_disk_full("a request to compare texts"):
            TextRun.objects.filter(pk=run.pk).update(wanted=True)
        enqueue("compute_text_run", run.pk)
    return RunScores(totals, pending and not problem, problem, run.findings)


def enqueue(task: str, *arguments: int) -> None:
    transaction.on_commit(lambda: wake(f"scoring.similarity.tasks.{task}", *arguments))
