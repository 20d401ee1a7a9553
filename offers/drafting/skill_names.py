"""Which phrases of a sentence name a skill, and in which of their words."""

import re

from offers.drafting import cues, traits
from offers.drafting.headings import Topic
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading, overlap
from offers.drafting.role_names import names_a_person
from offers.drafting.words import ACTION, Tag
from vocabulary.lexicon.terms import Mention
from vocabulary.lexicon.word_forms import content_words
from vocabulary.text.folding import fold

_ASKED = (Frame.KNOWN, Frame.HELD, Frame.BARE, Frame.DONE)
_SHORT_NAME = 3  # words of the trade
_LONGEST_NAME = 5  # a CV is unlikely to repeat more
_LONGEST_ITEM = 20  # words
_LONGEST_LEAD_IN = 6  # words
_GOVERNS_A_NOUN = re.compile(
    r"(?:\b(?:of|in|with|on|at|using|de|d[oa]s?|em|n[oa]s?|com|por|du|des|en|avec|dans|sur) |\bd'|"
    r"\b(?:the|an?|os?|as|les?|la|une?|uma?) |\bl'|[(:] ?)(?:\w+ )?\Z"
)
_NAMES_ITS_KIND = re.compile(r" (?:\w+ )?(?:experience|skills?|knowledge|background|history)")
_NO_NOUN = re.compile(r"\w+(?:aux|ais|eis|ndo|amos)")
_COUNTS = re.compile(r"\d{2,} [a-z]+s\b")  # "800 operations"
_KNOWLEDGE_OF = re.compile(r"(?:knowledge of|experience with) \Z")
_TOO_WIDE = ("training", "care")  # listed skills that, alone in an advert, mean something else
_PRODUCT = re.compile(r"(?!USA|EUA|ASAP|CLT|CD[ID]|PME|CTPS)[A-Z]{3,6}")
_HAS_A_NAME = re.compile(r"(?<=\w )[A-Z]|^[A-Z\d]{3,}\b|^[A-Za-z][a-z]*[A-Z]")
_CRAFT_VERB = re.compile(
    r"(?:operat|read|interpret|install|repair|troubleshoot|diagnos|weld|driv|assembl|calibrat|"
    r"inspect|test|measur|program|configur|cook|sell|typ|draft|design|administer|teach|fabricat|"
    r"calculat|collect|gather|analy[sz]|reconcil|audit|estimat|cut|servic)(?:e|s|es|ing)?|"
    r"(?:l|oper|interpret|instal|repar|diagnostic|diagnostiqu|sold|soud|conduz|dirig|mont|calibr|"
    r"program|programm|configur|cozinh|cuisin|vend|elabor|redig|manuse|emit|calcul|regl|pos)"
    r"(?:[aei]r|re)|lire|conduire"
)


def skill_names(listed: list[Phrase], reading: Reading) -> dict[int, list[str]]:
    """The names that each phrase of a list gives, by where it starts."""
    qualities = sum(traits.is_trait(fold(one.text)) for one in listed)
    # What is listed among personal qualities is one too, however it is worded.
    is_personal = qualities > 1 and 2 * qualities >= len(listed)
    is_personal |= reading.line.topic is Topic.TRAITS and any(
        one.frame is not Frame.KNOWN for one in listed[:1]
    )
    named = {}
    # "Formação em primeiros socorros" names no degree, and so no area of study either.
    elsewhere = (Frame.ROLE, Frame.AREA) if any(reading.studies.values()) else (Frame.ROLE,)
    for phrase in (one for one in listed if one.frame not in elsewhere):
        known = [one for one in reading.skills if _holds(phrase, one)]
        is_believed = known or (not is_personal and _is_vouched_for(phrase, listed, reading))
        is_asked = phrase.frame in _ASKED and _names_work(phrase, reading, len(listed))
        if (is_asked and is_believed) or _is_product(phrase, reading):
            named[phrase.start] = _shortened(phrase, known, reading)
        elif known and not cues.CONDITION.search(fold(phrase.text)):
            named[phrase.start] = _longest_apart(known, reading)
    return named


def names_only_qualities(reading: Reading) -> bool:
    phrases = [one for one in reading.phrases if one.frame in _ASKED]
    qualities = sum(traits.is_trait(fold(one.text)) for one in phrases)
    is_named = qualities or (not phrases and traits.is_trait(reading.folded))
    is_personal = reading.line.topic is Topic.TRAITS or (is_named and 2 * qualities >= len(phrases))
    return bool(is_personal and not reading.lengths and not reading.studies)


def _is_product(phrase: Phrase, reading: Reading) -> bool:
    """As in "validation by FMEA". Beside a licence, such letters name who issues it."""
    is_acronym = phrase.frame is Frame.DETAIL and _PRODUCT.fullmatch(phrase.text)
    return bool(
        is_acronym and not reading.text.isupper() and not cues.LICENSED.search(reading.folded)
    )


def _holds(phrase: Phrase, mention: Mention) -> bool:
    return phrase.start <= mention.start and mention.end <= phrase.end


