"""Jobs and degrees that stand under no heading, or under the wrong one."""

from itertools import pairwise

from candidates.parsing.document import SectionKind
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import Entry, find_entries
from candidates.parsing.freeform.headings import heading_kind
from candidates.parsing.freeform.labels import label_kind
from candidates.parsing.freeform.outline import Outlined, is_range
from candidates.parsing.freeform.pieces import Joint
from candidates.parsing.freeform.rows import PARAGRAPH_GAP, Row, Style
from candidates.parsing.freeform.sections import Block

_MAIN = ("experience", "education")
_NEVER = ("references", "publications", "interests", "volunteering", "certifications", "projects")


def with_strays(blocks: list[Block], body: Style) -> list[Block]:
    """The blocks, with any run of such entries cut out as a section of its own."""
    present: set[str] = {block.kind for block in blocks if any(row.dates for row in block.rows)}
    headed: set[str] = {block.kind for block in blocks if block.rows}
    result: list[Block] = []
    for block in blocks:
        wanted: set[str] = set()
        if block.kind not in _NEVER:
            wanted = {"experience"} - present | {"education"} - headed
            if not result and block.heading is None and _has_several_periods(block):
                wanted.add("experience")  # a career before the first heading
            if result and not block.named and result[-1].kind in _MAIN:
                wanted.add(result[-1].kind)  # its heading may be an employer or a school
            if result and result[-1].kind == "experience" and _may_be_label(block):
                wanted.add("experience")
        wanted.discard(block.kind)
        result += _carve(block, wanted, body) if wanted and block.rows else [block]
    return result


def _has_several_periods(block: Block) -> bool:
    return sum(any(map(is_range, row.dates)) for row in block.rows) > 1


def _may_be_label(block: Block) -> bool:
    """Whether its heading could as well belong to the job above, with more jobs after it."""
    if not any(is_range(dates) for row in block.rows for dates in row.dates):
        return False
    label = label_kind(block.heading.text) if block.heading else ""
    return block.kind in ("skills", "languages") or label in ("duties", "technologies")


def _carve(block: Block, wanted: set[str], body: Style) -> list[Block]:
    opening = 0
    if block.heading is None and block.kind == "personal":
        opening = _after_contacts(block.rows)
    kinds: dict[Row, SectionKind] = {}
    rows = block.rows[opening:]
    if any(row.dates for row in rows):
        entries = find_entries(rows, cues.job_cues, body, headed=block.kind in _MAIN)
        found = [_kind(entry, body, block) for entry in entries]
        for index, (entry, kind) in enumerate(zip(entries, found, strict=True)):
            beside_jobs = "experience" in found[max(0, index - 1) : index + 2]
            if kind is None and beside_jobs and _is_shaped_like_a_job(entry):
                kind = found[index] = "experience"
            if kind in wanted and kind:
                kinds.update(dict.fromkeys(_own_rows(entry, kind), kind))
    if "education" in wanted:
        kinds.update(dict.fromkeys(_degree_rows(rows, body), "education"))
    if not kinds:
        return [block]
    parts = [Block(block.kind, block.heading, [], block.named)]
    for row in block.rows:
        kind = kinds.get(row, block.kind if len(parts) == 1 or block.heading else "other")
        if kind != parts[-1].kind:
            if parts[-1].rows or block.named:
                parts.append(Block(kind, None, []))
            else:
                parts[-1].kind = kind
        parts[-1].rows.append(row)
    return [part for part in parts if part.all_rows]


def _degree_rows(rows: list[Row], body: Style) -> list[Row]:
    """Rows or pairs with a degree and a school, and their dated neighbours with one of the two."""
    lines = [Outlined(row, cues.education_cues, body) for row in rows]
    sure = [len(line.row.text) < 160 and _is_schooling([line], 2) for line in lines]
    for index, (upper, lower) in enumerate(pairwise(lines)):
        if lower.row.gap <= PARAGRAPH_GAP and not (upper.is_prose or lower.is_prose):
            halves = _is_schooling([upper], 1) and _is_schooling([lower], 1)
            if halves and _is_schooling([upper, lower], 2):
                sure[index] = sure[index + 1] = True
    return [
        line.row
        for index, line in enumerate(lines)
        if sure[index]
        or (
            any(sure[max(0, index - 1) : index + 2])
            and line.dates
            and line.role == cues.CLEAR
            and _is_schooling([line], 1)
        )
    ]


def _own_rows(entry: Entry, kind: SectionKind) -> list[Row]:
    """With no heading to end it, an entry stops where the text turns to something else."""
    anchor = entry.anchor or 0
    for index, line in enumerate(entry.lines[anchor + 1 :], anchor + 1):
        row = line.row
        set_apart = row.gap > PARAGRAPH_GAP and not row.bullet and index > anchor + 1
        turns = set_apart and (not line.is_prose or heading_kind(row.text.partition(":")[0]))
        if turns or (kind == "education" and (index > anchor + 2 or row.gap > PARAGRAPH_GAP)):
            return entry.rows[:index]
    return entry.rows


def _after_contacts(rows: list[Row]) -> int:
    """Where the name, headline and contacts at the top of a CV end."""
    first = next((i for i, row in enumerate(rows) if any(map(is_range, row.dates))), len(rows))
    contacts = [
        i for i, row in enumerate(rows[:first]) if "@" in row.text and " @ " not in row.text
    ]
    return contacts[-1] + 1 if contacts else min(1, first)


def _kind(entry: Entry, body: Style, under: Block) -> SectionKind | None:
    dates = entry.dates
    if dates is None:
        return None
    head = [entry.lines[index] for index in entry.head()]
    titled = any(line.role == cues.CLEAR for line in head)
    signs = 2 if titled or under.kind in ("experience", "other") else 1
    if _is_schooling([Outlined(line.row, cues.education_cues, body) for line in head], signs):
        return "education"
    named = titled or any(line.organisation > cues.CLEAR for line in head)
    return "experience" if is_range(dates) and named else None


def _is_shaped_like_a_job(entry: Entry) -> bool:
    if not entry.dates:
        return False
    line = entry.lines[entry.anchor or 0]
    return line.role == cues.CLEAR or (is_range(entry.dates) and not line.is_prose)


def _is_schooling(lines: list[Outlined], signs: int) -> bool:
    """Whether the lines have that many of a degree and a school."""
    degrees = [
        piece
        for line in lines
        for piece in line.pieces
        if piece.role == cues.CLEAR and piece.joint != Joint.BRACKET
    ]
    # A "Técnico" or a "Scrum Master" is a job, unless a school stands beside it.
    degree = any(cues.job_cues(piece.text, piece.words)[0] < cues.CLEAR for piece in degrees)
    return degree + any(line.organisation == cues.CLEAR for line in lines) >= signs
