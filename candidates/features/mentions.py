"""The lexicon's terms in those parts of a CV that can earn points."""

from candidates.features.layout import TITLES, Source
from candidates.features.places import Places
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind, Mention

_BLANK = ";"  # no name of a term runs across it


def scored_text(text: str, places: Places) -> str:
    """The same length, less names, employers and denials: they cannot even colour a neighbour."""
    pieces: list[str] = []
    position = 0
    for number, start, end in places.runs():
        if places.all[number].source != Source.UNSCORED:
            pieces += _BLANK * (start - position), text[start:end]
            position = end
    return "".join([*pieces, _BLANK * (len(text) - position)])


def find_roles(text: str, lexicon: Lexicon, places: Places) -> list[Mention]:
    """Each title is read alone, as a title, so that it does not run on into the next field."""
    found: list[Mention] = []
    rest: list[str] = []
    position = 0
    for number, start, end in places.runs():
        if places.all[number].source in TITLES:
            found += find_within("role", text, start, end, lexicon)
            rest += text[position:start], _BLANK * (end - start)
            position = end
    for role in lexicon.find("role", "".join([*rest, text[position:]])):
        # A line break inside is a wrapped title, unless the first line is a title already.
        cut = text.find("\n", role.start, role.end)
        first = find_within("role", text, role.start, cut, lexicon) if cut > 0 else []
        found += first + find_within("role", text, cut, role.end, lexicon) if first else [role]
    return sorted(found, key=lambda role: role.start)


def find_within(kind: Kind, text: str, start: int, end: int, lexicon: Lexicon) -> list[Mention]:
    found = lexicon.find(kind, text[start:end])
    return [Mention(one.name, start + one.start, start + one.end) for one in found]
