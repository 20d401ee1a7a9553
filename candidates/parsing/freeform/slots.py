"""Says which piece of each entry is the role and which the organisation.

Each entry first chooses by its own words. Entries that could tell then vote for the slots that
they chose (line, position and style), and all choose again. So one "Nurse" or one "Ltd" settles a
whole CV, however unusual its other titles and employers.
"""

from collections import Counter
from collections.abc import Hashable

from msgspec import Struct

from candidates.parsing.document import Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import Entry
from candidates.parsing.freeform.pieces import Joint, Piece

_ROLE_LABELS = ("title", "degree")
_ORGANISATION_LABELS = ("employer", "institution")
_VOTE = 2.2

Votes = Counter[tuple[Hashable, str]]
_NO_VOTES: Votes = Counter()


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
    inline: bool = False  # only a comma or a dash parts the organisation from the role
    unread: list[Piece] = []
    end: int = 0  # the offset in the CV's text at which the description may begin


class _Option(Struct, eq=False):
    piece: Piece
    line: int
    slot: Hashable
    cost: float  # for standing far from the dates


def read_heads(entries: list[Entry]) -> list[Head]:
    options = [_options(entry) for entry in entries]
    ballots = [_ballot(own, *_choose(own, _NO_VOTES, _NO_VOTES)) for own in options]
    votes: Votes = Counter()
    for ballot in ballots:
        votes.update(ballot)
    return [
        _head(entry, own, *_choose(own, votes, ballot), votes)
        for entry, own, ballot in zip(entries, options, ballots, strict=True)
    ]


def _options(entry: Entry) -> list[_Option]:
    options = []
    anchor = entry.anchor or 0
    dates, dated = entry.lines[anchor].dates, entry.lines[anchor].row
    dated_right = bool(dates and dated.text[dates.span[0] - 1 : dates.span[0]] == "\t")
    for index in entry.head():
        line = entry.lines[index]
        below = max(0, index - anchor)
        group = commas = 0
        # Once two names have been given, a line under the dates is most likely description.
        late = 1.5 * (below > 0 and sum(map(_is_name, options)) > 1 and not line.stands_out)
        for piece in line.pieces:
            if piece.joint > Joint.BRACKET and not piece.aside:
                group, commas = (
                    (group, commas + 1) if piece.joint == Joint.COMMA else (group + 1, 0)
                )
            cost = (
                0.0 if piece.label else late + 0.2 * below + 0.08 * (group + commas) + 0.02 * index
            )
            if (
                dated_right
                and not piece.organisation
                and piece.start > line.row.text.rfind("\t") > 0
            ):
                cost += 1.0 * (index != anchor)  # a town stands over or under the dates
            slot = (index - anchor, group, commas, piece.style)
            options.append(_Option(piece, index, slot, cost))
    return options


def _is_name(option: _Option) -> bool:
    piece = option.piece
    return piece.joint > Joint.DASH and not (piece.place or piece.aside or piece.wordiness > 1.6)


def _share(option: _Option, kind: str, votes: Votes, own: Votes = _NO_VOTES) -> float:
    """How far the other entries agree that this slot, or failing that this style, is that kind."""
    if not votes or option.piece.joint <= Joint.BRACKET:
        return 0.0
    for key, weight in ((option.slot, 1.0), (option.piece.style, 0.5)):
        if total := votes[key, ""] - own[key, ""]:
            return weight * (votes[key, kind] - own[key, kind]) / (total + 0.4)
    return 0.0


def _merits(option: _Option, votes: Votes, own: Votes) -> tuple[float, float]:
    """The piece's merit as the role and as the organisation. Below zero, none is better."""
    piece = option.piece
    if piece.label in _ROLE_LABELS:
        return 9 - piece.start / 100 - option.line / 10, -9
    if piece.label in _ORGANISATION_LABELS:
        return -9, 9 - piece.start / 100 - option.line / 10
    if piece.aside or piece.place or piece.label not in ("", "dates", "client"):
        return -9, -9
    lean = _VOTE * (_share(option, "role", votes, own) - _share(option, "organisation", votes, own))
    cost = option.cost + _VOTE * _share(option, "place", votes, own) * (not piece.organisation)
    role = 0.9 + piece.role - 0.6 * piece.organisation - 0.55 * piece.wordiness + lean
    organisation = 1.2 + 0.6 * piece.organisation - 0.7 * piece.role - piece.wordiness
    # The vote chooses between names; it does not leave an entry without the only one it has.
    floor = min(option.cost, 0.8) + 0.2
    organisation = max(organisation - lean, min(organisation, floor))
    if (
        piece.joint == Joint.BREAK
        and not piece.wordiness
        and (piece.role < cues.CLEAR or "&" in piece.text)
    ):
        organisation = max(organisation, floor + 0.1)
    if piece.joint == Joint.COMMA and piece.role and not piece.organisation:
        organisation -= 0.8  # "Bachelor of Arts, Economics"
    if piece.label == "client":
        return -9, 0.3
    if piece.joint == Joint.AT:
        role, organisation = role - 2, organisation + 2
    elif piece.joint == Joint.AS:
        role += 1
    elif piece.joint <= Joint.BRACKET:
        role -= 2.5
        organisation -= 0.75 + 0.3 * piece.role
    if cues.is_self_employment(piece.words) and len(piece.words) < 3 and piece.role < cues.CLEAR:
        role, organisation = 0.3, 0.9
    return role - cost, organisation - cost


