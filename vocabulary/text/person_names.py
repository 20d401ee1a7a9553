"""The words of a person's name."""

from vocabulary.text.folding import fold
from vocabulary.text.tokens import words_of

Name = tuple[str, ...]

PARTICLES = frozenset(
    ["de", "da", "do", "das", "dos", "e", "du", "di", "del", "van", "von", "der", "la", "le"]
)
TITLES = frozenset(
    ["dr", "dra", "eng", "prof", "mr", "mrs", "ms", "mme", "sr", "sra", "phd", "msc", "mba"]
)


def name_words(text: str) -> Name:
    """Folded, and without particles and titles."""
    words = words_of(fold(text))
    return tuple(word for word in words if word not in PARTICLES and word not in TITLES)
