"""Enough CSS to know how text looks, whether it shows, and what stands side by side.

A rule that is not understood is left out, and then nothing is called hidden for its colour.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2
from tinycss2.color3 import RGBA, parse_color

from candidates.reading.colours import Colour
from candidates.reading.document import UnreadableFile
from candidates.reading.office.blocks import Look, points
from candidates.reading.xml import Element
from localisation.sentences import storable

Declarations = dict[str, str]

_SIMPLE = re.compile(r"(\*|[a-zA-Z][\w-]*|:root)?((?:[.#][\w-]+)*)")
_NAMED_SIZES = {"xx-small": 7, "x-small": 7.5, "small": 10, "medium": 12, "large": 13.5}
_NAMED_SIZES |= {"x-large": 18, "xx-large": 24}
_NO_PAINT = ("none", "transparent", "inherit", "initial", "unset")
_MOST_RULES_A_KEY = 100
_MOST_WORK = 3_000_000  # comparisons of a selector with an element
_FAR_OFF = -700


class _Step(NamedTuple):
    tag: str
    marks: frozenset[str]  # ".class" and "#id"

    def matches(self, element: Element) -> bool:
        return self.tag in ("", element.tag) and (not self.marks or self.marks <= _marks(element))


class _Rule(NamedTuple):
    rank: tuple[int, int]
    steps: list[_Step]
    declarations: Declarations


def _marks(element: Element) -> set[str]:
    return {"." + name for name in element.get("class", "").split()} | {"#" + element.get("id", "")}


def _declarations(content: Any) -> Declarations:
    return {
        one.lower_name: tinycss2.serialize(one.value).strip().lower()
        for one in tinycss2.parse_blocks_contents(content, skip_comments=True)
        if one.type == "declaration"
    }


_inline_declarations = lru_cache(maxsize=256)(_declarations)


class Stylesheet:
    def __init__(self, text: str) -> None:
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        self.paints_unseen = False  # a rule that was left out may put a colour behind text
        self._work = 0
        for position, rule in enumerate(tinycss2.parse_stylesheet(text, True, True)):
            if rule.type == "qualified-rule":
                declarations = _declarations(rule.content)
                selectors = tinycss2.serialize(rule.prelude).split(",")
                added = [self._add(selector, declarations, position) for selector in selectors]
                if all(added):
                    continue
            if content := getattr(rule, "content", None):
                self.paints_unseen |= "background" in tinycss2.serialize(content).lower()

    def _add(self, selector: str, declarations: Declarations, position: int) -> bool:
        steps = []
        for part in selector.replace(">", " ").split():
            found = _SIMPLE.fullmatch(part)
            if not found or (">" in selector and _conceals(declarations)):
                return False
            tag = {"*": "", ":root": "html"}.get(found[1] or "*", (found[1] or "").lower())
            steps.append(_Step(tag, frozenset(re.findall(r"[.#][\w-]+", found[2]))))
        if not steps:
            return False
        weight = sum(
            bool(step.tag) + sum(100 if mark[0] == "#" else 10 for mark in step.marks)
            for step in steps
        )
        rules = self._rules[min(steps[-1].marks, default=steps[-1].tag)]
        if len(rules) < _MOST_RULES_A_KEY:
            rules.append(_Rule((weight, position), steps, declarations))
        return len(rules) < _MOST_RULES_A_KEY

    def of(self, element: Element) -> Declarations:
        keys = ("", element.tag, *_marks(element))
        rules = [rule for key in keys for rule in self._rules.get(key, ())]
        found: Declarations = {}
        if rules:
            ancestors = list(element.iterancestors())
            self._work += len(rules) * len(ancestors)
            if self._work > _MOST_WORK:
                raise UnreadableFile(storable("The page's styles are too complex. Save it as PDF."))
            for rule in sorted(rules, key=lambda rule: rule.rank):
                if _applies(rule, element, iter(ancestors)):
                    found |= rule.declarations
        return found | _inline_declarations(element.get("style", ""))


def _applies(rule: _Rule, element: Element, ancestors: Iterator[Element]) -> bool:
    if not rule.steps[-1].matches(element):
        return False
    return all(any(map(step.matches, ancestors)) for step in reversed(rule.steps[:-1]))


def _colour(text: str) -> Colour | None:
    colour = parse_color(text)
    if not isinstance(colour, RGBA) or colour.alpha < 1:
        return None
    return round(255 * colour.red), round(255 * colour.green), round(255 * colour.blue)


def _conceals(style: Declarations) -> bool:
    clipped = style.get("overflow") == "hidden" and any(
        (size := points(style.get(side))) is not None and 0 <= size < 1 and "%" not in style[side]
        for side in ("height", "max-height", "width")
    )
    return (
        clipped
        or style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or (points(style.get("opacity")) == 0 and "animation" not in style)
        or (style.get("color") == "transparent" and not any("clip" in name for name in style))
        or any((points(style.get(side)) or 0) < _FAR_OFF for side in ("left", "top", "text-indent"))
    )


def restyled(look: Look, style: Declarations) -> Look:
    if not style:
        return look
    size_text = style.get("font-size", "")
    size = _NAMED_SIZES.get(size_text) or points(size_text, look.size)
    if size is not None and size_text.endswith("rem"):
        size = max(size, 4.0)  # the root's size is not followed
    weight, slant = style.get("font-weight"), style.get("font-style")
    paint = (
        style.get("background-image") or style.get("background-color") or style.get("background")
    )
    paint = None if paint in _NO_PAINT else paint
    background = _colour(paint) if paint else None
    placed = style.get("position") in ("absolute", "fixed")
    return Look(
        size=look.size if size is None else round(max(min(size, 500.0), 0.0), 1),
        bold=weight in ("bold", "bolder", "600", "700", "800", "900") if weight else look.bold,
        italic=slant != "normal" if slant else look.italic,
        concealed=look.concealed or _conceals(style),
        colour=_colour(style["color"]) if "color" in style else look.colour,
        background=background or look.background,
        backdrop=look.backdrop or placed or bool(paint and not background),
    )
