"""The skills and licences that a sentence asks for, in its own words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from offers.drafting import cues, traits
from offers.drafting.coordination import choices_of
from offers.drafting.headings import Topic
from offers.drafting.licences import licences_among, says_which
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading, overlap
from offers.drafting.role_names import names_a_person
from offers.drafting.words import ACTION, Tag
from offers.spec import MAX_NAME_LENGTH, LicenceRequirement, SkillRequirement
from vocabulary.lexicon.terms import Mention
from vocabulary.lexicon.word_forms import content_words
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span

_LONGEST_NAME = 5  # words of the trade; a CV is unlikely to repeat more
_PRODUCT = re.compile(r"(?!USA|EUA|ASAP|CLT|CD[ID]|PME|CTPS)[A-Z]{3,6}")
_HAS_A_NAME = re.compile(r"(?<=\w )[A-Z]|^[A-Z\d]{3,}\b|^[A-Za-z][a-z]*[A-Z]")
_CRAFT_VERB = re.compile(
    r"(?:operat|read|interpret|install|repair|troubleshoot|diagnos|weld|driv|assembl|calibrat|"
    r"inspect|test|measur|program|configur|cook|sell|typ|draft|design|administer|teach|fabricat|"
    r"calculat|analy[sz]|reconcil|audit|estimat|cut|servic)(?:e|s|es|ing)?|"
    r"(?:l|oper|interpret|instal|repar|diagnostic|diagnostiqu|sold|soud|conduz|dirig|mont|calibr|"
    r"program|programm|configur|cozinh|cuisin|vend|elabor|redig|manuse|emit|calcul|regl|pos)"
    r"(?:[aei]r|re)|lire|conduire"
)
_VEHICLE_CLASS = re.compile(r"([A-D]1?E?) - (?:Véhicule|Poids|Moto|Transport)")  # France Travail's
_LONGEST_LEAD_IN = 6  # words
_ASKED = (Frame.KNOWN, Frame.HELD, Frame.BARE, Frame.DONE)
_OBTAINABLE = re.compile(
    r"(?:ability|able|willing\w*|eligib\w+|position) to (?:\w+ )?(?:obtain|get|acquire|sit|earn)|"
    r"or working towards"
)


def draft_skills(
    reading: Reading, taken: list[Span]
) -> Iterator[SkillRequirement | LicenceRequirement]:
    """`taken`: the stretches that are already drafted as technologies or languages."""
    for mention in reading.mentions("licence"):
        # A state diploma is both a level of study and the right to practise.
        if any(
            start <= mention.start and mention.end - end > -3 and mention.start < end
            for start, end in reading.studies
        ):
            is_required = not reading.line.is_optional(mention.start)
            yield LicenceRequirement(any_of([_wording(mention, reading)]), is_required)
    if reading.line.topic is Topic.LICENCES and (category := _VEHICLE_CLASS.match(reading.text)):
        yield LicenceRequirement(
            f"Permis {category[1]}", not reading.line.is_optional(category.end())
        )
        return
    for listed in reading.lists:
        licences = licences_among(listed, reading)
        skills = _skills_among([one for one in listed if one not in licences], reading, taken)
        for choice in _choices(listed, reading):
            is_required = not reading.line.is_optional(choice[0].start)
            first = next(
                (one for one in choice if one.frame is not Frame.AREA or one in licences), choice[0]
            )
            is_required &= not _replaces_a_degree(first, reading)
            if held := [one for one in choice if one in licences and says_which(one)]:
                held = [one for one in choice if one in held or skills.get(one.start)]
                held = [one for one in held if one in licences or not _is_taken(one, taken)]
                name = any_of([one.text for one in held if not one.is_example] or [held[0].text])
                yield LicenceRequirement(name, is_required and not _may_be_obtained(reading))
            elif reading.line.demands and not _is_taken(choice[0], taken):
                named = [name for one in choice for name in skills.get(one.start, [])]
                if any(_is_taken(one, taken) for one in choice):
                    continue  # "an ERP system such as SAP" is asked for by its examples
                if len(choice) == 1:
                    years = _years(choice[0], reading)
                    yield from (
                        SkillRequirement(any_of([one]), years, is_required) for one in named
                    )
                elif named:
                    yield SkillRequirement(any_of(named), _years(choice[0], reading), is_required)


def _choices(listed: list[Phrase], reading: Reading) -> Iterator[list[Phrase]]:
    """In "sales (ideally of cars)", what is demanded and what is welcome are no alternatives."""
    for choice in choices_of(listed):
        for _, alike in groupby(choice, lambda one: reading.line.is_optional(one.start)):
            yield list(alike)


def names_only_qualities(reading: Reading) -> bool:
    phrases = [one for listed in reading.lists for one in listed if one.frame in _ASKED]
    qualities = sum(traits.is_trait(fold(one.text)) for one in phrases)
    is_named = qualities or (not phrases and traits.is_trait(reading.folded))
    is_personal = reading.line.topic is Topic.TRAITS or (is_named and 2 * qualities >= len(phrases))
    return bool(is_personal and not reading.lengths and not reading.studies)


def known_skills(reading: Reading) -> list[Mention]:
    """The mentions of listed skills, personal qualities aside."""
    return [
        one
        for one in reading.mentions("skill")
        if (term := reading.lexicon.lookup("skill", one.name)) and term.group != "Personal"
    ]


def any_of(names: list[str]) -> str:
    """As many alternatives as a name has room for."""
    distinct = list({fold(name): name for name in reversed(names)}.values())
    ordered = sorted(distinct, key=names.index)
    while len(ordered) > 1 and len(" or ".join(ordered)) > MAX_NAME_LENGTH:
        ordered.pop()
    name = " or ".join(ordered)[:MAX_NAME_LENGTH]
    return name[0].upper() + name[1:] if name.split()[0].islower() else name


def _replaces_a_degree(phrase: Phrase, reading: Reading) -> bool:
    """Of "a degree in teaching or a CDA credential" neither can be demanded of everyone."""
    others = [
        p
        for one in reading.lists
        for p in one
        if p.end <= phrase.start and p.frame is not Frame.AREA
    ]
    follows_degree = any(end <= phrase.start for _, end in reading.studies) and not others
    return follows_degree and bool(
        re.search(r"\b(?:or|ou) (?:an? |uma? |une? )?\Z", reading.folded[: phrase.start])
    )


def _may_be_obtained(reading: Reading) -> bool:
    return bool(_OBTAINABLE.search(reading.folded)) and "must hold" not in reading.folded


def _is_taken(phrase: Phrase, taken: list[Span]) -> bool:
    return any(overlap((phrase.start, phrase.end), span) for span in taken)


def _skills_among(
    listed: list[Phrase], reading: Reading, taken: list[Span]
) -> dict[int, list[str]]:
    """The names that each phrase gives, by where it starts."""
    qualities = sum(traits.is_trait(fold(one.text)) for one in listed)
    # What is listed among personal qualities is one too, however it is worded.
    is_personal = qualities > 1 and 2 * qualities >= len(listed)
    is_personal |= reading.line.topic is Topic.TRAITS and listed[0].frame is not Frame.KNOWN
    named = {}
    for phrase in listed:
        known = [one for one in known_skills(reading) if _holds(phrase, one)]
        if phrase.frame in (Frame.ROLE, Frame.AREA):
            continue
        is_plain = phrase.frame in _ASKED and _names_work(phrase, reading, len(listed))
        is_product = phrase.frame is Frame.DETAIL and bool(_PRODUCT.fullmatch(phrase.text))
        is_product = is_product and not cues.LICENSED.search(reading.folded)
        is_plain = is_plain and bool(
            known or (not is_personal and _is_vouched_for(phrase, listed, reading))
        )
        if is_plain or (is_product and not reading.text.isupper()):
            named[phrase.start] = _names(phrase, known, reading)
        elif known and not cues.CONDITION.search(fold(phrase.text)):
            named[phrase.start] = _longest_apart(known, reading)
    return named


def _holds(phrase: Phrase, mention: Mention) -> bool:
    return phrase.start <= mention.start and mention.end <= phrase.end


def _wording(mention: Mention, reading: Reading) -> str:
    return reading.text[mention.start : mention.end]


def _longest_apart(known: list[Mention], reading: Reading) -> list[str]:
    """The wording of the mentions of several words, none within or across another."""
    kept: list[Mention] = []
    for one in sorted(known, key=lambda one: one.start - one.end):
        words = _wording(one, reading)
        is_apart = not any(overlap((one.start, one.end), (k.start, k.end)) for k in kept)
        if is_apart and " " in words and not traits.is_trait(fold(words)):
            kept.append(one)
    return [_wording(one, reading) for one in sorted(kept, key=lambda one: one.start)]


def _names_work(phrase: Phrase, reading: Reading, neighbours: int) -> bool:
    """Whether it is neither a quality, a condition, a person nor filler."""
    folded, is_known_of = fold(phrase.text), phrase.frame is Frame.KNOWN
    if not is_known_of and cues.CONDITION.search(folded):
        return False
    if folded not in ("training", "care") and (
        term := reading.lexicon.lookup("skill", phrase.text)
    ):
        return term.group != "Personal"
    if traits.is_trait(folded) or traits.is_filler(folded.split()) or len(folded) < 2:
        return False
    is_person = names_a_person(phrase.words[-1 if reading.language == "en" else 0])
    if cues.PERK.search(folded) or (is_person and reading.lexicon.lookup("role", phrase.text)):
        return False
    if cues.CONDITION.search(folded if is_known_of else reading.folded):
        return False
    if " " in folded:
        return True
    if (phrase.frame is Frame.DONE and not folded.endswith("s")) or (
        ACTION.fullmatch(folded) and neighbours > 1
    ):
        return False
    return is_known_of or not traits.describes_a_person(folded)


def _is_vouched_for(phrase: Phrase, listed: list[Phrase], reading: Reading) -> bool:
    """Words that no list has are believed where the grammar leaves little doubt.

    What one is "able to" do is mostly a quality in other words, and so is much of the prose
    that has no word for knowing.
    """
    if phrase.frame is Frame.KNOWN or _HAS_A_NAME.search(phrase.text):
        return True
    opener = fold(listed[0].text).split()[0]
    if phrase.frame is Frame.DONE or (reading.language == "en" and _opens_with_verb(listed[0])):
        return bool(_CRAFT_VERB.fullmatch(opener) or _CRAFT_VERB.fullmatch(phrase.words[0]))
    if any(_holds(one, mention) for one in listed for mention in known_skills(reading)):
        return True
    is_stressed = cues.INSISTS_OR_WISHES.search(reading.folded)
    is_item = len(reading.folded[: listed[0].start].split()) <= _LONGEST_LEAD_IN
    return bool(is_stressed) or (is_item and (reading.line.is_listed or not reading.is_prose))


def _opens_with_verb(phrase: Phrase) -> bool:
    return len(phrase.tokens) > 2 and phrase.tokens[1].tag is Tag.ARTICLE


def _names(phrase: Phrase, known: list[Mention], reading: Reading) -> list[str]:
    """The phrase, or the part of a long one that a CV may well repeat."""
    if len(content_words("skill", phrase.text)) <= _LONGEST_NAME - 2 or reading.lexicon.lookup(
        "skill", phrase.text
    ):
        return [phrase.text]
    if inside := _longest_apart(known, reading):
        return inside
    while len(phrase.words) > _LONGEST_NAME - 1:
        links = [at for at, one in enumerate(phrase.tokens) if one.tag is Tag.LINK]
        if not links:
            break
        tokens = phrase.tokens[: links[-1]]
        words = [one.folded for one in tokens if one.tag is Tag.WORD]
        text = reading.text[tokens[0].start : tokens[-1].end]
        phrase = replace(phrase, tokens=tokens, words=words, text=text)
    return [phrase.text] if len(phrase.words) <= _LONGEST_NAME else []


def _years(phrase: Phrase, reading: Reading) -> float | None:
    """From "3 years of payroll" or "Payroll: 3 years", when it is the first thing named."""
    for length in reading.lengths:
        if length.end <= phrase.start:
            between = [
                p for one in reading.lists for p in one if length.end <= p.start < phrase.start
            ]
            is_next = not between and not re.search(
                r"[,;]", reading.text[length.end : phrase.start]
            )
        else:
            is_next = bool(
                re.fullmatch(r"[ :(–-]*(?:min\w*\.? )?", reading.folded[phrase.end : length.start])
            )
        if is_next:
            return round(length.months / 12, 1)
    return None
