import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from lxml import html

from audit.models import Event
from vocabulary.lexicon.terms import KINDS
from vocabulary.models import Entry
from vocabulary.store import current_lexicon


@pytest.fixture
def site(client, admin):
    client.force_login(admin)
    return client


def page_of(kind, name):
    return reverse(
        f"admin:vocabulary_{kind}_change", args=[Entry.objects.get(kind=kind, name=name).pk]
    )


def submit(site, url, changes):
    """Post the page's form as a browser would, with some fields changed."""
    form = html.fromstring(site.get(url).text).xpath("//div[@id='content-main']/form")[0]
    return site.post(url, dict(form.form_values()) | changes)


def role(name):
    return current_lexicon().lookup("role", name)


@pytest.mark.parametrize("kind", KINDS)
def test_each_list_opens_exports_and_saves_unchanged(site, kind):
    name = current_lexicon().terms(kind)[0].name
    before = current_lexicon().digest
    assert site.get(reverse(f"admin:vocabulary_{kind}_changelist")).status_code == 200
    assert name in site.get(reverse(f"admin:vocabulary_{kind}_export")).text
    assert submit(site, page_of(kind, name), {}).status_code == 302
    assert current_lexicon().digest == before


def test_search_finds_an_alias_without_its_accents(site):
    response = site.get(reverse("admin:vocabulary_role_changelist"), {"q": "ingenieur de donnees"})
    assert [one.name for one in response.context["cl"].result_list] == ["Data Engineer"]


def test_search_finds_another_form_of_an_alias(site):
    response = site.get(reverse("admin:vocabulary_role_changelist"), {"q": "enfermeira"})
    assert "Nurse" in [one.name for one in response.context["cl"].result_list]


def test_an_edit_of_related_roles_shows_at_once_and_is_logged(site):
    tagging = current_lexicon().alias_digest
    changes = {
        "links-TOTAL_FORMS": 2,
        "links-0-share": 0.1,
        "links-1-name": "médica",
        "links-1-share": 0.4,
    }
    assert submit(site, page_of("role", "Pharmacist"), changes).status_code == 302
    assert role("Pharmacist").related == {"Pharmacy Technician": 0.1, "Physician": 0.4}
    assert current_lexicon().alias_digest == tagging
    assert Event.objects.filter(detail="Changed the role “Pharmacist”").exists()
    submit(site, page_of("role", "Pharmacist"), {"links-0-DELETE": "on"})
    assert role("Pharmacist").related == {"Pharmacy Technician": 0.1}


def test_a_new_technology_with_what_it_implies(site):
    changes = {
        "name": "Zorblax",
        "aliases": "ZBX\r\n\r\n",
        "links-TOTAL_FORMS": 1,
        "links-0-name": "python",
    }
    assert submit(site, reverse("admin:vocabulary_technology_add"), changes).status_code == 302
    assert current_lexicon().implies("zbx") == {"Python"}


def test_a_new_licence_may_imply_a_licence_and_a_skill(site):
    changes = {
        "name": "Reach stacker licence",
        "ambiguous": "RSL",
        "links-TOTAL_FORMS": 2,
        "links-0-name": "forklift ticket",
        "links-1-name": "Port operations",
    }
    assert submit(site, reverse("admin:vocabulary_licence_add"), changes).status_code == 302
    assert {"Forklift certification", "Port operations"} <= current_lexicon().implies("RSL")
    assert not current_lexicon().lookup("licence", "Port operations")


def test_the_old_name_of_a_renamed_term_still_works(site):
    submit(site, page_of("role", "Nurse"), {"name": "Sick Bay Sister"})
    assert role("Nurse").name == "Sick Bay Sister"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"aliases": "Engenheira de dados"}, "already stands for Data Engineer"),
        ({"aliases": "Druggist, Apothecary"}, "one name to a line"),
        ({"name": "Physician"}, "already on the list"),
        ({"links-0-share": 70}, "less than or equal to 1"),
        ({"links-0-name": "Farmacêutica"}, "this very term"),
        ({"links-TOTAL_FORMS": 2, "links-1-name": "Pharmacy Tech", "links-1-share": 1}, "twice"),
    ],
)
def test_mistakes_are_refused(site, changes, message):
    assert message in submit(site, page_of("role", "Pharmacist"), changes).text


def test_queries_do_not_grow_with_links(site):
    counts = []
    for name in ("Nurse", "Nurse", "Software Engineer"):
        url = page_of("role", name)
        with CaptureQueriesContext(connection) as queries:
            site.get(url)
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_import_page(site):
    url = reverse("admin:vocabulary_role_import")
    assert "No header row" in site.post(url, {"file": SimpleUploadedFile("a.csv", b"Doula")}).text
    site.post(url, {"file": SimpleUploadedFile("a.csv", b"role\nDoula")})
    assert role("Doula")


def test_recruiters_get_completions_but_no_admin(client, recruiter):
    client.force_login(recruiter)
    url = reverse("vocabulary:complete")
    first = client.get(url, {"kind": "technology", "q": "postgres"}).json()[0]
    assert first == {"name": "PostgreSQL", "group": "databases"}
    assert client.get(url, {"kind": "colour"}).status_code == 400
    assert client.get(reverse("admin:vocabulary_role_export")).status_code == 302
