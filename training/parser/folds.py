"""Deals the labelled CVs into folds for cross-validation."""

from itertools import combinations
from pathlib import PurePath

from training.parser.labelled import MORE, Labelled
from vocabulary.text.folding import fold

FOLDS = 3


def folds_of(cvs: list[Labelled]) -> list[int]:
    """Twins share a fold: one CV as PDF and as Word, or one sample person in several designs."""
    titles = [{fold(job["title"] or "") for job in cv.truth["experience"]} - {""} for cv in cvs]
    stems = [PurePath(cv.file).stem for cv in cvs]
    groups = list(range(len(cvs)))
    for one, other in combinations(range(len(cvs)), 2):
        first, second = cvs[one], cvs[other]
        if second.source == MORE:  # converted to another format, it keeps its name
            are_twins = stems[one] == stems[other]
        elif first.source != second.source or first.source == "graded":
            are_twins = False
        else:
            shared = len(titles[one] & titles[other])
            alike = shared > 0 and 2 * shared >= max(len(titles[one]), len(titles[other]))
            are_twins = first.file == second.file or (alike and first.source != "typed")
        if are_twins:
            groups = [groups[one] if group == groups[other] else group for group in groups]
    places = {group: place for place, group in enumerate(dict.fromkeys(groups))}
    return [places[group] % FOLDS for group in groups]
