"""Says which piece of each entry is the role and which the organisation.

Each entry first chooses by its own words. Entries that could tell then vote for the slots that
they chose (line, position and style), and all choose again. So one "Nurse" or one "Ltd" settles a
whole CV, however unusual its other titles and employers.
"""

from collections import Counter
from collections.abc import Hashable
from itertools import zip_longest
from typing import NamedTuple

from msgspec import Struct

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import Entry
from candidates.parsing.freeform.outline import Outlined
from candidates.parsing.freeform.pieces import Joint, Piece

_ROLE_LABELS = ("title", "degree")
_ORGANISATION_LABELS = ("employer", "institution")
_VOTE = 2.2

Votes = Counter[tuple[Hashable, str]]
_NO_VOTES: Votes = Counter()


class Option(Struct, eq=False):
    piece: Piece
    line: int
    slot: Hashable
    cost: float  # for standing far from the dates


class Choice(NamedTuple):
    options: list[Option]
    role: Option | None
    organisation: Option | None


def hold_vote(entries: list[Entry]) -> tuple[list[Choice], Votes]:
    options = [_options(entry) for entry in entries]
    ballots = [_ballot(own, *_choose(own, _NO_VOTES, _NO_VOTES)) for own in options]
    votes: Votes = Counter()
    for ballot in ballots:
        votes.update(ballot)
    pairs = zip(options, ballots, strict=True)
    return [Choice(own, *_choose(own, votes, ballot)) for own, ballot in pairs], votes


def _options(entry: Entry) -> list[Option]:
    options: list[Option] = []
    anchor = entry.anchor or 0
    for index in entry.head():
        line = entry.lines[index]
        distance = 0.02 * index + _cost_below(line, index - anchor, options)
        town = _town_offset(line, entry.lines[anchor])
        group = commas = 0
        teams = _teams(line.pieces)
        for piece, following in zip_longest(line.pieces, line.pieces[1:]):
            if line.is_prose and group + commas > 1 and _opens_sentence(piece):
                break
            if piece in teams:
                options.append(Option(piece, index, None, 3.0))
                continue
            if piece.joint == Joint.COMMA and not piece.aside:
                commas += 1
            elif piece.joint > Joint.COMMA and not piece.aside:
                group, commas = group + 1, 0
            cost = distance + 0.08 * (group + commas)
            cost += piece.start >= town and not piece.organisation
            if following and piece.joint == following.joint == Joint.IN and not following.place:
                cost += 0.3  # "Técnico em Enfermagem na Clínica Sol"
            elif following and _may_be_town(piece, following):
                cost += 0.4
            elif following and following.place and piece.role < cues.LIKELY:
                cost -= 0.15  # an employer stands before its town
            if piece.joint == Joint.AT and _is_a_client(piece, line, entry):
                cost += 2.5
            slot = (index - anchor, group, commas, piece.style)
            options.append(Option(piece, index, slot, 0.0 if piece.label else cost))
    return options


def _opens_sentence(piece: Piece) -> bool:
    return piece.row.text.endswith(". ", 0, piece.start)


def _may_be_town(piece: Piece, following: Piece) -> bool:
    before_country = following.joint == Joint.COMMA and cues.is_region(following.words)
    return before_country and not (piece.style.bold or piece.organisation or piece.role)


def _is_a_client(piece: Piece, line: Outlined, entry: Entry) -> bool:
    """ "Acme @ Big Bank", with the role on another line."""
    elsewhere = line.role < 1 and any(other.is_role_line for other in entry.lines[:3])
    return elsewhere and piece is not line.pieces[0] and not line.pieces[0].wordiness


def _teams(pieces: list[Piece]) -> list[Piece]:
    """In "Director, Product Marketing, Acme" the second piece is part of the title."""
    return [
        team
        for role, team, name in zip_longest(pieces, pieces[1:], pieces[2:])
        if team
        and role.role >= cues.LIKELY
        and team.joint in (Joint.COMMA, Joint.DASH)
        and cues.is_department(team.words)
        and (_is_employer_of(team, name) if name else not cues.names_a_unit(team.words))
    ]


def _is_employer_of(team: Piece, name: Piece) -> bool:
    if name.organisation and name.joint == Joint.COMMA and cues.names_a_unit(team.words):
        return False  # "Department of History, University of Tarn" is one name
    return name.joint > Joint.BRACKET and not (name.place or name.aside or name.wordiness)


def _cost_below(line: Outlined, below: int, earlier: list[Option]) -> float:
    """The more a line under the dates looks like the description, the less it offers."""
    if below <= 0 or line.stands_out:
        return 0.2 * max(0, below)
    if line.label in ("sector", "place", "conditions"):
        return 3.0
    named = sum(map(_is_name, earlier)) > 1
    plain = [
        piece for piece in line.pieces if not (piece.place or piece.organisation or piece.role)
    ]
    listing = len(plain) == len(line.pieces) > 2
    return 0.2 * below + 1.5 * named + listing + 0.4 * sum(piece.wordiness for piece in plain[1:])


