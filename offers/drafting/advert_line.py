"""A sentence or item of an advert."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from offers.drafting import cues
from offers.drafting.emphasis import optional_spans
from offers.drafting.headings import ASKING, Part, Topic
from vocabulary.text.folding import fold

LineKind = Literal["title", "duty", "requirement", "quality", "condition", "ignored"]

_LEAST_CHANCE = 0.08
_INSISTS = re.compile(
    r"(?<!not )\b(?:is|are) (?:also )?(?:essential|required|a must|mandatory)|^we expect|"
    r"\w must (?:have|hold)\b"
)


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
    block: int = 0  # the same for the lines of one list or paragraph
    lead_in: str = ""  # a heading of unforeseen wording over it
    chances: dict[str, float] = field(default_factory=dict, compare=False)  # of each kind

    @property
    def is_body(self) -> bool:
        return self.kind != "title" and not self.is_heading

    def as_requirement(self) -> "Line":
        """The line as it would be read if it surely were one."""
        return replace(self, kind="requirement", part=Part.REQUIRED, chances={"requirement": 1})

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
        return self.kind in ("requirement", "quality")

    @property
    def may_ask(self) -> bool:
        """Whether it is worth searching: "Must pass a drug test and hold a CDL" is a condition."""
        return self.demands or self.chances.get("requirement", 0) >= _LEAST_CHANCE

    @cached_property
    def asks(self) -> bool:
        """Whether it says who is wanted, rather than describing the work."""
        return self.demands or bool(cues.SEEKS.search(self.folded))
