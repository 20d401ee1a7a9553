"""Names that offers ask for, or that many CVs use, and that the lists do not know.

They are counted afresh in an even sample of the pool, so no CV's wording is kept anywhere.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db.models import F

from candidates.models import Profile
from candidates.models.pool import decode_cv
from candidates.parsing.document import CV
from offers.models import Offer
from offers.spec import OfferSpec
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import SENIORITY_WORDS, name_key
from vocabulary.lexicon.terms import COMPETENCE_KINDS, Kind

SAMPLE_SIZE = 300
FEWEST_CVS = 2  # what only one person wrote is no term, and may be personal
MOST_ROWS = 30  # for each kind
_LONGEST_NAME = 60
_SEPARATOR = re.compile(r"[,;|•·\n()]| (?:and|e|et) ")

Name = tuple[Kind, str]


class Unknown(NamedTuple):
    kind: Kind
    name: str
    offers: int
    cvs: int
    closest: str  # a listed term inside the name, which it may be an alias of


class Survey(NamedTuple):
    rows: list[Unknown]
    read: int
    total: int


def survey(lexicon: Lexicon) -> Survey:
    total, documents = _sample()
    specs = (offer.spec for offer in Offer.objects.open())
    asked = _holders(_asked_for(spec, lexicon) for spec in specs)
    used = _holders(_used_in(decode_cv(document)) for document in documents)
    spellings: dict[Name, Counter[str]] = defaultdict(Counter)
    offers: dict[Name, set[int]] = defaultdict(set)
    cvs: dict[Name, set[int]] = defaultdict(set)
    for holders, counted in ((asked, offers), (used, cvs)):
        for (kind, name), numbers in holders.items():
            key = kind, name_key(kind, name)
            spellings[key][name] += len(numbers)
            counted[key] |= numbers

    rows = []
    shown: Counter[Kind] = Counter()
    for key in sorted(spellings, key=lambda key: (-len(offers[key]), -len(cvs[key]), key)):
        kind, name = key[0], spellings[key].most_common(1)[0][0]
        is_wanted = key[1] and (offers[key] or len(cvs[key]) >= FEWEST_CVS)
        if not is_wanted or shown[kind] >= MOST_ROWS or _is_known(lexicon, kind, name, key[1]):
            continue
        inside = [t for one in lexicon.find(kind, name) if (t := lexicon.lookup(kind, one.name))]
        # "Windows Systems Administrator" already counts as a role; "Automation Analyst" barely.
        if offers[key] or all(term.vague and term.group == "General" for term in inside):
            closest = inside[0].name if inside else ""
            rows.append(Unknown(kind, name, len(offers[key]), len(cvs[key]), closest))
            shown[kind] += 1
    return Survey(rows, len(documents), total)


def _sample() -> tuple[int, list[bytes | memoryview]]:
    total = Profile.objects.count()
    step = max(1, math.ceil(total / SAMPLE_SIZE))
    # Ids alone, in the order of an index, so that the large rows of the others are never read.
    even = Profile.objects.alias(rest=F("pk") % step).filter(rest=0).order_by("-pk")
    chosen = list(even.values_list("pk", flat=True)[:SAMPLE_SIZE])
    return total, list(Profile.objects.filter(pk__in=chosen).values_list("document", flat=True))


def _holders(names_of_each: Iterable[Iterable[Name]]) -> dict[Name, set[int]]:
    holders = defaultdict(set)
    for number, names in enumerate(names_of_each):
        for kind, written in names:
            if 0 < len(name := " ".join(written.split()).strip(".:")) <= _LONGEST_NAME:
                holders[kind, name].add(number)
    return holders


def _is_known(lexicon: Lexicon, kind: Kind, name: str, key: str) -> bool:
    if kind in COMPETENCE_KINDS and lexicon.lookup_among((*COMPETENCE_KINDS, "language"), name):
        return True
    return key in SENIORITY_WORDS or key.isdigit() or bool(lexicon.lookup(kind, name))


def _asked_for(spec: OfferSpec, lexicon: Lexicon) -> Iterator[Name]:
    asked: list[Name] = [("role", one.name) for one in spec.roles]
    asked += [("technology", one.name) for one in spec.technologies]
    asked += [("skill", one.name) for one in spec.skills]
    asked += [("licence", one.name) for one in spec.licences]
    asked += [("area", one.name) for one in spec.education]
    asked += [("language", one.name) for one in spec.languages]
    for kind, text in asked:
        yield from ((kind, name) for name in lexicon.alternatives(kind, text))


def _used_in(cv: CV) -> Iterator[Name]:
    yield from (("role", job.title.text) for job in cv.jobs if job.title)
    yield from (("language", language.name.text) for language in cv.languages)
    lists = [job.technologies.text for job in cv.jobs if job.technologies]
    for listed in (*lists, *(skill.name.text for skill in cv.skills)):
        items = _SEPARATOR.split(listed)
        yield from ((_kind_of(item), item) for item in items if item.count(" ") <= 3)


def _kind_of(item: str) -> Kind:
    """A product's name has capitals or is one word; "hoof trimming" is a skill."""
    _, *others = item.split() or [""]
    return "skill" if others and all(word.islower() for word in others) else "technology"
