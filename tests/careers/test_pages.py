"""What the public pages show, and what they keep to themselves."""

import io
import json
from decimal import Decimal

import lxml.etree
import lxml.html
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from audit.models import Policy
from careers import colours
from careers.models import Company
from offers.editing import set_closed
from offers.spec import OfferSpec, TechnologyRequirement
from tests.world import bearer, make_offer

PUBLIC = ("/jobs/", "/jobs/feed.xml", "/jobs/boards.xml")
ADVERT = """Cook

We run three canteens in Porto, and cook everything from scratch <every> day of the week.

What you will do
• Plan the **menus**
- Cook\x0b lunch
"""


@pytest.fixture
def cook(db):
    Company.objects.create(pk=1, name="Bom Prato", country="PT", website="https://example.com")
    spec = OfferSpec("Cook", ADVERT, technologies=(TechnologyRequirement("Secretware"),))
    pay = {"pay_min": 18_000, "pay_max": Decimal("21000.50")}
    return make_offer(spec, published=True, place="Porto", contract="permanent", **pay)


def test_nothing_is_public_until_an_offer_is_published(client, db):
    Company.objects.create(pk=1, name="Bom Prato", logo=b"png", logo_digest="1")
    offer = make_offer()
    for address in (*PUBLIC, f"/jobs/{offer.pk}/", "/jobs/logo.png"):
        text = client.get(address).text
        assert "Bom Prato" not in text and offer.title not in text and "png" not in text


def test_only_published_open_offers_are_there_and_anything_else_is_404(client, cook, recruiter):
    private, closed = make_offer(), make_offer(published=True)
    set_closed(closed, True, recruiter)
    client.force_login(recruiter)
    for address in PUBLIC:
        assert "Cook" in client.get(address).text and "Java" not in client.get(address).text
    others = [private.pk, closed.pk, 999, "9" * 30, "x", "application/x", f"{cook.pk}/edit"]
    for answer in [ask(f"/jobs/{one}/") for one in others for ask in (client.get, client.post)]:
        assert answer.status_code == 404
        assert "Recruit" not in answer.text and "recruiter" not in answer.text
    assert client.get("/jobs?lang=pt").url == "/jobs/?lang=pt"


def test_requirements_and_wanted_answers_stay_private_and_no_cookie_is_set(client, cook):
    cook.questions.create(text="Years?", kind="number", least=4711)
    for address in (*PUBLIC, f"/jobs/{cook.pk}/"):
        answer = client.get(address)
        assert "Secretware" not in answer.text and "4711" not in answer.text.split("ticket")[0]
        assert not answer.cookies and "/static/" not in answer.text
        assert "unsafe" not in answer["Content-Security-Policy"]


def test_a_page_has_the_advert_as_html_and_a_job_posting(client, cook):
    page = lxml.html.fromstring(client.get(f"/jobs/{cook.pk}/").text)
    blocks = [(one.tag, one.text[:15]) for one in page.xpath("//article//*[not(*)]")]
    assert blocks == [
        ("p", "We run three ca"), ("h2", "What you will d"), ("li", "Plan the menus"),
        ("li", "Cook  lunch"),
    ]  # fmt: skip
    data = json.loads(page.xpath("//script[@type='application/ld+json']")[0].text)
    assert data["@type"] == "JobPosting" and data["title"] == "Cook"
    assert "&lt;every&gt;" in data["description"]
    assert data["datePosted"] == cook.published_at.date().isoformat()
    assert data["hiringOrganization"]["name"] == "Bom Prato"
    assert data["jobLocation"]["address"]["addressCountry"] == "PT"
    assert data["baseSalary"]["value"] == {
        "@type": "QuantitativeValue", "unitText": "YEAR", "minValue": 18000, "maxValue": 21000.5,
    }  # fmt: skip


