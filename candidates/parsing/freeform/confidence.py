"""Marks titles and employers that were read, but bear the signs of a misreading."""

from collections import Counter
from itertools import pairwise

from msgspec import structs

from candidates.parsing.document import Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.heads import Head
from candidates.parsing.freeform.pieces import Joint, Piece
from candidates.parsing.freeform.words import CONNECTORS, ends_open, words_of

_SURE_ORGANISATION = 2.5
_LONGEST_TITLE = 14  # words


def mark_doubts(heads: list[Head]) -> None:
    shapes = Counter(map(_shape, heads))
    capitalised = sum(head.role.text[0].isupper() for head in heads if head.role) > len(heads) / 2
    named = sum(head.organisation.text.istitle() for head in heads if head.organisation) > 1
    for head in heads:
        odd = shapes[_shape(head)] == 1 and max(shapes.values()) > 1
        if head.role and _doubts_title(head, head.role, odd=odd, capitalised=capitalised):
            head.role = structs.replace(head.role, unsure=True)
        if head.organisation and _doubts_employer(head, head.organisation, odd=odd, named=named):
            head.organisation = structs.replace(head.organisation, unsure=True)


def _shape(head: Head) -> int | None:
    """Where the role stands from the employer; most CVs keep to one arrangement."""
    if head.role_line is None or head.organisation_line is None:
        return None
    return head.role_line - head.organisation_line


def _left_over(head: Head) -> list[Piece]:
    """Names in the lines that were read, which fitted no field."""
    last = max(head.role_line or 0, head.organisation_line or 0, head.entry.anchor or 0)
    rows = head.entry.rows[: last + 1]
    start, end = head.place.span if head.place else (0, 0)
    return [
        piece
        for piece in head.unread
        if piece.row in rows
        and piece.joint > Joint.BRACKET
        and not (piece.place or piece.aside or piece.label or piece.wordiness > 0.6)
        and not start <= piece.row.start + piece.start < end
    ]


def _doubts_title(head: Head, title: Value, *, odd: bool, capitalised: bool) -> bool:
    text = title.text
    words = words_of(text)
    if ends_open(text) or len(words) > _LONGEST_TITLE or (capitalised and text[0].islower()):
        return True
    rivals = [piece for piece in _left_over(head) if piece.role == cues.CLEAR]
    if any(not cues.is_placement(piece.words) for piece in rivals):
        return True
    return (odd and head.role_cue < cues.LIKELY) or _is_cut_short(head, title)


def _is_cut_short(head: Head, title: Value) -> bool:
    """A long title ends its line, and an unread line in the same style follows."""
    rows = head.entry.rows
    for row, below in pairwise(rows[:5]):
        if title.span[1] == row.end and row.wrapped and len(title.text) > 35:
            return not below.bullet and below.style == row.styles[-1][1] and below.gap < 1
    return False


def _doubts_employer(head: Head, employer: Value, *, odd: bool, named: bool) -> bool:
    """`named`: the CV gives employers by name, and does not just say "a small bank"."""
    text = employer.text
    words = words_of(text)
    if ends_open(text) or len(text) < 2 or cues.wordiness(text, words) > (1.0 if named else 2.5):
        return True
    if head.role_cue < cues.LIKELY and cues.job_cues(text, words)[0] == cues.CLEAR:
        return True  # the two may have changed places
    if named and text.partition(" ")[0] in CONNECTORS:
        return True
    if head.organisation_cue >= _SURE_ORGANISATION:
        return False
    if odd and head.organisation_line is not None and head.role_line is not None:
        return True
    return cues.is_department(words) or any(p.role < cues.LIKELY for p in _left_over(head))
