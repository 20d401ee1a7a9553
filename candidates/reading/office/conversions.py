"""Whether a Word file was converted from PDF, told by how it is built."""

import re
from typing import Literal

from candidates.reading.document import Document, Line
from candidates.reading.office.blocks import Block, TextBox, paragraphs_in
from localisation.sentences import storable

_FEWEST_TRACED = 4  # different spacings
_FEWEST_MEASURED = 7
_RUN_TOGETHER = re.compile(r"[A-Za-zÀ-ÿ]{26}")
_LOST_SPACES = storable(
    "This Word file was converted from PDF and lost the spaces between many words. Ask for the PDF."
)
_WIDEST_SPACING = 4.0  # wider means that lines far apart were taken for one paragraph
_SHUFFLED = storable(
    "This Word file was converted from PDF, and some of its lines were put out of order."
    " Ask for the PDF."
)


def conversion_of(body: list[Block]) -> Literal["traced", "measured"] | None:
    """People space their paragraphs by a few round amounts; converters measure each one.

    A traced file, as pdf2docx makes them, also has no styles and keeps each line in its own runs.
    """
    sections = [block.section for block in body if isinstance(block, TextBox) and block.section]
    if not sections:
        return None
    written = [paragraph for paragraph in paragraphs_in(body) if paragraph.runs]
    spacings = {one.before for one in written} | {one.after for one in written}
    if len(spacings) >= _FEWEST_TRACED and sum(one.traced for one in written) > 0.8 * len(written):
        return "traced"
    # Acrobat opens columns, and breaks them, for anything that stands abreast.
    sliced = sum(section.opens == "beside" for section in sections) > 1
    odd = sum(not spacing.is_integer() for spacing in spacings)
    return "measured" if sliced or odd >= _FEWEST_MEASURED else None


def note_damage(document: Document, body: list[Block], lines: list[Line]) -> None:
    """Some of what cannot be mended can still be seen."""
    if any(one.traced and one.spacing > _WIDEST_SPACING for one in paragraphs_in(body)):
        document.warnings.append(_SHUFFLED)
    if sum(bool(_RUN_TOGETHER.search(line.text)) for line in lines) > max(2, len(lines) / 20):
        document.warnings.append(_LOST_SPACES)
