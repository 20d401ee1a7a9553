"""Decide whether a CV belongs to someone on file."""

from collections.abc import Iterator

from candidates.models import MergeSuggestion
from candidates.people.duplicates.fingerprints import (
    Identity,
    likeness,
    same_name,
    share_a_contact,
)
from candidates.people.duplicates.keys import KnownCV
from candidates.people.duplicates.suggestions import suggest
from vocabulary.text.person_names import Name

NEARLY_IDENTICAL = 0.75
REVISED = 0.5
MAX_SUGGESTIONS = 3
TEMPLATE_USERS = 4  # a text that so many candidates share says nothing about who they are
TEMPLATE_NAMES = 3  # nor does one under so many names; two may be one person's, before and after


def same_person(new: Identity, related: list[KnownCV]) -> int | None:
    """The candidate with equal text, or else the same addressee."""
    for known in related:
        if known.identity.text == new.text:
            return known.candidate_id
    return same_addressee(new, related)


def same_addressee(new: Identity, related: list[KnownCV]) -> int | None:
    """The candidate with this name, and an address that only they use."""
    for email in new.emails:
        users = [known for known in related if email in known.identity.emails]
        named = [known for known in users if known.identity.name]
        # Of two candidates who were left apart, either could be meant.
        alone = len({known.candidate_id for known in named}) == 1
        if alone and any(_has_name_of(new, known.identity) for known in named):
            return named[0].candidate_id
    return None


def _has_name_of(new: Identity, old: Identity) -> bool:
    """A revision of a CV whose name was corrected is misread as the first one was."""
    misread_again = same_name(new.name, old.misread_name) and likeness(new, old) >= REVISED
    return misread_again or same_name(new.name, old.name)


def could_be(new: Identity, old: Identity) -> bool:
    """Whether nothing says that these are two people."""
    if not new.name or not old.name:
        return share_a_contact(new, old) or not (new.emails and old.emails)
    changed_surname = new.name[0] == old.name[0] and share_a_contact(new, old)
    return changed_surname or _has_name_of(new, old)


def suggest_merges(candidate_id: int, new: Identity, related: list[KnownCV]) -> None:
    others = [known for known in related if known.candidate_id != candidate_id]
    reasons: dict[int, str] = {}
    for reason, known in _reasons(new, others):
        reasons.setdefault(known.candidate_id, reason)
    suggest(candidate_id, dict(list(reasons.items())[:MAX_SUGGESTIONS]))
    if users := _template_users(new, others):
        _withdraw_among(users)


def _reasons(new: Identity, others: list[KnownCV]) -> Iterator[tuple[str, KnownCV]]:
    """Reasons to suspect one person behind two candidates, strongest first."""
    reasons = MergeSuggestion.Reason
    for known in _copies(new, others):
        yield reasons.TEXT, known
    for known in others:
        old = known.identity
        namesakes = same_name(new.name, old.name)
        if set(new.emails) & set(old.emails):
            if could_be(new, old) or same_name(new.name, old.misread_name):
                yield reasons.EMAIL, known
        elif namesakes and set(new.phones) & set(old.phones):
            yield reasons.PHONE, known
        elif namesakes and not (new.emails and old.emails):
            yield reasons.NAME, known


def _copies(new: Identity, others: list[KnownCV]) -> list[KnownCV]:
    """CVs with nearly this text, except those that only share a template with it."""
    alike = [known for known in others if likeness(new, known.identity) >= NEARLY_IDENTICAL]
    if _template_users(new, others):
        return [known for known in alike if same_name(new.name, known.identity.name)]
    return [known for known in alike if not _plainly_apart(new, known.identity)]


def _template_users(new: Identity, others: list[KnownCV]) -> list[KnownCV]:
    """The CVs that resemble this one, if they are of too many people to be revisions of it."""
    similar = [known for known in others if likeness(new, known.identity) >= REVISED]
    names: list[Name] = []
    for name in (new.name, *(known.identity.name for known in similar)):
        if name and not any(same_name(name, other) for other in names):
            names.append(name)
    people = {known.candidate_id for known in similar}
    return similar if len(names) >= TEMPLATE_NAMES or len(people) >= TEMPLATE_USERS else []


def _withdraw_among(users: list[KnownCV]) -> None:
    """The first two CVs of a template looked like one person's, until more came."""
    identities = {known.candidate_id: known.identity for known in users}
    waiting = MergeSuggestion.objects.filter(
        earlier__in=identities, later__in=identities,
        reason=MergeSuggestion.Reason.TEXT, dismissed=False,
    )  # fmt: skip
    for one in waiting:
        if not could_be(identities[one.later_id], identities[one.earlier_id]):
            one.delete()


def _plainly_apart(new: Identity, old: Identity) -> bool:
    filled_in = new.name and old.name and new.emails and old.emails
    return bool(filled_in) and set(new.name).isdisjoint(old.name) and not share_a_contact(new, old)
