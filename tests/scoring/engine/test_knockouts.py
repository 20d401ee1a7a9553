import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from offers.spec import LicenceRequirement, OfferSpec
from scoring.engine.knockouts import order_with_knockouts
from scoring.engine.ranking import by_text
from scoring.engine.results import Status

SPEC = OfferSpec(licences=(LicenceRequirement("BLS"), LicenceRequirement("RN", knockout=True)))
STATUSES = st.sampled_from(Status)
# A total, the two statuses, and whether they are restored.
PEOPLE = st.lists(st.tuples(st.integers(0, 3), STATUSES, STATUSES, st.booleans()), min_size=1)


@given(PEOPLE, st.none() | st.integers(1, 5))
def test_the_order_is_by_knockout_and_then_by_score(people, limit):
    (scores,) = by_text("tfidf", [SPEC], [])
    scores.ids = np.arange(len(people))
    scores.total = np.array([one[0] for one in people], float)
    scores.status = np.array([one[1:3] for one in people], np.int8)
    restored = [pk for pk, one in enumerate(people) if one[3]]
    apart = [rn not in (Status.MET, Status.UNCLEAR) and not kept for _, _, rn, kept in people]
    expected = sorted(range(len(people)), key=lambda pk: (apart[pk], -people[pk][0]))[:limit]

    ordering = order_with_knockouts(SPEC, scores, restored, limit)
    assert ordering.rows.tolist() == expected
    assert ordering.set_apart.tolist() == [apart[pk] for pk in expected]
    assert ordering.contenders == sum(people[pk][0] > 0 and not apart[pk] for pk in expected)
