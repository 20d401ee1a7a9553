"""A CV's places as sentences, each with its topics and the terms that it names."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from candidates.features.layout import (
    NAMES_CREDENTIAL,
    UNCOUNTED,
    UNCOUNTED_IN_JOB,
    Source,
    term_key,
)
from candidates.features.places import Places
from candidates.features.terms import Named, NamedTerms
from vocabulary.text.credentials import CREDENTIAL_WORDS
from vocabulary.text.sentences import item_spans, sentence_spans
from vocabulary.text.spans import Span, overlap
from vocabulary.text.topic_words import Topic

MOST_TOPICS = 255
MOST_SENTENCES = 60_000

_MOST_SHARING = 10
_LISTS = (Source.LIST, Source.ROW)
_WHOLE = (Source.TITLE, Source.DEGREE, Source.LANGUAGE)
_NO_WORK = (Source.DEGREE, Source.LANGUAGE)
SKILL_KINDS = ("technology", "skill")


class Sentence(Struct):
    place: int
    span: Span
    topics: list[Topic]
    tags: dict[int, Span]
    skills: int = 0  # how many of its tags are technologies or skills
    flags: int = 0


def sentences_of(text: str, folded: str, places: Places, terms: NamedTerms) -> list[Sentence]:
    """Those outside any job come first, then each job's. Within a place, each is kept once."""
    by_place: dict[int, list[Sentence]] = defaultdict(list)
    seen = set()
    credentials = [found.start() for found in CREDENTIAL_WORDS.finditer(folded)]
    for number, span in _spans(text, places):
        place = places.all[number]
        named = terms.within(span)
        topics = terms.topics(span, place.source == Source.JOB)[:MOST_TOPICS]
        topics *= place.source != Source.ASIDE
        # Topics leave out numbers, so only the names tell "OSHA 10" from "OSHA 30".
        key = number, *topics, *[one.name for one in named]
        if not (topics or named) or key in seen:
            continue
        seen.add(key)
        sentence = _sentence(number, span, topics, named, place.source)
        if bisect_left(credentials, span[0]) < bisect_left(credentials, span[1]):
            sentence.flags |= NAMES_CREDENTIAL
        by_place[number].append(sentence)
    for (mark, number), span in places.tags.items():
        own = by_place[number] = by_place[number] or [Sentence(number, span, [], {})]
        own[0].tags.setdefault(mark, span)
    in_order = sorted(by_place, key=lambda number: (places.all[number].job, number))
    sentences = [one for number in in_order for one in by_place[number]][:MOST_SENTENCES]
    _flag_uncounted(sentences, places)
    return sentences


def _spans(text: str, places: Places) -> Iterator[tuple[int, Span]]:
    # One title may stand over several employers, and one description under several titles.
    sharing: dict[Span, list[int]] = defaultdict(list)
    for number, place in enumerate(places.all):
        if place.wording and len(sharing[place.wording]) < _MOST_SHARING:
            sharing[place.wording].append(number)
    for number, start, end in places.runs():
        place = places.all[number]
        if place.source == Source.UNSCORED:
            continue
        cut = item_spans if place.source in _LISTS else sentence_spans
        wording = place.wording
        others = [one for one in sharing[wording] if one != number] if wording else []
        for span in [(start, end)] if place.source in _WHOLE else cut(text, start, end):
            yield number, span
            if wording and others and overlap(wording, span):
                yield from ((one, span) for one in others)


def _sentence(
    number: int, span: Span, topics: list[Topic], named: list[Named], source: Source
) -> Sentence:
    sentence = Sentence(number, span, topics, {})
    for one in named:
        key = term_key(one.kind, one.name)
        # A role in a description is mostly somebody else's.
        if key not in sentence.tags and (one.kind != "role" or source != Source.JOB):
            sentence.tags[key] = one.start, one.end
            sentence.skills += one.kind in SKILL_KINDS
    return sentence


def _flag_uncounted(sentences: list[Sentence], places: Places) -> None:
    """Of sentences that say the same, the one in the latest work is the original."""
    seen, seen_in_job = set(), set()
    precedence = [(-one.last_month, one.source == Source.LIST) for one in places.all]
    for sentence in sorted(sentences, key=lambda one: precedence[one.place]):
        place, said = places.all[sentence.place], frozenset(sentence.topics)
        if place.source in _NO_WORK or (place.job, said) in seen_in_job:
            sentence.flags |= UNCOUNTED | UNCOUNTED_IN_JOB
            continue
        sentence.flags |= UNCOUNTED * (said in seen)
        seen.add(said)
        seen_in_job.add((place.job, said))