def _choose(
    options: list[_Option], votes: Votes, own: Votes
) -> tuple[_Option | None, _Option | None]:
    roles: list[tuple[float, _Option | None]] = [(0.0, None)]
    organisations = roles.copy()
    for option in options:
        role, organisation = _merits(option, votes, own)
        if role > 0:
            roles.append((role, option))
        if organisation > 0:
            organisations.append((organisation, option))
    best, chosen = -1.0, (roles[0][1], roles[0][1])
    for role, first in roles:
        for organisation, second in organisations:
            merit = role + organisation
            if first and second:
                if first is second:
                    continue
                if first.line == second.line:
                    merit -= _tearing(first.piece, second.piece, options)
                elif second.piece.joint < Joint.AT and not second.piece.label:
                    merit -= 0.6
                merit += 0.05 * (options.index(first) < options.index(second))
            if merit > best:
                best, chosen = merit, (first, second)
    return chosen


def _tearing(role: Piece, organisation: Piece, options: list[_Option]) -> float:
    """The cost of parting two pieces of a line at a weaker joint than the line has elsewhere."""
    low, high = sorted((role.start, organisation.start))
    between = outside = Joint.IN
    for option in options:
        piece = option.piece
        if piece.place or piece.aside or piece.wordiness > 1 or option is options[0]:
            continue
        if piece.row is role.row and low < piece.start <= high:
            between = max(between, piece.joint)
        elif not piece.role or piece.row is role.row:
            outside = max(outside, piece.joint)
    return 0.7 if between < Joint.AT and between < outside else 0.0


def _ballot(options: list[_Option], role: _Option | None, organisation: _Option | None) -> Votes:
    ballot: Votes = Counter()
    clear = (role and role.piece.role >= cues.LIKELY) or (
        organisation and organisation.piece.organisation >= cues.LIKELY
    )
    marks = [(option, "place") for option in options if option.piece.place]
    if clear:
        marks += [(role, "role")] if role else []
        marks += [(organisation, "organisation")] if organisation else []
    for option, kind in marks:
        if option.piece.joint > Joint.BRACKET:
            for key in (option.slot, option.piece.style)[: 1 if kind == "place" else 2]:
                ballot[key, kind] += 1
                ballot[key, ""] += 1
    return ballot


def _head(
    entry: Entry,
    options: list[_Option],
    role: _Option | None,
    organisation: _Option | None,
    votes: Votes,
) -> Head:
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
                value.unsure = _share(option, kind, votes) < 0.3
    last = max(
        entry.anchor or 0, role.line if role else 0, organisation.line if organisation else 0
    )
    head.place = _place([o for o in free if o.line <= last + 1], organisation, entry, votes)
    head.unread = [option.piece for option in free]
    head.role_line = role.line if role else None
    if role and organisation and role.line == organisation.line:
        after = role.piece.start < organisation.piece.start
        head.inline = after and organisation.piece.joint in (Joint.COMMA, Joint.DASH)
    sector = [option.piece for option in free if option.piece.label == "sector"]
    head.sector = sector[0].row.value(sector[0].start) if sector else None
    head.end = _end_of_head(head)
    return head


def _grown(chosen: _Option, options: list[_Option], free: list[_Option], *, is_role: bool) -> Value:
    """The piece with the neighbours that belong to it, which are taken out of `free`."""
    first = last = options.index(chosen)
    while first and _attached(options[first - 1], options[first], free):
        earlier = options[first - 1].piece
        if earlier.place or earlier.aside or earlier.wordiness > 1.5:
            break
        if earlier.joint == Joint.BRACKET and options[first].piece.joint != Joint.IN:
            break
        if is_role and options[first].piece.joint == Joint.COMMA and not earlier.role:
            break
        if not is_role and (earlier.role or len(earlier.words) > 4):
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


def _attached(neighbour: _Option, member: _Option, free: list[_Option]) -> bool:
    later = max(neighbour.piece, member.piece, key=lambda piece: piece.start)
    return neighbour in free and neighbour.line == member.line and later.joint <= Joint.DASH


def _continues(piece: Piece, before: Piece, *, is_role: bool) -> bool:
    if piece.joint == Joint.IN:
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
            short_form or piece.organisation > 0 or _spells_out(before, piece)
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
    free: list[_Option], organisation: _Option | None, entry: Entry, votes: Votes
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
            if (follows and piece.joint <= Joint.COMMA) or _share(option, "place", votes) > 0.4:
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
