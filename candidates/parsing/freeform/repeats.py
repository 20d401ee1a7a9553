"""Where entries without dates open: wherever the first entry's pattern comes again."""

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.outline import Outlined
from candidates.parsing.freeform.pieces import Joint
from candidates.parsing.freeform.rows import CLEAR_GAP, INDENT, PARAGRAPH_GAP

_LONGEST_LISTED = 160


def repeated_starts(lines: list[Outlined], anchor: int | None, *, brief: bool) -> list[int]:
    """The first line of each entry in these lines. `brief` entries have no description."""
    starts = [0]
    role_at: int | None = None
    organisation_at: int | None = None
    for index, line in enumerate(lines):
        start = starts[-1]
        if index > start and line.is_prose and not _is_listed(line, lines[start], brief):
            continue
        cut = None
        if role_at is not None and _repeats_role(line, lines[role_at], brief):
            above = index - (role_at - start)
            cut = above if above > role_at and _opens_like(lines[above], lines[start]) else index
        elif brief and index == start + 1 and _are_two_courses(lines[start], line):
            cut = index
        elif brief and role_at is not None and organisation_at == start != role_at:
            cut = index if line.organisation >= 2.5 and line.look == lines[start].look else None
        elif not brief and _repeats_opening(lines, index, start):
            cut = index
        takes_the_dates = cut == anchor and not line.row.bullet
        # With no dates at all, the same lines after each description are all there is to go by.
        repeated = anchor is None and line.role == cues.CLEAR and not line.wordiness
        if cut is not None and (
            brief
            or (repeated and _ends_description(lines[cut - 1]) and not line.is_prose)
            or (not takes_the_dates and _is_set_off(lines, cut, index))
        ):
            starts.append(cut)
            role_at, organisation_at = None, cut if cut < index else None
        if role_at is None and line.role >= cues.LIKELY:
            role_at = index
        if organisation_at is None and line.organisation >= 1.5:
            organisation_at = index
    return starts


def _ends_description(line: Outlined) -> bool:
    return line.is_prose or (line.row.text[-1] == "." and line.organisation < cues.LIKELY)


def _is_listed(line: Outlined, first: Outlined, brief: bool) -> bool:
    """Whether a bullet or a sentence is one of a list of entries."""
    alike = line.look == first.look and (brief or line.row.bullet)
    return alike and len(line.row.text) < _LONGEST_LISTED and line.names_role


def _repeats_role(line: Outlined, first: Outlined, brief: bool) -> bool:
    return line.look == first.look and line.role >= (cues.CLEAR if brief else cues.LIKELY)


def _are_two_courses(first: Outlined, second: Outlined) -> bool:
    """Each is "Subject - School" in the same way, even if only one names a known degree."""
    joints = [
        [piece.joint for piece in line.pieces if piece.joint > Joint.BRACKET and not piece.aside]
        for line in (first, second)
    ]
    alike = first.look == second.look and joints[0] == joints[1] and len(joints[0]) > 1
    return alike and all(line.pieces[0].role >= 1 for line in (first, second))


def _opens_like(line: Outlined, first: Outlined) -> bool:
    return not line.is_prose and line.look == first.look


def _repeats_opening(lines: list[Outlined], index: int, start: int) -> bool:
    """After a description, a line in the style that opened the entry, with a name under it."""
    line = lines[index]
    if not (start < index < len(lines) - 1 and line.stands_out and line.look == lines[start].look):
        return False
    if line.label or line.row.text[-1] == ":" or not lines[index - 1].is_prose:
        return False
    return not lines[index + 1].is_prose and not lines[index + 1].label


def _is_set_off(lines: list[Outlined], cut: int, role_at: int) -> bool:
    line, before = lines[cut], lines[cut - 1]
    if lines[role_at].label == "title":
        return True
    if len(lines[role_at].row.text) > 100 or lines[role_at].wordiness > 1.2:
        return False
    gap = line.row.gap > before.row.gap + CLEAR_GAP
    if lines[role_at].stands_out:
        return gap or before.is_prose or line.look != before.look
    if line.row.left > lines[0].row.left + INDENT:
        return False
    gap = gap and line.row.gap > PARAGRAPH_GAP
    # In a list with one job to a line, each line names a role and then an employer.
    listed = cut == role_at and _is_whole_job(line) and _is_whole_job(before)
    return gap or listed or (before.row.bullet and not line.row.bullet)


def _is_whole_job(line: Outlined) -> bool:
    names = [piece for piece in line.pieces if not (piece.aside or piece.place)]
    apart = any(piece.joint > Joint.BRACKET and not piece.wordiness for piece in names[1:])
    return line.role >= cues.LIKELY and (apart or line.organisation >= cues.LIKELY)
