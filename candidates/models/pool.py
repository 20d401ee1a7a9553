"""What the pool index is built from, and the counter that tells it what changed."""

import uuid
from functools import cached_property

import msgspec
from django.db import models

from candidates.models.fields import CompressedField
from candidates.models.people import Candidate
from candidates.parsing.document import CV, Person


class _PersonAlone(msgspec.Struct):
    person: Person = msgspec.field(default_factory=Person)


_decoder, _person_decoder = msgspec.json.Decoder(CV), msgspec.json.Decoder(_PersonAlone)


def decode_cv(document: bytes | memoryview) -> CV:
    return _decoder.decode(document)


def decode_person(document: bytes | memoryview) -> Person:
    """Several times as quick as the whole CV."""
    return _person_decoder.decode(document).person


class Profile(models.Model):
    """A candidate's current CV with its corrections. Absent when there is nothing to rank."""

    candidate = models.OneToOneField(
        Candidate, models.CASCADE, primary_key=True, related_name="profile"
    )
    # Small columns come first: SQLite reads a row from its start.
    revision = models.BigIntegerField(db_index=True)
    flagged = models.BooleanField(default=False, db_index=True)
    tagged_with = models.CharField(max_length=100, db_index=True)  # see Tagging.label
    features = CompressedField()
    document = CompressedField()

    def __str__(self) -> str:
        return f"Profile of candidate {self.pk}"

    @cached_property
    def cv(self) -> CV:
        return decode_cv(self.document)


class WordFilter(models.Model):
    """Which words a profile may hold. In a table of its own, all can be read in a moment."""

    profile = models.OneToOneField(Profile, models.CASCADE, primary_key=True)
    bits = models.BinaryField()

    def __str__(self) -> str:
        return f"Word filter of candidate {self.pk}"


class Tagging(models.Model):
    """One row: the lists that the profiles follow."""

    lists = models.CharField(max_length=100)
    label = models.CharField(max_length=100)  # the profiles that carry it are right for the lists
    names = CompressedField()  # of those lists, to tell what a later edit changes

    def __str__(self) -> str:
        return f"Tagging with {self.lists}"

    def is_as(self, other: "Tagging") -> bool:
        return (self.lists, self.label) == (other.lists, other.label)


class PoolClock(models.Model):
    """One row, bumped in the transaction of every profile change.

    Its lock makes revisions commit in order, which a sequence would not.
    """

    revision = models.BigIntegerField(default=0)
    epoch = models.UUIDField(default=uuid.uuid4)  # a restore changes it
    tagged_with = models.CharField(max_length=100, blank=True)  # the lists that all profiles suit

    def __str__(self) -> str:
        return f"Revision {self.revision}"

    @classmethod
    def read(cls) -> "PoolClock":
        return cls.objects.get_or_create(pk=1)[0]

    @classmethod
    def lock(cls) -> "PoolClock":
        """Wait for other writers of people's rows. Held until the transaction ends.

        Nobody is erased or merged meanwhile, and writers that take it first cannot deadlock.
        """
        return cls.objects.select_for_update().get_or_create(pk=1)[0]

    @classmethod
    def tick(cls) -> int:
        clock = cls.lock()
        clock.revision += 1
        clock.save(update_fields=["revision"])
        return clock.revision


class Removal(models.Model):
    """Tells indexes that a profile went. The row goes if the candidate gets a profile again."""

    candidate_id = models.BigIntegerField(primary_key=True)
    revision = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return f"Removal of candidate {self.pk}"
