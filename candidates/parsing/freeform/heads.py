"""The role, organisation and place of each entry, grown from the pieces that the vote chose."""

from msgspec import Struct

from candidates.parsing.document import Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import Entry
from candidates.parsing.freeform.pieces import Joint, Piece
from candidates.parsing.freeform.slots import Choice, Option, Votes, hold_vote, share


class Head(Struct):
    """What the first lines of an entry say."""

    entry: Entry
    role: Value | None = None
    organisation: Value | None = None
    place: Value | None = None
    sector: Value | None = None
    role_cue: float = 0.0
    organisation_cue: float = 0.0
    organisation_above: bool = False  # on a line over the role, where it may head several roles
    role_line: int | None = None
    organisation_line: int | None = None
    under_role: bool = False  # one of several employers listed under one role
    inline: bool = False  # only a comma, a dash or "for" parts the organisation from the role
    remit: bool = False  # the organisation follows "for", as in "Lead for Shared Services"
    unread: list[Piece] = []
    end: int = 0  # the offset in the CV's text at which the description may begin


def read_heads(entries: list[Entry]) -> list[Head]:
    choices, votes = hold_vote(entries)
    return [_head(entry, choice, votes) for entry, choice in zip(entries, choices, strict=True)]


def _head(entry: Entry, choice: Choice, votes: Votes) -> Head:
    options, role, organisation = choice
    head = Head(entry)
    free = [option for option in options if option is not role and option is not organisation]
    head.role_cue = role.piece.role if role else 0.0
    head.organisation_cue = organisation.piece.organisation if organisation else 0.0
    if role:
        head.role = _grown(role, options, free, is_role=True)
        head.role_cue = cues.CLEAR if role.piece.label else head.role_cue
    if organisation:
        head.organisation = _grown(organisation, options, free, is_role=False)
        head.organisation_above = role is None or organisation.line < role.line
        head.organisation_cue = cues.CLEAR if organisation.piece.label else head.organisation_cue
    if max(head.role_cue, head.organisation_cue) < 1.5:
        for value, option, kind in (
            (head.role, role, "role"),
            (head.organisation, organisation, "organisation"),
        ):
            if value and option and option.piece.joint not in (Joint.AT, Joint.AS):
                value.unsure = share(option, kind, votes) < 0.3
    last = max(
        entry.anchor or 0, role.line if role else 0, organisation.line if organisation else 0
    )
    head.place = _place([o for o in free if o.line <= last + 1], organisation, entry, votes)
    head.unread = [option.piece for option in free]
    head.role_line = role.line if role else None
    head.organisation_line = organisation.line if organisation else None
    if role and organisation and role.line == organisation.line:
        after = role.piece.start < organisation.piece.start
        head.inline = after and organisation.piece.joint in (Joint.IN, Joint.COMMA, Joint.DASH)
        head.remit = organisation.piece.follows_for
    sector = [option.piece for option in free if option.piece.label == "sector"]
    head.sector = sector[0].row.value(sector[0].start) if sector else None
    head.end = _end_of_head(head)
    return head


def _grown(chosen: Option, options: list[Option], free: list[Option], *, is_role: bool) -> Value:
    """The piece with the neighbours that belong to it, which are taken out of `free`."""
    first = last = options.index(chosen)
    while first and _attached(options[first - 1], options[first], free):
        earlier = options[first - 1].piece
        stopped = ". " in earlier.row.text[earlier.end : options[first].piece.start]
        if earlier.place or earlier.aside or earlier.wordiness > 1.5 or stopped:
            break
        if earlier.joint == Joint.BRACKET and options[first].piece.joint != Joint.IN:
            break
        if is_role and options[first].piece.joint == Joint.COMMA and not earlier.role:
            break
        if not is_role and (earlier.role or earlier.text[0].islower() or len(earlier.words) > 4):
            break
        first -= 1
        free.remove(options[first])
    while last + 1 < len(options) and _attached(options[last + 1], options[last], free):
        if not _continues(options[last + 1].piece, options[last].piece, is_role=is_role):
            break
        last += 1
        free.remove(options[last])
    row, end = chosen.piece.row, options[last].piece.end
    bracketed = last > first and options[last].piece.joint == Joint.BRACKET
    opened = last > first and options[first].piece.joint == Joint.BRACKET
    return row.value(options[first].piece.start - opened, end + bracketed)


def _attached(neighbour: Option, member: Option, free: list[Option]) -> bool:
    later = max(neighbour.piece, member.piece, key=lambda piece: piece.start)
    return neighbour in free and neighbour.line == member.line and later.joint <= Joint.DASH


def _continues(piece: Piece, before: Piece, *, is_role: bool) -> bool:
    if piece.joint == Joint.IN and not piece.aside:
        return not piece.place or (not is_role and before.row.text[before.end + 1] in "nea")
    if piece.joint == Joint.BRACKET and is_role and cues.is_contract_term(piece.words):
        return True
    if piece.place or piece.aside or piece.row.text[before.end] == ".":
        return False
    if piece.joint == Joint.BRACKET:
        if is_role:
            return piece.wordiness < 2.5
        short_form = piece.text.isupper() and len(piece.words) == 1 and not before.text.isupper()
        return not piece.wordiness and (
            short_form
            or piece.organisation > 0
            or _spells_out(before, piece)
            or cues.names_a_unit(piece.words)
        )
    if is_role:
        return piece.wordiness < 2.2
    named = piece.organisation > 0 or cues.names_a_unit(piece.words)
    named = named or (piece.joint == Joint.DASH and _spells_out(before, piece))
    return named and piece.wordiness < 0.5 and piece.role < cues.CLEAR


def _spells_out(acronym: Piece, piece: Piece) -> bool:
    short = len(acronym.words) == 1 and len(acronym.text) < 7 and acronym.text.isupper()
    return short and len(piece.words) > 1 and piece.words[0][0] == acronym.words[0][0]


def _place(
    free: list[Option], organisation: Option | None, entry: Entry, votes: Votes
) -> Value | None:
    places = []
    for option in free:
        piece = option.piece
        if piece.place:
            if not entry.lines[option.line].is_prose or option.line == 0:
                places.append(piece)
        elif not (piece.wordiness or piece.aside or piece.role or piece.organisation):
            # A town that we don't know stands after its employer, or where other entries have one.
            follows = organisation and organisation.line == option.line
            follows = follows and organisation and piece.start == organisation.piece.end + 2
            if (follows and piece.joint <= Joint.COMMA) or share(option, "place", votes) > 0.4:
                places.append(piece)
    if not places:
        return None
    first = last = places[0]
    for piece in places[1:]:
        if piece.row is first.row and piece.start - last.end < 4:
            last = piece
    bracketed = last is not first and last.joint == Joint.BRACKET
    return first.row.value(first.start, last.end + bracketed)


def _end_of_head(head: Head) -> int:
    """After the last thing read, in the lines that come before any description."""
    entry = head.entry
    spans = [v.span for v in (head.role, head.organisation, head.place, entry.dates) if v]
    end = entry.lines[0].row.start
    for line in entry.lines:
        inside = [stop for start, stop in spans if line.row.start <= start < line.row.end]
        if inside:
            end = max(inside) if line.is_prose else line.row.end
        if line.is_prose and (inside or end > entry.lines[0].row.start):
            later = [stop for _, stop in spans if stop > line.row.end]
            if not later or line.row.bullet or line.label:
                break
    return end
