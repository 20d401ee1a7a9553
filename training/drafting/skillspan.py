"""SkillSpan's real adverts (Zhang et al., 2022; MIT), in which people marked skills and knowledge.

What they marked as knowledge counts as a skill here. What they marked as a skill may be a personal
quality, so it counts neither way. A line's kind is taken from a plain heading just above it.
"""

import gzip
import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from offers.drafting.advert_line import Line
from offers.drafting.headings import Part
from offers.drafting.outline import placed_lines
from offers.drafting.words import LICENCE_WORD
from training.drafting.labelled import Labelled
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.tokens import words_of

_WEIGHT = 0.25
_REACH = 6  # lines under a heading
_PLAINLY_DUTIES = re.compile(r"responsib|tasks|duties|you(?:'ll| will) (?:do|be doing)")
_OF_THE_CAREER = re.compile(r"experience|knowledge|degree|educat|background|years|understanding")
_SPACING = re.compile(r" (?=[.,)])|(?<=\() |<[A-Z]+> ?")


def skillspan_adverts(data: Path, split: str) -> Iterator[Labelled]:
    (path,) = (data / "taxonomies" / "benchmarks").glob(f"skillspan_{split}.*")
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    rows = map(json.loads, content.splitlines())
    for (source, number), group in groupby(rows, lambda row: (row["source"], row["idx"])):
        sentences = list(group)
        text = "\n".join(_text(one["tokens"]) for one in sentences).strip()
        known, able = (_spans(sentences, layer) for layer in ("tags_knowledge", "tags_skill"))
        asked = [
            {"kind": "licence" if _is_licence(one) else "skill", "any": [one], "required": True}
            for one in dict.fromkeys(known)
        ]
        truth = {"requirements": asked, "tolerated": able, "role": [""], "years": None}
        kinds = list(_kinds(text, known, able))
        yield Labelled(f"{source}-{number}", text, truth, kinds, _WEIGHT, is_whole=False)


def _text(tokens: list[str]) -> str:
    return _SPACING.sub("", " ".join(tokens))


def _is_licence(name: str) -> bool:
    return any(map(LICENCE_WORD.fullmatch, words_of(name)))


def _spans(sentences: list[dict[str, Any]], layer: str) -> list[str]:
    spans: list[list[str]] = []
    for sentence in sentences:
        for token, tag in zip(sentence["tokens"], sentence[layer], strict=True):
            if tag == "B":
                spans.append([token])
            elif tag == "I" and spans:
                spans[-1].append(token)
    return [_text(one) for one in spans]


def _kinds(text: str, known: list[str], able: list[str]) -> Iterator[tuple[int, str]]:
    heading, distance = "", 0
    for line in placed_lines(text, builtin_lexicon()):
        heading, distance = (line.folded, 0) if line.is_heading else (heading, distance + 1)
        is_near = distance <= _REACH and not line.lead_in and not line.text.endswith(":")
        yield line.start, _kind(line, heading, known, able) if is_near else ""


def _kind(line: Line, heading: str, known: list[str], able: list[str]) -> str:
    has_known, has_able = (any(one in line.text for one in spans) for spans in (known, able))
    if line.is_listed:
        if _OF_THE_CAREER.search(line.folded) or (has_known and not has_able):
            return "requirement"
        return "quality" if has_able and not has_known else ""
    if line.part is Part.DUTIES:
        return "duty" if has_able and _PLAINLY_DUTIES.search(heading) else ""
    is_aside = line.part in (Part.BENEFITS, Part.COMPANY)
    return "ignored" if is_aside and not has_able else ""
