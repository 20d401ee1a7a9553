import json
import tempfile
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from candidates.features.extract import extract
from candidates.features.layout import OutdatedFeatures, pack
from offers.spec import SkillRequirement
from scoring.engine.evidence.top_scores import ceilings
from scoring.engine.knockouts import fails_knockout, order_with_knockouts
from scoring.engine.methods import METHODS, best_queries, order, score
from scoring.engine.pool import Pool, UnusableSnapshot
from tests.scoring.engine.cases import OFFERS, offers, query, wants, worker
from training.generator import invented
from training.generator.career import as_cv
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.word_hashes import stems

PEOPLE = 300
ids = st.integers(0, 40)
steps = st.one_of(
    st.just("save"),
    st.tuples(
        st.dictionaries(ids, st.integers(0, PEOPLE - 1), max_size=9), st.sets(ids, max_size=5)
    ),
)


@cache
def features():
    return [extract(cv, builtin_lexicon()) for cv in invented.documents(PEOPLE)]


def by_id(scores):
    columns = scores.total, scores.points, scores.status, scores.total, scores.tiebreak
    return dict(
        zip(scores.ids.tolist(), zip(*(c.tolist() for c in columns), strict=True), strict=True)
    )


@given(st.lists(steps, max_size=8), offers)
def test_any_series_of_changes_equals_a_fresh_build(series, offer):
    offer = offer.with_requirement(wants("payments gateway").technologies[0])
    truth = {id: features()[id] for id in range(20)}
    small = patch.multiple("scoring.engine.pool", MOST_ROWS=16, _BATCH=4, _SMALL=3)
    with tempfile.TemporaryDirectory() as folder, small:
        pool = Pool.build(truth.items())
        for step in series:
            if step == "save":
                pool.save(folder)
                pool = Pool.load(folder)
            else:
                upserts = {id: features()[person] for id, person in step[0].items()}
                pool = pool.changed(upserts, step[1])
                truth = {id: blob for id, blob in truth.items() if id not in step[1]} | upserts
        found = [by_id(score(pool, query(offer, method))) for method in METHODS]
    assert sorted(pool.ids) == sorted(truth)
    fresh = Pool.build(truth.items())
    assert found == [by_id(score(fresh, query(offer, method))) for method in METHODS]


@pytest.fixture(scope="module")
def pool():
    return Pool.build(enumerate(features())).changed({PEOPLE: features()[1]}, [3])


@given(st.sets(st.integers(0, 2 * PEOPLE), max_size=200), offers, st.sampled_from(list(METHODS)))
def test_a_subset_has_the_scores_of_the_whole(pool, chosen, offer, method):
    whole = by_id(score(pool, query(offer, method)))
    expected = {id: row for id, row in whole.items() if id in chosen}
    assert by_id(score(pool, query(offer, method), chosen)) == expected


@given(offers, st.integers(1, 3))
def test_a_limit_leaves_out_only_what_cannot_reach_it(pool, offer, limit):
    whole, best = score(pool, query(offer)), score(pool, query(offer), limit=limit)
    assert len(best.ids) <= len(whole.ids)
    assert best.ids[order(best, limit)].tolist() == whole.ids[order(whole)[:limit]].tolist()


def test_a_change_leaves_the_old_pool_as_it_was(pool):
    before = by_id(score(pool, query(OFFERS[0])))
    assert len(pool.changed({0: features()[9]}, [1, 2])) == len(pool) - 2
    assert by_id(score(pool, query(OFFERS[0]))) == before


def test_a_snapshot_holds_nothing_of_a_removed_cv(pool, tmp_path):
    def holds_the_word():
        word = np.uint32(stems("Zanzibarite")[0]).tobytes()
        return any(word in path.read_bytes() for path in tmp_path.rglob("*.npy"))

    pool.changed({999: extract(as_cv(worker("Mined Zanzibarite.")), builtin_lexicon())}).save(
        tmp_path
    )
    assert holds_the_word()
    Pool.load(tmp_path).changed({}, [999]).save(tmp_path)
    assert not holds_the_word()


def test_an_empty_pool(tmp_path):
    Pool.build([]).save(tmp_path)
    for method in METHODS:
        scores = score(Pool.load(tmp_path), query(OFFERS[0], method), limit=5)
        assert scores.points.shape == (0, len(OFFERS[0].requirements))
        assert not len(order(scores, 5))


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "pool.json").unlink(),
        lambda folder: (folder / "pool.json").write_text(json.dumps({"format": "0"})),
        lambda folder: (folder / "shard-0" / "cv.id.npy").write_bytes(b""),
        lambda folder: Path(folder / "shard-0" / "places.level.npy").unlink(),
    ],
)
def test_a_damaged_snapshot_is_refused(pool, tmp_path, damage):
    pool.save(tmp_path)
    damage(tmp_path)
    with pytest.raises(UnusableSnapshot):
        Pool.load(tmp_path)


def test_features_of_another_version_are_refused():
    with pytest.raises(OutdatedFeatures):
        Pool.build([(1, pack([0, "older"]))])


def test_a_snapshot_shares_unchanged_files_and_never_replaced_ones(tmp_path):
    def ids_file(name):
        return tmp_path / name / "shard-0" / "cv.id.npy"

    Pool.build(enumerate(features()[:5])).save(tmp_path / "first")
    loaded = Pool.load(tmp_path / "first")
    loaded.save(tmp_path / "second")
    assert ids_file("first").samefile(ids_file("second"))

    Pool.build(enumerate(features()[:9])).save(tmp_path / "first")
    loaded.save(tmp_path / "third")
    assert len(Pool.load(tmp_path / "second")) == len(Pool.load(tmp_path / "third")) == 5


@pytest.mark.parametrize("person", range(4))
def test_the_best_queries_are_those_that_scoring_all_would_give(person):
    pool = Pool.build(enumerate(features()[:4]))
    queries = [query(offer) for offer in invented.offers(30)] + [query(wants("Java"), "thesis")]
    totals = [score(pool, one, [person]).total[0] for one in queries]
    expected = sorted(range(len(queries)), key=lambda place: -totals[place])[:3]
    assert list(best_queries(pool, person, queries, 3)) == expected
    assert not best_queries(pool, 99, queries, 3)


@pytest.mark.parametrize("title", ["", "Junior "])
def test_the_best_few_are_those_that_scoring_everyone_would_give(title):
    pool = Pool.build(
        enumerate(extract(cv, builtin_lexicon()) for cv in invented.documents(200, seed=3))
    )
    for offer in invented.offers(12):
        asked = query(replace(offer, title=title + offer.title))
        everyone, few = score(pool, asked), score(pool, asked, limit=2)
        assert (ceilings(pool.select()[0], asked) >= everyone.total).all()
        assert few.ids[order(few, 2)].tolist() == everyone.ids[order(everyone, 2)].tolist()


def test_the_best_few_who_pass_a_knockout_are_found_without_scoring_everyone():
    cvs = invented.documents(200, seed=3)
    pool = Pool.build(enumerate(extract(cv, builtin_lexicon()) for cv in cvs))
    spared = 0
    for plain in invented.offers(12):
        for skill in ("Excel", "Python", "Falconry"):
            offer = plain.with_requirement(SkillRequirement(skill, knockout=True))
            everyone = score(pool, query(offer))
            few = score(pool, query(offer), limit=2, set_apart=partial(fails_knockout, offer))
            expected = everyone.ids[order_with_knockouts(offer, everyone, limit=2).rows].tolist()
            assert few.ids[order_with_knockouts(offer, few, limit=2).rows].tolist() == expected
            spared += len(everyone.ids) - len(few.ids)
    assert spared
