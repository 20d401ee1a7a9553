"""How many of the 100 points each line can earn. It depends on the offer, and on no CV."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from offers.spec import Requirement, TechnologyRequirement
from offers.weights import DEFAULT_WEIGHTS, GROUPS, SECTIONS, Weights, normalised
from scoring.engine.evidence.accepted_terms import Wanted, wanted_by
from scoring.engine.evidence.core import core_of
from scoring.engine.evidence.fit import lines_of
from scoring.engine.query import Query, section_of
from vocabulary.text.topic_words import UNKNOWN_RARITY, topics_of_term

_RARITY_RANGE = 1.0, 4.0  # a word is at least as common as the skill that it names


class Maxima(NamedTuple):
    in_section: NDArray[np.float64]  # each requirement's part of its section, from 0 to 1
    requirements: NDArray[np.float64]
    fit: NDArray[np.float64]  # focus, duties and level


@lru_cache(maxsize=512)
def maxima_of(query: Query) -> Maxima:
    requirements, constants = query.offer.requirements, query.constants
    core = core_of(query.offer, query.lexicon)
    in_section = np.array([_weight(one, query) for one in requirements])
    in_section[list(core)] *= constants.core_weight
    points = np.zeros(len(requirements))
    for section, weight in zip(SECTIONS, normalised(query.weights.sections), strict=True):
        own = [n for n, one in enumerate(requirements) if section_of(one) == section]
        if in_section[own].any():
            in_section[own] /= in_section[own].sum()
            # A section of nice-to-haves alone must not weigh as much as one of must-haves.
            is_wanted = any(requirements[n].required or core[n] for n in own)
            points[own] = in_section[own] * weight * (1 if is_wanted else constants.nice_to_have)
    parts = np.array(query.weights.parts, float) * [
        points.any(),
        *lines_of(query.offer, query.lexicon),
    ]
    parts[1:] *= work_matters(query.weights) if parts[0] else 1
    parts *= 100 / parts.sum() if parts.any() else 0
    return Maxima(in_section, points * (parts[0] / points.sum() if points.any() else 0), parts[1:])


def work_matters(weights: Weights) -> float:
    """From 0 to 1. Turning experience and skills down turns the work itself down with them."""
    given, usual = (one.by_name() for one in (weights, DEFAULT_WEIGHTS))
    share = (given["experience"] + given["technologies"]) / sum(weights.sections)
    return min(share / (usual["experience"] + usual["technologies"]), 1)


def _weight(requirement: Requirement, query: Query) -> float:
    weight = 1.0 if requirement.required else query.constants.nice_to_have
    if section_of(requirement) != "technologies":
        return weight
    group = requirement.group if isinstance(requirement, TechnologyRequirement) else "tools"
    weight *= normalised(query.weights.groups)[GROUPS.index(group)]
    return weight * _rarity(requirement, query) ** query.constants.rarity_power


def is_rare(requirement: Requirement, query: Query) -> bool:
    return (
        section_of(requirement) == "technologies" and _rarity(requirement, query) > UNKNOWN_RARITY
    )


def _rarity(requirement: Requirement, query: Query) -> float:
    return _rarity_of(wanted_by(requirement, query.lexicon))


@lru_cache(maxsize=2048)
def _rarity_of(wanted: Wanted) -> float:
    """That of its rarest word; of alternatives, that of the commonest."""
    rarities = [
        max((topic.rarity for topic in topics_of_term(name)), default=UNKNOWN_RARITY)
        for name in wanted.names
    ]
    return float(np.clip(min(rarities, default=UNKNOWN_RARITY), *_RARITY_RANGE))
