"""What can be learnt from the CVs that a recruiter selected."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np
import scipy
from msgspec import Struct

from candidates.parsing.document import CV
from scoring.engine.text.encoding import visible_text
from scoring.engine.text.likeness import VARIANTS, Stems, Values, likeness, stems_of
from scoring.engine.text.study import permutation_p, sampled
from vocabulary.lexicon.folding import fold
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind

DEFAULT_VARIANT = "jaccard"
MOST_TERMS = 20
LONGEST_TERM = 80
SMALLEST_GAP = 0.25  # between the shares of the selected and of the others who have a term
MOST_CHOSEN = 500  # more would cost memory and hardly move the mean

Term = tuple[Kind, str]


class DistinguishingTerm(Struct):
    kind: Kind
    name: str
    selected: int
    others: int


def like_the_chosen(
    cvs: Sequence[Stems], chosen: Sequence[int], variant: str = DEFAULT_VARIANT
) -> Values:
    """Each CV's mean likeness to the chosen ones but itself, in percent. Distances are negated."""
    rows = list(chosen[:MOST_CHOSEN])
    scores = likeness(cvs, [variant], rows)[variant]
    scores[np.arange(len(rows)), rows] = 0
    compared = len(rows) - np.bincount(rows, minlength=len(cvs))
    sign = -1 if VARIANTS[variant].is_distance else 1
    return np.round(sign * 100 * scores.sum(axis=0) / np.maximum(compared, 1), 4)


def likeness_to(cvs: Sequence[CV], chosen: Sequence[int], variant: str = DEFAULT_VARIANT) -> Values:
    return like_the_chosen([stems_of(cv) for cv in cvs], chosen, variant)


def pattern_p(cvs: Sequence[Stems], selected: Sequence[bool]) -> float | None:
    """The permutation test over the selected and the rejected CVs."""
    rows = sampled(selected)
    similarity = likeness([cvs[row] for row in rows], [DEFAULT_VARIANT])[DEFAULT_VARIANT]
    return permutation_p(similarity, np.array(selected)[rows])


def job_titles(cv: CV) -> list[str]:
    """Those that are short, and hold nothing of the person's identity."""
    text = visible_text(cv)
    titles = (
        " ".join(job.title.text.replace("\0", "").split())
        for job in cv.jobs
        if job.title and text[slice(*job.title.span)] == cv.text[slice(*job.title.span)]
    )
    return list(dict.fromkeys(title for title in titles if 1 < len(title) <= LONGEST_TERM))


def terms_of(cv: CV, lexicon: Lexicon) -> list[Term]:
    """Only what an offer could ask for: a town or a hobby must never become a requirement."""
    text = visible_text(cv)
    found: list[Term] = [("technology", one.name) for one in lexicon.find("technology", text)]
    degrees = (entry.degree.text for entry in cv.education if entry.degree)
    found += [("area", one.name) for degree in degrees for one in lexicon.find("area", degree)]
    for language in cv.languages:
        found += [("language", one.name) for one in lexicon.find("language", language.name.text)]
    for title in job_titles(cv):
        found += [("role", one.name) for one in lexicon.find("role", title)] or [("role", title)]
    for skill in cv.skills:
        name = " ".join(text[slice(*skill.name.span)].replace("\0", "").split())
        unlisted = not lexicon.find("technology", name) and not lexicon.lookup("language", name)
        if unlisted and 2 < len(name) <= LONGEST_TERM:
            found.append(("technology", name))
    return list(dict.fromkeys(found))


def distinguishing_terms(
    selected: Sequence[Collection[Term]], others: Sequence[Collection[Term]]
) -> list[DistinguishingTerm]:
    """Terms that several of the selected share, those least likely by chance first."""
    spelling = {(kind, fold(name)): name for terms in selected for kind, name in terms}
    inside, outside = (
        Counter(key for terms in group for key in {(kind, fold(name)) for kind, name in terms})
        for group in (selected, others)
    )
    terms = [
        DistinguishingTerm(key[0], spelling[key], holders, outside[key])
        for key, holders in inside.items()
        if others
        and holders >= 2
        and holders / len(selected) - outside[key] / len(others) >= SMALLEST_GAP
    ]

    def chance(term: DistinguishingTerm) -> tuple[float, str, str]:
        everyone, holders = len(selected) + len(others), term.selected + term.others
        p = scipy.stats.hypergeom.sf(term.selected - 1, everyone, holders, len(selected))
        return p, term.name, term.kind

    return sorted(terms, key=chance)[:MOST_TERMS]
