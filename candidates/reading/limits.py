"""Where reading stops. Each limit is far above any real CV, so that a refusal is quick and rare."""

from localisation.sentences import storable
from vocabulary.files.archive import too_large_unpacked

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 25 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE  # the text parts of a ZIP or a PDF, together
MAX_ZIP_MEMBERS = 5_000
MAX_EMBEDDING = 2  # files inside files
MAX_PAGES = 300
MAX_CHARACTERS = 2_000_000
MAX_LINES = 50_000
MAX_ELEMENTS = 1_000_000  # of XML or JSON, or control words of RTF
MAX_HTML_TAGS = 200_000
MAX_NESTING = 200  # XML and HTML elements, RTF groups, JSON brackets
MAX_OCR_PAGES = 10  # so that they fit the time that a file is given
MAX_PIXELS = 120_000_000
TIKA_SECONDS = 60

TOO_LARGE = storable(
    "The file is larger than the limit of %(count)s MB.", count=MAX_FILE_BYTES // MEGABYTE
)
TOO_MUCH_TEXT = storable(
    "The file holds more text than the limit of %(count)s characters or %(line_count)s lines.",
    count=MAX_CHARACTERS,
    line_count=MAX_LINES,
)
TOO_LARGE_UNPACKED = too_large_unpacked(MAX_UNPACKED_BYTES)
TOO_DEEP = storable(
    "The file's content is nested deeper than the limit of %(count)s levels.", count=MAX_NESTING
)
TOO_MANY_ELEMENTS = storable(
    "The file holds more than the limit of %(count)s elements.", count=MAX_ELEMENTS
)
LOCKED = storable("The file is protected by a password. Ask for a copy without one.")
