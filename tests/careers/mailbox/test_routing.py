import pytest
from django.utils import timezone

from careers.mailbox.incoming import Incoming
from careers.mailbox.routing import Router
from offers.models import Offer
from tests.careers.mail_fixtures import mail_with, use

TITLES = {
    11: "Java Developer",
    12: "Senior Java Developer",
    13: "Técnico de Manutenção (m/f)",
    14: "C# Developer",
    15: "C++ Developer",
    16: "Nurse",
    17: "Nurse",
    18: "Chef de projet H/F",
}
CLOSED = {21: "Lead Java Developer", 22: "Java Developer"}
WELDERS = {41: "Braga | TIG Welder (m/f), nights", 42: "Welder - Porto", 43: "Welder - Faro"}


@pytest.fixture
def route(db, settings):
    use(settings, "imap", "")
    for pk, title in (TITLES | CLOSED).items():
        Offer.objects.create(pk=pk, title=title, closed_at=timezone.now() if pk in CLOSED else None)
    Offer.objects.create(pk=30, title="Java Developer", sample=True)
    for pk, title in WELDERS.items():
        Offer.objects.create(pk=pk, title=title, requirements={"roles": [{"name": "Welder"}]})

    def routed(**mail):
        found = Router().route(Incoming(bytes(mail_with(**mail))))
        return found.offer and found.offer.pk

    return routed


@pytest.mark.parametrize(
    "subject, offer",
    [
        ("Application: JAVA developer", 11),
        ("Fwd: [Board] Ana Vale applied to Senior Java Developer, Braga", 12),
        ("Candidatura - tecnico de manutencao", 13),
        ("Candidature : Chef de projet (H/F)", 18),
        ("c# developer", 14),
        ("C++ Developer CV", 15),
        ("Nurse, ref. 17", 17),
        ("Ref: 12", 12),
        ("Réf. n° 18", 18),
        ("CV [13]", 13),
        ("Vaga #13", 13),
        ("Application #12 for Java Developer", 11),
        ("Java Developer, ref 99999", 11),
        ("CV for TIG welder", 41),
        ("Welder, Faro", 43),
        ("Welder", None),
        ("Cook in Braga", None),
        ("Nurse", None),
        ("Nursery assistant", None),
        ("C Developer", None),
        ("Lead Java Developer", None),
        ("Ref 22 Java Developer", None),
        ("Java Developer or C# Developer", None),
        ("Java Developer, job 13", None),
        ("CV of 12/01/2027, 11 years", None),
        ("Job 12/2027", None),
        ("", None),
    ],
)
def test_by_subject(route, subject, offer):
    assert route(subject=subject) == offer


@pytest.mark.parametrize(
    "headers, offer",
    [
        ({"to": "Jobs <JOBS+12@acme.example>", "subject": "Java Developer"}, 12),
        ({"to": "jobs+13-tecnico@acme.example"}, 13),
        ({"to": "jobs+senior-java-developer@acme.example"}, 12),
        ({"to": "java.developer@acme.example"}, 11),
        ({"to": "undisclosed-recipients:;", "Delivered_To": "jobs+14@acme.example"}, 14),
        ({"to": "jobs+11@acme.example, jobs+12@acme.example"}, None),
        ({"Cc": "nurse@elsewhere.example, me+12@elsewhere.example"}, None),
        ({"to": "jobs+21@acme.example", "subject": "Java Developer"}, None),
        ({"to": "jobs+999@acme.example", "subject": "Java Developer"}, 11),
    ],
)
def test_by_address(route, headers, offer):
    assert route(**headers) == offer
