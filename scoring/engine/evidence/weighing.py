"""From credits to points: every requirement's part of 100, and that of the work itself."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from offers.weights import SECTIONS
from scoring.engine.evidence.credit import Column
from scoring.engine.evidence.importance import maxima_of
from scoring.engine.query import Query, section_of
from scoring.engine.results import Scores


class Credits(Struct, frozen=True):
    """All that a score takes from the CVs. No weight has a part in it."""

    ids: NDArray[np.int64]
    fingerprints: NDArray[np.integer]
    copies_advert: NDArray[np.bool_]
    requirements: list[Column]
    statuses: list[NDArray[np.int8]]
    focus: Column
    duties: Column
    level: Column


def weigh(credits: Credits, query: Query) -> tuple[Scores, Column]:
    """With what the focus and the duties keep, given the level."""
    requirements, maxima, size = query.offer.requirements, maxima_of(query), len(credits.ids)
    points = np.empty((len(requirements), size))
    status = np.empty(points.shape, np.int8)
    sections = np.full((len(SECTIONS), size), np.nan)
    sections[[SECTIONS.index(section_of(one)) for one in requirements]] = 0
    total = np.zeros(size)
    for n, one in enumerate(requirements):
        credit = np.minimum(credits.requirements[n], 1).astype(np.float64)
        total += np.multiply(credit, maxima.requirements[n], out=points[n])
        sections[SECTIONS.index(section_of(one))] += credit * 100 * maxima.in_section[n]
        status[n] = credits.statuses[n]
    # The same work at another level is other work, the more so the more the level weighs.
    same_work = credits.level ** (query.constants.level_in_work * maxima.fit[2] / 100)
    of_work = credits.focus * same_work, credits.duties * same_work, credits.level
    fit_points = np.clip(of_work, 0, 1) * maxima.fit[:, None]
    # The right level is worth as much as the rest of the match: nothing, in another line of work.
    rest = 100 - maxima.fit[2]
    fit_points[2] *= (total + fit_points[:2].sum(axis=0)) / rest if rest > 1e-6 else credits.focus
    scores = Scores(
        ids=credits.ids,
        total=np.minimum(total + fit_points.sum(axis=0), 100),
        sections=np.minimum(sections, 100).T,
        points=points.T,
        maxima=maxima.requirements,
        status=status.T,
        tiebreak=credits.fingerprints,
        fit=fit_points.T,
        fit_maxima=maxima.fit,
        copies_advert=credits.copies_advert,
    )
    return scores, same_work
