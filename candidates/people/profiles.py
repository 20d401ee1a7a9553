"""Write profiles. Every change ticks the pool clock in the same transaction."""

from collections.abc import Sequence

import msgspec
from django.db import transaction

from candidates.features.extract import FEATURES_VERSION, extract
from candidates.models import Candidate, PoolClock, Profile, Removal
from candidates.models.people import NAME_LENGTH
from candidates.parsing.document import CV
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.store import current_lexicon
from vocabulary.text.folding import fold


def tagging(lexicon: Lexicon) -> str:
    """Profiles that were tagged with anything else are out of date."""
    return f"{FEATURES_VERSION}:{lexicon.alias_digest}"


def column_text(text: str) -> str:
    """Text that fits a name column on both databases."""
    return " ".join(text.replace("\0", "").split())[:NAME_LENGTH]


def contact_fields(cv: CV) -> dict[str, str]:
    person = cv.person
    name = column_text(person.name.text) if person.name else ""
    return {
        "name": name,
        "search_name": fold(name),
        "email": column_text(person.emails[0].text) if person.emails else "",
    }


def draft(cv: CV, lexicon: Lexicon) -> Profile:
    """An unsaved profile. This is the slow part, so do it outside transactions where possible."""
    return Profile(
        document=msgspec.json.encode(cv),
        features=extract(cv, lexicon),
        tagged_with=tagging(lexicon),
        flagged=bool(cv.flags),
    )


@transaction.atomic
def save_all(profiles: Sequence[Profile]) -> None:
    if not profiles:
        return
    revision = PoolClock.tick()
    for profile in profiles:
        profile.revision = revision
    Profile.objects.bulk_create(
        profiles,
        update_conflicts=True,
        unique_fields=["candidate"],
        update_fields=["revision", "flagged", "tagged_with", "features", "document"],
    )
    Removal.objects.filter(pk__in=[profile.pk for profile in profiles]).delete()


def store(candidate: Candidate, cv: CV) -> Profile:
    """Make `cv` the one that this candidate is ranked by."""
    profile = draft(cv, current_lexicon())
    profile.candidate = candidate
    contacts = contact_fields(cv)
    for field, text in contacts.items():
        setattr(candidate, field, text)
    with transaction.atomic():
        save_all([profile])
        candidate.save(update_fields=list(contacts))
    return profile


@transaction.atomic
def remove(candidate: Candidate) -> None:
    """Take the candidate out of every ranking."""
    revision = PoolClock.tick()
    Profile.objects.filter(pk=candidate.pk).delete()
    Removal.objects.update_or_create(candidate_id=candidate.pk, defaults={"revision": revision})


def outdated(limit: int) -> list[Profile]:
    current = tagging(current_lexicon())
    stale: list[Profile] = []
    # Two ranges use the index, where "not equal" would scan past every finished row.
    for lookup in ("tagged_with__lt", "tagged_with__gt"):
        stale += Profile.objects.filter(**{lookup: current})[: limit - len(stale)]
    return stale


def retag_some(limit: int = 200) -> int:
    """Bring some outdated profiles up to date, and say how many were looked at."""
    lexicon = current_lexicon()
    current = tagging(lexicon)
    stale = outdated(limit)
    if not stale:
        return 0
    features = {profile.pk: extract(profile.cv, lexicon) for profile in stale}
    with transaction.atomic():
        revision = PoolClock.tick()
        for profile in stale:
            # A correction made meanwhile has a newer revision, and must stand.
            Profile.objects.filter(pk=profile.pk, revision=profile.revision).update(
                features=features[profile.pk], tagged_with=current, revision=revision
            )
    return len(stale)
