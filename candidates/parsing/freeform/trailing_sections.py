"""Languages and skills that follow the last job or degree with no heading of their own."""

import re

from candidates.parsing.document import SectionKind
from candidates.parsing.freeform.headings import heading_kind
from candidates.parsing.freeform.labels import label_kind
from candidates.parsing.freeform.rows import CLEAR_GAP, PARAGRAPH_GAP, Row
from candidates.parsing.freeform.sections import Block
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.proficiency import read_proficiency

_LONGEST_TAIL = 8
_FIRST_ITEM = re.compile(r"[^,;.]{1,40}")


def with_tails_parted(blocks: list[Block]) -> list[Block]:
    return [
        part
        for block in blocks
        for part in (_parted(block) if block.kind in ("experience", "education") else [block])
    ]


def _parted(block: Block) -> list[Block]:
    kept = max(1, len(block.rows) - _LONGEST_TAIL)
    parts = [Block(block.kind, block.heading, block.rows[:kept], block.named)]
    for above, row in zip(block.rows[kept - 1 :], block.rows[kept:], strict=False):
        current = parts[-1].kind
        kind = _kind(row, above, block, in_tail=current != block.kind)
        if kind is None:
            kind = block.kind if row.dates or current == "languages" else current
        if kind != current:
            parts.append(Block(kind, None, []))
        parts[-1].rows.append(row)
    return parts


def _kind(row: Row, above: Row, block: Block, *, in_tail: bool) -> SectionKind | None:
    if row.dates or row.bullet:
        return None
    label, colon, rest = row.text.partition(":")
    named = heading_kind(label) if colon and len(label) < 30 else None
    if _states_a_language(rest.strip(), rated=False) if named else _states_a_language(row.text):
        return "languages"
    if named != "skills" or sum(other.text.startswith(label) for other in block.rows) > 1:
        return None
    set_apart = row.gap > max(PARAGRAPH_GAP, above.gap + CLEAR_GAP)
    of_the_job = block.kind == "experience" and label_kind(label)
    return "skills" if in_tail or (set_apart and not of_the_job) else None


def _states_a_language(text: str, *, rated: bool = True) -> bool:
    """ "English: fluent" or "Fluent English", but not "English Literature" or "English teacher"."""
    item = _FIRST_ITEM.match(text)
    if not item or item[0].count(" ") > 3:
        return False
    mentions = builtin_lexicon().find("language", item[0])
    if not mentions:
        return False
    before, after = item[0][: mentions[0].start].strip(), item[0][mentions[0].end :].strip()
    if not rated:
        return not before
    if before:
        return not after and " " not in before and bool(read_proficiency(before, spoken=True))
    marked = after[:1] in (":", "(", "-", "–")
    return (marked and "level" in after) or (
        (marked or " " not in after) and bool(read_proficiency(after, spoken=True))
    )
