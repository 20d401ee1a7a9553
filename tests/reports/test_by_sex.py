"""The register, and impact ratios."""

import itertools
from collections import Counter

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.models import Event
from candidates.models import Phase, Source
from candidates.people.duplicates import merging
from privacy.erasure import erase
from reports.impact import compare
from reports.models import RegisterCount
from reports.outcomes import Outcome
from reports.tasks import keep_up
from reports.withholding import MEASURES, SMALLEST_COUNT, shown_measures
from scoring.review.offer_deletion import delete_offer
from tests.reports.hiring import apply, sheets, values
from tests.world import make_offer


def register(client):
    years = client.get("/reports/register/?by_sex=1").context["years"]
    return {line.label[0]: line.by_sex or line.total for line in years[timezone.localdate().year]}


def test_the_register_survives_erasure_and_deletion_and_holds_no_person(staff, admin):
    offer, other = make_offer(published=True), make_offer()
    ana = apply(offer, "Ana Lopes", "female", phase=Phase.HIRED)
    apply(offer, "Rui Sousa", stated="Masculino", phase=Phase.INTERVIEWED, source=Source.POOL)
    apply(offer, "Maria Senhora")
    apply(other, "Eva Matos", "other", stated="Female")
    apply(make_offer(sample=True), "Sara Amostra", "female")
    expected = {
        "a": [0, 1, 0], "b": 1, "c": [1, 1, 2], "d": [1, 1, 0], "e": [1, 0, 0], "f": [1, 0, 0],
    }  # fmt: skip
    assert register(staff) == expected
    for _ in range(2):
        erase([ana.candidate_id], admin, "asked")
    assert register(staff) == expected
    delete_offer(offer, admin)
    assert register(staff) == expected
    assert set(RegisterCount.objects.values()[0]) == {"id", "year", "item", "sex", "count"}
    rows = values(sheets(staff.get("/reports/register.xlsx"))["Recruitment register"])
    assert ("c) Applications", timezone.localdate().year, 4, 1, 1, 2) in rows


def test_two_records_of_one_person_count_once_when_merged(staff):
    offer = make_offer()
    one, other = apply(offer, "Ana Lopes"), apply(offer, "Ana M Lopes", "female")
    record = merging.merge(one.candidate, other.candidate, "admin")
    assert register(staff)["c"] == [1, 0, 0]
    merging.undo(record)
    assert register(staff)["c"] == [1, 0, 1]


def test_the_register_keeps_five_whole_years_and_shows_sex_only_when_asked(staff):
    year = timezone.localdate().year
    for age in (5, 6):
        RegisterCount.objects.create(year=year - age, item="applied", sex="male", count=7)
    keep_up()
    assert RegisterCount.objects.get().year == year - 5
    assert "Women" not in staff.get("/reports/register/").text and not Event.objects.exists()
    assert "Women" in staff.get("/reports/register/?by_sex=1").text and Event.objects.exists()


def test_rates_and_ratios_of_an_offer(staff):
    offer = make_offer()
    for sex, contacted in (("female", 3), ("male", 6)):
        for number, letter in enumerate("abcdefghij"):
            phase = Phase.CONTACTED if number < contacted else Phase.NEW
            apply(offer, f"Ana Lopes{letter}", sex, weak=number >= contacted, phase=phase)
    for query in (f"?offer={offer.pk}", ""):
        page = staff.get(f"/reports/impact/{query}")
        for comparison in page.context["comparisons"][:2]:
            assert comparison.rates == [("Women", 10, 3, 0.5), ("Men", 10, 6, 1.0)]
        assert "Below 0.8" in page.text and "/reports/people/" not in page.text
    rows = values(sheets(staff.get("/reports/impact.xlsx"))["Impact ratios"])
    assert ("Selection rate: contacted", "Women", 10, 3, 30, 0.5) in rows


def test_a_large_installation_is_counted_by_the_worker_or_on_request(staff, monkeypatch):
    monkeypatch.setattr("reports.census.MOST_APPLICATIONS", 0)
    offer = make_offer()
    apply(offer, sex="female")
    keep_up()
    apply(offer, sex="male")
    assert register(staff)["c"] == [1, 0, 0]
    assert "Count again" in staff.post("/reports/count-again/", follow=True).text
    assert register(staff)["c"] == [1, 1, 0]


def outcomes(**steps):
    """For each phase's name, how many women and how many men got no further."""
    return +Counter(
        {
            Outcome(sex, Phase[name.upper()], False): count
            for name, pair in steps.items()
            for sex, count in zip(("female", "male"), pair, strict=True)
        }
    )


@pytest.mark.parametrize(
    ("offers", "withheld"),
    [
        ([outcomes(new=(4, 40))], "applied"),
        ([outcomes(new=(20, 20), contacted=(2, 9))], "contacted"),
        ([outcomes(new=(0, 9), contacted=(9, 9))], "contacted"),  # all the others are men
        ([outcomes(new=(9, 9), contacted=(1, 0), interviewed=(9, 9))], "interviewed"),
        ([outcomes(new=(9, 9)), outcomes(new=(1, 0))], "applied"),  # the year less its large offer
        ([outcomes(new=(9, 9), hired=(3, 3)), outcomes(new=(9, 9), hired=(1, 0))], "hired"),
    ],
)
def test_small_groups_are_withheld_also_where_subtraction_would_give_them(offers, withheld):
    assert withheld not in shown_measures(offers)


def test_small_offers_are_shown_together():
    offers = [outcomes(new=(2, 2), hired=(number % 2, 1 - number % 2)) for number in range(6)]
    assert shown_measures(offers) == list(MEASURES)


def test_the_worst_case_is_flagged_alike_whatever_the_withheld_count():
    seen = [compare([outcomes(new=(30 - n, 18 + n), contacted=(n, 12 - n))]) for n in range(3)]
    assert seen[0] == seen[1] == seen[2]
    assert (seen[0][1].low_group, seen[0][1].rates) == ("Women", [])


kinds = st.builds(
    Outcome, st.sampled_from(["female", "male"]), st.sampled_from([0, 2, 3, 5]), st.booleans()
)


@settings(max_examples=300)
@given(st.lists(st.dictionaries(kinds, st.integers(1, 12), min_size=4), min_size=1, max_size=3))
def test_no_two_figures_differ_by_a_few_people(parts):
    offers = list(map(Counter, parts))
    pages = [[number] for number in range(len(offers))] + [range(len(offers))]
    figures = [
        {(number, one) for number in page for one in offers[number] if MEASURES[measure](one)}
        for page in pages
        for measure in shown_measures([offers[number] for number in page])
    ]
    for first, second in itertools.combinations(figures, 2):
        sexes = Counter()
        for number, one in first ^ second:
            sexes[one.sex] += offers[number][one]
        assert not sexes or min(sexes["female"], sexes["male"]) >= SMALLEST_COUNT
