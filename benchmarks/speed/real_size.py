"""Invented CVs as long and as varied as real ones, since time and storage grow with both.

The constants make their length, distinct words, sentences and tags those of the graded pools.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, cycle
from random import Random

from candidates.parsing.document import CV
from training.generator import invented
from training.generator.career import Career, as_cv
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.topic_words import FREQUENCIES

LOG_CHARACTERS = 8.3, 0.46  # mean and deviation
MORE_SKILLS = 15
RARE_WORDS, LISTED_TERMS = 0.06, 0.015  # shares of the words in a sentence
SYLLABLES = (
    "al", "bar", "bel", "cas", "cor", "dan", "del", "fa", "fer", "gal", "gor", "lan", "lei", "lo",
    "mar", "mel", "mon", "na", "nor", "pa", "quin", "ra", "ren", "ri", "sal", "ser", "ta", "tor",
    "val", "ver", "vi", "zan",
)  # fmt: skip


def career(number: int, seed: int = 0) -> Career:
    random, career = Random(f"{seed} {number}"), invented.career(number, seed)
    career.skills += random.sample(_terms(), random.randint(0, 2 * MORE_SKILLS))
    missing = random.lognormvariate(*LOG_CHARACTERS) - len(as_cv(career).text)
    for job in cycle(career.jobs):
        if missing <= 0:
            break
        job.tasks.append(_sentence(random))
        missing -= len(job.tasks[-1]) + 3
    return career


def documents(count: int, seed: int = 0, start: int = 0) -> Iterator[CV]:
    return (as_cv(career(number, seed)) for number in range(start, start + count))


def _sentence(random: Random) -> str:
    common, weights = _common_words()
    words = random.choices(common, cum_weights=weights, k=random.randint(4, 14))
    for at in range(len(words)):
        if (luck := random.random()) < LISTED_TERMS:
            words[at] = random.choice(_terms())
        elif luck < LISTED_TERMS + RARE_WORDS:
            words[at] = "".join(random.choices(SYLLABLES, k=3))
    text = " ".join(words)
    return f"{text[0].upper()}{text[1:]}."


@cache
def _common_words() -> tuple[list[str], list[int]]:
    """Squared, because a word that most CVs have also comes many times in each."""
    rows = [line.split("\t") for line in FREQUENCIES.read_text(encoding="utf-8").splitlines()]
    return [word for word, _ in rows], list(accumulate(int(count) ** 2 for _, count in rows))


@cache
def _terms() -> list[str]:
    return [term.name for kind in ("technology", "skill") for term in builtin_lexicon().terms(kind)]
