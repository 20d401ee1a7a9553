"""What every container is read into: styled lines in reading order."""

import datetime
from contextlib import suppress

from msgspec import Struct


class UnreadableFile(Exception):
    """The message names the cause, in words for a recruiter."""


class Fragment(Struct):
    """Text in one style with no wide gap in it. Positions are points from the page's left edge.

    Containers without geometry estimate them from indents, tabs, cells and columns of spaces.
    """

    text: str
    left: float
    right: float
    size: float
    bold: bool = False
    italic: bool = False
    apart: bool = False  # a wide gap, a tab or a cell border comes before it


class Line(Struct):
    """One printed line of one column, or one paragraph. Dates in a margin stay on their line."""

    text: str  # the fragments in order, with a tab before each that stands apart
    fragments: list[Fragment]
    page: int = 0
    column: int = 0  # changes whenever reading moves to another column, sidebar or text box
    gap: float = 0.0  # blank space above it, in points, beyond ordinary line spacing
    bullet: bool = False  # it opens a list item; the marker is not in the text
    wrapped: bool = False  # it ran to its column's right edge, so the next line may continue it
    heading: bool = False  # the file itself marks it as a heading
    base: float = 0.0  # its baseline, in points from the top of the page, where the file has pages


class Document(Struct):
    container: str
    lines: list[Line] = []
    tables: list[list[list[str]]] = []  # rows of cell texts, where the file marks tables up
    margins: list[Line] = []  # running page headers and footers, each once
    hidden: list[str] = []
    metadata: dict[str, str] = {}
    created: datetime.date | None = None
    payloads: list[bytes] = []  # XML or JSON: the file itself, a PDF's attachment, a ZIP's member
    links: list[str] = []  # the `mailto:` and `tel:` addresses that it links to
    attachments: list[bytes] = []  # of a mail
    is_letter: bool = False  # it is the body of a mail that is short or has attachments
    heading: str = ""  # a letter's sender and subject
    ocr: bool = False
    printed: bool = False  # its lines end where the page ended them: a PDF, or a file made from one
    warnings: list[str] = []  # what may have been lost, such as a page without text

    def note_date(self, stamp: str) -> None:
        """From the file's metadata, in ISO form. One that is no date is passed over."""
        with suppress(ValueError):
            self.created = datetime.date.fromisoformat(stamp[:10])
