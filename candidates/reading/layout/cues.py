"""What reading order knows about each piece: a little of its wording, and how it is set.

Positions alone cannot tell a sidebar from dates or labels in a margin. A sidebar has section titles
of its own; a margin has dates, or the only titles on the page.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from candidates.reading.layout.pieces import Piece
from vocabulary.text.dates import mentions_date
from vocabulary.text.headings import heading_kind

Numbers = NDArray[np.float32]

TITLE, CAREER_TITLE, DATED, BULLET, BOLD, CAPITALS, LABEL, RUNS_ON, CONTACT, REPEATED = range(10)
LENGTH, SIZE, STANDS_OUT, HEADS_TEXT, SPACE_ABOVE = range(10, 15)
_NEIGHBOURS = np.arange(1, 9)


def is_section_title(text: str) -> bool:
    if len(text) > 44 or "," in text or text.endswith("."):
        return False
    return heading_kind(text) is not None


def is_dated(text: str) -> bool:
    """Whether a short text is mostly there to give a date."""
    return len(text) < 48 and mentions_date(text)


def of_pieces(
    pieces: list[Piece], left: Numbers, right: Numbers, base: Numbers, size: Numbers
) -> Numbers:
    """A row of cues for each piece. The pieces run across and down the page."""
    wordings = Counter([piece.text for piece in pieces])
    count = len(pieces)
    cues = np.zeros((count, SPACE_ABOVE + 1), np.float32)
    cues[:, :SIZE] = [
        (
            title := is_section_title(text := piece.text) and not piece.bullet,
            title and heading_kind(text) in ("experience", "education"),
            is_dated(text),
            piece.bullet,
            piece.fragments[0].bold or piece.heading,
            text.isupper(),
            text[-1:] == ":",
            text[:1].islower(),
            "@" in text or text[:1] == "+" or ".com" in text,
            wordings[text] > 1,
            min(len(text), 90) / 45,
        )
        for piece in pieces
    ]
    cues[:, SIZE] = np.tanh(2 * np.log(size / np.sort(size)[count // 2]))
    strength = cues[:, SIZE] + 0.11 * (cues[:, BOLD] + cues[:, CAPITALS])
    plain = (cues[:, DATED] + cues[:, BULLET] > 0) | (cues[:, LENGTH] > 1)
    titled = cues[:, TITLE] > 0
    least = max(np.sort(strength[titled])[titled.sum() // 2], 0.15) if titled.any() else 0.2
    cues[:, STANDS_OUT] = titled | (~plain & (strength >= least))

    own = np.arange(count)

    def nearest(direction: int) -> NDArray[np.intp]:
        """The piece straight above or below each one, or else itself."""
        near = (own[:, None] + direction * _NEIGHBOURS).clip(0, count - 1)
        lined = (left[near] < right[:, None] + 12) & (right[near] > left[:, None] - 12)
        return np.where(lined.any(axis=1), near[own, lined.argmax(axis=1)], own)

    above, below = nearest(-1), nearest(1)
    leads = (strength > strength[below]) & (base[below] - base < 4 * size) & ~titled[below]
    cues[:, HEADS_TEXT] = cues[:, STANDS_OUT] * leads
    cues[:, SPACE_ABOVE] = np.where(above == own, 1, np.tanh(((base - base[above]) / size - 1) / 2))
    return cues
