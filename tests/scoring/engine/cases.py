"""Short ways to write an offer and a career, and to score one against the other."""

from hypothesis import strategies as st
from msgspec.structs import replace

from candidates.features.extract import extract
from offers.spec import OfferSpec, RoleRequirement, TechnologyRequirement
from offers.weights import default_weights
from scoring.engine.methods import Query, explain
from scoring.engine.pool import Pool
from training.generator import invented
from training.generator.career import DATED, Career, Job, as_cv
from vocabulary.lexicon.builtin import builtin_lexicon

NOW = DATED.year * 12 + DATED.month - 1
OFFERS = list(invented.offers(24))

careers = st.builds(invented.career, st.integers(0, 100_000))
offers = st.sampled_from(OFFERS)


@st.composite
def fitting(draw):
    """A career, and an offer for which it has something to show."""
    career, start = draw(careers), draw(st.integers(0, len(OFFERS) - 1))
    text = as_cv(career).text
    choices = OFFERS[start:] + OFFERS[:start]
    return career, next((one for one in choices if one.technologies[0].name in text), choices[0])


def month(number):
    return number // 12, number % 12 + 1


def job(title, *tasks, months=36, ago=0, **fields):
    """It lasted so many months, and ended so many months before the CV's own month."""
    return Job(title, month(NOW - ago - months + 1), month(NOW - ago), list(tasks), **fields)


def worker(*tasks, title="Clerk", **time):
    return Career(jobs=[job(title, *tasks, **time)])


def wants(*names, role=None, years=None, **fields):
    return OfferSpec(
        roles=(RoleRequirement(role, years),) if role else (),
        technologies=tuple(TechnologyRequirement(one, years=years, **fields) for one in names),
    )


def query(offer, method="evidence", on=DATED, lexicon=None, weights=None):
    return Query(
        offer, weights or default_weights(method), lexicon or builtin_lexicon(), on, method
    )


def document(career):
    return as_cv(career) if isinstance(career, Career) else career


def explained(career, offer, **options):
    return explain(document(career), query(offer, **options))


def total(career, offer, **options):
    return explained(career, offer, **options).total


def results(career, offer, **options):
    """One for each requirement."""
    return [one for one in lines(career, offer, **options) if one.section != "fit"]


def lines(career, offer, **options):
    sections = explained(career, offer, **options).sections
    return [one for section in sections for one in section.requirements]


def line(name, career, offer, **options):
    return next(one for one in lines(career, offer, **options) if one.name == name)


def credit(career, offer, **options):
    """The part of its points that the first requirement earns."""
    first = result(career, offer, **options)
    return first.points / first.maximum


def result(career, offer, **options):
    return results(career, offer, **options)[0]


def pool_of(people):
    return Pool.build(enumerate(extract(document(one), builtin_lexicon()) for one in people))


def with_jobs(career, change):
    return replace(career, jobs=[change(one) for one in career.jobs])
