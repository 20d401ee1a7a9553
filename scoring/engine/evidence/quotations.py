"""The places behind a finding, read back from a CV's features so that they can be quoted."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from candidates.features.layout import LEVEL_STEP, PLACE, TAG, Features, Source
from candidates.parsing.document import CV
from scoring.engine.evidence.accepted_terms import Terms
from scoring.engine.index.selection import Hits, Selection
from scoring.engine.results import Quote
from scoring.engine.wording import quote
from vocabulary.text.spans import Span
from vocabulary.text.word_hashes import find_phrase

_SOURCES = list(Source)
_QUOTED_WHOLE = {Source.TITLE, Source.ROW, Source.DEGREE, Source.LANGUAGE, Source.CLAIM}
_LONGEST_WHOLE = 200


class Exhibit(Struct, gc=False):
    place: int  # within its CV
    share: float
    worth: float
    source: Source
    level: float
    flags: int
    is_dated: bool
    job: int


def exhibits_by_row(selection: Selection, hits: Hits, worth: np.ndarray) -> list[list[Exhibit]]:
    """For each CV, the places that counted: the strongest first, and each once."""
    ranked = np.lexsort((hits.place, -worth))
    hits, worth = hits[ranked], worth[ranked]
    columns = (
        hits.place - selection.shard["index.first_place"][hits.row],
        hits.share,
        worth,
        np.array(_SOURCES, object)[selection.of("source", hits)],
        selection.of("level", hits) / LEVEL_STEP,
        selection.of("flags", hits),
        selection.of("links", hits) > 0,
        selection.of("job", hits),
    )
    rows: list[dict[int, Exhibit]] = [{} for _ in range(selection.size)]
    values = zip(*(column.tolist() for column in columns), strict=True)
    for row, one in zip(hits.row.tolist(), values, strict=True):
        if one[2] > 0 and one[0] not in rows[row]:
            rows[row][one[0]] = Exhibit(*one)
    return [list(found.values()) for found in rows]


class Pages:
    """One CV's text, with where its places and tags stand."""

    def __init__(self, cv: CV, features: Features) -> None:
        self.cv = cv
        places = np.frombuffer(features.places, PLACE)
        self._spans = list(zip(places["start"].tolist(), places["end"].tolist(), strict=True))
        self.tags: dict[int, list[tuple[int, Span]]] = defaultdict(list)
        for key, place, start, length in np.frombuffer(features.tags, TAG).tolist():
            self.tags[place].append((key, (start, start + length)))

    def mention(
        self, place: int, terms: Terms, asked: Iterable[str] = ()
    ) -> tuple[str, Span] | None:
        """The best of `terms` that stands in a place: its name, and where."""
        best, found = 0.0, None
        for key, span in self.tags[place]:
            if key in terms.names:
                merit = terms.share_of[key] + (terms.names[key] in asked)
                if merit > best:
                    best, found = merit, (terms.names[key], span)
        for phrase, (name, share) in terms.phrases.items():
            if share > best and (
                at := next(find_phrase(self.cv.text, self._spans[place], phrase), None)
            ):
                best, found = share, (name, at)
        return found

    def quote(self, exhibit: Exhibit, span: Span | None) -> Quote:
        start, end = self._spans[exhibit.place]
        if span is None or (
            exhibit.source in _QUOTED_WHOLE
            and end - start <= _LONGEST_WHOLE
            and start <= span[0] <= end
        ):
            return self.quote_opening((start, end))
        return self.quote_around(exhibit.place, span)

    def quote_around(self, place: int, span: Span) -> Quote:
        return quote(self.cv.text, span, self._spans[place])

    def quote_opening(self, span: Span) -> Quote:
        return quote(self.cv.text, (span[0], min(span[1], span[0] + _LONGEST_WHOLE)))
