"""Words that are painted and yet leave no trace: dark on dark, or under a later shape.

Bounds and colours only raise a suspicion, since a shape may be clipped, hollow or see-through.
The page is then drawn with and without the suspects, and those that make no difference are hidden.
"""

import ctypes
from bisect import bisect_left
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from candidates.reading.colours import SAME_WITHIN, alike
from candidates.reading.pdf.shapes import Drawing
from candidates.reading.pdf.words import Box, Painted

if TYPE_CHECKING:
    from PIL.Image import Image

_LONGEST_SIDE = 1400  # pixels
_BODY = 0.55  # of the font size: the height that every letter of a word has to itself
_LONGEST_LINE = 200  # words
_MOST_CHECKS = 200_000


def invisible_words(page: Any, words: list[Painted], drawing: Drawing, box: Box) -> set[int]:
    """Where in the page's text each such word starts."""
    suspects = _suspects(words, drawing)
    if not suspects or raw.FPDFPage_GetRotation(page):
        return set()
    from PIL import ImageChops

    scale = _LONGEST_SIDE / max(box[2] - box[0], box[3] - box[1], 1)
    areas = [_area(word, box, scale) for word in suspects]
    wests, norths, easts, souths = zip(*areas, strict=True)
    x, y = max(min(wests), 0), max(min(norths), 0)
    view = (x, y, min(max(easts), _LONGEST_SIDE), min(max(souths), _LONGEST_SIDE))
    shown = _picture(page, box, scale, view)
    owners = [ctypes.cast(one, raw.FPDF_PAGEOBJECT) for one in {word[4] or 0 for word in suspects}]
    for owner in owners:
        raw.FPDFPageObj_SetIsActive(owner, False)
    change = ImageChops.difference(shown, _picture(page, box, scale, view))
    for owner in owners:
        raw.FPDFPageObj_SetIsActive(owner, True)
    invisible, rising = set(), sorted(words)
    for word, (west, north, east, south) in zip(suspects, areas, strict=True):
        area = (west - x, north - y, east - x, south - y)
        if west >= east or north >= south or not _is_even(change.crop(area)):
            continue
        # PDFium reports text that is printed twice only once, and the copy may be on top.
        if _is_even(shown.crop(area)) or _is_overprinted(word, rising):
            invisible.add(word[3])
    return invisible


def _area(word: Painted, box: Box, scale: float) -> list[int]:
    """The pixels that the body of the word covers."""
    y, left, right, _, _, ink = word
    edges = (left - box[0], box[3] - y - _BODY * ink.style[0], right - box[0], box[3] - y)
    return [round(scale * edge) for edge in edges]


def _suspects(words: list[Painted], drawing: Drawing) -> list[Painted]:
    suspects: dict[int, Painted] = {}
    rising: list[Painted] = []
    checks = 0
    for shape, colour in drawing.panels():
        if not shape.texts_before and min(colour) > 255 - SAME_WITHIN:
            continue  # the paper
        rising = rising or sorted(words)
        left, bottom, right, top = shape.box
        level = rising[bisect_left(rising, (bottom - 1,)) : bisect_left(rising, (top - 2,))]
        for word in level:
            if left - 1 <= word[1] and word[2] <= right + 1:
                ink = word[5]
                covered = drawing.turns.get(word[4], shape.texts_before) < shape.texts_before
                if (covered or alike(ink.colour, colour)) and (ink.ordinary or ink.pale):
                    suspects[word[3]] = word
        checks += len(level)
        if checks > _MOST_CHECKS:
            break
    return [word for word in suspects.values() if not (word[5].turn or word[5].unpainted)]


def _picture(page: Any, box: Box, scale: float, view: tuple[int, int, int, int]) -> "Image":
    """Only the pixels within `view` are drawn."""
    width, height = (max(round(scale * (box[at + 2] - box[at])), 1) for at in (0, 1))
    size = max(view[2] - view[0], 1), max(view[3] - view[1], 1)
    bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
    try:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, page, -view[0], -view[1], width, height, 0, 0)
        return bitmap.to_pil()
    finally:
        bitmap.close()


def _is_even(area: "Image") -> bool:
    extremes: Any = area.getextrema()
    return all(high - low <= SAME_WITHIN for low, high in extremes)


def _is_overprinted(word: Painted, rising: list[Painted]) -> bool:
    y, left, right, _, owner, ink = word
    reach = ink.style[0] * _BODY
    first = bisect_left(rising, (y - reach,))
    return any(
        other[0] < y + reach and other[1] < right and left < other[2] and other[4] != owner
        for other in rising[first : first + _LONGEST_LINE]
    )
