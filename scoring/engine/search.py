"""Find CVs in the pool by their words and facts. Names and contacts are not in the index."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import (
    ANY_CAREER,
    ANY_DEGREE,
    ANY_TITLE,
    LEVEL_STEP,
    UNFINISHED,
    Source,
)
from scoring.engine.evidence import languages, skills
from scoring.engine.evidence.accepted_terms import wanted
from scoring.engine.evidence.time import Calendar, Time
from scoring.engine.index.selection import Hits, Selection
from scoring.engine.pool import Ids, Pool
from scoring.engine.search_query import Mask, SearchTerm
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.word_hashes import stems

_KINDS: tuple[Kind, ...] = ("technology", "skill", "licence", "role", "area", "language")


def is_listed(text: str, lexicon: Lexicon) -> bool:
    return lexicon.lookup_among(_KINDS, text) is not None


def with_words(
    pool: Pool,
    lexicon: Lexicon,
    term: SearchTerm,
    ids: Ids | None = None,
    sources: Sequence[Source] = tuple(Source),
) -> NDArray[np.int64]:
    """The ids of the CVs that hold a term, under any name that the lists know for it.

    Words that no list knows count only in the `sources`.
    """
    parts = pool.select(ids)
    return np.concatenate(
        [part.column("cv.id")[_with_term(part, term, lexicon, sources)] for part in parts]
    )


def holds(text: str, term: SearchTerm) -> bool:
    """Whether a text that is not in the index has the term's words."""
    words = stems(text)
    return all(
        any(words[at : at + len(phrase)] == phrase for at in range(len(words)))
        for phrase in _phrases(term)
    )


def with_facts(
    pool: Pool,
    lexicon: Lexicon,
    *,
    technology: str = "",
    years: float | None = None,
    language: str = "",
    degree: int | None = None,
    on: date | None = None,
    ids: Ids | None = None,
) -> NDArray[np.int64]:
    """The ids of the CVs that meet every condition given.

    `years` are of the technology, or of work when no technology is given. `degree` is the least
    finished DegreeLevel.
    """
    found = []
    for selection in pool.select(ids):
        kept = np.ones(selection.size, bool)
        if technology.strip() or years:
            kept &= _with_use(selection, technology, years, lexicon, on or date.today())
        if language.strip():
            speaking, _, _ = languages.find_levels(selection, wanted("language", language, lexicon))
            kept &= _rows(selection, speaking)
        if degree:
            degrees = selection.marked(ANY_DEGREE)
            is_finished = (selection.of("flags", degrees) & UNFINISHED) == 0
            reaches = selection.of("level", degrees) >= int(degree) * LEVEL_STEP
            kept &= _rows(selection, degrees.where(is_finished & reaches))
        found.append(selection.column("cv.id")[kept])
    return np.concatenate(found)


def _rows(selection: Selection, hits: Hits) -> Mask:
    mask = np.zeros(selection.size, bool)
    mask[hits.row] = True
    return mask


def _phrases(term: SearchTerm) -> list[tuple[int, ...]]:
    return [one for one in map(stems, [term.text] if term.quoted else term.text.split()) if one]


def _with_term(
    selection: Selection, term: SearchTerm, lexicon: Lexicon, sources: Sequence[Source]
) -> Mask:
    worded = [
        _rows(selection, hits.where(np.isin(selection.of("source", hits), sources)))
        for hits in map(selection.worded, _phrases(term))
    ]
    named = _named(selection, term.text, lexicon)
    return named | np.logical_and.reduce(worded) if worded else named


def _named(selection: Selection, text: str, lexicon: Lexicon) -> Mask:
    mask = np.zeros(selection.size, bool)
    for kind in _KINDS:
        if lexicon.lookup(kind, text):
            hits = wanted(kind, text, lexicon).terms.find(selection)
            mask |= _rows(selection, hits.where(hits.share >= 1))
    return mask


def _with_use(
    selection: Selection, technology: str, years: float | None, lexicon: Lexicon, on: date
) -> Mask:
    if technology.strip():
        use = wanted("technology", technology, lexicon).terms.find(selection)
        hits, dated = use, skills.dated_use(selection, use)
    else:
        hits, dated = selection.marked(ANY_CAREER), selection.marked(ANY_TITLE)
    if not years:
        return _rows(selection, hits)
    stated = hits.where(selection.of("claimed", hits) >= years * 12)
    time = Time(Calendar(selection, on), dated, years * 12)
    return (time.weighted >= years * 12) | _rows(selection, stated)
