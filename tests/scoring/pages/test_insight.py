import pytest

from offers.models import Offer
from scoring.engine.results import Status
from tests.scoring.pages.conftest import apply, cv, decide, url


def test_the_differences_add_up_to_the_gap(client, offer, applicants):
    ids = ",".join(str(one.pk) for one in reversed(applicants[:3]))
    gaps = client.get(url("compare", offer), {"ids": ids}).context["compared"].gaps
    assert [gap.above.rank for gap in gaps] == [1, 2]
    for gap in gaps:
        ahead, behind = (sum(dict(side).values()) for side in (gap.ahead_on, gap.behind_on))
        assert ahead + behind == pytest.approx(gap.points, abs=0.2)
    assert "PostgreSQL" in dict(gaps[0].ahead_on)
    assert gaps[1].behind_on


def test_the_picture_counts_everyone_and_marks_what_nobody_meets(client, offer, applicants):
    applicants[0].delete()
    response = client.get(url("picture", offer))
    picture = response.context["picture"]
    assert sum(band.count for band in picture.bands) == 3
    met = {one.label: one.slices[0].count for one in picture.coverage}
    assert (met["Java"], met["PostgreSQL"]) == (1, 0)
    assert "Nobody meets this" in response.text


def test_review_holds_only_the_doubts_that_could_change_the_top(client, offer, applicants):
    Offer.objects.update(limit=3)
    apply(offer, cv("Gil Seguro", stack="Java, PostgreSQL"))
    hopeless = apply(offer, cv("Hugo Longe", "Gardener", "some time ago", stack="Java"))
    close = apply(offer, cv("Eva Incerta", since="some time ago", stack="Java, PostgreSQL"))
    doubts = client.get(url("review", offer)).context["doubts"]
    assert doubts[0].row.application == close
    assert {one.status for one in doubts[0].unclear} == {Status.UNCLEAR}
    assert hopeless not in [doubt.row.application for doubt in doubts]
    assert "would not change the top" in client.get(url("review", offer)).text

    decide(client, [close], "decline", reason="Withdrew")
    doubts = client.get(url("review", offer)).context["doubts"]
    assert close not in [doubt.row.application for doubt in doubts]


def test_the_printed_shortlist_keeps_ranks_and_shows_declines(client, offer, applicants):
    decide(client, applicants[:1], "decline", reason="Withdrew")
    top = client.get(url("shortlist", offer)).text
    assert "2. Bruno Quaresma" in top and "Declined and left out: rank 1." in top
    chosen = client.get(url("shortlist", offer), {"ids": applicants[0].pk}).text
    assert ">Declined<" in chosen and "Withdrew" not in chosen


def test_whoever_scores_nothing_is_not_in_the_top(client, offer, applicants):
    Offer.objects.update(method="thesis", limit=4)
    page = client.get(url("ranking", offer))
    scoring = [row.summary.total > 0 for row in page.context["rows"]]
    assert [row.in_top for row in page.context["rows"]] == scoring and not scoring[-1]
    assert "Do not rely on the order of the rest" in page.text
    assert len(client.get(url("shortlist", offer)).context["entries"]) == sum(scoring)
