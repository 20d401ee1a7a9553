"""What every ranking method returns."""

from enum import IntEnum
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from localisation.sentences import pgettext
from offers.weights import Section
from vocabulary.text.spans import Span


class Status(IntEnum):
    NOT_FOUND = 0
    UNCLEAR = 1
    PARTLY_MET = 2
    MET = 3

    @property
    def label(self) -> str:
        match self:
            case Status.NOT_FOUND:
                return pgettext("requirement", "not found")
            case Status.UNCLEAR:
                return pgettext("requirement", "unclear")
            case Status.PARTLY_MET:
                return pgettext("requirement", "partly met")
        return pgettext("requirement", "met")


class Scores(Struct):
    """One row for each CV, unsorted; one column for each of `OfferSpec.requirements`."""

    ids: NDArray[np.int64]
    total: NDArray[np.float64]  # percent
    sections: NDArray[np.float64]  # percent of each of SECTIONS; NaN where nothing is asked
    points: NDArray[np.float64]  # each requirement's part of the total
    maxima: NDArray[np.float64]  # the most that each requirement can earn
    status: NDArray[np.int8]
    tiebreak: NDArray[np.integer] | None = None  # orders equal totals by the CVs' content
    # The default method alone has these.
    fit: NDArray[np.float64] | None = None  # points for the focus, the duties and the level
    fit_maxima: NDArray[np.float64] | None = None
    copies_advert: NDArray[np.bool_] | None = None

    @property
    def has_fit(self) -> bool:
        return self.fit_maxima is not None and bool(self.fit_maxima.any())

    def fit_percent(self, row: int) -> float | None:
        if self.fit is None or self.fit_maxima is None or not self.has_fit:
            return None
        return float(100 * self.fit[row].sum() / self.fit_maxima.sum())


class Quote(Struct, gc=False, omit_defaults=True):
    text: str
    span: Span
    answers: str = ""  # the advert's duty that it is quoted for


class RequirementResult(Struct):
    section: Section | Literal["fit"]
    name: str
    asked: str
    required: bool
    status: Status
    points: float
    maximum: float
    sentence: str
    quotes: list[Quote] = []
    jobs: list[int] = []  # which of CV.jobs counted
    core: bool = False
    rare: bool = False  # few CVs name it, so it weighs more


class SectionResult(Struct):
    section: Section | Literal["fit"]
    percent: float
    points: float
    maximum: float
    status: Status
    requirements: list[RequirementResult]


class ExtraSkills(Struct):
    """A line of release 0.1.0, which the stored grounds of its decisions still hold."""

    points: float
    maximum: float
    sentence: str
    quotes: list[Quote] = []


class Explanation(Struct):
    total: float
    sections: list[SectionResult]  # those that the offer asks for, then "fit": the work itself
    extra: ExtraSkills | None = None

    @property
    def lines(self) -> list[RequirementResult]:
        """The requirements, then the lines about the work itself."""
        return [result for section in self.sections for result in section.requirements]
