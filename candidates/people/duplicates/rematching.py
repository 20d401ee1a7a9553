"""Match a CV by its name and contacts as a recruiter corrected them."""

import msgspec

from candidates.models import StoredFile
from candidates.parsing.document import Person
from candidates.people.duplicates import attachments
from candidates.people.duplicates.fingerprints import with_corrections
from candidates.people.duplicates.keys import KeyIndex, cv_keys, identity_of
from candidates.people.duplicates.matching import suggest_merges


def rematch(file: StoredFile, corrected: Person) -> None:
    if not file.identity or not file.candidate_id:
        return
    stored = identity_of(file)
    identity = with_corrections(stored, corrected)
    if identity == stored:
        return
    file.identity = msgspec.msgpack.encode(identity)
    file.save(update_fields=["identity"])
    file.keys.all().delete()
    index, keys = KeyIndex(), cv_keys(identity)
    suggest_merges(file.candidate_id, identity, index.cvs(keys))
    index.add(file, keys)
    index.save()
    if not file.from_stranger:
        attachments.attach_waiting(identity, index)
