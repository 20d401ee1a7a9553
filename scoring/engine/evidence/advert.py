"""An offer's wording as topics, to be compared with the work that a CV describes."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from candidates.features.terms import NamedTerms, term_topics, topics_of_text
from offers.drafting.lines import classify
from offers.spec import EducationRequirement, LanguageRequirement, OfferSpec
from scoring.engine.evidence.accepted_terms import wanted_by
from scoring.engine.evidence.constants import Constants
from scoring.engine.evidence.core import title_counts
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.topic_words import Topic

MOST_TOPICS = 400


class Duty(NamedTuple):
    text: str
    topics: frozenset[Topic]


class Advert:
    """Each array has an entry for each of `topics`."""

    def __init__(self, offer: OfferSpec, lexicon: Lexicon) -> None:
        title = Counter(set(topics_of_text(offer.title, lexicon)) if title_counts(offer) else ())
        asked = Counter(
            topic
            for one in offer.requirements
            if not isinstance(one, EducationRequirement | LanguageRequirement)
            for topic in set(topics_of_text(one.name, lexicon))
        )
        work: Counter[Topic] = Counter()
        aside: Counter[Topic] = Counter()  # blurb and benefits
        prose: set[Topic] = set()
        self.duties: list[Duty] = []
        terms = NamedTerms.find(offer.description, lexicon)
        for line in classify(offer.description, lexicon):
            topics = frozenset(terms.topics((line.start, line.end), tells_of_work=True))
            is_work = line.kind in ("duty", "requirement") and not line.is_heading
            (work if is_work else aside).update(topics)
            prose.update(() if line.demands else topics)
            if line.kind == "duty" and topics and not line.is_heading:
                self.duties.append(Duty(line.text, topics))
        if not work:  # beside the advert's own words, the usual ones only blur what is special
            roles = (term for role in offer.roles for term in wanted_by(role, lexicon).known)
            aside.update(
                {t for term in roles for name in term.typical for t in term_topics(name, lexicon)}
            )
        counted = (title + title + work) | asked
        every = counted + counted + aside
        self.topics = sorted(every, key=lambda one: (-every[one] * one.rarity, one))[:MOST_TOPICS]
        self.keys = np.array([one.key for one in self.topics], np.uint32)
        self.rarity = np.array([one.rarity for one in self.topics])
        self.weights = np.array([one.weight for one in self.topics])
        self._counted, self._aside = (
            np.array([counts[one] for one in self.topics], float) for counts in (counted, aside)
        )
        # The blurb is no part of it, so that nobody loses by lacking its words.
        measured = self._counted if self._counted.any() else self._aside
        self._length = max(float(np.linalg.norm(self.weights * measured)), 1e-9)
        # Any fitting CV repeats the title and the requirements, but only a copy repeats these.
        self.is_prose = np.array(
            [one in prose and not title[one] and not asked[one] for one in self.topics], bool
        )

    def shortest(self, constants: Constants) -> float:
        """What is added to a job's length. No text need be longer than the advert."""
        return min(constants.shortest_text, self._length / 2)

    def worth(self, constants: Constants) -> NDArray[np.float64]:
        """What a topic adds to the cosine, for each unit of its count in a text of length 1."""
        counts = self._counted + constants.aside_in_text * self._aside
        return self.weights**2 * counts / self._length


@lru_cache(maxsize=512)
def advert_of(offer: OfferSpec, lexicon: Lexicon) -> Advert:
    return Advert(offer, lexicon)
