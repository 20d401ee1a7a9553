"""Anyone can write anyone's name and address in a CV, so a stranger's CV proves neither."""

from collections import defaultdict

from msgspec import structs

from candidates.models import Kind, MergeSuggestion, Scope, StoredFile, Submission
from candidates.people.duplicates.fingerprints import Identity
from candidates.people.duplicates.keys import Known, identity_of
from candidates.people.duplicates.matching import same_addressee
from candidates.people.duplicates.suggestions import suggest


def matchable(file: StoredFile, related: list[Known]) -> list[Known]:
    """The CVs of which this file may become a version without anyone's confirmation."""
    if not file.from_stranger or not related:
        return with_trusted_addresses(related)
    brought_with_it = Submission.objects.filter(
        upload__items__file=file, scope=Scope.PERSON, file__from_stranger=True
    )
    ids = set(brought_with_it.values_list("file", flat=True))
    # Another sender of the same bytes must not lend their own CVs to it.
    alone = file.items.values("upload").distinct().count() == 1
    return [known for known in related if alone and known.file_id in ids]


def with_trusted_addresses(related: list[Known]) -> list[Known]:
    """A stranger's CV keeps only the addresses that were proven to be its sender's."""
    if not related:
        return []
    files = StoredFile.objects.filter(pk__in=[one.file_id for one in related], from_stranger=True)
    proven = defaultdict(list)
    for pk, address, scope in files.values_list(
        "pk", "submissions__proven_address", "submissions__scope"
    ):
        proven[pk] += [address] if address and scope == Scope.PERSON else []
    return [
        _with_emails(known, proven[known.file_id]) if known.file_id in proven else known
        for known in related
    ]


def _with_emails(known: Known, proven: list[str]) -> Known:
    emails = [email for email in known.identity.emails if email in proven]
    return known._replace(identity=structs.replace(known.identity, emails=emails))


def suggest_claimed(candidate_id: int, identity: Identity, related: list[Known]) -> None:
    """Had a recruiter uploaded this CV, it would be a version of that person's."""
    others = [known for known in related if known.candidate_id != candidate_id]
    if claimed := same_addressee(identity, others):
        suggest(candidate_id, {claimed: MergeSuggestion.Reason.CLAIM})


def is_address_of(address: str, candidate_id: int) -> bool:
    """It is on a CV of theirs, or all their CVs were sent from it."""
    cvs = StoredFile.objects.filter(candidate=candidate_id, kind=Kind.CV)
    if any(address in identity_of(cv).emails for cv in cvs.exclude(identity=b"").only("identity")):
        return True
    senders = set(cvs.values_list("from_stranger", "submissions__email"))
    return senders == {(True, address)}
