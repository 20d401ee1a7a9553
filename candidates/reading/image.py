"""Photos and scans saved as pictures."""

import io
import math
import struct
from collections.abc import Iterator
from itertools import islice
from typing import Any

from PIL import Image, ImageOps, ImageSequence

from candidates.reading import limits, ocr
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.layout.order import arrange
from localisation.sentences import storable

_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "WEBP", "BMP")
_TOO_LARGE = storable(
    "The picture is larger than the limit of %(count)s megapixels.",
    count=limits.MAX_PIXELS // 10**6,
)
_SMALLEST_PAGE = 300 * 300  # anything smaller is a logo or an icon
_FAULTS = (OSError, ValueError, SyntaxError, EOFError, TypeError, KeyError, struct.error)


def read_images(files: list[bytes]) -> Document:
    if not ocr.available():
        raise UnreadableFile(
            storable("The file is a scan or a photo. %(phrase)s", phrase=ocr.INSTALL)
        )
    document = Document("image", ocr=True)
    frames = (frame for data in files for frame in pictured_pages(data))
    pages = [
        ocr.recognise(frame, number, document.warnings)
        for number, frame in enumerate(islice(frames, limits.MAX_OCR_PAGES))
    ]
    if next(frames, None) is not None:
        document.warnings.append(
            storable(
                "OCR stops after %(count)s pages; the rest is unread.", count=limits.MAX_OCR_PAGES
            )
        )
    document.lines, document.margins = arrange(pages)
    return document


def is_picture(data: bytes) -> bool:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            return image.width * image.height >= _SMALLEST_PAGE
    except (*_FAULTS, Image.DecompressionBombError):
        return False


def pictured_pages(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            # Only in TIFF are further frames pages; elsewhere they are previews or animation.
            for frame in ImageSequence.Iterator(image) if image.format == "TIFF" else [image]:
                if frame.width * frame.height > limits.MAX_PIXELS:
                    raise UnreadableFile(_TOO_LARGE)
                yield _prepared(frame)
    except Image.DecompressionBombError as error:
        raise UnreadableFile(_TOO_LARGE) from error
    except _FAULTS as error:
        raise UnreadableFile(
            storable("The picture is damaged or cut short. Ask for it again.")
        ) from error


def _prepared(frame: Image.Image) -> Image.Image:
    """Upright, grey, on white, and of the size that OCR reads best."""
    upright = ImageOps.exif_transpose(frame)
    if upright.mode.startswith("I") or upright.mode == "F":  # 16 bits, which `convert` would clip
        deep = upright.convert("F")
        lightest: Any = deep.getextrema()[1] or 1
        upright = deep.point(lambda value: value * (255 / lightest))
    grey = upright.convert("L")
    if upright.has_transparency_data:
        paper = Image.new("L", grey.size, 255)
        paper.paste(grey, mask=upright.convert("RGBA").getchannel("A"))
        grey = paper
    scale = math.sqrt(ocr.PAGE_PIXELS / (grey.width * grey.height))
    scale = min(scale, 2.5, ocr.LONGEST_SIDE / max(grey.size))
    if 0.8 < scale < 1.25:
        return grey
    size = max(round(grey.width * scale), 1), max(round(grey.height * scale), 1)
    return grey.resize(size, Image.Resampling.LANCZOS)
