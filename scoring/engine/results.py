"""What every ranking method returns."""

from enum import IntEnum

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from offers.weights import Section
from vocabulary.text.spans import Span


class Status(IntEnum):
    NOT_FOUND = 0
    UNCLEAR = 1
    PARTLY_MET = 2
    MET = 3

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").lower()


class Scores(Struct):
    """One row for each CV, unsorted; one column for each of `OfferSpec.requirements`."""

    ids: NDArray[np.int64]
    total: NDArray[np.float64]  # percent
    sections: NDArray[np.float64]  # percent of each of SECTIONS; NaN where nothing is asked
    points: NDArray[np.float64]  # each requirement's part of the total
    maxima: NDArray[np.float64]  # the most that each requirement can earn
    status: NDArray[np.int8]
    extra: NDArray[np.float64]  # points for relevant skills that were not asked for
    tiebreak: NDArray[np.integer] | None = None  # orders equal totals by the CVs' content


class Quote(Struct, gc=False):
    text: str
    span: Span


class RequirementResult(Struct):
    section: Section
    name: str
    asked: str
    required: bool
    status: Status
    points: float
    maximum: float
    sentence: str
    quotes: list[Quote] = []
    jobs: list[int] = []  # which of CV.jobs counted


class SectionResult(Struct):
    section: Section
    percent: float
    points: float
    maximum: float
    status: Status
    requirements: list[RequirementResult]


class ExtraSkills(Struct):
    points: float
    maximum: float
    sentence: str
    quotes: list[Quote] = []


class Explanation(Struct):
    total: float
    sections: list[SectionResult]  # only those that the offer asks for
    extra: ExtraSkills | None = None
