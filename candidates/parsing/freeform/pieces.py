"""Cuts the first lines of an entry into pieces, any of which may be a title or an employer."""

import re
from enum import IntEnum
from itertools import pairwise

from msgspec import Struct

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.labels import label_at, label_kind
from candidates.parsing.freeform.rows import Row, Style
from candidates.parsing.freeform.words import CONNECTORS, words_of
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates.values import Dates
from vocabulary.text.durations import DURATION


class Joint(IntEnum):
    """What parts a piece from the one before it, weakest first."""

    IN = 0  # "na", "em": as often inside a title as before an employer
    BRACKET = 1
    COMMA = 2
    DASH = 3
    AT = 4
    AS = 5
    BREAK = 6  # a new line, cell or style, a bar, or a date


class Piece(Struct, eq=False):
    row: Row
    start: int
    end: int
    joint: Joint
    style: Style
    words: list[str]
    label: str = ""  # what a label says that it is
    role: float = 0.0  # how much it looks like a job title, or in education a degree
    organisation: float = 0.0
    wordiness: float = 0.0
    place: bool = False
    aside: bool = False  # a duration, a kind of contract, a mark, a link

    @property
    def text(self) -> str:
        return self.row.text[self.start : self.end]

    @property
    def follows_for(self) -> bool:
        return self.row.text.endswith(" for ", 0, self.start)


_SEPARATOR = re.compile(
    r"(?P<BREAK>\t|[|•·▪●◆♦■¦►➢]|//| {3,}| I (?=[A-Z]))"
    r"|(?P<BRACKET>\((?:[^()\t]|\([^()\t]*\))*\)|\[[^\[\]\t]*\])"
    r"|(?P<DASH> [-–—−]+ ?|[-–—−]+ |—|(?<=[a-z])–(?=[A-Z])|: | / "
    r"|(?:(?<=[a-zà-ÿ]{4})|(?<=[A-Z]{4})(?<!UNIV|PROF|DEPT|CORP|INST))\. (?=[A-ZÀ-Ý]))"
    r"|(?P<COMMA>[,;] ?)"
    r"|(?P<AT> @ ?|^@ ?|^ ?(?:n[ao]|em|à|for|with|pour|from|pel[ao]) (?=[A-ZÀ-Ý])"
    r"|(?:^| )(?:at|At|chez|Chez|au sein d(?:e la|e l['’]|e|u|['’])|na empresa) ?\b"
    r"(?<=[ '’]))"
    r"|(?P<AS>(?:^| )(?:as(?: an?)?|como|comme|en tant qu(?:e|['’])|en qualité d(?:e|['’]))"
    r"(?: |(?<=['’])))"
    r"|(?P<IN> (?:n[ao]s?|em|in|with|for|pel[ao]|from|à|pour|à la) (?=[A-ZÀ-Ý])| à l['’]"
    r"| (?:with|com) (?=\d))"
)
_NARRATION = re.compile(
    r"(?:(?:i|eu|currently|presently|previously|atualmente|actuellement|have|had|am|was|been|then)"
    r",? |j['’]ai |je )*(?:work(?:ed|ing)?|employed|served|joined|associated|trabalh(?:ei|o|ando)"
    r"|(?:exer[cç]|desempenh)\w+ (?:as? |o )?(?:fun[cç]\w+|cargo) de|realizei uma?"
    r"|(?:j['’])?occup[eé] (?:le|un) poste d[e'’]|h[oe]ld the (?:post|position) of"
    r"|atu(?:ei|o|ando)|fui|sou|travaill[ée]|suis|été|was|am|completed|graduated|studied|pursuing)"
    r"(?: (?P<link>with|for|in|n[ao]|em|pour|from))?(?: an?)?(?: |$)",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    rf"(?:{DURATION}[ ,]*(?:and |e |et )?)+|(?:\w+ )?(?:https?://|www\.|\S+@)\S+"
    r"|[\d\W]+"
    r"|(?:c?gpa|grade|m[ée]dia|nota|percentage)\b.*\d.*|[\d.,/]+ ?(?:c?gpa|valores)"
    r"|mention .*"
    r"|(?:\w+ )?cum laude|dean.s list.*|(?:with )?(?:distinction|merit)"
    r"|(?:first|upper second).class.*"
    r"|conclus[ãa]o(?: prevista)?|previs[ãa]o(?: de \w+)?|obtenue?|graduated|expected|passed"
    r"|conclu[íi]d[oa]\b.*|complet[oa]|incomplet[oae]|cursando|em curso|en cours|in progress",
    re.IGNORECASE,
)
_CAPITALS_THEN_NAME = re.compile(
    r"[A-ZÀ-Ý'’&.-]+(?: [A-ZÀ-Ý'’&.-]+)+(?<=\w{4})(?= [A-ZÀ-Ý][a-zà-ÿ]+ [^\W\d])"
)
_EDGE = " \t,;:|-–—/•·*_>"
# At the end of a piece, these belong to the dates or the employer after it.
_LEADS_ON = ("from", "de", "du", "in", "em", "en", "between", "entre", "during", "na", "no", "with")
_LATER_LABEL = re.compile(r" ([^\W\d]+) ?: ")
_LONGEST_HEAD = 260
_MOST_PIECES = 12
_ABBREVIATION = re.compile(r"(?:\b(?:inc|ltd|ltda|lda|co|corp|jr|sr|cie|\w)|\.\w+)\.$", re.I)


