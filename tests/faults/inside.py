"""Code that runs inside the installation under test, through `manage shell`."""

from django.contrib.auth.models import User
from django.utils import timezone

from audit.access import Role, assign_role
from candidates.features.extract import extract
from candidates.intake import originals
from candidates.models import Candidate, Profile, StoredFile
from candidates.parsing.pipeline import parse_bytes
from offers.models import Offer
from offers.spec import LanguageRequirement, OfferSpec, RoleRequirement, TechnologyRequirement
from scoring.engine.methods import order, score
from scoring.engine.pool import Pool
from scoring.ranking.rankings import query_for
from tests.stack import PASSWORD


def set_up():
    assign_role(User.objects.create_user("admin", password=PASSWORD), Role.ADMIN)
    offer = Offer()
    offer.spec = OfferSpec(
        title="Developer",
        roles=(RoleRequirement("Software Engineer", years=8),),
        languages=(LanguageRequirement("English"),),
        technologies=tuple(TechnologyRequirement(name, years=5) for name in ("Java", "Kafka")),
    )
    offer.save()
    return {"offer": offer.pk, "profile": offer.profile_id}


def state():
    """The rows, and a ranking made afresh from the stored originals alone."""
    query = query_for(Offer.objects.get())
    cvs = [
        parse_bytes(originals.load(sha256), received=timezone.localdate()).cv
        for sha256 in StoredFile.objects.filter(kind="cv").values_list("sha256", flat=True)
    ]
    pool = Pool.build((row, extract(cv, query.lexicon)) for row, cv in enumerate(cvs))
    scores = score(pool, query)
    return {
        "files": sorted(StoredFile.objects.values_list("sha256", flat=True)),
        "people": [Candidate.objects.count(), Profile.objects.count()],
        "queued": StoredFile.objects.exclude(queued=None, lease=None).count(),
        "ranking": [
            [cvs[scores.ids[row]].person.name.text, float(scores.total[row])]
            for row in order(scores)
        ],
    }
