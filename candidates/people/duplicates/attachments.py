"""Attach letters and diplomas to the candidate they are about, whichever arrives first."""

from candidates.models import StoredFile, UploadItem
from candidates.people.duplicates.fingerprints import (
    Identity,
    mentioned_emails,
    mentioned_names,
    same_name,
    spells_name,
)
from candidates.people.duplicates.keys import KeyIndex, KnownCV, contact_keys


class Mentions:
    """The people whom a document that is not a CV may be about."""

    def __init__(self, file: StoredFile) -> None:
        text = file.cv.text
        self.names = mentioned_names(text, file.name)
        self.emails = mentioned_emails(text)

    def keys(self, label: str) -> set[int]:
        return contact_keys(label, self.names, self.emails)

    def strength(self, person: Identity) -> tuple[bool, int] | None:
        """Whether it has the person's own address, and how much of their name; None if neither."""
        own = [email for email in self.emails if spells_name(email, person.name)]
        by_email = any(email in person.emails for email in own)
        if own and person.emails and not by_email:
            return None  # a namesake's
        named = [name for name in self.names if same_name(name, person.name)]
        words = max((len(set(name) & set(person.name)) for name in named), default=0)
        by_email = by_email or (words > 1 and bool(set(self.emails) & set(person.emails)))
        return (by_email, words) if by_email or words > 1 else None


def attach(file: StoredFile, index: KeyIndex) -> None:
    """Give the document to the one candidate whom it names."""
    if file.owner_chosen:
        return
    mentions = Mentions(file)
    strengths = [
        (known, mentions.strength(known.identity)) for known in index.cvs(mentions.keys("cv"))
    ]
    named = [(known, strength) for known, strength in strengths if strength]
    together: set[int] = set()
    if len({known.candidate_id for known, _ in named}) > 1:
        together = _sent_with(file, [known for known, _ in named])
        named = [pair for pair in named if pair[0].file_id in together] or named
    if not named:
        return
    best, top = max(named, key=lambda pair: pair[1])
    rivals = [pair for pair in named if pair[0].candidate_id != best.candidate_id]
    # A reference names two people, and the address in it is the referee's.
    if all(
        same_name(best.identity.name, known.identity.name) and strength < top
        for known, strength in rivals
    ):
        file.candidate_id = best.candidate_id
    elif together:
        file.candidate_id = None  # within one upload, the order of reading must not decide
    file.save(update_fields=["candidate"])


def _sent_with(file: StoredFile, cvs: list[KnownCV]) -> set[int]:
    items = UploadItem.objects.filter(file__in=[known.file_id for known in cvs])
    uploads = set(file.items.values_list("upload", flat=True))
    return {cv for cv, upload in items.values_list("file", "upload") if upload in uploads}


def attach_waiting(identity: Identity, index: KeyIndex) -> None:
    """A CV has come: look again at the documents that mention its person."""
    if ids := index.files(mention_keys(identity)):
        for file in StoredFile.objects.filter(pk__in=ids, owner_chosen=False):
            attach(file, index)


def mention_keys(identity: Identity) -> set[int]:
    return contact_keys("mention", [identity.name], identity.emails)