def pieces_of(row: Row, score: cues.Cues) -> list[Piece]:
    pieces: list[Piece] = []
    label, position = label_at(row)
    for start, end in _stretches(row, position):
        joint = Joint.BREAK
        for match in _SEPARATOR.finditer(row.text[start:end]):
            at, after = start + match.start(), start + match.end()
            kind = Joint[match.lastgroup or ""]
            position = max(position, start)
            if match[0] in (": ", "\t") and (inner := _inner_label(row, position, after)):
                label, position, joint = inner, after, Joint.BREAK
                continue
            added = _add(pieces, row, position, at, joint, label)
            if (
                added
                or kind in (Joint.AT, Joint.AS)
                or (joint == Joint.IN and kind != Joint.BRACKET)
            ):
                joint = kind
            elif kind == Joint.IN:
                joint = Joint.AT
            if kind == Joint.BRACKET:
                _add(pieces, row, at + 1, after - 1, kind, label)
                joint = Joint.IN
            if kind == Joint.BREAK and pieces:
                label = ""
            position = after
        position = max(position, start)
        if inner := _inner_label(row, position, end + 1):
            label = inner
        elif _add(pieces, row, position, end, joint, label) or label == "dates":
            label = ""
        position = end
    pieces = [part for piece in pieces[:_MOST_PIECES] for part in _parted(piece, score)]
    pieces = _with_towns_parted(pieces)
    for index, piece in enumerate(pieces):
        _weigh(piece, score)
        if index and piece.joint <= Joint.DASH and cues.is_state_code(piece.text):
            piece.place = not piece.role or pieces[index - 1].place
        if piece.place and piece.joint == Joint.AT:
            piece.joint = Joint.IN  # "University of Texas at Austin"
    _find_places(pieces)
    if len(pieces) > 2 and len(row.text) < 120 and score is cues.job_cues:
        _find_tools(pieces)
    return pieces


def _inner_label(row: Row, start: int, end: int) -> str:
    """A second label on the line, as in "Role: Tester | Company: Acme"."""
    wording = row.text[start:end]
    if ":" not in wording:
        return ""
    kind, value = label_at(row, start + len(wording) - len(wording.lstrip()))
    return kind if value >= end - 1 else ""


