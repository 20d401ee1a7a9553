"""Technologies that a job only stood beside, being another team's."""

import re
from collections.abc import Iterator

from vocabulary.text.spans import Span

_OTHER_TEAM = re.compile(r"with (?:the|our) (?:[\w#+./-]+ ){1,3}(?:teams?|developers)\b")


def others_work(folded: str) -> Iterator[Span]:
    return (found.span() for found in _OTHER_TEAM.finditer(folded))
