"""Cut a CV's text at the edges of its quotations, so that a page can highlight any of them."""

from itertools import pairwise

from msgspec import Struct

from scoring.disclosure import Shown, even_masks
from scoring.standing import requirement_results


class Passage(Struct):
    text: str
    start: int
    end: int
    quoted: bool


def passages(shown: Shown) -> list[Passage]:
    explanation, text = shown.explanation, shown.cv.text
    quotes = [quote for result in requirement_results(explanation) for quote in result.quotes]
    quotes += explanation.extra.quotes if explanation.extra else []
    spans = {quote.span for quote in quotes}
    cuts = spans | {flag.span for flag in shown.cv.flags if flag.span}
    edges = sorted({0, len(text), *(edge for span in cuts for edge in span)})
    return [
        Passage(
            even_masks(text[start:end]),
            start,
            end,
            quoted=any(first <= start and end <= last for first, last in spans),
        )
        for start, end in pairwise(edges)
    ]
