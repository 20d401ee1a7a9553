"""Jobs and degrees that stand under no heading, or under the wrong one."""

from candidates.parsing.document import SectionKind
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import Entry, find_entries
from candidates.parsing.freeform.outline import Outlined, is_range
from candidates.parsing.freeform.rows import Row, Style
from candidates.parsing.freeform.sections import Block

_NEVER = ("references", "publications", "interests", "volunteering", "certifications", "projects")


def with_strays(blocks: list[Block], body: Style) -> list[Block]:
    """The blocks, with any run of such entries cut out as a section of its own."""
    present = {block.kind for block in blocks if any(row.dates for row in block.rows)}
    headed = {block.kind for block in blocks if block.rows}
    result = []
    for block in blocks:
        wanted: set[str] = set()
        if block.kind not in _NEVER:
            if "experience" not in present or (not block.named and block.heading):
                wanted.add("experience")
            if "education" not in headed or (not block.named and block.heading):
                wanted.add("education")
        wanted.discard(block.kind)
        result += _carve(block, wanted, body) if wanted and block.rows else [block]
    return result


def _carve(block: Block, wanted: set[str], body: Style) -> list[Block]:
    opening = 0
    if block.heading is None and block.kind == "personal":
        opening = _after_contacts(block.rows)
    kinds: dict[Row, SectionKind] = {}
    rows = block.rows[opening:]
    if any(row.dates for row in rows):
        previous: SectionKind | None = None
        for entry in find_entries(rows, cues.job_cues, body):
            kind = _kind(entry, previous, body)
            previous = kind
            if kind in wanted and kind:
                kinds.update(dict.fromkeys(entry.rows, kind))
    if "education" in wanted:
        for row in rows:
            if len(row.text) < 160 and _is_schooling([Outlined(row, cues.education_cues, body)], 2):
                kinds[row] = "education"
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


def _after_contacts(rows: list[Row]) -> int:
    """Where the name, headline and contacts at the top of a CV end."""
    first = next((i for i, row in enumerate(rows) if any(map(is_range, row.dates))), len(rows))
    contacts = [
        i for i, row in enumerate(rows[:first]) if "@" in row.text and " @ " not in row.text
    ]
    return contacts[-1] + 1 if contacts else min(1, first)


def _kind(entry: Entry, previous: SectionKind | None, body: Style) -> SectionKind | None:
    dates = entry.dates
    if dates is None:
        return None
    head = [entry.lines[index] for index in entry.head()]
    titled = any(line.role == cues.CLEAR for line in head)
    if _is_schooling([Outlined(line.row, cues.education_cues, body) for line in head], 1 + titled):
        return "education"
    named = titled or any(line.organisation > cues.CLEAR for line in head)
    if is_range(dates) and (named or previous == "experience"):
        return "experience"
    return "experience" if titled and previous == "experience" else None


def _is_schooling(lines: list[Outlined], signs: int) -> bool:
    """Whether the lines have that many of a degree and a school."""
    degrees = [piece for line in lines for piece in line.pieces if piece.role == cues.CLEAR]
    degree = any(cues.job_cues(piece.text, piece.words)[0] < cues.CLEAR for piece in degrees)
    return degree + any(line.organisation == cues.CLEAR for line in lines) >= signs
