"""Scans and photos, read by the tesseract program when it is installed."""

import io
import math
import os
import shutil
import statistics
import subprocess
from typing import TYPE_CHECKING

from lxml import etree

from candidates.reading import limits
from candidates.reading.document import UnreadableFile
from candidates.reading.layout.pieces import Page, Word, join_words

if TYPE_CHECKING:
    from PIL.Image import Image

INSTALL = (
    "To read it, install tesseract with its Portuguese and French data"
    " (on Debian or Ubuntu: apt install tesseract-ocr tesseract-ocr-por tesseract-ocr-fra)."
)
PAGE_PIXELS = 6_000_000  # A4 at about 250 dots an inch
LONGEST_SIDE = 12_000
_LANGUAGES = {"por": "Portuguese", "fra": "French", "eng": "English"}
_A4_WIDTH = 595
_POOR_CONFIDENCE = 70
_NOISE = 35
_MISREAD_BULLETS = ("e", "¢", "«", "°", "+", "=", "»", ".")


def available() -> bool:
    return shutil.which("tesseract") is not None


def recognise(image: "Image", number: int, warnings: list[str]) -> Page:
    """The words on a grey picture of a page, in points as if it were as wide as A4."""
    darkest, lightest = image.getextrema()
    if darkest == lightest:
        return Page([], _A4_WIDTH, _A4_WIDTH)
    installed = _tesseract(["--list-langs"]).decode(errors="replace").split()
    languages = [code for code in _LANGUAGES if code in installed]
    if absent := [name for code, name in _LANGUAGES.items() if code not in installed]:
        warnings.append(f"tesseract has no {' or '.join(absent)} data, so accents may be misread.")
    words, confidence = _read(image, languages)
    if confidence < _POOR_CONFIDENCE and "osd" in installed and (angle := _rotation(image)):
        turned = image.rotate(-angle, expand=True)
        second_words, second_confidence = _read(turned, languages)
        if second_confidence > confidence:
            image, words, confidence = turned, second_words, second_confidence
    if words and confidence < _POOR_CONFIDENCE:
        warnings.append(f"Page {number + 1} is a poor scan, so words may be misread.")
    return Page(join_words(words, number), _A4_WIDTH, image.height * _A4_WIDTH / image.width)


def _tesseract(arguments: list[str], image: "Image | None" = None, check: bool = True) -> bytes:
    picture = io.BytesIO()
    if image is not None:
        image.save(picture, "PPM")
    try:
        return subprocess.run(
            ["tesseract", *arguments],
            input=picture.getvalue(),
            capture_output=True,
            check=check,
            timeout=limits.OCR_SECONDS_A_PAGE,
            # Workers already fill the cores, and tesseract's own threads then only spin.
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        ).stdout
    except subprocess.TimeoutExpired as error:
        raise UnreadableFile(
            f"OCR took longer than the limit of {limits.OCR_SECONDS_A_PAGE} seconds a page."
        ) from error
    except (subprocess.CalledProcessError, OSError) as error:
        raise UnreadableFile("OCR failed: tesseract could not read the picture.") from error


def _rotation(image: "Image") -> int:
    report = _tesseract(["-", "-", "--psm", "0"], image, check=False).decode(errors="replace")
    _, found, rest = report.partition("Rotate: ")
    return int(rest.split()[0]) if found else 0


def _read(image: "Image", languages: list[str]) -> tuple[list[Word], float]:
    arguments = ["-", "-", "-l", "+".join(languages) or "eng", "-c", "tessedit_create_hocr=1"]
    root = etree.fromstring(_tesseract(arguments, image), etree.HTMLParser(encoding="utf-8"))
    lines = [] if root is None else root.xpath("//span[span[@class='ocrx_word']]")
    scale = _A4_WIDTH / image.width
    slopes = [_facts(line).get("baseline", [0.0])[0] for line in lines if len(line) > 3]
    slope = statistics.median(slopes or [0.0])  # of a page that lay askew
    heights = [_facts(line).get("x_size", [30.0])[0] for line in lines]
    usual = statistics.median(heights or [30.0])
    words: list[Word] = []
    confidences = []
    for line, height in zip(lines, heights, strict=True):
        facts = _facts(line)
        if "textangle" in facts:
            confidences += [0.0] * len(line)
            continue
        start, _, _, bottom = facts["bbox"]
        base = (bottom + facts.get("baseline", [0.0, 0.0])[1] - slope * start) * scale
        # Measured heights waver, so sizes are rounded to steps of a fifth from the usual one.
        size = round(usual * scale * 1.2 ** round(math.log(max(height, 1) / usual, 1.2) * 0.9), 1)
        sure = [_facts(word).get("x_wconf", [0.0])[0] for word in line]
        confidences += sure
        if len(line) <= 3 and max(sure) < _NOISE and "@" not in "".join(line.itertext()):
            continue  # a rule, an icon or a row of dots
        for word, confidence in zip(line, sure, strict=True):
            text, about = "".join(word.itertext()).strip(), _facts(word)
            left, _, right, _ = about["bbox"]
            if word is line[0] and len(line) > 1 and text in _MISREAD_BULLETS:
                gap = _facts(line[1])["bbox"][0] - right
                text = "•" if text != "e" or gap > 0.45 * height else text
            if text and (confidence > 25 or len(text) > 3 or text in "•-–—|"):
                shift = slope * bottom
                edges = (left + shift) * scale + 0.4, (right + shift) * scale - 0.4
                words.append((text, *edges, base, (max(size, 1.0), False, False)))
    return words, statistics.fmean(confidences or [0.0])


def _facts(element: etree._Element) -> dict[str, list[float]]:
    """An hOCR title, such as "bbox 1 2 3 4; x_wconf 96"."""
    entries = (entry.split() for entry in element.get("title", "").split(";"))
    return {entry[0]: [float(value) for value in entry[1:]] for entry in entries if entry}
