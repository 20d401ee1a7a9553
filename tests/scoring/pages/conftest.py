import datetime
import functools

import pytest
from django.urls import reverse

from candidates.models import Application
from candidates.parsing.pipeline import parse_bytes
from offers.models import Offer
from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    OfferSpec,
    RoleRequirement,
    TechnologyRequirement,
)
from tests.people import add_person
from tests.syone_files import syone_docx
from vocabulary.text.levels import Proficiency

HTMX = {"HX-Request": "true"}
SPEC = OfferSpec(
    title="Java Developer",
    description="Build payment services in Java and PostgreSQL.",
    roles=(RoleRequirement("Java Developer", 3),),
    education=(EducationRequirement("Computer Science"),),
    languages=(LanguageRequirement("English", Proficiency.AVERAGE),),
    technologies=(
        TechnologyRequirement("Java", "programming_languages", years=3),
        TechnologyRequirement("PostgreSQL", "databases"),
        TechnologyRequirement("Kafka", required=False),
    ),
)


@functools.cache
def cv(name, title="Java Developer", since="March 2018 - Present", stack="Java", degree="", **more):
    job = {
        "dates": since,
        "company": "Alfa Sistemas",
        "title": title,
        "activities": more.pop("activities", "Looked after the daily work."),
        "software": stack,
    }
    education = [{"dates": "2010 - 2013", "qualification": degree}] if degree else []
    data = syone_docx(name, title, jobs=[job], education=education, technologies={}, **more)
    today = datetime.date.today()
    return parse_bytes(data, received=today, as_of=today).cv


def apply(offer, person, **application):
    candidate = add_person(person, offer, **application)
    return Application.objects.get(offer=offer, candidate=candidate)


def new_offer(**fields):
    offer = Offer(**{"limit": 2, **fields})
    offer.spec = SPEC
    offer.save()
    return offer


def url(name, *arguments):
    return reverse(f"scoring:{name}", args=[getattr(one, "pk", one) for one in arguments])


def names(response):
    return [row.name for row in response.context["rows"]]


def decide(client, applications, decision, **more):
    """As the page sends it: with the versions that these objects were read at."""
    form = {
        "applications": ",".join(str(one.pk) for one in applications),
        "versions": ",".join(str(one.version) for one in applications),
        "decision": decision,
    }
    response = client.post(url("decide", applications[0].offer), form | more, headers=HTMX)
    for one in applications:
        one.refresh_from_db()
    return response


@pytest.fixture
def offer(db):
    return new_offer()


@pytest.fixture
def applicants(offer):
    """Best first."""
    best = cv(
        "Inês Zambujal",
        stack="Java, PostgreSQL, Kafka",
        degree="Master in Computer Science",
        summary="Inês Zambujal writes Java and sails catamarans. Mail: ines.z@example.org",
        activities="Zambujal led the Kafka migration.",
    )
    people = [
        best,
        cv("Bruno Quaresma"),
        cv("Carla Xisto", "Receptionist", stack="Excel", degree="Bachelor in Computer Science"),
        cv("Duarte Vilarinho", "Gardener", stack="Spade"),
    ]
    return [apply(offer, person) for person in people]


@pytest.fixture
def client(client, recruiter):
    client.force_login(recruiter)
    return client
