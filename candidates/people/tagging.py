"""Which profiles a change of the lists, or an upgrade, has left with outdated features."""

import uuid
import zlib
from functools import lru_cache
from itertools import compress, islice, starmap

from django.db import transaction
from django.db.models import Q, QuerySet
from msgspec import Struct, msgpack

from candidates.features.extract import FEATURES_VERSION
from candidates.features.terms import term_topics
from candidates.models import PoolClock, Profile, Tagging, WordFilter
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import KINDS, Kind
from vocabulary.lexicon.word_filter import may_hold
from vocabulary.store import current_lexicon

OUTDATED = ""  # in place of a label
MOST_CHANGED_NAMES = 500  # more are an import, which touches nearly every CV
MOST_MARKED = 20_000  # marking more would keep other writers waiting

_FILTERS_AT_ONCE = 20_000
_IDS_AT_ONCE = 900

_Name = tuple[Kind, tuple[str, ...]]  # its words, as the matcher reduces them


class _Names(Struct, array_like=True):
    release: str
    meanings: dict[_Name, int]  # a hash of what a CV gets for the name


def lists_of(lexicon: Lexicon) -> str:
    """The same CV has the same features for as long as this is the same."""
    return f"{FEATURES_VERSION}:{lexicon.alias_digest}"


def stored() -> Tagging | None:
    return Tagging.objects.defer("names").first()


def outdated() -> QuerySet[Profile]:
    """As far as `follow_lists` has found them."""
    if not (tagging := stored()):
        return Profile.objects.all()
    # Two ranges use the index, where "not equal" would scan past every finished row.
    return Profile.objects.filter(
        Q(tagged_with__lt=tagging.label) | Q(tagged_with__gt=tagging.label)
    )


def is_under_way() -> bool:
    tagging = stored()
    is_behind = tagging and tagging.lists != lists_of(current_lexicon())
    return (Profile.objects if is_behind else outdated()).exists()


def follow_lists(lexicon: Lexicon) -> Tagging:
    """Mark the profiles that the lists' latest changes could touch as outdated."""
    before = stored()
    if before and before.lists == lists_of(lexicon):
        return before
    revision, names = PoolClock.read().revision, _names(lexicon)
    touched = _touched(msgpack.decode(before.names, type=_Names), names) if before else None
    with transaction.atomic():
        PoolClock.lock()
        if (now := stored()) and not (before and now.is_as(before)):
            return now  # another process was quicker
        PoolClock.objects.update(tagged_with="")
        if before is None or touched is None:
            label = uuid.uuid4().hex  # which no profile has
        else:
            label = before.label
            Profile.objects.filter(revision__gt=revision).update(tagged_with=OUTDATED)
            for start in range(0, len(touched), _IDS_AT_ONCE):
                some = touched[start : start + _IDS_AT_ONCE]
                Profile.objects.filter(pk__in=some).update(tagged_with=OUTDATED)
        tagging = Tagging(pk=1, lists=lists_of(lexicon), label=label, names=msgpack.encode(names))
        tagging.save()
    return tagging


def finish(lexicon: Lexicon) -> None:
    """Tell the indexes when the profiles that were left alone count as tagged with these lists."""
    if PoolClock.read().tagged_with != lexicon.alias_digest:
        with transaction.atomic():
            PoolClock.lock()
            if Tagging.objects.filter(lists=lists_of(lexicon)).exists() and not outdated().exists():
                PoolClock.tick()
                PoolClock.objects.update(tagged_with=lexicon.alias_digest)


@lru_cache(maxsize=1)
def _names(lexicon: Lexicon) -> _Names:
    meanings: dict[_Name, int] = {}
    for kind in KINDS:
        terms = {
            one.name: (one.level, one.vague, one.regulated, term_topics(one.name, lexicon))
            for one in lexicon.terms(kind)
        }
        for words, spelling in lexicon.spellings_by_words(kind):
            meaning = msgpack.encode((spelling, terms[spelling.name]))
            meanings[kind, words] = zlib.crc32(meaning, meanings.get((kind, words), 0))
    return _Names(lists_of(builtin_lexicon()), meanings)


def _touched(old: _Names, new: _Names) -> list[int] | None:
    """The profiles that hold the words of a changed name. None stands for all."""
    changed = _only_in(old, new) | _only_in(new, old)
    # A CV also gets a tag for the language that it is written in, which it need not name.
    is_sweeping = len(changed) > MOST_CHANGED_NAMES or "language" in dict(changed)
    if is_sweeping or old.release != new.release:
        return None
    touched: list[int] = []
    names = {words for _, words in changed}
    rows = WordFilter.objects.values_list("pk", "bits").iterator()
    while some := dict(islice(rows, _FILTERS_AT_ONCE)):
        touched += compress(some, may_hold([*map(bytes, some.values())], names))
    return touched if len(touched) <= MOST_MARKED else None


def _only_in(names: _Names, others: _Names) -> set[_Name]:
    """Where a word may break is no change: "Red Hat" lets "Redis" break too, and no CV does."""

    def unbroken(name: _Name, meaning: int) -> tuple[Kind, str, int]:
        return name[0], "|".join(name[1]).replace(" ", ""), meaning

    known = set(starmap(unbroken, others.meanings.items()))
    return {name for name, tags in names.meanings.items() if unbroken(name, tags) not in known}
