"""What may be shown of a person inside an offer. Pages, exports and the API all ask here."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.translation import gettext
from msgspec import Struct

from candidates.features.extract import extract
from candidates.features.layout import is_current
from candidates.models import Application, Candidate, Profile
from candidates.models.pool import decode_cv, decode_person
from candidates.parsing.document import CV, Job
from candidates.parsing.masking import MASK, mask_text, masked
from candidates.people.blind import alias, even_masks, hidden_behind, is_masked
from offers.models import Offer
from scoring.engine.methods import Query, explain_all
from scoring.engine.results import Explanation
from scoring.ranking.clearances import mark_verified


class Shown(Struct):
    """A CV and its explanation, ready to be shown."""

    cv: CV
    explanation: Explanation


class PoolName(Struct):
    name: str
    url: str  # empty where there is no page to show
    hidden: bool


def cv_of(application: Application) -> CV | None:
    """The unmasked CV, or None for someone who has sent none."""
    profile = _profile_of(application)
    # Not `profile.cv`, which keeps it: a page of kept CVs sets off a full garbage collection.
    return decode_cv(profile.document) if profile else None


def shown_email(application: Application) -> str:
    return "" if is_masked(application) else application.candidate.email


def shown_phone(application: Application) -> str:
    profile = None if is_masked(application) else _profile_of(application)
    phones = decode_person(profile.document).phones if profile else []
    return phones[0].text if phones else ""


def shown_text(application: Application, text: str) -> str:
    """A note or a reason. Whoever wrote it may have known the name."""
    if not text or not is_masked(application):
        return text
    cv = cv_of(application)
    return even_masks(mask_text(text, cv)) if cv else MASK * 4


def pool_names(
    user: User, people: Sequence[Candidate], offer: Offer | None = None
) -> dict[int, PoolName]:
    """How people in the talent pool are listed, on its own page or on one of `offer`."""
    if offer and offer.blind:
        return {
            person.pk: PoolName(gettext("Someone on file"), "", hidden=True) for person in people
        }
    names = {one.pk: PoolName(str(one), one.get_absolute_url(), hidden=False) for one in people}
    for pk, application in hidden_behind(user, list(names)).items():
        url = reverse("scoring:application", args=[application.pk])
        names[pk] = PoolName(alias(application), url, hidden=True)
    return names


def disclose(application: Application, query: Query) -> Shown | None:
    """None for someone who has sent no CV."""
    return disclose_all([application], query).get(application.pk)


def disclose_all(
    applications: Sequence[Application], query: Query, *, anonymous: bool = False
) -> dict[int, Shown]:
    """By application id. Explaining many at once costs little more than one."""
    people = {
        application.pk: (profile, anonymous or is_masked(application))
        for application in applications
        if (profile := _profile_of(application))
    }
    shown = dict(zip(people, _explained(list(people.values()), query), strict=True))
    mark_verified({pk: one.explanation for pk, one in shown.items()}, query)
    return shown


def disclose_profile(profile: Profile, query: Query, *, hide: bool) -> Shown:
    return _explained([(profile, hide)], query)[0]


def latest_title(cv: CV, *, hide: bool) -> str:
    """One line on who this is professionally."""
    titled = [job for job in cv.jobs if job.title]
    current = [job for job in titled if job.dates and any(p.current for p in job.dates.periods)]
    latest = max(current or titled, key=_start_year, default=None)
    title = latest.title if latest else cv.person.headline
    if hide and title and not latest:  # a headline may be a misread name, or hold an address
        title = masked(cv).person.headline
    if not title:
        return ""
    return even_masks(mask_text(title.text, cv)) if hide else title.text


def _start_year(job: Job) -> int:
    periods = job.dates.periods if job.dates else []
    return max((period.start.year for period in periods if period.start), default=0)


def _profile_of(application: Application) -> Profile | None:
    return getattr(application.candidate, "profile", None)


def _explained(people: list[tuple[Profile, bool]], query: Query) -> list[Shown]:
    # The numbers come from the real CV's features, and only the words from the masked copy.
    features = [
        bytes(one.features) if is_current(one.features) else extract(one.cv, query.lexicon)
        for one, _ in people
    ]
    cvs = [masked(profile.cv) if hide else profile.cv for profile, hide in people]
    explanations = explain_all(cvs, query, features)
    for explanation in explanations:
        for line in explanation.lines:
            line.sentence = even_masks(line.sentence)
            for quote in line.quotes:
                quote.text = even_masks(quote.text)
    return list(map(Shown, cvs, explanations))
