"""Whether a Word file was converted from PDF, told by how it is built."""

import re
from typing import Literal

from msgspec.structs import replace

from candidates.reading.document import Document, Line
from candidates.reading.office.blocks import Block, Box, paragraphs_in

_FEWEST_TRACED = 4  # different spacings
_FEWEST_MEASURED = 7
_EMAIL = re.compile(r"\w@\w")
_RUN_TOGETHER = re.compile(r"[A-Za-zÀ-ÿ]{26}")
_LOST_SPACES = (
    "This Word file was converted from PDF and lost the spaces between many words. Ask for the PDF."
)
_WIDEST_SPACING = 4.0  # wider means that lines far apart were taken for one paragraph
_SHUFFLED = (
    "This Word file was converted from PDF, and some of its lines were put out of order."
    " Ask for the PDF."
)
_LOST_GROUND = (
    "This Word file was converted from PDF and lost the background of some light text."
    " That text was read, though Word does not show it."
)


def conversion_of(body: list[Block]) -> Literal["traced", "measured"] | None:
    """People space their paragraphs by a few round amounts; converters measure each one.

    A traced file, as pdf2docx makes them, also has no styles and keeps each line in its own runs.
    """
    sections = [block.section for block in body if isinstance(block, Box) and block.section]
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
    """What the converter got wrong cannot be mended, but some of it can be seen."""
    if any(one.traced and one.spacing > _WIDEST_SPACING for one in paragraphs_in(body)):
        document.warnings.append(_SHUFFLED)
    if sum(bool(_RUN_TOGETHER.search(line.text)) for line in lines) > max(2, len(lines) / 20):
        document.warnings.append(_LOST_SPACES)


def restore_lost_ground(document: Document, body: list[Block]) -> None:
    """Converters drop dark bands and sidebars. Nobody hides their only e-mail address."""
    paragraphs = list(paragraphs_in(body))
    addresses = [look for one in paragraphs for text, look in one.runs if _EMAIL.search(text)]
    if not addresses or not all(look.is_hidden() for look in addresses):
        return
    if all(replace(look, backdrop=True).is_hidden() for look in addresses):
        return
    colours = {look.colour for look in addresses}
    for paragraph in paragraphs:
        paragraph.runs = [
            (text, replace(look, backdrop=True) if look.colour in colours else look)
            for text, look in paragraph.runs
        ]
    document.warnings.append(_LOST_GROUND)
