"""The entries of the vocabulary, and their mentions in a text."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct, structs

from localisation.sentences import gettext_noop
from vocabulary.text.levels import DegreeLevel

Kind = Literal["role", "technology", "area", "degree", "language", "skill", "licence"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# What a person can do or holds. These imply one another, and a role names them as typical.
COMPETENCE_KINDS: tuple[Kind, ...] = ("technology", "skill", "licence")
# Their names are also written as verbs, and with their words in any order.
PHRASE_KINDS: tuple[Kind, ...] = ("skill", "licence")
OWN_SPELLINGS = ("aliases", "ambiguous", "narrower")  # the fields that no taxonomy fills
GROUP_LABELS = {
    "programming_languages": gettext_noop("Programming languages"),
    "databases": gettext_noop("Databases"),
    "operating_systems": gettext_noop("Operating systems"),
    "tools": gettext_noop("Tools"),
}
TECHNOLOGY_GROUPS = tuple(GROUP_LABELS)


class Term(Struct, frozen=True, gc=False):
    kind: Kind
    name: str
    aliases: tuple[str, ...] = ()
    group: str = ""  # a technology's is one of TECHNOLOGY_GROUPS; else a field of work
    level: DegreeLevel | None = None
    related: dict[str, float] = {}  # when this term is asked for: what the others earn, 0 to 1
    implies: tuple[str, ...] = ()  # names of any of the COMPETENCE_KINDS
    ambiguous: tuple[str, ...] = ()  # spellings that count only in the right case and context
    family: str = ""  # technologies of one family are similar
    vague: bool = False  # a title that says little about the work
    typical: tuple[str, ...] = ()  # the skills and technologies that a role usually works with
    imported: bool = False  # from ESCO or O*NET: never displaces a match of our own lists
    imported_aliases: tuple[str, ...] = ()
    source: str = ""  # ESCO's identifier, which is the same in every language's download
    regulated: bool = False  # a role that an assistant's or a student's title never stands for
    licences: tuple[str, ...] = ()  # whoever holds this role holds one of these, by their country
    certifies: tuple[str, ...] = ()  # skills whose name, among certificates, means this licence
    narrower: tuple[str, ...] = ()  # of a role or a skill: its kinds, each as "name=alias=alias"
    broader: str = ""  # the term that lists this one as such a kind; the lexicon fills it in

    def __post_init__(self) -> None:
        if self.kind == "technology" and not self.group:
            structs.force_setattr(self, "group", "tools")

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.name, *self.aliases, *self.ambiguous, *self.imported_aliases)


class Spelling(NamedTuple):
    text: str
    name: str
    ambiguous: bool = False


class Mention(NamedTuple):
    name: str
    start: int
    end: int
