"""The scales that offers and CVs are compared on."""

from enum import IntEnum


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


DEGREE_LABELS = {level: level.name.replace("_", " ").capitalize() for level in DegreeLevel}
