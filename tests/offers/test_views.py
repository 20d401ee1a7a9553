import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from audit.models import Event
from offers.models import Offer, WeightProfile, default_profile
from offers.spec import EducationRequirement, RoleRequirement, TechnologyRequirement
from tests.world import make_offer
from vocabulary.text.levels import DegreeLevel, Proficiency


@pytest.fixture(autouse=True)
def signed_in(client, recruiter):
    client.force_login(recruiter)


def posted(**fields):
    form = {"title": "Data job", "method_0": "evidence", "version": 0}
    for prefix in ("roles", "education", "languages", "technologies", "skills", "licences"):
        form |= {f"{prefix}-TOTAL_FORMS": 3, f"{prefix}-INITIAL_FORMS": 0}
    form["profile"] = default_profile("evidence").pk
    return form | {name.replace("__", "-"): value for name, value in fields.items()}


def as_a_browser_would_send(form):
    fields = [*form]
    for formset in form.rows.values():
        fields += [*formset.management_form, *(field for row in formset for field in row)]
    sent = {one.html_name: one.value() for one in fields if one.value() not in (None, False)}
    sent["judge_level"] = str(form["judge_level"].value())
    sent |= {one.html_name: 0 for one in fields if one.value() == 0 and one.value() is not False}
    return sent | {"method_0": sent["method"]}


def test_the_form_makes_the_structured_offer_and_skips_removed_rows(client):
    form = posted(
        roles__2__name="Data Engineer", roles__2__years="2.5", roles__2__required=1,
        education__0__level=DegreeLevel.MASTER.value, education__0__finished=0,
        languages__0__level=3, languages__0__required=1,
        technologies__1__name="AWS or Azure", technologies__1__level=4, technologies__1__required=0,
    )  # fmt: skip
    assert client.post(reverse("offers:new"), form).status_code == 302
    assert Offer.objects.get().spec.requirements == (
        RoleRequirement("Data Engineer", 2.5),
        EducationRequirement("", DegreeLevel.MASTER, finished=False),
        TechnologyRequirement("AWS or Azure", "tools", Proficiency.VERY_GOOD, required=False),
    )


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Ask for at least one"),
        ({"roles__0__years": 3}, "Give a name"),
        ({"education__0__name": "Nursing"}, "Choose a level"),
        ({"roles__0__name": "Nurse", "method_0": "tfidf"}, "needs the offer"),
    ],
)
def test_an_offer_that_could_rank_nobody_is_refused(client, fields, message):
    assert message in client.post(reverse("offers:new"), posted(**fields)).text
    assert not Offer.objects.exists()


def test_an_imported_offer_saves_and_exports_unchanged(client, sample):
    original = (sample / "offers" / "java-backend.json").read_bytes()
    page = client.post(reverse("offers:draft"), {"file": SimpleUploadedFile("o.json", original)})
    client.post(reverse("offers:new"), as_a_browser_would_send(page.context["form"]))
    exported = client.get(reverse("offers:export", args=[Offer.objects.get().pk]))
    assert exported.json() == json.loads(original)


def test_a_pasted_advert_is_only_a_draft(client):
    advert = "Data Engineer\n\nRequirements\n- 3 years of Python\n\nNice to have\n- Kafka"
    drafted = client.post(reverse("offers:draft"), {"text": advert}).context["form"].instance
    needs = {one.name: one.required for one in drafted.spec.technologies}
    assert needs == {"Python": True, "Kafka": False}
    assert not Offer.objects.exists()


def test_a_copy_keeps_the_requirements_and_leaves_the_original(client):
    offer = make_offer(blind=True)
    address = reverse("offers:copy", args=[offer.pk])
    client.post(address, as_a_browser_would_send(client.get(address).context["form"]))
    copy, original = Offer.objects.all()
    assert (copy.title, copy.blind) == ("Java Developer (copy)", True)
    assert copy.spec.requirements == original.spec.requirements == offer.spec.requirements


def test_a_second_editor_is_told_before_overwriting_the_first(client):
    address = reverse("offers:edit", args=[make_offer().pk])
    client.post(address, posted(title="First", roles__0__name="Nurse"))
    warned = client.post(address, posted(title="Second", roles__0__name="Nurse"))
    assert "Someone else changed" in warned.text
    assert Offer.objects.get().title == "First"
    assert 'name="version" value="1"' in warned.text


def test_editing_returns_to_the_filters_that_still_mean_the_same(client):
    offer = make_offer()
    address = reverse("offers:edit", args=[offer.pk]) + "?q=java&r0=met"
    ranking = offer.get_absolute_url()
    assert f'href="{ranking}?q=java&amp;r0=met"' in client.get(address).text
    assert client.post(address, posted(roles__0__name="Welder")).url == f"{ranking}?q=java"
    form = as_a_browser_would_send(client.get(address).context["form"])
    assert client.post(address, form | {"title": "New"}).url == f"{ranking}?q=java&r0=met"


def test_own_weights_outlive_a_change_of_method_but_not_of_profile(client):
    offer = make_offer(own_weights={"sections": [0, 1, 0, 0]})
    address = reverse("offers:edit", args=[offer.pk])

    def save(method, profile):
        form = as_a_browser_would_send(client.get(address).context["form"])
        client.post(address, form | {"method_0": method, "profile": default_profile(profile).pk})
        offer.refresh_from_db()
        return offer.method, bool(offer.own_weights)

    assert save("thesis", profile="thesis") == ("thesis", True)
    assert save("evidence", profile="evidence") == ("evidence", True)
    assert save("evidence", profile="thesis") == ("evidence", False)


def test_closing_and_reopening(client):
    address = reverse("offers:close", args=[make_offer().pk])
    client.post(address, {"closed": 1})
    assert not Offer.objects.open().exists()
    client.post(address, {"closed": 0})
    assert Offer.objects.open().exists()


def test_the_form_is_told_which_related_roles_count(client):
    def related():
        hints = client.get(reverse("offers:hints"), {"kind": "role", "name": "Data Engineer"})
        return dict(hints.json()[0]["related"])

    assert "Pipeline Wrangler" not in related()
    accepted = {"role": "Data Engineer", "title": "Pipeline Wrangler"}
    client.post(reverse("offers:accept_related_role"), accepted)
    assert related()["Pipeline Wrangler"] == 0.5


def test_admin_normalises_weights_refuses_zeros_and_logs(client, admin):
    client.force_login(admin)
    profile = default_profile("evidence")
    address = reverse("admin:offers_weightprofile_change", args=[profile.pk])
    form = {"name": "Default", "limit": 7, "programming_languages": 1, "tools": 1}
    form |= dict.fromkeys(["requirements", "focus", "duties", "level"], 1)
    form |= dict.fromkeys(["databases", "operating_systems", "education", "languages"], 0)
    assert "above zero" in client.post(address, form | {"experience": 0, "technologies": 0}).text
    client.post(address, form | {"experience": 3, "technologies": 1})
    saved = WeightProfile.objects.get(pk=profile.pk)
    assert (saved.experience, saved.technologies, saved.tools) == (75, 25, 50)
    assert "experience 75%" in Event.objects.get().detail
