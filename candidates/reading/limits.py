"""Where reading stops. Each limit is far above any real CV, so that a refusal is quick and rare."""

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

TOO_LARGE = f"The file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB."
TOO_MUCH_TEXT = (
    f"The file holds more text than the limit of {MAX_CHARACTERS:,} characters"
    f" or {MAX_LINES:,} lines."
)
TOO_LARGE_UNPACKED = (
    f"The file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB."
)
TOO_DEEP = f"The file's content is nested deeper than the limit of {MAX_NESTING} levels."
TOO_MANY_ELEMENTS = f"The file holds more than the limit of {MAX_ELEMENTS:,} elements."
LOCKED = "The file is protected by a password. Ask for a copy without one."
