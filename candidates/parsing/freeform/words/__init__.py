"""The word lists in this folder, and text as the words that they are compared with."""

import re
from pathlib import Path

from vocabulary.text.folding import fold

_WORD = re.compile(r"[^\W_]+")


def load(name: str) -> dict[str, frozenset[str]]:
    """The comma-separated items of a file, by the [group] that they stand under."""
    text = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8")
    parts = re.split(r"\[(\w+)\]", re.sub(r"#.*", "", text))
    return {
        group: frozenset(items.replace("\n", ", ").split(", ")) - {"", "  "}
        for group, items in zip(parts[1::2], parts[2::2], strict=True)
    }


def by_item(groups: dict[str, frozenset[str]]) -> dict[str, str]:
    """The group of each item; the first, for an item that is in several."""
    return {item: group for group, items in reversed(groups.items()) for item in items}


def words_of(text: str) -> list[str]:
    """Without case, accents or full stops, so that "B.Sc." is "bsc"."""
    return _WORD.findall(fold(text).replace(".", ""))


_SMALL = load("grammar")
CONNECTORS = _SMALL["connectors"]
OF = _SMALL["of"]
NARRATIVE = _SMALL["narrative"]
_BEFORE_DATES = ("since", "desde", "depuis", "until", "até", "à")
# Not "AT", "IN", "ON" or "OR", which in capitals may be a country or a state.
_OPEN_IN_CAPITALS = frozenset(
    [
        "AND",
        "FOR",
        "OF",
        "THE",
        "DA",
        "DAS",
        "DE",
        "DO",
        "DOS",
        "E",
        "EM",
        "PARA",
        "DES",
        "DU",
        "ET",
    ]
)


def ends_open(text: str) -> bool:
    last = text[text.rfind(" ") + 1 :]
    if (
        last in CONNECTORS
        or last in _BEFORE_DATES
        or (last in _OPEN_IN_CAPITALS and text.isupper())
    ):
        return True
    return text[-1] in ",&/–—-+" or text.rfind("(") > text.rfind(")")
