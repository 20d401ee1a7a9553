"""Small offers and CVs for tests that cut across the apps."""

from audit import tokens
from offers.models import Offer
from offers.spec import LanguageRequirement, OfferSpec, RoleRequirement, TechnologyRequirement

JAVA_JOB = OfferSpec(
    "Java Developer",
    "We need a Java developer to build payment services with Spring and PostgreSQL.",
    roles=(RoleRequirement("Java Developer", 3),),
    languages=(LanguageRequirement("English"),),
    technologies=(TechnologyRequirement("Java", "programming_languages"),),
)


def make_offer(spec=JAVA_JOB, **fields):
    offer = Offer(**fields)
    offer.spec = spec
    offer.save()
    return offer


def cv_text(name="Rita Valente", title="Java Developer", stack="Java, Spring", since=2019):
    address = name.lower().replace(" ", ".")
    return f"""{name}
{address}@example.com

EXPERIENCE
{title} | Alfa Sistemas | 01/{since} - 11/2026
Built the services that settle card payments, with {stack}.

EDUCATION
BSc in Computer Science | University of Minho | 2012 - 2015

LANGUAGES
English: C1
"""


def bearer(user):
    return {"Authorization": f"Bearer {tokens.issue(user, 'test')}"}
