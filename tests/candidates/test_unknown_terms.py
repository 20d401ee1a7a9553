from datetime import date

import pytest
from django.urls import reverse

from candidates.models import Candidate
from candidates.parsing.document import CV, Job, Skill, Value
from candidates.people import profiles
from offers.models import Offer
from offers.spec import LicenceRequirement, OfferSpec, TechnologyRequirement
from tests.people import add_many
from vocabulary.store import current_lexicon

URL = "admin:vocabulary_unknownterm_changelist"


def cv(title, skill):
    text = f"{title}\n{skill}"
    first, second = (0, len(title)), (len(title) + 1, len(text))
    return CV(
        version=1, format="freeform", text=text, dated=date(2026, 1, 1), dated_by="given",
        jobs=[Job(first, Value(title, first))], skills=[Skill(second, Value(skill, second))],
    )  # fmt: skip


@pytest.fixture
def site(client, admin):
    add_many(
        [
            cv("Cloud Wrangler", "Quuxdb"),
            cv("cloud wrangler", "Java"),
            cv("Lone Ranger", "Java, QuuxDB"),
        ]
    )
    offer = Offer()
    offer.spec = OfferSpec("Job", technologies=(TechnologyRequirement("Zorblax or Java"),))
    offer.save()
    client.force_login(admin)
    return client


def listed(site):
    rows = site.get(reverse(URL)).context["survey"].rows
    return {(row.name.lower(), row.offers, row.cvs) for row in rows}


def test_skills_and_licences_are_sorted_into_their_own_lists(site):
    add_many([cv("Nurse", "Hoof trimming, Wound care"), cv("Nurse", "hoof trimming, Wound care")])
    offer = Offer()
    offer.spec = OfferSpec("Job", licences=(LicenceRequirement("Farrier's badge or BLS"),))
    offer.save()
    rows = site.get(reverse(URL)).context["survey"].rows
    found = {(row.kind, row.name.lower()) for row in rows if row.kind in ("skill", "licence")}
    assert found == {("skill", "hoof trimming"), ("licence", "farrier's badge")}


def test_it_lists_what_offers_ask_for_and_several_cvs_use(site):
    assert listed(site) == {("zorblax", 1, 0), ("cloud wrangler", 0, 2), ("quuxdb", 0, 2)}


def test_a_name_joins_the_lists_as_a_term_or_an_alias(site):
    site.post(reverse(URL), {"kind": "technology", "name": "Zorblax"})
    site.post(
        reverse(URL), {"kind": "role", "name": "Cloud Wrangler", "alias_of": "cloud engineer"}
    )
    assert listed(site) == {("quuxdb", 0, 2)}
    assert current_lexicon().lookup("role", "Cloud Wrangler").name == "Cloud Engineer"


def test_an_alias_of_nothing_is_refused(site):
    form = {"kind": "role", "name": "Cloud Wrangler", "alias_of": "Zork"}
    assert "no term named “Zork”" in site.post(reverse(URL), form, follow=True).text


def test_wording_goes_with_the_cvs(site):
    listed(site)
    for candidate in Candidate.objects.all():
        profiles.remove(candidate)
    assert listed(site) == {("zorblax", 1, 0)}
