"""A sentence or item of an advert."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from offers.drafting import cues
from offers.drafting.emphasis import optional_spans
from offers.drafting.headings import ASKING, Part, Topic
from vocabulary.text.folding import fold

LineKind = Literal["title", "duty", "requirement", "condition", "ignored"]

_INSISTS = re.compile(r"(?<!not )\b(?:is|are) (?:essential|required|a must|mandatory)|^we expect")


@dataclass(frozen=True)
class Line:
    start: int
    end: int
    text: str  # without markup, and with single spaces
    kind: LineKind
    part: Part
    topic: Topic = Topic.ANY
    is_heading: bool = False
    is_item: bool = False  # of a bulleted list
    opens_paragraph: bool = False

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def _optional_spans(self) -> list[tuple[int, int]]:
        return optional_spans(self.folded)

    def is_optional(self, position: int) -> bool:
        if any(start <= position < end for start, end in self._optional_spans):
            return True
        return self.is_welcome and not _INSISTS.search(self.folded)

    @property
    def is_welcome(self) -> bool:
        """Whether it stands under a heading such as "Nice to have"."""
        return self.part is Part.OPTIONAL

    @property
    def is_listed(self) -> bool:
        """Whether a heading says that it is a requirement."""
        return self.part in ASKING

    @property
    def demands(self) -> bool:
        return self.kind == "requirement"

    @cached_property
    def asks(self) -> bool:
        """Whether it says who is wanted, rather than describing the work."""
        return self.demands or bool(cues.SEEKS.search(self.folded))
