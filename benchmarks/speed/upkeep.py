"""Erasure, exports, duplicate detection and re-tagging."""

from random import Random

import msgspec
from django.db import transaction

from audit.log import Action, record
from benchmarks.speed import real_size, visits
from benchmarks.speed.figures import median, report, timed, typical
from benchmarks.speed.visits import Ask, url
from candidates.features.extract import extract
from candidates.models import Candidate, PoolClock, Profile, StoredFile
from candidates.people import profiles
from candidates.people.duplicates.fingerprints import Identity, identify
from candidates.people.duplicates.keys import KeyIndex, KnownCV, cv_keys
from candidates.people.duplicates.matching import same_person, suggest_merges
from offers.models import Offer
from privacy.erasure import erase
from scoring.ranking import live_index
from scoring.ranking.stored_rankings import rerank
from vocabulary.store import add_alias, current_lexicon

ERASED_TOGETHER, LOOKED_UP = 100, 200
ALIASES = ("Jayvee", "Barista")  # one that no CV has, and one that a few have


def exports(client, people: list[int]) -> None:
    offer = Offer.objects.earliest("pk")
    page = "ranking page", typical(lambda: visits.send(client, Ask(offer.get_absolute_url())))
    for kind in ("csv", "xlsx"):
        took = timed(visits.send, client, Ask(url("scoring:export", offer.pk, kind)))
        report(f"export {offer.applications.count():,} applicants as {kind}", took, page)
    took = median(timed(visits.send, client, Ask(url("privacy:export", pk))) for pk in people)
    report("export all that is held on one person", took, page, target=0.15)


def duplicates(people: list[int]) -> None:
    new = [identify(cv) for cv in real_size.documents(LOOKED_UP // 2, seed=3)]
    again = [identify(cv) for cv in real_size.documents(LOOKED_UP // 2)]

    @transaction.atomic
    def look_up(identity: Identity) -> None:
        related = KeyIndex().cvs(cv_keys(identity))
        assert bool(same_person(identity, related)) == (identity in again)
        suggest_merges(people[0], identity, related)
        transaction.set_rollback(True)

    def compare_with_all() -> None:
        rows = StoredFile.objects.values_list("pk", "candidate", "identity").iterator()
        decode = msgspec.msgpack.Decoder(Identity).decode
        same_person(new[0], [KnownCV(pk, owner, decode(data)) for pk, owner, data in rows])

    took = timed(lambda: [look_up(one) for one in new + again]).times(1 / LOOKED_UP)
    report("find one CV's duplicates", took, ("comparing with each CV", timed(compare_with_all)))


def erasure(client, people: list[int]) -> None:
    write = "one logged event", typical(lambda: record(None, Action.VIEWED))
    asks = [Ask(url("privacy:erase", pk), method="post") for pk in people[:7]]
    took = median(timed(visits.send, client, ask) for ask in asks)
    report("erase one person", took, write, target=0.15)
    many = people[7 : 7 + ERASED_TOGETHER]
    report(f"erase {len(many)}, as retention does", timed(erase, many, None, ""), ("one", took))
    rewrite = timed(live_index.refresh_snapshot)
    report(
        "then write the index without them", rewrite, ("building it", timed(live_index.fresh_pool))
    )


def retagging(client, size) -> None:
    def retag() -> None:
        while profiles.retag_some():
            pass

    lexicon, cvs = current_lexicon(), [profile.cv for profile in Profile.objects.all()[:200]]
    bare = timed(lambda: [extract(cv, lexicon) for cv in cvs]).times(size.pool / len(cvs))
    page = Ask(url("scoring:offer_pool", Offer.objects.earliest("pk").pk))
    visits.send(client, page)
    for alias in ALIASES:
        revision = PoolClock.read().revision
        add_alias("technology", "Java", alias, None)
        took = timed(retag)
        note = f"{Profile.objects.filter(revision__gt=revision).count():,} CVs"
        name = f"re-tag after the alias “{alias}”"
        report(name, took, ("tagging all", bare), target=5, note=note)
        report("then the pool ranked", timed(visits.send, client, page))
    report("then re-rank every offer", timed(rerank, Offer.objects.open()))


def run(stack, size, quick) -> None:
    client = visits.signed_in()
    people = Random(0).sample(list(Candidate.objects.values_list("pk", flat=True)), 200)
    exports(client, people[:5])
    duplicates(people)
    erasure(client, people)
    retagging(client, size)
