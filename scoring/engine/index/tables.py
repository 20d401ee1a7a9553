"""The features of many CVs, laid end to end. Shards are built from them and give them back."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features import layout

CV_ROW = np.dtype(
    [("id", "<i8"), ("fingerprint", "<u4"), ("tagged_with", "<u4"), ("norm", "<f4")],
)
# The columns that ranking reads. Spans stay with each CV, for its explanation.
COLUMNS = {
    "places": ("source", "level", "flags", "claimed", "links", "words", "job"),
    "sentences": ("place", "flags", "topics"),
    "topics": ("word",),
    "jobs": layout.JOB.names or (),
    "tags": ("key", "sentence"),
    "segments": ("start", "end"),
    "entries": layout.ENTRY.names or (),
    "words": ("word",),
    "entry_words": ("word",),
    "links": ("segment",),
}
_TYPES = {
    "places": layout.PLACE,
    "sentences": layout.SENTENCE,
    "topics": np.dtype([("word", layout.WORD)]),
    "jobs": layout.JOB,
    "tags": layout.TAG,
    "segments": layout.SEGMENT,
    "entries": layout.ENTRY,
    "words": np.dtype([("word", layout.WORD)]),
    "entry_words": np.dtype([("word", layout.WORD)]),
    "links": np.dtype([("segment", layout.LINK)]),
}


class Tables(Struct):
    """Arrays by name: `cv.id` and `places.count` have a row for each CV, `places.level` a place."""

    arrays: dict[str, NDArray]

    def __len__(self) -> int:
        return len(self.arrays["cv.id"])

    @classmethod
    def read(cls, rows: Sequence[tuple[int, layout.Features]]) -> "Tables":
        cvs = np.array([(id, f.fingerprint, f.tagged_with, f.norm) for id, f in rows], CV_ROW)
        arrays = {f"cv.{name}": cvs[name].copy() for name in CV_ROW.names or ()}
        for table, dtype in _TYPES.items():
            blobs = [getattr(features, table) for _, features in rows]
            arrays[f"{table}.count"] = np.fromiter(map(len, blobs), np.int32) // dtype.itemsize
            records = np.frombuffer(b"".join(blobs), dtype)
            arrays |= {f"{table}.{c}": np.ascontiguousarray(records[c]) for c in COLUMNS[table]}
        return cls(arrays)

    @classmethod
    def join(cls, parts: Sequence["Tables"]) -> "Tables":
        names = parts[0].arrays
        return cls({name: np.concatenate([p.arrays[name] for p in parts]) for name in names})

    def keep(self, kept: NDArray[np.bool_]) -> "Tables":
        arrays = {n: a[kept] for n, a in self.arrays.items() if n.startswith("cv.")}
        for table, columns in COLUMNS.items():
            counts = self.arrays[f"{table}.count"]
            mask = np.repeat(kept, counts)
            arrays[f"{table}.count"] = counts[kept]
            arrays |= {f"{table}.{c}": self.arrays[f"{table}.{c}"][mask] for c in columns}
        return Tables(arrays)
