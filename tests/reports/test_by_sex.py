"""The register, and impact ratios."""

import io
import itertools
from collections import Counter

import pytest
from django.core.management import call_command
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from audit.models import Event
from candidates.models import Phase, Source
from candidates.people.duplicates import merging
from privacy.erasure import erase
from reports.impact import compare
from reports.models import RegisterCount
from reports.outcomes import Outcome, count_outcomes
from reports.register import lines_by_year
from reports.tasks import renew_counts
from reports.withholding import MEASURES, SMALLEST_COUNT, shown_beside_ratios, shown_measures
from scoring.review.offer_deletion import delete_offer
from tests.reports.hiring import apply, sheets, values
from tests.world import make_offer


def by_item(years):
    lines = years[timezone.localdate().year]
    return {line.label[0]: line.total if line.by_sex == [] else line.by_sex for line in lines}


def register():
    return by_item(lines_by_year(count_outcomes(), exact=True))


def shown_register(client):
    return by_item(client.get("/reports/register/").context["years"])


def test_the_register_survives_erasure_and_deletion_and_holds_no_person(staff, admin, tmp_path):
    offer, other = make_offer(published=True), make_offer()
    ana = apply(offer, "Ana Lopes", "female", phase=Phase.HIRED)
    apply(offer, "Rui Sousa", stated="Masculino", phase=Phase.INTERVIEWED, source=Source.POOL)
    apply(offer, "Maria Senhora")
    apply(other, "Eva Matos", "other", stated="Female")
    apply(make_offer(sample=True), "Sara Amostra", "female")
    expected = {
        "a": [0, 1, 0], "b": 1, "c": [1, 1, 2], "d": [1, 1, 0], "e": [1, 0, 0], "f": [1, 0, 0],
    }  # fmt: skip
    assert register() == expected
    for _ in range(2):
        erase([ana.candidate_id], admin, "asked")
    assert register() == expected
    delete_offer(offer, admin)
    assert register() == expected
    assert set(RegisterCount.objects.values()[0]) == {"id", "year", "item", "sex", "count"}
    line = "c) Applications", timezone.localdate().year, 4
    rows = values(sheets(staff.get("/reports/register.xlsx"))["Recruitment register"])
    assert (*line, *["withheld"] * 3) in rows
    call_command("exact_register", tmp_path / "exact.xlsx")
    exact = io.BytesIO((tmp_path / "exact.xlsx").read_bytes())
    assert (*line, 1, 1, 2) in values(sheets(exact)["Recruitment register"])
    assert "nothing withheld" in Event.objects.latest("pk").detail


def test_the_register_withholds_what_would_tell_someones_sex(staff, admin):
    offer = make_offer()
    for number, letter in enumerate("abcdefghijkl"):
        phase = Phase.HIRED if not number else Phase.INTERVIEWED if number < 6 else Phase.NEW
        apply(offer, f"Ana Lopes{letter}", ["female", "male"][number % 2], phase=phase)
    expected = {"a": [0, 0, 0], "b": 0, "c": [6, 6, 0], "d": [3, 3, 0], "e": None, "f": None}
    assert shown_register(staff) == expected
    # The first offer's impact ratios could be subtracted, which would leave her.
    eva = apply(make_offer(), "Eva Matos", "female")
    assert shown_register(staff) == expected | {"c": None}
    erase([eva.candidate_id], admin, "asked")
    assert shown_register(staff) == expected | {"c": None}
    delete_offer(offer, admin)
    assert shown_register(staff) == expected | {"c": [7, 6, 0]}


def test_two_records_of_one_person_count_once_when_merged(staff):
    offer = make_offer()
    one, other = apply(offer, "Ana Lopes"), apply(offer, "Ana M Lopes", "female")
    record = merging.merge(one.candidate, other.candidate, "admin")
    assert register()["c"] == [1, 0, 0]
    merging.undo(record)
    assert register()["c"] == [1, 0, 1]


def test_the_register_keeps_five_whole_years_and_each_look_is_logged(staff):
    year = timezone.localdate().year
    for age in (5, 6):
        RegisterCount.objects.create(year=year - age, item="applied", sex="male", count=7)
    renew_counts()
    assert RegisterCount.objects.get().year == year - 5
    assert str(year - 5) in staff.get("/reports/register/").text and Event.objects.exists()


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
    monkeypatch.setattr("reports.counts_by_sex.MOST_APPLICATIONS", 0)
    offer = make_offer()
    apply(offer)
    renew_counts()
    apply(offer)
    assert shown_register(staff)["c"] == [0, 0, 1]
    assert "Count again" in staff.post("/reports/count-again/", follow=True).text
    assert shown_register(staff)["c"] == [0, 0, 2]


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
    Outcome,
    st.sampled_from(["female", "male"]),
    st.sampled_from([0, 2, 3, 5]),
    st.booleans(),
    st.sampled_from([2025, 2026]),
)
REGISTER = {
    (year, step): lambda one, year=year, step=step: one.year == year and one.step >= step
    for year, step in itertools.product((2025, 2026), (0, 3, 5))
}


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
    figures += [
        {(number, one) for number in pages[-1] for one in offers[number] if REGISTER[key](one)}
        for key in shown_beside_ratios(REGISTER, [offers], Counter())
    ]
    for first, second in itertools.combinations(figures, 2):
        sexes = Counter()
        for number, one in first ^ second:
            sexes[one.sex] += offers[number][one]
        assert not sexes or min(sexes["female"], sexes["male"]) >= SMALLEST_COUNT