def _town_offset(line: Outlined, dated: Outlined) -> int:
    """Where the dates stand at the right, a town stands over or under them."""
    at_right = dated.dates and dated.row.text[: dated.dates.span[0]].endswith("\t")
    last_cell = line.row.text.rfind("\t") + 1
    return last_cell if at_right and last_cell and line is not dated else len(line.row.text)


def _is_name(option: Option) -> bool:
    piece = option.piece
    return piece.joint > Joint.DASH and not (piece.place or piece.aside or piece.wordiness > 1.6)


def share(option: Option, kind: str, votes: Votes, own: Votes = _NO_VOTES) -> float:
    """How far the other entries agree that this slot, or failing that this style, is that kind."""
    if not votes or option.piece.joint <= Joint.BRACKET:
        return 0.0
    for key, weight in ((option.slot, 1.0), (option.piece.style, 0.5)):
        if total := votes[key, ""] - own[key, ""]:
            return weight * (votes[key, kind] - own[key, kind]) / (total + 0.4)
    return 0.0


def _merits(option: Option, votes: Votes, own: Votes) -> tuple[float, float]:
    """The piece's merit as the role and as the organisation. Below zero, none is better."""
    piece = option.piece
    if piece.label in _ROLE_LABELS:
        return 9 - piece.start / 100 - option.line / 10, -9
    if piece.label in _ORGANISATION_LABELS:
        return -9, 9 - piece.start / 100 - option.line / 10
    if piece.aside or piece.place or piece.label not in ("", "dates", "client"):
        return -9, -9
    lean = _VOTE * (share(option, "role", votes, own) - share(option, "organisation", votes, own))
    plain = not piece.organisation and piece.role < cues.CLEAR
    cost = option.cost + _VOTE * share(option, "place", votes, own) * plain
    role = 0.9 + piece.role - 0.6 * piece.organisation - 0.55 * piece.wordiness
    role -= 1.8 * (piece.role >= cues.LIKELY and cues.is_placement(piece.words))
    role += lean if piece.role or piece.wordiness < 2 else min(lean, 0)
    organisation = 1.2 + 0.6 * piece.organisation - piece.wordiness
    organisation -= piece.role * (0.7 if piece.role > 1 or piece.joint < Joint.DASH else 0.4)
    # The vote chooses between names; it does not leave an entry without the only one it has.
    floor = min(option.cost, 0.8) + 0.2
    organisation = max(organisation - lean, min(organisation, floor))
    if (
        piece.joint == Joint.BREAK
        and not piece.wordiness
        and (piece.role < cues.CLEAR or "&" in piece.text)
    ):
        organisation = max(organisation, floor + 0.1)
    if piece.joint == Joint.BREAK and lean < -1.2 and piece.wordiness < 2:
        organisation = max(organisation, floor + 0.1)  # "Defence contractor" where employers stand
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
        if piece.follows_for and piece.organisation <= cues.CLEAR:
            organisation -= 0.4 * piece.organisation
    if piece.role < cues.CLEAR and len(piece.words) < 3 and cues.is_self_employment(piece.words):
        role, organisation = 0.3, 0.9
    return role - cost, organisation - cost


def _choose(options: list[Option], votes: Votes, own: Votes) -> tuple[Option | None, Option | None]:
    roles: list[tuple[float, Option | None]] = [(0.0, None)]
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
                    merit -= _tearing(first, second, options)
                elif second.piece.joint < Joint.AT and not second.piece.label:
                    merit -= 0.6
                merit += 0.05 * (options.index(first) < options.index(second))
            if merit > best:
                best, chosen = merit, (first, second)
    return chosen


def _tearing(role: Option, organisation: Option, options: list[Option]) -> float:
    """The cost of parting two pieces of a line at a weaker joint than the head has elsewhere."""
    low, high = sorted((role.piece.start, organisation.piece.start))
    between = outside = Joint.IN
    for option in options:
        piece = option.piece
        if piece.place or piece.aside or piece.label or piece.wordiness > 1:
            continue
        if option.line != role.line:
            # Under the role, a word or two in the ordinary style may be description.
            marked = piece.organisation or piece.style.bold or piece.style.italic
            if not piece.role and option.cost < 1.5 and (option.line < role.line or marked):
                outside = max(outside, piece.joint)
        elif low < piece.start <= high:
            between = max(between, piece.joint)
        elif piece.start != low:
            outside = max(outside, piece.joint)
    return 0.7 if between < Joint.AT and between < outside else 0.0


def _ballot(options: list[Option], role: Option | None, organisation: Option | None) -> Votes:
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
