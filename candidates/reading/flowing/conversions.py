"""Whether a Word file was converted from PDF, told by how it is built."""

import re

from msgspec.structs import replace

from candidates.reading.document import Document
from candidates.reading.flowing.blocks import Block, Box, paragraphs_in

_FEWEST_SPACINGS = 4
_EMAIL = re.compile(r"\w@\w")
_LOST_GROUND = (
    "This Word file was converted from PDF and lost the background of some light text."
    " That text was read, though Word does not show it."
)


def is_traced(body: list[Block]) -> bool:
    """Every paragraph has no style, and measurements of its own: pdf2docx and its like."""
    written = [paragraph for paragraph in paragraphs_in(body) if paragraph.runs]
    traced = [paragraph for paragraph in written if paragraph.traced]
    spacings = {paragraph.before for paragraph in traced}
    return len(traced) > 0.8 * len(written) and len(spacings) >= _FEWEST_SPACINGS


def is_sliced(body: list[Block]) -> bool:
    """Columns are opened and broken again and again, as Acrobat does for all that is abreast."""
    boxes = [block for block in body if isinstance(block, Box) and block.section]
    beside = [box for box in boxes if box.section and box.section.opens == "beside"]
    return len(beside) > 1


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