def _stretches(row: Row, start: int) -> list[tuple[int, int]]:
    """The row without its dates, cut where the style changes between words."""
    text = row.text
    cuts = [dates.span for dates in row.dates if not _is_in_a_remark(row, dates)]
    for (at, style), (_, before) in zip(row.styles[1:], row.styles, strict=False):
        small_capitals = style[1:] == before[1:] and text[at - 1 : at + 1].isalpha()
        between_words = not (text[at - 1].isalnum() and text[at].isalnum())
        if (
            between_words
            and not small_capitals
            and text.rfind("(", 0, at) <= text.rfind(")", 0, at)
        ):
            cuts.append((at, at))
    if start and ": " in text[start:]:  # "Company: Acme Role: Clerk"
        later = _LATER_LABEL.finditer(text, start)
        cuts += [(at.start(), at.start()) for at in later if _opens_label(row, at)]
    stretches = []
    for cut, resume in [*sorted(cuts), (len(text), 0)]:
        if start < min(cut, _LONGEST_HEAD):
            stretches.append((start, cut))
        start = max(start, resume)
    return stretches


def _is_in_a_remark(row: Row, dates: Dates) -> bool:
    """ "Acme (sold to Bolt in 2021)", where the entry has dates of its own."""
    before = row.text[: dates.span[0]]
    remark = before[before.rfind("(") :] if before.rfind("(") > before.rfind(")") else ""
    return len(row.dates) > 1 and remark.count(" ") > 1


def _opens_label(row: Row, match: re.Match[str]) -> bool:
    before = row.text[: match.start()].rpartition(" ")[2]
    longer = label_kind(f"{before} {match[1]}")
    return (
        match[1][0].isupper()
        and before[-1:].isalnum()
        and bool(label_kind(match[1])) > bool(longer)
    )


def _add(pieces: list[Piece], row: Row, start: int, end: int, joint: Joint, label: str) -> bool:
    raw = row.text[start:end]
    wording = raw.lstrip(_EDGE + ".)]")
    start += len(raw) - len(wording)
    wording = wording.rstrip(_EDGE + "([")
    if wording[-1:] in ")]" and not ("(" in wording or "[" in wording):
        wording = wording[:-1]
    if wording[:1] in "([" and not (")" in wording or "]" in wording):
        wording, start = wording[1:], start + 1
    match = _NARRATION.match(wording) if joint > Joint.BRACKET else None
    if match and (
        match["link"] or not wording[match.end() :][:1].isupper() or " " in match[0].strip()
    ):
        wording, start = wording[match.end() :], start + match.end()
        joint = Joint.AT if match["link"] else Joint.AS
    if wording.endswith(".") and not _ABBREVIATION.search(wording):
        wording = wording[:-1]
    head, _, last = wording.removesuffix(" empresa").rpartition(" ")
    if last in _LEADS_ON:
        wording = head.rstrip(_EDGE)
    words = words_of(wording)
    if not words or (
        (wording.islower() or wording in ("De", "Du", "From")) and CONNECTORS.issuperset(words)
    ):
        return False
    partners = joint == Joint.COMMA and " & " in wording and pieces and _is_surname(pieces[-1])
    if partners or (pieces and joint in (Joint.COMMA, Joint.DASH) and cues.is_legal_form(words)):
        pieces[-1].end = start + len(wording)
        pieces[-1].words += words
    else:
        style = row.style_at(start)
        pieces.append(Piece(row, start, start + len(wording), joint, style, words, label))
    return True


def _is_surname(piece: Piece) -> bool:
    """The first of "Marsh, Dean & Poole"."""
    text, words = piece.text, piece.words
    if len(words) > 1 or cues.is_place(text, words):
        return False
    return not (cues.job_cues(text, words)[0] or cues.education_cues(text, words)[0])


def _parted(piece: Piece, score: cues.Cues) -> list[Piece]:
    """Two pieces for "Store Manager Acme Ltd", which lost its separator or never had one."""
    words = piece.words
    if len(words) > 2 and "-" in piece.text and (parts := _hyphenated(piece, score)):
        return parts
    count = len(words) > 2 and cues.name_boundary(words, schooling=score is cues.education_cues)
    if not count and (capitals := _CAPITALS_THEN_NAME.match(piece.text)):
        opening = words_of(capitals[0])
        count = len(opening) * (max(score(capitals[0], opening)) >= 2.5)
    return _cut_after(piece, count) if count and not piece.label else [piece]


