"""Find related files through hashed keys, at a cost that does not grow with the pool."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from audit.inserting import insert_all
from candidates.models import FileKind, MatchKey, StoredFile
from candidates.people.duplicates.fingerprints import Identity
from vocabulary.text.person_names import Name

BANDS, BAND_BYTES = 10, 10  # two sketches that are 80 % alike share a band 98 times in 100
# A key that many files share (an agency's address, a template's text) has said all it can.
CV_BUCKET, MENTION_BUCKET = 8, 100

_decoder = msgspec.msgpack.Decoder(Identity)


class KnownCV(NamedTuple):
    """A CV on file."""

    file_id: int
    candidate_id: int
    identity: Identity


def identity_of(file: StoredFile) -> Identity:
    return _decoder.decode(file.identity)


def match_key(*parts: object) -> int:
    return int.from_bytes(
        hashlib.blake2b(ascii(parts).encode(), digest_size=8).digest(), signed=True
    )


def contact_keys(label: str, names: Iterable[Name], emails: Iterable[str]) -> set[int]:
    """`label` keeps apart the CVs that are of a person and the documents that mention one."""
    by_name = {match_key(label, *sorted((name[0], name[-1]))) for name in names if name}
    return by_name | {match_key(label, email) for email in emails}


def cv_keys(identity: Identity) -> set[int]:
    keys = {match_key("text", identity.text)} | contact_keys("cv", [identity.name], identity.emails)
    # These find a person even when the bucket of their name is full.
    keys |= {match_key("phone", phone) for phone in identity.phones}
    if sketch := identity.sketch:
        starts = range(0, BANDS * BAND_BYTES, BAND_BYTES)
        keys |= {match_key("band", start, sketch[start : start + BAND_BYTES]) for start in starts}
    return keys


class KeyIndex:
    """The keys that one transaction looks up and adds, in few queries."""

    def __init__(self) -> None:
        self.buckets: dict[int, list[int]] = {}
        self.added: list[MatchKey] = []

    def load(self, keys: Iterable[int]) -> None:
        found = defaultdict(list)
        if missing := set(keys) - self.buckets.keys():
            for key, file_id in MatchKey.objects.filter(key__in=missing).values_list("key", "file"):
                found[key].append(file_id)
        self.buckets.update((key, found[key]) for key in missing)

    def files(self, keys: set[int]) -> set[int]:
        self.load(keys)
        return {file_id for key in keys for file_id in self.buckets[key]}

    def cvs(self, keys: set[int]) -> list[KnownCV]:
        ids = self.files(keys)
        if not ids:
            return []
        rows = StoredFile.objects.filter(pk__in=ids).order_by("pk")
        return [
            KnownCV(pk, candidate_id, _decoder.decode(identity))
            for pk, candidate_id, identity in rows.values_list("pk", "candidate", "identity")
            if candidate_id
        ]

    def add(self, file: StoredFile, keys: set[int]) -> None:
        self.load(keys)
        room = CV_BUCKET if file.kind == FileKind.CV else MENTION_BUCKET
        for key in keys:
            if len(self.buckets[key]) < room:
                self.buckets[key].append(file.pk)
                self.added.append(MatchKey(file_id=file.pk, key=key))

    def save(self) -> None:
        insert_all(self.added)
        self.added = []
