"""The spoken languages that an advert asks for."""

import re
from collections.abc import Iterator

from offers.drafting import mention_lists
from offers.drafting.reading import Reading
from offers.spec import LanguageRequirement
from vocabulary.lexicon.terms import Mention
from vocabulary.text.levels import Proficiency
from vocabulary.text.proficiency import read_proficiency

_ABOUT_SPEAKING = re.compile(
    r"speak|spoken|written|fluen|language|communicat|native|lingua|idioma|fala|escrit|nivel|"
    r"langue|courant|parl|\b[abc][12]\b"
)
_NATIONAL_AFTER = re.compile(
    r" (?:compan|client|customer|market|bank|citizen|national|passport|law|tax|labou?r|group|"
    r"start-?up|office|work permit|resid|multinational|gaap|account|team|legisl|"
    r"language (?:learn|arts)|learners|as a (?:second|foreign)|literature|cuisine|cooking)"
)
_NATIONAL_BEFORE = re.compile(
    r"(?:empresa|cliente?|mercado|marche|banco|grupo|groupe|nacionalidade|cidadania|legislacao|"
    r"multinacional|territorio|societe|entreprise|fiscalidade|droit|teach(?:ing| them)?|"
    r"cozinha|cuisine)s? \Z"
)
_IN = re.compile(r"\b(?:in|em|en) \Z")
_FEMININE = re.compile(r"(?:esa|iana|ola|[ao]ise|ienne|mande|gnole)s?\Z")
_BREAK = re.compile(r"[,;]| (?:and|e|et|but|mas) (?!(?:spoken|written|verbal|oral|escrit|falad))")


def draft_languages(reading: Reading) -> Iterator[tuple[LanguageRequirement, list[Mention]]]:
    folded = reading.folded
    mentions = [
        one
        for one in reading.mentions("language")
        if not _NATIONAL_AFTER.match(folded, one.end)
        and not _NATIONAL_BEFORE.search(folded, 0, one.start)
        and not _describes_a_thing(one, reading)
    ]
    for run in mention_lists.runs(folded, mentions):
        shared = _level_before(folded, run[0], mentions) or _level_after(folded, run[-1], mentions)
        for group in mention_lists.choices(folded, run, set()):
            level = _level_after(folded, group[-1], mentions) or shared
            optional = reading.line.is_optional(group[0].start)
            is_used = reading.line.demands and _IN.search(folded, 0, run[0].start)
            if (
                reading.line.is_listed
                or level
                or optional
                or is_used
                or _ABOUT_SPEAKING.search(folded)
            ):
                name = " or ".join(_name(one, reading) for one in group)
                yield LanguageRequirement(name, level or Proficiency.GOOD, not optional), group


def _describes_a_thing(mention: Mention, reading: Reading) -> bool:
    """A language's name is masculine, so "calçada portuguesa" names none."""
    is_feminine = _FEMININE.search(reading.folded, mention.start, mention.end)
    return bool(is_feminine and not _ABOUT_SPEAKING.search(reading.folded))


def _name(mention: Mention, reading: Reading) -> str:
    """In the advert's own language, unless it is an adjective there: "língua inglesa"."""
    is_adjective = reading.folded.endswith(("lingua ", "langue "), 0, mention.start)
    return (
        mention.name
        if is_adjective or reading.language == "en"
        else reading.wording(mention).capitalize()
    )


def _level_before(folded: str, mention: Mention, mentions: list[Mention]) -> Proficiency | None:
    start = max((one.end for one in mentions if one.end <= mention.start), default=0)
    words = _BREAK.split(folded[start : mention.start])[-1].split()
    return read_proficiency(" ".join(words[-8:]), spoken=True)


def _level_after(folded: str, mention: Mention, mentions: list[Mention]) -> Proficiency | None:
    end = min((one.start for one in mentions if one.start >= mention.end), default=len(folded))
    trailing = folded[mention.end : end]
    bracketed = re.match(r"[^,;(]{0,25}\(([^)]*)\)", trailing)
    words = _BREAK.split(trailing)[0].split()[:6]
    level = read_proficiency(bracketed[1], spoken=True) if bracketed else None
    # "Fluentes" and "courants" after two languages are the same words in the plural.
    singular = re.sub(r"(?<=nte)s\b|(?<=ant)s\b", "", " ".join(words))
    return level or read_proficiency(singular, spoken=True)
