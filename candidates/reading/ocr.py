"""Scans and photos, read by RapidOCR with the models that its wheel carries."""

import importlib.util
import math
import os
import statistics
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from candidates.reading.layout.pieces import Page, Word, join_words
from localisation.sentences import storable

if TYPE_CHECKING:
    from PIL.Image import Image

INSTALL = storable(
    "Reading it needs onnxruntime, which on this Mac is built only for Python 3.11 to 3.13."
)
INSTALL += " " + storable("Delete .venv and start Recruit with one of those.")
PAGE_PIXELS = 4_000_000  # A4 at about 200 dots an inch
LONGEST_SIDE = 12_000
_SEARCHED_PIXELS = 1_500_000  # lines are found on a smaller copy, since that takes much memory
_A4_WIDTH = 595
_POOR_CONFIDENCE = 0.9
_NOISE = 0.6
_LINES_TRIED_UPSIDE_DOWN = 3
_SMALL_LETTER, _CAPITAL = 0.52, 0.72  # their heights, in parts of the font's size
_BULLETS = "•·●▪■◦○"

Point = NDArray[np.float64]


class _Box(NamedTuple):
    """Around a printed line: its top left corner, and its sides from there."""

    corner: Point
    along: Point
    down: Point

    @property
    def size(self) -> tuple[int, int]:
        return max(2, round(math.hypot(*self.along))), max(2, round(math.hypot(*self.down)))

    def at(self, along: float, down: float) -> Point:
        return self.corner + along * self.along + down * self.down


class _Line(NamedTuple):
    text: str
    confidence: float
    box: _Box


class _Ink(NamedTuple):
    """Where a line's letters stand, in shares of its box, and their size."""

    left: float
    right: float
    base: float
    size: float  # in pixels


def available() -> bool:
    return all(map(importlib.util.find_spec, ("onnxruntime", "rapidocr")))


def recognise(image: "Image", number: int, warnings: list[str]) -> Page:
    """The words on a grey picture of a page, in points as if it were as wide as A4."""
    darkest, lightest = image.getextrema()
    image, boxes = _upright(image) if darkest != lightest else (image, [])
    lines = [_read(image, box) for box in boxes if box.size[1] < 2 * box.size[0]]
    lines = [line for line in lines if line.text]
    if lines and _confidence(lines) < _POOR_CONFIDENCE:
        warnings.append(
            storable("Page %(number)d is a poor scan, so words may be misread.", number=number + 1)
        )
    words = _words(image, [line for line in lines if line.confidence > _NOISE])
    return Page(join_words(words, number), _A4_WIDTH, image.height * _A4_WIDTH / image.width)


def seen_lines(image: "Image") -> list[tuple[str, NDArray[np.float64]]]:
    """Each line with its corners on the picture as it was given, clockwise from its start."""
    upright, boxes = _upright(image)
    turns = next(n for n in range(4) if image.rotate(90 * n, expand=True) == upright)
    lines = (_read(upright, box) for box in sorted(boxes, key=lambda box: box.at(0, 0.5)[1]))
    seen = []
    for line in (line for line in lines if line.text):
        ink = _ink(upright, line)
        shares = (ink.left, 0.1), (ink.right, 0.1), (ink.right, 0.9), (ink.left, 0.9)
        corners = np.array([line.box.at(*share) for share in shares]) / upright.size
        for _ in range(turns):
            corners = np.column_stack([1 - corners[:, 1], corners[:, 0]])
        seen.append((line.text, corners * image.size))
    return seen


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import cv2
    import rapidocr  # slow to import, and few CVs are scans

    cv2.setNumThreads(1)  # workers already fill the cores
    models = Path(rapidocr.__file__).with_name("models")  # named, so that none is downloaded
    settings = {
        "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
        "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
        "Det.limit_side_len": 32,  # pictures come in the size that is wanted
        "Global.use_preprocess_img": False,
        "Global.use_cls": False,
        "Global.use_vertical_padding": False,
        "Global.log_level": "critical",
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    }
    return rapidocr.RapidOCR(params=settings)


