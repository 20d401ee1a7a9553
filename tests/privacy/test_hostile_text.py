"""Script tags, formulas and odd Unicode, in every field and file name, stay text."""

import csv
import io

import lxml.html
import openpyxl
import pytest
from django.contrib.auth.models import User

from candidates.models import Candidate
from offers.models import WeightProfile
from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    OfferSpec,
    RoleRequirement,
    TechnologyRequirement,
)
from tests.privacy.routes import admin_addresses, populate, readable_addresses
from tests.world import bearer, make_offer
from vocabulary.store import add_related

HOSTILE = "=1+1\"'><script>planted()</script><i onclick=planted() planted=1>\u202e𝕏{{7*7}}"


@pytest.fixture
def ids(admin):
    spec = OfferSpec(
        HOSTILE,
        HOSTILE,
        (RoleRequirement(HOSTILE), RoleRequirement("Java Developer")),
        (EducationRequirement(HOSTILE),),
        (LanguageRequirement(HOSTILE),),
        (TechnologyRequirement(HOSTILE), TechnologyRequirement("Java")),
    )
    WeightProfile.objects.filter(default_for="evidence").update(name=HOSTILE)
    User.objects.create(username=HOSTILE)
    add_related("role", "Java Developer", HOSTILE, 0.5, admin)
    ids = populate(make_offer(spec), admin, word=HOSTILE, file_name=HOSTILE.replace("/", ""))
    Candidate.objects.update(name=HOSTILE, email=HOSTILE)
    return ids


def test_every_page_shows_it_as_text(client, admin, ids):
    client.force_login(admin)
    shown = 0
    for address in [*readable_addresses(ids), *admin_addresses()]:
        answer = client.get(address, headers=bearer(admin))
        assert answer.status_code < 500, address
        if answer.get("Content-Type", "").startswith("text/html") and answer.getvalue():
            page = lxml.html.fromstring(answer.getvalue())
            code = "//script[not(@type='application/ld+json')][contains(., 'planted()')]"
            assert not page.xpath(f"//*[@planted] | {code}"), address
            # The policy would silently drop these, and the page would be broken.
            inline = "//style[not(@nonce)] | //*[@onclick] | //script[not(@src or @type)]"
            assert not page.xpath(inline), address
            shown += "planted()" in page.text_content()
    assert shown > 20


def test_no_exported_cell_is_a_formula(client, admin, ids):
    client.force_login(admin)
    address = f"/offers/{ids['offers']}/ranking"
    text = client.get(f"{address}.csv").getvalue().decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row if "planted" in cell]
    assert cells and not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]

    sheet = openpyxl.load_workbook(io.BytesIO(client.get(f"{address}.xlsx").getvalue())).active
    cells = [cell for row in sheet for cell in row if "planted" in str(cell.value)]
    assert cells and {cell.data_type for cell in cells} == {"s"}
