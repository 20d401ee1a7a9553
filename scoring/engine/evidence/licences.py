"""The credit for a licence, a certificate, a permit or a professional registration."""

from enum import IntEnum
from functools import lru_cache

import numpy as np

from candidates.features.layout import NAMES_CREDENTIAL, Source
from scoring.engine.evidence.accepted_terms import Terms, Wanted
from scoring.engine.evidence.credit import Finding
from scoring.engine.evidence.sources import Sources
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits
from scoring.engine.results import Status
from vocabulary.lexicon.lexicon import Lexicon


class Holding(IntEnum):
    """What one place says. Of several, the highest stands."""

    NONE = 0
    RELATED = 1  # another licence of the kind
    NAMED = 2  # in a duty, which does not say that it is held
    PRESUMED = 3  # by a job that needs it
    PENDING = 4
    EXPIRED = 5
    HELD = 6


_WORTH = {
    Holding.NONE: (0, Status.NOT_FOUND),
    Holding.RELATED: (0.25, Status.PARTLY_MET),
    Holding.NAMED: (0.5, Status.UNCLEAR),
    Holding.PRESUMED: (0.8, Status.UNCLEAR),
    Holding.PENDING: (0.4, Status.PARTLY_MET),
    Holding.EXPIRED: (0.4, Status.PARTLY_MET),
    Holding.HELD: (1, Status.MET),
}
_CREDIT = np.array([_WORTH[one][0] for one in Holding], np.float32)
_STATUS = np.array([_WORTH[one][1] for one in Holding], np.int8)
_DESCRIBING = (Source.JOB, Source.WORK, Source.PROJECT)


@lru_cache(maxsize=512)
def presuming_roles(wanted: Wanted, lexicon: Lexicon) -> Terms:
    roles, shown_by = Terms(lexicon), set(wanted.terms.names.values())
    for role in lexicon.terms("role"):
        if not shown_by.isdisjoint(role.licences):
            roles.add(role, 1)
    return roles


@lru_cache(maxsize=512)
def certified_skills(wanted: Wanted, lexicon: Lexicon) -> Terms:
    """Among the certificates, a bare "First aid" is the certificate of that name."""
    skills = Terms(lexicon)
    for name in (name for licence in wanted.known for name in licence.certifies):
        if skill := lexicon.lookup("skill", name):
            skills.add(skill, 1)
    return skills


def assess(sources: Sources, wanted: Wanted) -> Finding:
    selection = sources.selection
    skills = sources.find(certified_skills(wanted, sources.query.lexicon))
    certified = skills.where(selection.of("source", skills) == Source.CERTIFICATE)
    named = Hits.join([sources.find(wanted.terms), certified])
    related = sources.find(wanted.similar)
    source, until = selection.of("source", named), selection.of("claimed", named)
    says_held = (selection.sentence_flags(named) & NAMES_CREDENTIAL > 0) | (
        source == Source.CERTIFICATE
    )
    if not wanted.unknown:  # a listed name is a licence wherever it stands; "forklift" is not
        says_held |= ~np.isin(source, _DESCRIBING)
    has_ended = (source == Source.CERTIFICATE) & (until > 0) & (until < sources.calendar.now)
    holding = np.where(says_held, Holding.HELD, Holding.NAMED)
    holding[source == Source.PENDING] = Holding.PENDING
    holding[(source == Source.LAPSED) | has_ended] = Holding.EXPIRED

    # "CPA" in the summary does not outweigh "CPA (expired)" among the certificates.
    is_doubted = highest(
        selection.size, named.row, np.isin(holding, (Holding.PENDING, Holding.EXPIRED))
    )
    is_passing = (source != Source.CERTIFICATE) & (holding == Holding.HELD)
    holding[is_passing & is_doubted.take(named.row)] = Holding.NAMED

    titles = sources.find(presuming_roles(wanted, sources.query.lexicon))
    titles = titles.where(selection.of("source", titles) == Source.TITLE)
    hits = Hits.join([named, titles, related])
    holding = np.concatenate(
        [holding, np.full(len(titles), Holding.PRESUMED), np.full(len(related), Holding.RELATED)]
    )
    best = highest(selection.size, hits.row, holding)
    return Finding(_CREDIT.take(best), _STATUS.take(best), hits, holding.astype(np.float32))
