"""What the career as a whole says about the technologies that a CV names."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scoring.engine.evidence.credit import MET, Column, Finding

_OTHER_CAREER = 0.4  # what use is worth in a career that has nothing to do with the role
_NEAR_CAREER = 0.85  # the closeness to the role from which use is worth all


class Career(NamedTuple):
    support: Column  # how believable it makes a mention without dates
    relevance: Column  # a tester's years beside Java are not a developer's years of Java


def career_of(size: int, roles: Sequence[Finding], studies: Sequence[Finding]) -> Career:
    """`studies` are given only where they may stand in for work."""
    fit = np.zeros(size, np.float32)
    for finding in roles:
        fit = np.maximum(fit, np.minimum(finding.credit / MET, 1))
    support = fit**2
    for finding in roles:
        assert finding.kinship is not None
        fit = np.maximum(fit, finding.kinship)
    for finding in studies:
        studied = np.minimum(finding.credit / MET, 1)
        fit, support = np.maximum(fit, studied), np.maximum(support, studied)
    nearness = np.minimum(fit / _NEAR_CAREER, 1) ** 2 if roles else np.ones(size, np.float32)
    relevance = _OTHER_CAREER + (1 - _OTHER_CAREER) * nearness
    return Career(support, relevance.astype(np.float32, copy=False))
