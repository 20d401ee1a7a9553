"""Offers for beginners. Experience is never held against anyone, but it stops being what wins."""

import numpy as np

from candidates.features.layout import JUNIOR
from offers.spec import OfferSpec
from scoring.engine.evidence.credit import EXCEEDING, MET, Finding
from scoring.engine.evidence.time import Calendar, Time
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits
from scoring.engine.results import Status
from vocabulary.text.folding import fold
from vocabulary.text.word_hashes import BEGINNER

SENIORITY = 0.15  # what years beyond those asked for keep of their credit
_STUDIES = 0.85  # a degree in the area asked for, against a first job


def is_for_beginners(offer: OfferSpec) -> bool:
    title = fold(offer.title)
    return bool(BEGINNER.search(title)) and "senior" not in title


def credit_level(calendar: Calendar, role: Finding) -> None:
    """A recent junior or trainee title in the role earns what further years earn elsewhere."""
    selection = calendar.selection
    titles = role.hits.where((selection.of("flags", role.hits) & JUNIOR) > 0)
    is_dated = selection.of("links", titles) > 0
    undated = titles.where(~is_dated)
    level = np.maximum(
        Time(calendar, titles.where(is_dated), 1).peak,
        highest(selection.size, undated.row, undated.share),
    )
    role.credit = role.credit + (1 - SENIORITY) * EXCEEDING * level
    role.at_level = level


def credit_studies(role: Finding, studies: Finding) -> None:
    """Where no years are asked for, studying the subject is a start in the role."""
    worth = _STUDIES * np.minimum(studies.worth, MET) * studies.hits.share
    credit = highest(len(role.credit), studies.hits.row, worth)
    counts = (credit > role.credit).take(studies.hits.row)
    role.credit = np.maximum(role.credit, credit)
    role.status[(role.status == Status.NOT_FOUND) & (credit > 0)] = Status.PARTLY_MET
    role.hits = Hits.join([role.hits, studies.hits.where(counts)])
    role.worth = np.concatenate([role.worth, worth[counts]])
