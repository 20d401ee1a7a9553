"""Files that were sent before a person was erased, and read after, must not bring them back."""

from datetime import datetime
from enum import Enum, auto

from django.db.models import Max, Min

from candidates.models import Candidate, ErasedKey, Kind, StoredFile, Upload
from candidates.people.duplicates.attachments import Mentions
from candidates.people.duplicates.fingerprints import Identity, Name, spells_name
from candidates.people.duplicates.keys import contact_keys, identity_of, match_key


class Match(Enum):
    CERTAIN = auto()  # their text, or their name with their own contact
    POSSIBLE = auto()  # their name or their address alone


def remember(candidate: Candidate) -> None:
    keys: set[int] = set()
    for file in candidate.files.filter(kind=Kind.CV).exclude(identity=b""):
        identity = identity_of(file)
        own = [email for email in identity.emails if spells_name(email, identity.name)]
        keys |= _certain_keys(identity) | contact_keys("erased", [identity.name], own)
    ErasedKey.objects.bulk_create(ErasedKey(key=key) for key in keys)


def forget_unneeded() -> None:
    """A key is needed while a file from before it belongs to nobody, or may yet arrive."""
    if not ErasedKey.objects.exists():
        return
    files = StoredFile.objects.filter(candidate=None).aggregate(at=Min("received_at"))
    uploads = Upload.objects.exclude(arriving_at=None).aggregate(at=Min("created_at"))
    oldest = min(filter(None, (files["at"], uploads["at"])), default=None)
    (ErasedKey.objects.filter(erased_at__lt=oldest) if oldest else ErasedKey.objects.all()).delete()


def last_erasure() -> datetime | None:
    return ErasedKey.objects.aggregate(at=Max("erased_at"))["at"]


def match(file: StoredFile, sent_at: datetime) -> Match | None:
    """Whether a file that has just been read is about someone who was erased after `sent_at`."""
    if file.kind == Kind.CV:
        identity = identity_of(file)
        certain = _certain_keys(identity)
        possible = contact_keys("erased", [identity.name], identity.emails)
    else:
        mentions = Mentions(file)
        certain = _named_contacts(mentions.names, mentions.emails)
        possible = mentions.keys("erased")
    erased = ErasedKey.objects.filter(erased_at__gte=sent_at)
    if erased.filter(key__in=certain).exists():
        return Match.CERTAIN
    return Match.POSSIBLE if erased.filter(key__in=possible).exists() else None


def _certain_keys(identity: Identity) -> set[int]:
    contacts = [*identity.emails, *identity.phones]
    return {match_key("erased", identity.text)} | _named_contacts([identity.name], contacts)


def _named_contacts(names: list[Name], contacts: list[str]) -> set[int]:
    return {match_key(name, one) for name in contact_keys("erased", names, []) for one in contacts}
