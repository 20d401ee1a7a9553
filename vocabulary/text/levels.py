"""The scales that offers and CVs are compared on."""

from enum import IntEnum

from localisation.sentences import gettext as _
from localisation.sentences import gettext_noop


class Proficiency(IntEnum):
    """Command of a language or a technology. The top step is "Native" or "Advanced"."""

    BASIC = 1
    AVERAGE = 2
    GOOD = 3
    VERY_GOOD = 4
    TOP = 5


class DegreeLevel(IntEnum):
    SECONDARY = 1
    SHORT_CYCLE = 2
    BACHELOR = 3
    POST_GRADUATION = 4
    MASTER = 5
    DOCTORATE = 6


DEGREE_LABELS = {
    DegreeLevel.SECONDARY: gettext_noop("Secondary"),
    DegreeLevel.SHORT_CYCLE: gettext_noop("Short cycle"),
    DegreeLevel.BACHELOR: gettext_noop("Bachelor"),
    DegreeLevel.POST_GRADUATION: gettext_noop("Post graduation"),
    DegreeLevel.MASTER: gettext_noop("Master"),
    DegreeLevel.DOCTORATE: gettext_noop("Doctorate"),
}


def degree_labels() -> dict[DegreeLevel, str]:
    """In the reader's language."""
    return {level: _(label) for level, label in DEGREE_LABELS.items()}
