"""Find CVs in the pool by their words and facts. Names and contacts are not in the index."""

from datetime import date

import numpy as np
from numpy.typing import NDArray

from candidates.features.blacked_out import Part, blacked_out_key, parts_of
from candidates.features.layout import (
    ANY_CAREER,
    ANY_DEGREE,
    ANY_TITLE,
    LEVEL_STEP,
    UNFINISHED,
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
    pool: Pool, lexicon: Lexicon, term: SearchTerm, ids: Ids | None = None, *, blind: bool = False
) -> NDArray[np.int64]:
    """The ids of the CVs that hold a term, under any name that the lists know for it.

    With `blind`, what blind review blacks out does not count.
    """
    # As a word, the name "R" would be found in "A/R", "R&D" and every initial.
    by_name_alone = len(term.text) == 1 and not term.quoted and is_listed(term.text, lexicon)
    found = []
    for part in pool.select(ids):
        holds = _named(part, term.text, lexicon, blind)
        if not by_name_alone:
            holds |= _worded(part, term, blind)
        found.append(part.column("cv.id")[holds])
    return np.concatenate(found)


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


def _worded(selection: Selection, term: SearchTerm, blind: bool) -> Mask:
    phrases = _phrases(term)
    mask = np.full(selection.size, bool(phrases))
    for phrase in phrases:
        mask &= _rows(selection, selection.worded(phrase))
        for part in parts_of(phrase) if blind else ():
            mask &= ~_blacked_out(selection, part)
    return mask


def _named(selection: Selection, text: str, lexicon: Lexicon, blind: bool) -> Mask:
    mask = np.zeros(selection.size, bool)
    for kind in _KINDS:
        shares = wanted(kind, text, lexicon).terms.share_of if lexicon.lookup(kind, text) else {}
        for key in (key for key, share in shares.items() if share >= 1):
            tagged = _rows(selection, selection.marked(key))
            mask |= tagged & ~_blacked_out(selection, (key,)) if blind else tagged
    return mask


def _blacked_out(selection: Selection, part: Part) -> Mask:
    return _rows(selection, selection.worded([blacked_out_key(part)]))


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
    stated = hits.where(skills.stated_months(selection, hits) >= years * 12)
    time = Time(Calendar(selection, on), dated, years * 12)
    return (time.weighted >= years * 12) | _rows(selection, stated)
