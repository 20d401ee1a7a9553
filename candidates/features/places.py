"""A CV's text, shared out among places: each character belongs to one, or to none."""

import numpy as np
from msgspec import Struct

from candidates.features.layout import Source
from candidates.features.timeline import Months
from vocabulary.text.spans import Span

MOST_PLACES = 20_000

Run = tuple[int, int, int]  # a place's number, and a start and an end


class Place(Struct):
    source: Source
    span: Span
    level: int = 0
    flags: int = 0
    claimed: int = 0
    job: int = -1
    time: list[Months] = []
    wording: Span | None = None  # a job's title or description, which other jobs may share

    @property
    def last_month(self) -> int:
        """The month after its last, or 0 if it has no dates."""
        return max((end for _, end in self.time), default=0)


class Places:
    """Later claims on a character replace earlier ones. Place 0 stands for no place."""

    def __init__(self, length: int) -> None:
        self.all = [Place(Source.UNSCORED, (0, 0))]
        self.tags: dict[tuple[int, int], Span] = {}
        self.job_ends: list[int] = []  # the month after each job, presumed where it has no dates
        self._owners = np.zeros(length + 1, np.uint16)
        self._runs: list[Run] | None = None

    def add(self, place: Place, *spans: Span) -> int:
        if len(self.all) >= MOST_PLACES:
            return 0
        self.all.append(place)
        for span in spans:
            self.give(len(self.all) - 1, span)
        return len(self.all) - 1

    def give(self, number: int, span: Span) -> None:
        self._owners[span[0] : span[1]] = number
        self._runs = None

    def erase(self, span: Span) -> None:
        self.give(0, span)

    def take(self, place: Place, sources: frozenset[Source]) -> int:
        """Add a place that gets only those characters of its span that `sources` hold."""
        owners = self._owners[place.span[0] : place.span[1]]
        yielding = [n for n in set(owners.tolist()) if n and self.all[n].source in sources]
        number = self.add(place) if yielding else 0
        for other in yielding if number else ():
            owners[owners == other] = number
            self._runs = None
        return number

    def number_at(self, position: int) -> int:
        return self._owners.item(min(position, len(self._owners) - 1))

    def source_at(self, position: int) -> Source:
        return self.all[self.number_at(position)].source

    def tag(self, key: int, number: int, span: Span) -> None:
        """Mark a place as a whole: as a title, or with its language or its area of study."""
        if number:
            self.tags.setdefault((key, number), span)

    def runs(self) -> list[Run]:
        """Each unbroken stretch that has a place."""
        if self._runs is None:
            owners = self._owners
            starts = [0, *(np.flatnonzero(owners[1:] != owners[:-1]) + 1).tolist()]
            runs = zip(owners[starts].tolist(), starts, [*starts[1:], len(owners)], strict=True)
            self._runs = [run for run in runs if run[0]]
        return self._runs
