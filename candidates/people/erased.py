"""Files that were sent before a person was erased, and read after, must not bring them back."""

from datetime import datetime, timedelta

from django.db.models import Max, Min
from django.utils import timezone

from candidates.intake import queue
from candidates.models import Candidate, ErasedKey, FileKind, StoredFile, Upload
from candidates.people.duplicates.attachments import Mentions
from candidates.people.duplicates.fingerprints import Identity, spells_name
from candidates.people.duplicates.keys import contact_keys, identity_of, match_key
from candidates.people.removal import delete_unowned
from localisation.sentences import storable
from vocabulary.text.person_names import Name

MAYBE_ERASED = storable(
    "Someone with this name or address was erased after it was sent. If it is theirs, delete it. "
    "If not, send it again."
)
RESUMABLE_FOR = timedelta(days=1)  # an upload that has been silent for longer is abandoned


def remember(candidate: Candidate) -> None:
    keys: set[int] = set()
    for file in candidate.files.filter(kind=FileKind.CV).exclude(identity=b""):
        identity = identity_of(file)
        own = [email for email in identity.emails if spells_name(email, identity.name)]
        keys |= _certain_keys(identity) | contact_keys("erased", [identity.name], own)
    ErasedKey.objects.bulk_create(ErasedKey(key=key) for key in keys)


def forget_unneeded() -> None:
    """A key is needed while a file from before it belongs to nobody, or may yet arrive."""
    personal = ErasedKey.objects.filter(of_file=False)
    if not personal.exists():
        return
    files = StoredFile.objects.filter(candidate=None).aggregate(at=Min("received_at"))
    arriving = Upload.objects.filter(arriving_at__gt=timezone.now() - RESUMABLE_FOR)
    uploads = arriving.aggregate(at=Min("created_at"))
    oldest = min(filter(None, (files["at"], uploads["at"])), default=None)
    (personal.filter(erased_at__lt=oldest) if oldest else personal).delete()


def remember_again(keys: list[ErasedKey]) -> None:
    """A restore brings back unread files, so it keeps the keys that were there before it."""
    known = set(ErasedKey.objects.values_list("key", "erased_at"))
    ErasedKey.objects.bulk_create(
        ErasedKey(key=one.key, of_file=one.of_file, erased_at=one.erased_at)
        for one in keys
        if (one.key, one.erased_at) not in known
    )


def last_erasure() -> datetime | None:
    return ErasedKey.objects.aggregate(at=Max("erased_at"))["at"]


def withhold(file: StoredFile) -> bool:
    """Keep a file that has just been read from being filed, if it is about someone erased.

    With their text, or their name and a contact, it is deleted. With a name or an address
    alone it could be another's, so it fails, and a recruiter decides.
    """
    if file.candidate_id:
        return False
    if file.kind == FileKind.CV:
        identity = identity_of(file)
        certain = _certain_keys(identity)
        possible = contact_keys("erased", [identity.name], identity.emails)
    else:
        mentions = Mentions(file)
        certain = _named_contacts(mentions.names, mentions.emails)
        possible = mentions.keys("erased")
    sent_at = file.items.aggregate(at=Max("upload__created_at"))["at"] or file.received_at
    erased_since = ErasedKey.objects.filter(erased_at__gte=sent_at)
    deleted, failed = match_key("deleted", file.sha256), match_key("failed", file.sha256)
    if found := erased_since.filter(key__in=certain | {deleted}).last():
        ErasedKey.objects.get_or_create(key=deleted, of_file=True, erased_at=found.erased_at)
        delete_unowned(StoredFile.objects.filter(pk=file.pk))
    elif found := erased_since.filter(key__in=possible | {failed}).last():
        ErasedKey.objects.get_or_create(key=failed, of_file=True, erased_at=found.erased_at)
        queue.fail(file, MAYBE_ERASED)
    return found is not None


def _certain_keys(identity: Identity) -> set[int]:
    contacts = [*identity.emails, *identity.phones]
    return {match_key("erased", identity.text)} | _named_contacts([identity.name], contacts)


def _named_contacts(names: list[Name], contacts: list[str]) -> set[int]:
    return {match_key(name, one) for name in contact_keys("erased", names, []) for one in contacts}
