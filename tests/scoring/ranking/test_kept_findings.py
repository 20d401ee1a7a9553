import datetime
import gc

import numpy as np
import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from candidates.people import profiles
from offers import spec
from offers.editing import save_weights
from offers.weights import Weights
from privacy.erasure import erase
from scoring.engine.evidence import total
from scoring.engine.methods import score
from scoring.engine.results import Status
from scoring.ranking import kept_findings, live_index
from scoring.ranking.kept_findings import count_meeting, score_applicants, score_pool
from scoring.ranking.rankings import applicant_ids, query_for, rank_offer, rank_pool
from tests.people import add_person
from tests.scoring.engine.cases import OFFERS, offers, pool_of, query, wants, worker
from tests.world import JAVA_JOB, cv_text, make_offer
from training.generator import invented
from vocabulary.store import add_alias, add_related

ODD_ONES = (
    spec.RoleRequirement("Zorblax Developer"),
    spec.RoleRequirement("Data Analyst or Data Engineer"),
    spec.EducationRequirement(""),
    spec.EducationRequirement("Applied Zorblax"),
    spec.LanguageRequirement("French"),
    spec.TechnologyRequirement("Java or Python", years=4),
    spec.SkillRequirement("Teamwork"),
    spec.SkillRequirement("hoof trimming"),
    spec.LicenceRequirement("Driving licence"),
)
shares = st.tuples(*[st.integers(0, 5)] * 4).filter(any)


@pytest.fixture(scope="module")
def pool():
    odd = worker("Did hoof trimming. Holds a driving licence.", title="Zorblax Developer")
    return pool_of([odd, *map(invented.career, range(60))]).changed({}, removed=[3])


@pytest.fixture
def assessed(monkeypatch):
    """How many CVs each assessment went through."""
    sizes, assess = [], total.assess
    monkeypatch.setattr(total, "assess", lambda cvs, q: sizes.append(cvs.size) or assess(cvs, q))
    return sizes


def assert_same(found, expected):
    for name, column in asdict(expected).items():
        np.testing.assert_array_equal(getattr(found, name), column, name)


@settings(max_examples=20)
@given(st.sampled_from(OFFERS[:3]), shares, shares, shares, st.sampled_from([1, 2]))
def test_kept_credits_give_the_same_scores(pool, offer, sections, groups, parts, step):
    asked, ids = query(offer, weights=Weights(sections, groups, parts)), np.arange(0, 60, step)
    assert_same(score_applicants(pool, asked, ids), score(pool, asked, ids))


def test_other_weights_read_no_cv_again(pool, assessed):
    offer, ids = replace(OFFERS[0], title="Not seen yet"), np.arange(10, 20)
    score_applicants(pool, query(offer), ids).status[:] = Status.MET
    again = score_applicants(pool, query(offer, weights=Weights((1, 0, 0, 0))), ids)
    assert assessed == [10]
    assert (again.status != Status.MET).any()


def test_a_return_to_the_pools_ranking_reads_no_cv_again(pool, assessed):
    asked = query(replace(OFFERS[0], title="Not seen in the pool"))
    for ids in (np.arange(10, 20), np.arange(10, 20), np.arange(11, 20)):
        assert score_pool(pool, asked, ids, 5).ids.tolist() == ids.tolist()
    assert assessed == [10, 9]


def test_only_so_much_is_kept(pool, assessed, monkeypatch):
    monkeypatch.setattr(kept_findings, "MOST_BYTES", 6000)
    for offer in (OFFERS[5], OFFERS[6], OFFERS[6], OFFERS[5]):
        score_applicants(pool, query(offer), np.arange(10, 60))
    assert assessed == [50, 50, 50]


@pytest.mark.django_db
def test_every_change_reaches_the_ranking(admin, monkeypatch):
    offer = make_offer()
    first, second = (add_person(cv_text(stack=one), offer) for one in ("Go", "Jayvee"))
    add_person(cv_text(title="Gardener", stack="Spade"), offer)
    outsider = add_person(cv_text(since=2025))

    def edit_offer():
        offer.spec = replace(JAVA_JOB, roles=(spec.RoleRequirement("Java Developer", 20),))

    def tag_again():
        add_alias("technology", "Java", "Jayvee", admin)
        while profiles.retag_some():
            pass

    changes = [
        edit_offer,
        tag_again,
        lambda: add_related("role", "Java Developer", "Gardener", 0.9, admin),
        lambda: save_weights(offer, Weights((1, 0, 0, 0)), admin),
        lambda: profiles.store(first, outsider.profile.cv),
        lambda: offer.applications.create(candidate=outsider),
        lambda: monkeypatch.setattr(timezone, "localdate", lambda: datetime.date(2040, 1, 1)),
        lambda: erase([second.pk], admin, ""),
    ]
    before = rank_offer(offer).scores
    rank_pool(offer, 10, applicant_ids(offer))
    for change in changes:
        change()
        now = rank_offer(offer).scores
        assert sorted(now.total) != sorted(before.total), change
        assert_same(now, score(live_index.current_pool(), query_for(offer), applicant_ids(offer)))
        assert_same(rank_pool(offer, 10, applicant_ids(offer)).scores, now)
        before = now


@pytest.mark.django_db
def test_nothing_is_kept_of_someone_who_has_left_the_index(admin):
    offer = make_offer()
    gone = add_person(cv_text(), offer).pk
    add_person(cv_text("Rui Sousa"), offer)
    rank_offer(offer)
    (part,) = live_index.current_pool().select()
    kept_before = len(kept_findings._kept)
    assert gone in part.shard.ids and kept_findings._kept[part.shard]
    del part
    erase([gone], admin, "")
    live_index.refresh_snapshot()
    assert gone not in live_index.current_pool().ids
    gc.collect()
    assert len(kept_findings._kept) < kept_before


@settings(max_examples=10)
@given(offers)
def test_the_counts_are_those_of_scoring_everyone(pool, offer):
    asked = query(offer.asking_for([*offer.requirements, *ODD_ONES]))
    expected = (score(pool, asked).status == Status.MET).sum(axis=0)
    assert count_meeting(pool, asked) == expected.tolist()


def test_a_pasted_advert_meets_nothing():
    duties = [
        "Reconcile bank and balance sheet accounts every month",
        "Prepare journal entries, accruals and depreciation schedules",
        "Support external auditors and file quarterly sales tax returns in Excel",
    ]
    pool, offer = pool_of([worker(*duties), worker("Kept the ledger in Excel.")]), wants("Excel")
    assert count_meeting(pool, query(offer)) == [2]
    assert count_meeting(pool, query(replace(offer, description=".\n".join(duties)))) == [1]