def _boxes(image: "Image") -> list[_Box]:
    """The longest first."""
    scale = min(1.0, math.sqrt(_SEARCHED_PIXELS / (image.width * image.height)))
    small = image.resize([max(32, round(side * scale)) for side in image.size])
    found = getattr(_engine()(np.asarray(small), use_det=True, use_rec=False), "boxes", None)
    corners = [] if found is None else found * np.divide(image.size, small.size)
    boxes = [_Box(one[0], one[1] - one[0], one[3] - one[0]) for one in corners]
    return sorted(boxes, key=lambda box: -box.size[0])


def _cut_out(image: "Image", box: _Box, zoom: int = 1) -> NDArray[np.uint8]:
    from PIL.Image import Resampling, Transform

    corners = np.concatenate([box.at(0, 0), box.at(0, 1), box.at(1, 1), box.at(1, 0)]).tolist()
    size = zoom * box.size[0], zoom * box.size[1]
    return np.asarray(image.transform(size, Transform.QUAD, corners, Resampling.BICUBIC))


def _read(image: "Image", box: _Box) -> _Line:
    found = _engine()(_cut_out(image, box), use_det=False, use_rec=True)
    return _Line(found.txts[0].strip(), found.scores[0], box)


def _confidence(lines: Iterable[_Line]) -> float:
    return statistics.fmean([line.confidence for line in lines] or [0.0])


def _upright(image: "Image") -> tuple["Image", list[_Box]]:
    boxes = _boxes(image)
    if sum(box.size[1] - box.size[0] for box in boxes) > 0:
        image = image.rotate(90, expand=True)
        boxes = _boxes(image)
    turned = image.rotate(180)
    opposite = [_Box(image.size - box.at(1, 1), box.along, box.down) for box in boxes]
    return max(
        ((image, boxes), (turned, opposite)),
        key=lambda way: _confidence(
            _read(way[0], one) for one in way[1][:_LINES_TRIED_UPSIDE_DOWN]
        ),
    )


def _words(image: "Image", lines: list[_Line]) -> list[Word]:
    """Each line as one word, where it would stand if the page had not lain askew."""
    if not lines:
        return []
    scale = _A4_WIDTH / image.width
    longest = (line.box.along for line in lines[: len(lines) // 3 + 1])
    skew = statistics.median(math.atan2(down, across) for across, down in longest)
    level = scale * np.array([[math.cos(skew), -math.sin(skew)], [math.sin(skew), math.cos(skew)]])
    inks = [_ink(image, line) for line in lines]
    usual = statistics.median(ink.size for ink in inks)
    words: list[Word] = []
    for line, ink in zip(lines, inks, strict=True):
        left, right = (line.box.at(edge, ink.base) @ level for edge in (ink.left, ink.right))
        # Measured heights waver, so sizes are rounded to steps of a fifth from the usual one.
        size = round(usual * scale * 1.2 ** round(math.log(ink.size / usual, 1.2) * 0.9), 1)
        text = f"• {line.text[1:].lstrip()}".strip() if line.text[0] in _BULLETS else line.text
        style = max(size, 1.0), False, False
        words.append((text, float(left[0]), float(right[0]), float(left[1] + right[1]) / 2, style))
    return _in_rows(words)


def _ink(image: "Image", line: _Line) -> _Ink:
    """A box has a margin, and says little about the size of the letters."""
    grey = _cut_out(image, line.box, zoom=2).astype(np.float32)
    height, width = grey.shape
    contrast = np.abs(grey - np.median(grey[[0, -1]]))  # light letters on dark too
    ink = contrast >= np.percentile(contrast, 98) / 2
    strokes = (ink[:, 1:] > ink[:, :-1]).sum(axis=1)
    body = np.flatnonzero(strokes >= 0.45 * strokes.max())
    top, bottom = body[0], body[-1] + 1
    is_inked = ink[top:bottom].any(axis=0)
    is_tall = sum(map(str.islower, line.text)) < 0.55 * sum(map(str.isalnum, line.text))
    size = (bottom - top) / (_CAPITAL if is_tall else _SMALL_LETTER)
    shares = is_inked.argmax() / width, 1 - is_inked[::-1].argmax() / width, bottom / height
    return _Ink(*map(float, (*shares, size / 2)))


def _in_rows(words: list[Word]) -> list[Word]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word[3]):
        if rows and word[3] - rows[-1][0][3] < 0.3 * word[4][0]:
            rows[-1].append(word)
        else:
            rows.append([word])
    return [word for row in rows for word in sorted(row, key=lambda word: word[1])]