def _hyphenated(piece: Piece, score: cues.Cues) -> list[Piece]:
    """ "Sales Executive-Acme-Pune", typed with no spaces, but not "Co-Founder"."""
    title, *names = piece.text.split("-")
    roles = [score(text, words_of(text))[0] if text[:1].isupper() else -1 for text in names]
    if " " not in title or any(roles) or score(title, words_of(title))[0] < cues.CLEAR:
        return []
    if not cues.closes_a_name(words_of(title)[-1]):
        return []
    parts: list[Piece] = []
    start = piece.start
    for text in (title, *names):
        joint = Joint.DASH if parts else piece.joint
        end = start + len(text)
        parts.append(Piece(piece.row, start, end, joint, piece.style, words_of(text), piece.label))
        start = end + 1
    return parts


def _cut_after(piece: Piece, count: int) -> list[Piece]:
    words = piece.words
    for space in re.finditer(" ", piece.text):
        at = piece.start + space.end()
        if words_of(piece.row.text[piece.start : at]) == words[:count]:
            second = Piece(piece.row, at, piece.end, Joint.COMMA, piece.style, words[count:])
            piece.end, piece.words = at - 1, words[:count]
            return [piece, second]
    return [piece]


def _with_towns_parted(pieces: list[Piece]) -> list[Piece]:
    """In "Acme Supply Boulder, CO" only the state shows that a town ends the name."""
    for index, (piece, after) in enumerate(pairwise(pieces)):
        if after.joint == Joint.COMMA and len(after.text) == 2 and cues.is_state_code(after.text):
            if count := cues.words_before_town(piece.words):
                return [*pieces[:index], *_cut_after(piece, count), *pieces[index + 1 :]]
            break
    return pieces


def _find_tools(pieces: list[Piece]) -> None:
    """One technology may be an employer, but "React, Node.js" is a list of tools."""
    lookup = builtin_lexicon().lookup
    for before, piece in pairwise(pieces):
        plain = not (piece.place or piece.wordiness or cues.CLEAR in (before.role, piece.role))
        listed = plain and piece.joint == Joint.COMMA
        if listed and lookup("technology", piece.text) and lookup("technology", before.text):
            before.aside = piece.aside = True


def _weigh(piece: Piece, score: cues.Cues) -> None:
    text, words = piece.text, piece.words
    if piece.label == "place" or cues.is_place(text, words) or cues.is_street(words):
        piece.place = True
    elif (
        cues.is_contract_term(words)
        or (_ASIDE.fullmatch(text) and len(text) != 2)
        or text.isdigit()
    ):
        piece.aside = True
    else:
        piece.role, piece.organisation = score(text, words)
        if ", " in text and " & " in text:  # partners' names, one of which may be Dean or Baker
            piece.role = 0.0
        piece.wordiness = cues.wordiness(text, words)
        if piece.role == cues.CLEAR and piece.style.bold:  # a long title, in sentence case
            piece.wordiness = min(piece.wordiness, 1.1)


def _find_places(pieces: list[Piece]) -> None:
    """An unknown name just before a state or a country is a town, unless it is needed."""
    for index in range(len(pieces) - 1, 0, -1):
        after, piece = pieces[index], pieces[index - 1]
        if not after.place or after.joint > Joint.DASH or after.joint == Joint.IN:
            continue
        if piece.role >= cues.LIKELY or piece.organisation or len(piece.words) > 4:
            continue
        named_before = any(p.role < cues.LIKELY and not p.aside for p in pieces[: index - 1])
        own_cell = index > 1 and piece.row.text[piece.start - 1] == "\t" and not piece.style.bold
        wide = cues.is_state_code(after.text) or cues.is_region(after.words)
        alone = cues.is_state_code(after.text) and after.joint == Joint.COMMA and index == 1
        alone = alone and (len(piece.words) < 3 or not CONNECTORS.isdisjoint(piece.words))
        if wide and (named_before or own_cell or alone) and piece.joint > Joint.IN:
            piece.place, piece.role = True, 0.0
