import pytest
from django.urls import reverse

from offers.models import Offer
from offers.spec import (
    LicenceRequirement,
    OfferSpec,
    RoleRequirement,
    SkillRequirement,
    TechnologyRequirement,
)
from offers.syone import offer_from_json
from scoring.engine.text.methods import TEXT_METHODS, is_installed
from tests.offers.test_views import as_a_browser_would_send, posted
from tests.world import make_offer
from vocabulary.text.levels import Proficiency


@pytest.fixture(autouse=True)
def signed_in(client, recruiter):
    client.force_login(recruiter)


def saved(client, **fields):
    assert client.post(reverse("offers:new"), posted(**fields)).status_code == 302
    return Offer.objects.get().spec


def test_skills_licences_core_knockout_and_level(client):
    spec = saved(
        client, skills__0__name="Month-end close", skills__0__years=2, skills__0__core="true",
        licences__0__name="CPA", licences__0__knockout="on", judge_level="false",
    )  # fmt: skip
    assert spec.requirements == (
        SkillRequirement("Month-end close", 2, core=True),
        LicenceRequirement("CPA", knockout=True),
    )
    assert not spec.judge_level


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"skills__0__name": "Payroll, VAT returns"}, "Say which is meant"),
        ({"skills__0__name": "VAT", "skills__0__required": 0, "skills__0__knockout": 1}, "Only a"),
        ({"skills__0__name": "x" * 201}, "at most 200"),
    ],
)
def test_a_doubtful_row_is_sent_back(client, fields, message):
    assert message in client.post(reverse("offers:new"), posted(**fields)).text
    assert not Offer.objects.exists()


@pytest.mark.parametrize(
    ("typed", "means", "names"),
    [
        ("Java, Spring Boot, Docker", "each", ["Java", "Spring Boot", "Docker"]),
        ("Java; CI/CD and Docker", "each", ["Java", "CI/CD", "Docker"]),
        ("HTML/CSS", "each", ["HTML", "CSS"]),
        ("Java, Spring Boot, Docker", "any", ["Java or Spring Boot or Docker"]),
        ("Zorb, Inc", "one", ["Zorb Inc"]),
        ("Java, Go or Rust", "", ["Java, Go or Rust"]),
        ("CI/CD", "", ["CI/CD"]),
    ],
)
def test_a_list_in_one_row_means_what_the_recruiter_answers(client, typed, means, names):
    spec = saved(client, technologies__0__name=typed, technologies__0__means=means)
    assert [one.name for one in spec.requirements] == names


def test_what_is_asked_for_twice_counts_once(client):
    spec = saved(
        client, technologies__0__name="JavaScript", technologies__0__required=0,
        technologies__1__name="javascript", technologies__1__level=4, skills__0__name="JS",
    )  # fmt: skip
    assert spec.requirements == (TechnologyRequirement("JavaScript", level=Proficiency.VERY_GOOD),)


def test_json_counts_a_repeat_once_but_keeps_a_higher_wish():
    skills = [
        {"name": "Payroll"},
        {"name": " payroll ", "duration": 2},
        {"name": "PAYROLL", "duration": 5, "is_required": False},
    ]
    assert offer_from_json({"skills": skills}).requirements == (
        SkillRequirement("Payroll", 2),
        SkillRequirement("PAYROLL", 5, required=False),
    )


def test_a_repeat_that_is_already_stored_counts_once():
    offer = make_offer()
    stored = {"technologies": [{"name": "Java"}, {"name": "java", "years": 3}]}
    Offer.objects.update(requirements=stored)
    offer.refresh_from_db()
    assert offer.spec.requirements == (TechnologyRequirement("Java", years=3),)


def test_a_stored_offer_comes_through_the_form_unchanged(client):
    offer = make_offer()
    offer.spec = spec = OfferSpec(
        "Mixed",
        "Keep the books.\nPay the staff.\n",
        roles=(RoleRequirement("Accountant", 2.25, core=False),),
        technologies=(TechnologyRequirement("Java, Go", "programming_languages", core=True),),
        skills=(SkillRequirement("Payroll; " + "x" * 300, required=False),),
        licences=(LicenceRequirement("ACCA/CIMA", knockout=True),),
        judge_level=False,
    )
    offer.save()
    address = reverse("offers:edit", args=[offer.pk])
    sent = as_a_browser_would_send(client.get(address).context["form"])
    sent["description"] = sent["description"].replace("\n", "\r\n")
    assert client.post(address, sent).status_code == 302
    assert Offer.objects.get().spec == spec


def test_only_installed_methods_are_offered(client):
    page = client.get(reverse("offers:new")).text
    assert all((f'value="{name}"' in page) == is_installed(name) for name in TEXT_METHODS)


def test_the_advert_stays_text_and_its_marks_follow_the_rows(client):
    advert = "Cook\nRequirements\n- Experience in pastry\n- Knowledge of <script>sushi</script>"
    sent = posted(description=advert, skills__0__name="Pastry")
    marked = client.post(reverse("offers:preview"), sent).json()["advert"]
    assert "Skill: Pastry" in marked
    assert "1 line asks for something that is not in the offer" in marked
    assert "<script>" not in marked
