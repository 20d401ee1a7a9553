"""Anyone can write anyone's name and address in a CV, so a stranger's CV proves neither."""

from collections import defaultdict

from msgspec import structs

from candidates.models import FileKind, MergeSuggestion, Scope, StoredFile, Submission
from candidates.people.duplicates.fingerprints import Identity
from candidates.people.duplicates.keys import KeyIndex, KnownCV, cv_keys, identity_of
from candidates.people.duplicates.matching import same_addressee, same_person
from candidates.people.duplicates.suggestions import suggest


def owner_of(file: StoredFile, identity: Identity, related: list[KnownCV]) -> int | None:
    """Whose version this CV becomes without anyone's confirmation."""
    if not file.from_stranger:
        return same_person(identity, with_trusted_addresses(related))
    # A mail may hold one CV twice, as PDF and as Word.
    copies = [known.file_id for known in related if known.identity.text == identity.text]
    brought = Submission.objects.filter(
        file__in=copies, file__from_stranger=True, scope=Scope.PERSON, upload__items__file=file
    )
    return brought.values_list("file__candidate", flat=True).first() if copies else None


def owner_by_address(submission: Submission) -> int | None:
    """Whose version its CV becomes, now that its address is proven."""
    file, address = submission.file, submission.proven_address
    assert file and file.candidate_id
    identity = identity_of(file)
    # Whoever was first to send another's CV must not join it to a CV of their own making.
    is_theirs = address in identity.emails or not identity.emails
    if not is_theirs or not is_address_of(address, file.candidate_id):
        return None
    claimed = structs.replace(identity, emails=[address])
    related = KeyIndex().cvs(cv_keys(claimed))
    others = [known for known in related if known.candidate_id != file.candidate_id]
    return same_addressee(claimed, with_trusted_addresses(others))


def with_trusted_addresses(related: list[KnownCV]) -> list[KnownCV]:
    """A stranger's CV keeps only the addresses that were proven to be its sender's."""
    if not related:
        return []
    files = StoredFile.objects.filter(pk__in=[one.file_id for one in related], from_stranger=True)
    proven: dict[int, list[str]] = defaultdict(list)
    for pk, address, scope in files.values_list(
        "pk", "submissions__proven_address", "submissions__scope"
    ):
        proven[pk] += [address] if address and scope == Scope.PERSON else []
    return [
        _with_emails(known, proven[known.file_id]) if known.file_id in proven else known
        for known in related
    ]


def _with_emails(known: KnownCV, proven: list[str]) -> KnownCV:
    emails = [email for email in known.identity.emails if email in proven]
    return known._replace(identity=structs.replace(known.identity, emails=emails))


def suggest_claimed(candidate_id: int, identity: Identity, related: list[KnownCV]) -> None:
    """Had a recruiter uploaded this CV, it would be a version of that person's."""
    others = [known for known in related if known.candidate_id != candidate_id]
    if claimed := same_addressee(identity, others):
        suggest(candidate_id, {claimed: MergeSuggestion.Reason.CLAIM})


def is_address_of(address: str, candidate_id: int) -> bool:
    """It is on a CV of theirs, or all their CVs were sent from it."""
    cvs = StoredFile.objects.filter(candidate=candidate_id, kind=FileKind.CV)
    if any(address in identity_of(cv).emails for cv in cvs.exclude(identity=b"").only("identity")):
        return True
    # Anyone can send a file again, so only those who brought it or were confirmed count.
    senders = Submission.objects.filter(file__in=cvs, scope=Scope.PERSON)
    from_elsewhere = cvs.exclude(from_stranger=True, pk__in=senders.values("file"))
    return set(senders.values_list("email", flat=True)) == {address} and not from_elsewhere.exists()


def addresses_gained(one: int, other: int) -> list[str]:
    """The addresses that only a stranger's CV gives, and that merging makes the other's too."""
    gained = set()
    for giver, taker in ((one, other), (other, one)):
        cvs = StoredFile.objects.filter(candidate=giver, kind=FileKind.CV, from_stranger=True)
        for cv in cvs.exclude(identity=b"").only("identity"):
            gained |= {email for email in identity_of(cv).emails if not is_address_of(email, taker)}
    return sorted(gained)
