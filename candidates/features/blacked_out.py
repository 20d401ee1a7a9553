"""Keys for what a CV says only where blind review blacks it out, so that search can overlook it."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from candidates.features.places import Places
from candidates.features.sentences import Sentence
from candidates.parsing.document import CV
from candidates.parsing.masking import MASK, also_hidden_from_reviewers, black_out
from vocabulary.text.word_hashes import BREAK, stems_in

Part = tuple[int, ...]  # a word, two neighbouring words, or the key of a term


def blacked_out_keys(cv: CV, folded: str, places: Places, sentences: list[Sentence]) -> list[int]:
    seen = black_out(folded, also_hidden_from_reviewers(cv, folded))
    runs = [(start, end) for _, start, end in places.runs()]
    touched = [(start, end) for start, end in runs if seen.find(MASK, start, end) >= 0]
    if not touched:
        return []
    hidden = set(chain.from_iterable(parts_of(stems_in(folded, *run)) for run in touched))
    broken = seen.replace(MASK, ",")
    hidden.difference_update(*(parts_of(stems_in(broken, *run)) for run in runs))
    tags = [
        (key, seen.find(MASK, *span) < 0) for one in sentences for key, span in one.tags.items()
    ]
    terms = {key for key, _ in tags} - {key for key, is_seen in tags if is_seen}
    parts = [*(part for part in hidden if BREAK not in part), *((key,) for key in terms)]
    return sorted(map(blacked_out_key, parts))


def parts_of(words: Sequence[int]) -> Iterator[Part]:
    return chain(zip(words), pairwise(words))


def blacked_out_key(part: Part) -> int:
    return zlib.crc32(f"blacked out {part}".encode()) or 1
