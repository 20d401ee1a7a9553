"""Dates as they are stored: the wording, its place in the text, and the periods that it gives."""

from msgspec import Struct

from vocabulary.text.spans import Span


class PartialDate(Struct, frozen=True, omit_defaults=True):
    """A date at the precision that it was written with."""

    year: int
    month: int | None = None
    day: int | None = None
    season_month: int | None = None  # where the season that was written begins or ends


class Period(Struct, frozen=True, omit_defaults=True):
    """A lone date is both start and end. An end that is missing and not `current` is unknown."""

    start: PartialDate | None = None
    end: PartialDate | None = None
    current: bool = False


class Dates(Struct, omit_defaults=True):
    text: str
    span: Span
    periods: list[Period] = []
    unsure: bool = False  # some of the text could not be read as a date

    @property
    def is_range(self) -> bool:
        return any(period.current or period.start != period.end for period in self.periods)
