"""A block of CVs whose arrays never change, in memory or mapped from a folder."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import UNCOUNTED
from candidates.features.lengths import earning_weights
from scoring.engine.index.arrays import offsets, owners
from scoring.engine.index.postings import Postings
from scoring.engine.index.tables import Tables
from scoring.engine.index.topic_counts import TopicCounts

MOST_ROWS = 50_000  # rows fit 16 bits, and building one takes a few hundred megabytes

_POSTINGS = ("tags", "words", "entry_words", "topics", "topic_rows")
_INVERTED = ("words.word", "entry_words.word", "topics.word")
_DERIVED = "index."


def job_numbers(first_job: NDArray, rows: NDArray, place_jobs: NDArray) -> NDArray[np.intp]:
    """Among the jobs of many CVs. Each CV's first is for its places in no job, which have -1."""
    return first_job.take(rows) + place_jobs + 1


class Shard:
    def __init__(self, arrays: dict[str, NDArray]) -> None:
        self.arrays = arrays
        self._files: dict[str, tuple[Path, os.stat_result]] = {}  # that the arrays are mapped from
        self.ids: NDArray[np.int64] = arrays["cv.id"]
        self.tags, self.words, self.entry_words, self.topics, topic_rows = (
            Postings(*(arrays[f"index.{name}.{part}"] for part in Postings.__struct_fields__))
            for name in _POSTINGS
        )
        self.topic_counts = TopicCounts(topic_rows, arrays["index.topic_steps"], len(self))

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, name: str) -> NDArray:
        return self.arrays[name]

    @classmethod
    def build(cls, tables: Tables) -> "Shard":
        given = tables.arrays
        first_place = offsets(given["places.count"])
        first_sentence = offsets(given["sentences.count"])
        first_topic = offsets(given["sentences.topics"])
        tag_sentences = first_sentence[:-1].repeat(given["tags.count"]) + given["tags.sentence"]
        places = first_place[:-1].repeat(given["sentences.count"]) + given["sentences.place"]
        topics = Postings.of_words(given["topics.word"])
        topic_sentences = owners(given["sentences.topics"], np.uint32).take(topics.values)
        rows, first_job = owners(given["sentences.count"], np.uint16), offsets(given["jobs.count"])
        jobs = job_numbers(first_job, rows, given["places.job"].take(places))
        weights = given["jobs.weight"].take(jobs) * (given["sentences.flags"] & UNCOUNTED == 0)
        by_sentence = Postings(topics.keys, topics.starts, topic_sentences)
        earning = earning_weights(weights, given["sentences.flags"])
        counts = TopicCounts.build(by_sentence, rows, earning, len(tables))
        derived = {
            "id_order": np.argsort(given["cv.id"]),
            "first_place": first_place,
            "first_sentence": first_sentence,
            "first_job": first_job,
            "sentence_place": places.astype(np.uint32),
            "sentence_row": rows,
            "sentence_weight": weights,
            "topic_steps": counts.steps,
            "topic_position": (topics.values - first_topic.take(topic_sentences)).astype(np.uint8),
            "first_segment": offsets(given["segments.count"]),
            "place_row": owners(given["places.count"], np.uint16),
            "place_first_link": offsets(given["places.links"]).astype(np.uint32),
            "place_first_word": offsets(given["places.words"]).astype(np.uint32),
            "entry_row": owners(given["entries.count"], np.uint16),
            "entry_first_word": offsets(given["entries.words"]).astype(np.uint32),
        }
        inverted = (
            Postings.build(given["tags.key"], tag_sentences),
            Postings.of_words(given["words.word"]),
            Postings.of_words(given["entry_words.word"]),
            by_sentence,
            counts.rows,
        )
        for name, postings in zip(_POSTINGS, inverted, strict=True):
            derived |= {f"{name}.{p}": getattr(postings, p) for p in Postings.__struct_fields__}
        kept = {name: array for name, array in given.items() if name not in _INVERTED}
        return cls(kept | {_DERIVED + name: array for name, array in derived.items()})

    def tables(self) -> Tables:
        """What it was built from, so that shards merge without the CVs being read again."""
        arrays = {n: a for n, a in self.arrays.items() if not n.startswith(_DERIVED)}
        for name, postings in (("words", self.words), ("entry_words", self.entry_words)):
            arrays[f"{name}.word"] = postings.as_words(int(self[f"{name}.count"].sum()))
        first_topic = offsets(self["sentences.topics"])
        positions = first_topic.take(self.topics.values) + self["index.topic_position"]
        topics = Postings(self.topics.keys, self.topics.starts, positions)
        arrays["topics.word"] = topics.as_words(first_topic[-1])
        return Tables(arrays)

    def replaced(self, name: str, array: NDArray) -> "Shard":
        shard = Shard(self.arrays | {name: array})
        shard._files = {other: file for other, file in self._files.items() if other != name}
        return shard

    def has_any_tag(self, keys: list[int]) -> NDArray[np.bool_]:
        found = np.zeros(len(self), bool)
        for sentences in filter(len, self.tags.lists(keys)):
            found[self["index.sentence_row"].take(sentences).astype(np.intp)] = True
        return found

    def rows_of(self, ids: NDArray[np.int64]) -> NDArray[np.intp]:
        """The rows of those ids that it holds."""
        order = self["index.id_order"]
        if not len(order):
            return order
        rows = order.take(self.ids.searchsorted(ids, sorter=order), mode="clip")
        return rows[self.ids[rows] == ids]

    def save(self, folder: Path) -> None:
        folder.mkdir()
        for name, array in self.arrays.items():
            if not self._link(name, path := folder / f"{name}.npy"):
                np.save(path, array)

    def _link(self, name: str, target: Path) -> bool:
        """Sharing the file that an array came from makes a snapshot cost only what has changed."""
        if name not in self._files:
            return False
        source, mapped = self._files[name]
        try:
            target.hardlink_to(source)
        except OSError:
            return False
        if not (same := os.path.samestat(target.stat(), mapped)):
            target.unlink()
        return same

    @classmethod
    def load(cls, folder: Path, names: list[str]) -> "Shard":
        paths = {name: folder / f"{name}.npy" for name in names}
        files = {name: (path, path.stat()) for name, path in paths.items()}
        # asarray drops the memmap subclass, whose every operation runs through Python.
        shard = cls({name: np.asarray(np.load(one, mmap_mode="r")) for name, one in paths.items()})
        shard._files = files
        return shard
