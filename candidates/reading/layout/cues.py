"""The little that reading order needs to know about wording: dates and section titles.

Positions alone cannot tell a sidebar from a rail of dates or labels. A sidebar has section titles
of its own; a rail has dates, or the only titles on the page.
"""

import re

from vocabulary.text.dates import mentions_date
from vocabulary.text.headings import heading_kind

_NOT_IN_HEADINGS = re.compile(r"[\d,.:@|\t]")


def is_section_title(text: str) -> bool:
    if len(text) > 44 or "," in text or text.endswith("."):
        return False
    return heading_kind(text) is not None


def may_be_heading(text: str) -> bool:
    """Whether a text has the form of a heading, whatever its words."""
    return text.count(" ") < 4 and text[0].isupper() and not _NOT_IN_HEADINGS.search(text)


def is_dated(text: str) -> bool:
    """Whether a short text is mostly there to give a date."""
    return len(text) < 48 and mentions_date(text)
