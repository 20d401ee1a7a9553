"""Where the dated entries of a section open.

Each dated row anchors one entry. The first entry shows how this document opens an entry (how
many rows above the dates, and in what style), and the others are cut to match.
"""

from itertools import pairwise

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.outline import Outlined, is_range, is_since
from candidates.parsing.freeform.pieces import Joint
from candidates.parsing.freeform.rows import CLEAR_GAP, INDENT, PARAGRAPH_GAP

MOST_ROWS_ABOVE = 5


def find_anchors(lines: list[Outlined]) -> list[int]:
    dated = [index for index, line in enumerate(lines) if line.dates]
    if any(is_range(dates) and not is_since(dates) for line in lines if (dates := line.dates)):
        dated = [index for index in dated if not lines[index].mentions_a_date]
    heads = {index for index in dated if not (lines[index].is_prose or lines[index].is_remark)}
    if not heads:
        return dated
    # Where entries have proper heads, a sentence or a bullet needs more to count as one.
    model = lines[min(heads)]
    listed = lines[dated[0]].row.bullet and dated[0] == 0
    return [
        index
        for index in dated
        if index in heads
        or _is_head_in_prose(lines[index], model)
        or (listed and lines[index].look == lines[0].look and lines[index].names_role)
    ]


def _is_head_in_prose(line: Outlined, model: Outlined) -> bool:
    assert line.dates and model.dates
    if line.look == model.look and line.dates.span[0] == model.dates.span[0] == 0:
        return abs(line.row.left - model.row.left) < INDENT and not _runs_into_sentence(line)
    if "\t" in line.row.text and not line.row.bullet:
        return True
    if line.row.bullet and not model.row.bullet and line.wordiness > 1.2:
        return False
    if line.is_remark and not any(piece.joint in (Joint.AT, Joint.AS) for piece in line.pieces):
        return False
    named = line.names_role or line.organisation > cues.CLEAR
    return named and (is_range(line.dates) or line.look == model.look)


def _runs_into_sentence(line: Outlined) -> bool:
    """ "Since 2022, some web services too"."""
    return bool(line.pieces) and line.pieces[0].text[0].islower() and line.role < cues.LIKELY


def find_starts(lines: list[Outlined], anchors: list[int], headed: bool) -> list[int]:
    if not anchors:
        return []
    first = _first_start(lines, anchors, headed)
    model = lines[first]
    if model.stands_out:
        alike = [i for i in range(first, len(lines)) if lines[i].look == model.look]
        bounds = zip([-1, *anchors], alike, anchors, strict=False)
        if len(alike) == len(anchors) and all(low < at <= high for low, at, high in bounds):
            return alike
    closing = anchors[-1] == len(lines) - 1 and any(line.is_prose for line in lines[: anchors[0]])
    if closing and first == 0 and not any(lines[anchor].role for anchor in anchors):
        return [0, *(anchor + 1 for anchor in anchors[:-1])]
    role_under_dates = all(line.role < cues.LIKELY for line in lines[first : anchors[0] + 1])
    role_under_dates &= _has_role_from(lines, anchors[0])
    starts = [first]
    for previous, anchor in pairwise(anchors):
        options = range(anchor, max(previous, anchor - MOST_ROWS_ABOVE), -1)
        fits = {s: _fit(lines, s, anchor, model, anchors[0] - first) for s in options}
        if role_under_dates:  # the entry above keeps the line that names its role
            role = next((i for i in range(previous, anchor) if lines[i].is_role_line), previous)
            fits = {start: fit - 3 * (start <= role) for start, fit in fits.items()}
        starts.append(max(fits, key=fits.__getitem__))
    return starts


def _first_start(lines: list[Outlined], anchors: list[int], headed: bool) -> int:
    """Usually the section's first line, unless an introduction or an undated entry comes first."""
    anchor = anchors[0]
    above = lines[:anchor]
    if not above:
        return 0
    # If every entry has its role at or under its dates, a role above them is someone else's.
    roles_follow = all(_has_role_from(lines, index) for index in anchors)
    last_prose = max((i for i, line in enumerate(above) if line.is_prose), default=0)
    own_role = roles_follow or any(line.is_role_line for line in lines[last_prose + 1 : anchor + 1])
    introduced = (
        own_role
        and lines[0].role >= cues.LIKELY
        and (last_prose or (roles_follow and len(anchors) > 1))
    )
    if headed and (not introduced or (anchor == 1 and lines[0].organisation >= 1.5)):
        listed = any(line.row.bullet for line in above[1:])
        near = anchor <= MOST_ROWS_ABOVE and lines[0].may_open
        if near and not (listed and lines[anchor].pieces):
            return 0
        alone = not any(line.stands_out for line in lines[2 : anchor + 1])
        if above[0].stands_out and alone and not own_role:
            return 0  # the dates close the entry
    leads = [_names_above(lines, index, roles_follow) for index in anchors[:6]]
    return anchor - min(leads[0], max(leads[1:], default=leads[0]) if roles_follow else leads[0])


def _names_above(lines: list[Outlined], anchor: int, roles_follow: bool) -> int:
    start = anchor
    while start > max(0, anchor - 2) and not lines[start - 1].is_prose:
        if lines[start].row.gap > lines[start - 1].row.gap + CLEAR_GAP:
            break
        if roles_follow and (
            lines[start - 1].role >= cues.LIKELY or ":" in lines[start - 1].row.text
        ):
            break
        start -= 1
    return anchor - start


def _has_role_from(lines: list[Outlined], anchor: int) -> bool:
    below = [line for line in lines[anchor + 1 : anchor + 2] if line.row.gap <= PARAGRAPH_GAP]
    return any(line.is_role_line and line.wordiness <= 1.2 for line in (lines[anchor], *below))


def _fit(lines: list[Outlined], start: int, anchor: int, model: Outlined, lead: int) -> float:
    """How well an entry with these dates would open at this line."""
    opener, above = lines[start], lines[start:anchor]
    fit = 1.3 * (len(above) == lead) + 0.7 * lines[start - 1].is_prose
    if opener.look == model.look:
        fit += 2.0 if model.stands_out or model.look[2] else 0.4
        fit += 0.5 * (model.capitals and opener.capitals)
    elif above and model.stands_out and not opener.stands_out:
        fit -= 1.5
    inner = max((line.row.gap for line in lines[start + 1 : anchor + 1]), default=0.0)
    if opener.row.page != lines[start - 1].row.page:
        fit += 0.5
    elif opener.row.gap > inner + CLEAR_GAP:
        fit += 2.0 if above or opener.row.gap > lines[start - 1].row.gap + CLEAR_GAP else 0.5
    elif opener.row.gap + CLEAR_GAP < inner:
        fit -= 2.0
    if not above:
        return fit
    own = [lines[anchor]]
    for line in lines[anchor + 1 : anchor + 2]:
        opens_next = lead and model.stands_out and line.look == model.look
        own += [] if line.is_prose or line.dates or opens_next else [line]
    has_role = any(line.role >= cues.LIKELY for line in own)
    for line in reversed(above):
        if line.is_prose:
            fit -= 4.0 if line.row.bullet and line.look != model.look else 1.5
        elif line.role >= cues.LIKELY:
            fit += -0.7 if has_role else 1.5
            has_role = True
        elif line.stands_out or line.organisation >= cues.LIKELY:
            fit += 0.3
        else:
            fit -= 0.2 + 0.5 * line.wordiness
    return fit