def test_the_feeds_are_well_formed_and_lead_to_the_page(client, cook):
    Company.objects.update(name="Bom\x0bPrato")  # as pasted from a word processor
    address = f"http://testserver/jobs/{cook.pk}/"
    atom = lxml.etree.fromstring(client.get("/jobs/feed.xml").content)
    assert atom.find("{*}entry/{*}link").get("href") == address
    (job,) = lxml.etree.fromstring(client.get("/jobs/boards.xml").content).iter("job")
    assert [job.findtext(name) for name in ("url", "city", "company")] == [
        address, "Porto", "Bom Prato",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("browser", "query", "words"),
    [
        ("de", "", ["Send application", "18,000–21,000.50 EUR a year", "24 months"]),
        ("pt-BR,en;q=0.5", "", ["Enviar candidatura", "Contrato sem termo", "24 meses"]),
        ("pt", "?lang=fr", ["Envoyer ma candidature", "21\xa0000,50 EUR par an", "24 mois"]),
    ],
)
def test_the_language_is_the_chosen_one_or_the_browsers(client, cook, browser, query, words):
    Policy.objects.create(pk=1, retention_months=24)
    text = client.get(f"/jobs/{cook.pk}/{query}", headers={"Accept-Language": browser}).text
    assert [word for word in words if word not in text] == []


def test_a_host_of_their_own_answers_for_nothing_else(client, cook, settings):
    settings.CAREERS_URL, settings.ALLOWED_HOSTS = "https://jobs.example.com", ["*"]
    outside = {"Host": "jobs.example.com"}
    for address in ("/login/", "/admin/", "/api/offers", "/health", "/jobs/../login/"):
        assert client.get(address, headers=outside).status_code == 404
    assert client.get("/", headers=outside).url == "/jobs/"
    assert f"https://jobs.example.com/jobs/{cook.pk}/" in client.get("/jobs/feed.xml").text
    assert client.get("/login/").status_code == 200


def test_an_admin_sets_the_look_and_the_notice(client, cook, admin):
    client.force_login(admin)
    address = client.get("/admin/careers/company/").url
    form = lxml.html.fromstring(client.get(address).text).get_element_by_id("company_form")
    logo = io.BytesIO()
    Image.new("RGB", (2000, 1000), "red").save(logo, "JPEG")
    typed = dict(form.form_values()) | {"colour": "#ffdd00", "notices_pt": "O nosso <aviso>."}

    refused = client.post(address, typed | {"new_logo": SimpleUploadedFile("a.png", b"<svg/>")})
    assert refused.status_code == 200
    file = SimpleUploadedFile("logo.jpg", logo.getvalue())
    assert client.post(address, typed | {"new_logo": file}).status_code == 302

    assert Company.read().notices == {"pt": "O nosso <aviso>."}
    page = client.get(f"/jobs/{cook.pk}/?lang=pt").text
    assert "O nosso &lt;aviso&gt;." in page and "--brand: #ffdd00" in page
    assert Image.open(io.BytesIO(client.get("/jobs/logo.png").content)).size == (264, 132)


def test_the_company_is_taken_as_people_type_it(client, admin):
    client.force_login(admin)
    address = client.get("/admin/careers/company/").url
    form = lxml.html.fromstring(client.get(address).text).get_element_by_id("company_form")
    typed = dict(form.form_values()) | {"country": "pt", "website": "acme.example.com"}
    client.post(address, typed)
    assert (Company.read().country, Company.read().website) == ("PT", "https://acme.example.com")

    logo = io.BytesIO()
    Image.new("RGB", (20, 10)).save(logo, "PNG")
    typed |= {"contact": "nobody", "new_logo": SimpleUploadedFile("a.png", logo.getvalue())}
    assert "choose the logo again" in client.post(address, typed).text


@given(st.binary(min_size=3, max_size=3), st.booleans())
def test_text_can_be_read_in_any_colour(colour, dark):
    shades = colours.shades(f"#{colour.hex()}", dark=dark)
    brand, on_brand, text, tint, paper = (tuple(bytes.fromhex(one[1:])) for one in shades)
    pairs = (brand, on_brand), (text, tint), (text, paper)
    assert min(colours.contrast(*pair) for pair in pairs) >= 4.5


def test_the_api_publishes(client, recruiter):
    offer = make_offer()

    def change(**fields):
        options = {"content_type": "application/json", "headers": bearer(recruiter)}
        return client.patch(f"/api/offers/{offer.pk}", fields, **options)

    assert change(published=True, place="Faro", pay_min=900, pay_period="month").json()["published"]
    assert "From 900 EUR a month" in client.get("/jobs/").text
    for wrong in ({"pay_max": 100}, {"pay_min": -1}, {"contract": "odd"}, {"pay_currency": "€"}):
        assert change(**wrong).status_code == 422
    assert change(pay_min=None).json()["pay_min"] is None
    change(published=False)
    assert client.get(f"/jobs/{offer.pk}/").status_code == 404
