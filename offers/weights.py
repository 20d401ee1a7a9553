"""How much each part of a score, each section of an offer and each group of skills counts."""

import math
from typing import Literal, get_args

from msgspec import Struct

from localisation.sentences import gettext as _
from localisation.sentences import gettext_noop, storable
from offers.spec import TechnologyGroup
from vocabulary.lexicon.terms import GROUP_LABELS

Section = Literal["experience", "education", "languages", "technologies"]
SECTIONS: tuple[Section, ...] = get_args(Section)
GROUPS: tuple[TechnologyGroup, ...] = get_args(TechnologyGroup)
# The default method's score has four parts. The sections share out the first.
PARTS = ("requirements", "focus", "duties", "level")

Shares = tuple[float, float, float, float]
EQUAL_SHARES: Shares = (0.25, 0.25, 0.25, 0.25)
DEFAULT_PARTS: Shares = (0.4, 0.15, 0.35, 0.1)


_LABELS = {
    "experience": gettext_noop("Experience"),
    "education": gettext_noop("Education"),
    "languages": gettext_noop("Languages"),
    "technologies": gettext_noop("Skills"),  # the thesis's name; it holds those of any trade
    "fit": gettext_noop("Fit"),
    "requirements": gettext_noop("Requirements"),
    "focus": gettext_noop("Focus"),
    "duties": gettext_noop("Duties"),
    "level": gettext_noop("Level"),
    **GROUP_LABELS,
}


def section_label(section: str) -> str:
    """Of a section, a group or a part, in the reader's language."""
    return _(_LABELS[section])


def normalised(shares: Shares) -> Shares:
    """Scale four weights so that they sum to 1."""
    if not all(math.isfinite(share) and share >= 0 for share in shares):
        raise ValueError(_("A weight must be a number, zero or more."))
    total = sum(shares)
    if not total:
        raise ValueError(_("At least one weight must be above zero."))
    if math.isinf(total):
        raise ValueError(_("The weights are too large to add up."))
    first, second, third, fourth = (share / total for share in shares)
    return first, second, third, fourth


class Weights(Struct, frozen=True):
    sections: Shares  # in the order of SECTIONS
    groups: Shares = EQUAL_SHARES  # in the order of GROUPS
    parts: Shares = DEFAULT_PARTS  # in the order of PARTS

    def by_name(self) -> dict[str, float]:
        """The share of each part, each section and each group."""
        shares = *self.parts, *self.sections, *self.groups
        return dict(zip((*PARTS, *SECTIONS, *GROUPS), shares, strict=True))


DEFAULT_WEIGHTS = Weights(sections=(0.35, 0.1, 0.1, 0.45))
THESIS_WEIGHTS = Weights(sections=EQUAL_SHARES)


def default_weights(method: str) -> Weights:
    return THESIS_WEIGHTS if method == "thesis" else DEFAULT_WEIGHTS


def describe_weights(weights: Weights) -> str:
    """For the log."""
    return storable(
        "requirements %(requirements)s, focus %(focus)s, duties %(duties)s, level %(level)s, "
        "experience %(experience)s, education %(education)s, languages %(languages)s, "
        "technologies %(technologies)s, programming languages %(programming_languages)s, "
        "databases %(databases)s, operating systems %(operating_systems)s, tools %(tools)s",
        **{name: format(share, ".0%") for name, share in weights.by_name().items()},
    )
