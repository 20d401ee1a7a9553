"""Write profiles. Every change ticks the pool clock in the same transaction."""

import random
from collections.abc import Sequence

import msgspec
from django.db import transaction

from candidates.features.extract import extract
from candidates.features.layout import is_current
from candidates.models import Candidate, PoolClock, Profile, Removal, Tagging, WordFilter
from candidates.models.people import NAME_LENGTH
from candidates.parsing.document import CV
from candidates.parsing.stated_sex import stated_sex
from candidates.people import tagging
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.word_filter import word_filter
from vocabulary.store import current_lexicon
from vocabulary.text.folding import fold

_BATCHES_TO_DRAW_FROM = 50  # so that two workers seldom take the same profile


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
        "stated_sex": stated_sex(cv),
    }


def draft(cv: CV, lexicon: Lexicon) -> Profile:
    """An unsaved profile. This is the slow part, so do it outside transactions where possible."""
    profile = Profile(
        document=msgspec.json.encode(cv),
        features=extract(cv, lexicon),
        tagged_with=tagging.lists_of(lexicon),
        flagged=bool(cv.flags),
    )
    profile.wordfilter = WordFilter(bits=word_filter(cv.text))
    return profile


@transaction.atomic
def save_all(profiles: Sequence[Profile]) -> None:
    if not profiles:
        return
    revision = PoolClock.tick()
    followed = tagging.stored() or tagging.follow_lists(current_lexicon())
    filters = [WordFilter(pk=one.pk, bits=one.wordfilter.bits) for one in profiles]
    for profile in profiles:
        profile.revision, profile.tagged_with = revision, _label(profile.tagged_with, followed)
    Profile.objects.bulk_create(
        profiles,
        update_conflicts=True,
        unique_fields=["candidate"],
        update_fields=["revision", "flagged", "tagged_with", "features", "document"],
    )
    _save_filters(filters)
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


def retag_some(limit: int = 200, among: Sequence[int] | None = None) -> int:
    """Bring some outdated profiles up to date, and say how many were looked at."""
    lexicon = current_lexicon()
    followed = tagging.follow_lists(lexicon)
    waiting = tagging.outdated() if among is None else tagging.outdated().filter(pk__in=among)
    ids = list(waiting.values_list("pk", flat=True)[: limit * _BATCHES_TO_DRAW_FROM])
    if not ids:
        tagging.finish(lexicon)
        return 0
    stale = Profile.objects.filter(pk__in=random.sample(ids, min(limit, len(ids))))
    features = {profile: extract(profile.cv, lexicon) for profile in stale}
    # A filter depends on no list, so only an upgrade outdates it.
    bits = {one: word_filter(one.cv.text) for one in features if not is_current(one.features)}
    with transaction.atomic():
        revision = PoolClock.tick()
        label, filters = _label(tagging.lists_of(lexicon), tagging.stored() or followed), []
        for old, new in features.items():
            # A correction made meanwhile has a newer revision, and must stand.
            unchanged = Profile.objects.filter(pk=old.pk, revision=old.revision)
            if unchanged.update(features=new, tagged_with=label, revision=revision) and old in bits:
                filters.append(WordFilter(pk=old.pk, bits=bits[old]))
        _save_filters(filters)
    return len(features)


def _label(drafted_with: str, followed: Tagging) -> str:
    """The lists may have been edited since a profile was drafted."""
    return followed.label if drafted_with == followed.lists else tagging.OUTDATED


def _save_filters(filters: list[WordFilter]) -> None:
    WordFilter.objects.bulk_create(
        filters, update_conflicts=True, unique_fields=["profile"], update_fields=["bits"]
    )
