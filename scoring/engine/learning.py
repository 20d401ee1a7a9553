"""Measure whether three selected CVs improve the order of the remaining ones."""

from collections.abc import Sequence

import numpy as np

from scoring.engine.evaluation import Column, Trial, measure, totals
from scoring.engine.text.feedback import FEWEST_SELECTED, Traits, like_the_chosen, terms_of
from scoring.engine.text.likeness import VARIANTS, likeness, stems_of
from vocabulary.lexicon.lexicon import Lexicon


def after_selecting(
    trials: Sequence[Trial], lexicon: Lexicon
) -> tuple[list[str], dict[str, Column]]:
    """The offers that have a relevant CV left, and for each way of ordering, a row for each.

    The recruiter is taken to read down the default ranking and select the first three relevant.
    """
    names: list[str] = []
    results: dict[str, list[Column]] = {}
    for trial in trials:
        cvs = [Traits(stems_of(cv), terms_of(cv, lexicon)) for cv in trial.cvs]
        by_requirements = totals("evidence", trial, lexicon)
        for name, grades, score in zip(trial.names, trial.grades, by_requirements, strict=True):
            relevant = [row for row in np.argsort(-score, kind="stable").tolist() if grades[row]]
            if len(relevant) <= FEWEST_SELECTED:
                continue
            chosen = relevant[:FEWEST_SELECTED]
            rest = [row for row in range(len(cvs)) if row not in chosen]
            like = like_the_chosen(cvs, chosen)[rest]
            orders = {
                "evidence": score[rest],
                "like the selected": like,
                "both, equally weighted": _standard(score[rest]) + _standard(like),
            }
            for variant, scores in likeness([cv.stems for cv in cvs], rows=chosen).items():
                sign = -1 if VARIANTS[variant].is_distance else 1
                orders[f"likeness {variant}"] = sign * scores.mean(axis=0)[rest]
            names.append(name)
            for way, order in orders.items():
                results.setdefault(way, []).append(measure(order, [grades[row] for row in rest]))
    return names, {way: np.array(rows) for way, rows in results.items()}


def _standard(scores: Column) -> Column:
    return scores / (scores.std() or 1)
