"""The rows of one shard that are being ranked, numbered from 0."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from scoring.engine.index.arrays import offsets, owners, ranges, starts_run
from scoring.engine.index.postings import Postings
from scoring.engine.index.shard import Shard, job_numbers

SENTENCE_STEP = 1024  # so that no position is near one of another sentence
NO_SENTENCE = -1

_LOOK_UP_COST = 30  # finding one CV in a sorted list costs as much as passing so many entries
_FEW = 50  # for so few CVs, looking them up costs less than marking their sentences
_MOST_REMEMBERED = 5_000  # CVs. A pool keeps its own selections, so their memory must be bounded


class Hits(Struct):
    """The sentences in which some terms stand."""

    sentence: NDArray[np.intp]  # in the shard
    place: NDArray[np.intp]  # in the shard
    row: NDArray[np.intp]  # in the selection
    share: NDArray[np.float32]  # how much the term found there counts
    columns: dict[str, NDArray] = {}  # of its places and sentences, as far as they have been read

    def __getitem__(self, which: NDArray) -> "Hits":
        return Hits(
            self.sentence.take(which),
            self.place.take(which),
            self.row.take(which),
            self.share.take(which),
        )

    def __len__(self) -> int:
        return len(self.place)

    def where(self, mask: NDArray[np.bool_]) -> "Hits":
        chosen = mask.nonzero()[0]
        return self if len(chosen) == len(mask) else self[chosen]

    def worth(self, share: NDArray[np.float32]) -> "Hits":
        return Hits(self.sentence, self.place, self.row, share, self.columns)

    @classmethod
    def none(cls) -> "Hits":
        numbers = np.zeros(0, np.intp)
        return cls(numbers, numbers, numbers, np.zeros(0, np.float32))

    @classmethod
    def join(cls, parts: Sequence["Hits"]) -> "Hits":
        if len(found := [one for one in parts if len(one)]) < 2:
            return found[0] if found else cls.none()
        arrays = ((one.sentence, one.place, one.row, one.share) for one in found)
        sentence, place, row, share = map(np.concatenate, zip(*arrays, strict=True))
        return cls(sentence, place, row, share)


class Selection:
    def __init__(self, shard: Shard, rows: NDArray[np.intp] | None = None) -> None:
        """`rows` are sorted and distinct; None is all of them."""
        self.shard = shard
        self.rows = rows
        self.size = len(shard if rows is None else rows)
        self._looked_up: dict[tuple[bool, int], NDArray[np.intp] | slice] = {}

    def column(self, name: str) -> NDArray:
        """An array of the shard that has one value for each CV."""
        return self.of_shard(self.shard[name])

    def of_shard(self, values: NDArray) -> NDArray:
        return values if self.rows is None else values[self.rows]

    def of(self, column: str, hits: Hits) -> NDArray:
        return self._read("places." + column, hits, hits.place)

    def _read(self, name: str, hits: Hits, at: NDArray[np.intp]) -> NDArray:
        if (values := hits.columns.get(name)) is None:
            values = hits.columns[name] = self.shard.arrays[name].take(at)
        return values

    def where(self, mask: NDArray[np.bool_]) -> "Selection":
        if mask.all():
            return self
        return Selection(self.shard, mask.nonzero()[0] if self.rows is None else self.rows[mask])

    def sentence_flags(self, hits: Hits) -> NDArray[np.uint8]:
        return self._read("sentences.flags", hits, hits.sentence)

    def sentence_weights(self, hits: Hits) -> NDArray[np.float32]:
        """How much each counts in its CV's text: nothing if it is a repeat, or long past."""
        return self.shard["index.sentence_weight"].take(hits.sentence)

    def in_sentences(self, sentences: NDArray, shares: NDArray) -> Hits:
        """All of these sentences of the shard must be selected."""
        sentences = sentences.astype(np.intp, copy=False)
        places = self.shard["index.sentence_place"].take(sentences).astype(np.intp)
        return Hits(sentences, places, self.sentence_rows(sentences), shares)

    def sentence_rows(self, sentences: NDArray[np.intp]) -> NDArray[np.intp]:
        rows = self.shard["index.sentence_row"].take(sentences).astype(np.intp)
        return rows if self.rows is None else self._numbers.take(rows)

    def tagged(self, keys: Sequence[int] | NDArray[np.uint32], shares: NDArray) -> Hits:
        """By key, and then by sentence."""
        return self._posted(self.shard.tags, keys, shares)

    def about(self, topics: Sequence[int] | NDArray[np.uint32], shares: NDArray) -> Hits:
        """By topic, and then by sentence, which comes once for each time that it has the topic."""
        return self._posted(self.shard.topics, topics, shares)

    def _posted(self, postings: Postings, keys: Sequence[int] | NDArray, shares: NDArray) -> Hits:
        starts, ends = postings.bounds(keys)
        if not len(held := (ends > starts).nonzero()[0]):  # most of a skill's rivals stand nowhere
            return Hits.none()
        parts = map(slice, starts.take(held).tolist(), ends.take(held).tolist())
        lists = [postings.values[part][self._selected(postings, part)] for part in parts]
        sentences = np.concatenate(lists, dtype=np.intp)
        return self.in_sentences(sentences, shares.take(held).repeat([len(one) for one in lists]))

    def positions(self, topic: int) -> NDArray[np.int64]:
        """Where a topic stands in the selected CVs, sorted: sentence * SENTENCE_STEP + word."""
        (part,) = self.shard.topics.slices([topic])
        sentences, within = self.shard.topics.values[part], self.shard["index.topic_position"][part]
        chosen = self._selected(self.shard.topics, part)
        return sentences[chosen].astype(np.int64) * SENTENCE_STEP + within[chosen]

    def _selected(self, postings: Postings, part: slice) -> NDArray[np.intp] | slice:
        """Which of one key's sentences are the selected CVs'. An offer asks for many keys twice."""
        if self.rows is None or part.start == part.stop:
            return slice(None)
        if (found := self._looked_up.get(key := (postings is self.shard.tags, part.start))) is None:
            found = self._look_up(postings.values[part])
            if _FEW < self.size <= _MOST_REMEMBERED:
                self._looked_up[key] = found
        return found

    def _look_up(self, sentences: NDArray[np.uint32]) -> NDArray[np.intp] | slice:
        if self.size * _LOOK_UP_COST > len(sentences) and self.size > _FEW:
            return self._is_sentence_selected.take(sentences).nonzero()[0]
        edges = sentences.searchsorted(self._sentence_edges)
        if self.size == 1:
            return slice(*edges.tolist())
        return ranges(edges[::2], edges[1::2] - edges[::2])

    @cached_property
    def _sentence_edges(self) -> NDArray[np.uint32]:
        first = self.column("index.first_sentence")
        edges = first, first + self.column("sentences.count")
        return np.column_stack(edges).astype(np.uint32).ravel()

    @cached_property
    def _is_sentence_selected(self) -> NDArray[np.bool_]:
        return self._is_selected.repeat(self.shard["sentences.count"])

    def marked(self, key: int) -> Hits:
        return self.tagged([key], np.ones(1, np.float32))

    def worded(self, phrase: Sequence[int], share: float = 1.0) -> Hits:
        """The places that hold these words side by side, as written; each place once."""
        positions = self.shard.words.phrase(phrase)
        places = self.shard["index.place_first_word"].searchsorted(positions, "right") - 1
        places = places[starts_run(places)]
        chosen, rows = self.locate(self.shard["index.place_row"].take(places))
        places = places if chosen is None else places[chosen]
        shares = np.full(len(places), share, np.float32)
        return Hits(np.full(len(places), NO_SENTENCE), places, rows, shares)

    def entries(self, phrase: Sequence[int]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The entries that hold these words side by side, and their rows."""
        positions = self.shard.entry_words.phrase(phrase)
        entries = self.shard["index.entry_first_word"].searchsorted(positions, "right") - 1
        chosen, rows = self.locate(self.shard["index.entry_row"].take(entries))
        return entries if chosen is None else entries[chosen], rows

    def locate(self, shard_rows: NDArray) -> tuple[NDArray[np.intp] | None, NDArray[np.intp]]:
        """Which of these rows of the shard are selected (None is all), and their numbers here."""
        if self.rows is None:
            return None, shard_rows.astype(np.intp)
        chosen = self._is_selected.take(shard_rows).nonzero()[0]
        return chosen, self._numbers.take(shard_rows[chosen])

    @cached_property
    def _is_selected(self) -> NDArray[np.bool_]:
        mask = np.zeros(len(self.shard), bool)
        mask[self.rows] = True
        return mask

    @cached_property
    def _numbers(self) -> NDArray[np.intp]:
        numbers = np.empty(len(self.shard), np.intp)
        numbers[self.rows] = np.arange(self.size)
        return numbers

    @cached_property
    def lexicons(self) -> set[int]:
        """The digests of the lexicons that these CVs were tagged with."""
        digests = self.column("cv.tagged_with")
        return {*digests[:1].tolist(), *digests[digests != digests[:1]].tolist()}

    @cached_property
    def first_job(self) -> NDArray[np.intp]:
        """Each CV's first "job" is all that lies outside its jobs."""
        return offsets(self.column("jobs.count"))

    @cached_property
    def job_rows(self) -> NDArray[np.intp]:
        return owners(self.column("jobs.count"))

    @cached_property
    def _shard_jobs(self) -> NDArray[np.intp]:
        return ranges(self.column("index.first_job")[: self.size], self.column("jobs.count"))

    def job_column(self, name: str) -> NDArray:
        column = self.shard["jobs." + name]
        return column if self.rows is None else column.take(self._shard_jobs)

    def jobs(self, hits: Hits) -> NDArray[np.intp]:
        """The number of each hit's job."""
        return job_numbers(self.first_job, hits.row, self.of("job", hits))

    @cached_property
    def titles(self) -> Hits:
        """The title of each job. What lies outside the jobs has the CV's empty first place."""
        places = self.column("index.first_place").take(self.job_rows) + self.job_column("title")
        shares = np.ones(len(places), np.float32)
        return Hits(np.full(len(places), NO_SENTENCE), places, self.job_rows, shares)

    @cached_property
    def first_segment(self) -> NDArray[np.intp]:
        return offsets(self.column("segments.count"))

    @cached_property
    def segment_rows(self) -> NDArray[np.intp]:
        return owners(self.column("segments.count"))

    @cached_property
    def segment_bounds(self) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
        starts, ends = self.shard["segments.start"], self.shard["segments.end"]
        if self.rows is None:
            return starts, ends
        chosen = ranges(self.column("index.first_segment"), self.column("segments.count"))
        return starts[chosen], ends[chosen]

    def segments(self, hits: Hits) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Each segment of time that the hits cover, and which hit covers it."""
        if hits.place is self.titles.place:
            return self._title_segments
        return self._segments(hits)

    @cached_property
    def _title_segments(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return self._segments(self.titles)

    def _segments(self, hits: Hits) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        counts = self.of("links", hits).astype(np.intp)
        hit = owners(counts)
        first = self.shard["index.place_first_link"].take(hits.place) - offsets(counts)[:-1]
        links = self.shard["links.segment"].take(first.take(hit) + np.arange(len(hit)))
        return self.first_segment.take(hits.row).take(hit) + links, hit