def _longest_apart(known: list[Mention], reading: Reading) -> list[str]:
    """The wording of the mentions of several words, none within or across another."""
    kept: list[Mention] = []
    for one in sorted(known, key=lambda one: one.start - one.end):
        words = reading.wording(one)
        is_apart = not any(overlap((one.start, one.end), (k.start, k.end)) for k in kept)
        if is_apart and " " in words and not traits.is_trait(fold(words)):
            kept.append(one)
    return [reading.wording(one) for one in sorted(kept, key=lambda one: one.start)]


def _names_work(phrase: Phrase, reading: Reading, neighbours: int) -> bool:
    """Whether it is neither a quality, a condition, a person nor filler."""
    folded, is_known_of = fold(phrase.text), phrase.frame is Frame.KNOWN
    if not is_known_of and cues.CONDITION.search(folded):
        return False
    if folded not in _TOO_WIDE and (term := reading.lexicon.lookup("skill", phrase.text)):
        return term.group != "Personal"
    # In "knowledge of trust accounting" the quality's word only describes the last one.
    is_subject = _KNOWLEDGE_OF.search(reading.folded, 0, phrase.start) and len(phrase.words) == 2
    if (
        traits.is_trait(phrase.words[-1] if is_subject else folded)
        or traits.is_filler(folded.split())
        or len(folded) < 2
        or _COUNTS.match(folded)
    ):
        return False
    is_person = names_a_person(phrase.words[-1 if reading.language == "en" else 0])
    is_perk = (perk := cues.PERK.search(folded)) and " " not in folded[perk.end() :]
    if is_perk or (is_person and reading.lexicon.lookup("role", phrase.text)):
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
    if phrase.frame is Frame.BARE and _is_in_a_sentence(reading):
        return False
    if _HAS_A_NAME.search(phrase.text):
        return True
    if " " not in phrase.text:
        return _stands_as_a_noun(phrase, listed, reading)
    if phrase.frame is Frame.KNOWN:
        return True
    opener = fold(listed[0].text).split()[0]
    if phrase.frame is Frame.DONE or (reading.language == "en" and _opens_with_verb(listed[0])):
        return bool(_CRAFT_VERB.fullmatch(opener) or _CRAFT_VERB.fullmatch(phrase.words[0]))
    if any(_holds(one, mention) for one in listed for mention in reading.skills):
        return True
    is_stressed = cues.INSISTS_OR_WISHES.search(reading.folded)
    is_item = len(reading.folded[: listed[0].start].split()) <= _LONGEST_LEAD_IN
    return bool(is_stressed) or (is_item and (reading.line.is_listed or not reading.is_prose))


def _is_in_a_sentence(reading: Reading) -> bool:
    """What opens "The unit treats 900 patients" is its subject, and no item of a list."""
    opens_with_subject = reading.folded.startswith(("the ", "this ", "these ", "in ", "at ", "as "))
    is_long = len(reading.folded.split()) > _LONGEST_ITEM and not reading.line.is_item
    return (opens_with_subject and reading.language == "en") or (is_long and reading.is_prose)


def _stands_as_a_noun(word: Phrase, listed: list[Phrase], reading: Reading) -> bool:
    """One unlisted word may be any verb or adverb, unless its place shows it to be a noun."""
    if word.text.istitle() and word.start > 0 and reading.folded[word.start - 2] not in ":.-":
        return True
    is_list = all(" " not in one.text for one in listed) and len(listed) > 1
    is_governed = _GOVERNS_A_NOUN.search(reading.folded, 0, listed[0].start)
    is_qualified = _NAMES_ITS_KIND.match(reading.folded, listed[-1].end)
    is_all = (
        not reading.is_prose
        and len(reading.phrases) == len(listed)
        and word.frame is not Frame.DONE
    )
    has_company = any(
        _holds(one, mention)
        for one in listed
        for mention in (*reading.skills, *reading.mentions("technology"))
    )
    if word.frame is Frame.KNOWN:
        is_verb = (
            reading.language != "en" and _NO_NOUN.fullmatch(word.words[0]) and word is not listed[0]
        )
        return (
            bool(is_governed or is_qualified or ((is_all or has_company) and is_list))
            and not is_verb
        )
    is_whole_item = len(reading.text.split()) <= _SHORT_NAME or is_list or has_company
    return is_all and is_whole_item


def _opens_with_verb(phrase: Phrase) -> bool:
    return len(phrase.tokens) > 2 and phrase.tokens[1].tag is Tag.ARTICLE


def _shortened(phrase: Phrase, known: list[Mention], reading: Reading) -> list[str]:
    """The phrase, or the part of a long one that a CV may well repeat."""
    is_short = len(content_words("skill", phrase.text)) <= _SHORT_NAME
    if is_short or reading.lexicon.lookup("skill", phrase.text):
        return [phrase.text]
    if inside := _longest_apart(known, reading):
        return inside
    links = [one.start for one in phrase.tokens if one.tag is Tag.LINK]
    cuts = [phrase.text, *(reading.text[phrase.start : at].strip() for at in reversed(links))]
    sizes = {cut: len(content_words("skill", cut)) for cut in cuts}
    fitting = [cut for cut in cuts if 1 < sizes[cut] < _LONGEST_NAME]
    return fitting[:1] or [cut for cut in cuts[:1] if sizes[cut] == _LONGEST_NAME]
