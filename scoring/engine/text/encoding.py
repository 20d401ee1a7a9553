"""From a CV or an offer to arrays that depend on no other document, and so can be cached."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from candidates.parsing.document import CV
from candidates.parsing.masking import identity_spans
from offers.spec import OfferSpec
from scoring.engine.text import models, word_counts
from scoring.engine.text.methods import VECTORISERS, TextMethod, offer_text
from vocabulary.text.language import language_of
from vocabulary.text.spans import Span

Encoded = list[NDArray[Any]]  # for each passage, its word hashes or its embedding

UNREAD_SECTIONS = ("superseded", "references")  # replaced wording, and other people's identities


def visible_text(cv: CV) -> str:
    """The CV's text with blanks for whatever identifies someone, so that spans still hold."""
    unread = [section.span for section in cv.sections if section.kind in UNREAD_SECTIONS]
    letters = list(cv.text)
    for start, end in [*identity_spans(cv), *unread]:
        letters[start:end] = " " * len(letters[start:end])
    return "".join(letters)


def passages(cv: CV, scope: str = "whole") -> list[str]:
    text = visible_text(cv)
    spans: dict[str, list[Span]] = {}
    if scope == "sections":
        for section in cv.sections:
            # What is left of the contact details is labels, which say nothing about the person.
            if section.kind != "personal":
                spans.setdefault(section.kind, []).append(section.span)
    parts = ["\n".join(text[start:end] for start, end in some) for some in spans.values()]
    return [" ".join(part.split()) for part in parts if part.strip()] or [" ".join(text.split())]


def cache_name(method: TextMethod) -> str:
    """Methods that share this name share their arrays."""
    source = VECTORISERS[method.vectoriser].model or "words"
    return f"{source}:{method.preparation}:{method.scope}"


def encode_cvs(method: TextMethod, cvs: Sequence[CV]) -> list[Encoded]:
    return _encode(method, [(passages(cv, method.scope), cv.language) for cv in cvs])


def encode_offer(method: TextMethod, offer: OfferSpec) -> NDArray[Any]:
    text = offer_text(offer)
    return _encode(method, [([text], language_of(text))])[0][0]


def _encode(method: TextMethod, documents: list[tuple[list[str], str]]) -> list[Encoded]:
    raw = method.preparation == "raw"
    prepared = [
        (text, word_counts.raw_words(text) if raw else word_counts.lemmas(text, language))
        for texts, language in documents
        for text in texts
    ]
    arrays: Encoded
    if VECTORISERS[method.vectoriser].runs_on == "words":
        arrays = [word_counts.hashed(found, folded=not raw) for _, found in prepared]
    else:
        texts = [text if raw else " ".join(found) for text, found in prepared]
        arrays = models.embed(models.load(method.vectoriser), texts)
    in_order = iter(arrays)
    return [[next(in_order) for _ in texts] for texts, _ in documents]
