"""Decide whether a CV belongs to someone on file."""

from collections.abc import Iterator

from candidates.models import MergeSuggestion
from candidates.people.duplicates.fingerprints import Identity, likeness, same_name
from candidates.people.duplicates.keys import Known

NEARLY_IDENTICAL = 0.75
MAX_SUGGESTIONS = 3


def same_person(new: Identity, related: list[Known]) -> int | None:
    """The candidate with equal text, or with this name and an address that only they use."""
    for known in related:
        if known.identity.text == new.text:
            return known.candidate_id
    for email in new.emails:
        users = [known for known in related if email in known.identity.emails]
        named = [known for known in users if known.identity.name]
        # Of two candidates who were left apart, either could be meant.
        alone = len({known.candidate_id for known in named}) == 1
        if alone and all(same_name(new.name, known.identity.name) for known in named):
            return named[0].candidate_id
    return None


def suggest_merges(candidate_id: int, new: Identity, related: list[Known]) -> None:
    reasons: dict[int, str] = {}
    for reason, known in _doubts(new, related):
        if known.candidate_id != candidate_id:
            reasons.setdefault(known.candidate_id, reason)
    MergeSuggestion.objects.bulk_create(
        (
            MergeSuggestion(
                earlier_id=min(other, candidate_id),
                later_id=max(other, candidate_id),
                reason=reason,
            )
            for other, reason in list(reasons.items())[:MAX_SUGGESTIONS]
        ),
        ignore_conflicts=True,  # a suggestion that was dismissed stays so
    )


def _doubts(new: Identity, related: list[Known]) -> Iterator[tuple[str, Known]]:
    """Reasons to suspect one person behind two candidates, strongest first."""
    reasons = MergeSuggestion.Reason
    for known in related:
        if likeness(new, known.identity) >= NEARLY_IDENTICAL:
            yield reasons.TEXT, known
    for known in related:
        old = known.identity
        namesakes = same_name(new.name, old.name)
        if set(new.emails) & set(old.emails):
            # A changed surname, or a name that was misread or not found.
            if namesakes or not new.name or not old.name or new.name[0] == old.name[0]:
                yield reasons.EMAIL, known
        elif namesakes and set(new.phones) & set(old.phones):
            yield reasons.PHONE, known
        elif namesakes and not (new.emails and old.emails):
            yield reasons.NAME, known
