"""Which phrases of a sentence name a licence, a certificate, a permit or a registration."""

import re
from collections.abc import Iterator

from offers.drafting import cues
from offers.drafting.headings import Topic
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading
from offers.drafting.words import LICENCE_WORD, Tag
from vocabulary.text.folding import fold

_ACRONYM = re.compile(r"[A-Z][A-Z\d]+(?:[-/ ][A-Z\d]+)*s?|[A-Z]\d\w+")
# The same words, of things that nobody holds as a qualification.
_NO_LICENCE = re.compile(
    r"\b(?:(?:credit|debit|gift|report|time|identification|id|sim|score) cards?|card (?:pay|"
    r"proc)\w+|(?:patient|vehicle|event|product|software|building|guest|student) (?:registr|licen|"
    r"permit)\w*|(?:team|staff|family|crew|board) members?|member (?:of (?:a|the|our) team|"
    r"serv)\w*|^licensing|carteira assinada|carteiras? de (?!habilit|motorista|conduc|vigil)|"
    r"cartao de (?:cred|ponto|cidad)|cartas? de (?!condu|pesad|ligeir|qualif|manobr|maquin|mot|"
    r"categ)|regist?r?os? de|cartes? (?:elec|banc|des|de (?:paie|visite))|a la carte|(?:iso|"
    r"as) ?\d{4,5}$|accredited (?:\w+ )?(?:college|univ|school|program|instit)\w*|"
    r"continuing education|^pin$|clearance)"
)
_COURSE = re.compile(
    r"^(?:cursos?|formations?|formacao|treinamento)\b|\b(?:training|course|tickets?)$"
)
_IN_FORCE = re.compile(r" (?:em dia|valid|dentro da|a jour|en cours de validite)")
_GRADED = re.compile(r"\b(?:level|nivel|niveau) \d")
_VEHICLE_CLASS = re.compile(r"([A-D]1?E?) - (?:Véhicule|Poids|Moto|Transport)")  # France Travail's
_SAYS_WHICH = re.compile(r"cnh|cdl.*|caces|permis|fimo|fco|nr-?\d+|cedula|carta")
_KNOWS_OF = re.compile(r"(?:knowledge|conhecimentos?|connaissances?|understanding) \w+ (?:\w+ )?\Z")


def licences_among(listed: list[Phrase], reading: Reading) -> list[Phrase]:
    """In "BLS and ACLS certification" the last word speaks for the whole list."""
    plain = [one for one in listed if _is_licence(one, reading)]
    if not plain:
        return []
    worded = [one for one in plain if _has_licence_word(one) or one.is_valid]
    ends_list = listed[-1] in worded and LICENCE_WORD.fullmatch(listed[-1].words[-1])
    is_plural = ends_list and listed[-1].words[-1].endswith(
        ("tions", "ces", "ses", "ates", "ments")
    )
    opens_list = listed[0] in worded and re.search(r" (?:in|em|en) ", listed[0].text)
    return [
        one
        for one in listed
        if one in plain
        or (is_plural and [one] == listed[-2:-1] and " " not in one.text)
        or (one.is_example and listed[0] in worded and not one.text.islower())
        or (opens_list and len(one.words) < 4 and not _is_known_otherwise(one, reading))
        or (_ACRONYM.fullmatch(one.text) and not _is_known_otherwise(one, reading))
    ]


def licence_phrases(reading: Reading) -> set[Phrase]:
    return {one for listed in reading.lists for one in licences_among(listed, reading)}


def licences_by_form(reading: Reading) -> Iterator[tuple[str, int]]:
    """Those that are no noun phrase of their own, and where each stands."""
    for mention in reading.mentions("licence"):
        # A state diploma is both a level of study and the right to practise.
        if any(start <= mention.start < end < mention.end + 3 for start, end in reading.studies):
            yield reading.wording(mention), mention.start
    if category := _VEHICLE_CLASS.match(reading.text):
        yield f"Permis {category[1]}", category.end()


def says_which(phrase: Phrase) -> bool:
    """ "A relevant certification" names none."""
    words = [one for one in phrase.words if one not in ("professional", "industry", "technical")]
    return any(not LICENCE_WORD.fullmatch(one) or _SAYS_WHICH.fullmatch(one) for one in words)


def _has_licence_word(phrase: Phrase) -> bool:
    return any(map(LICENCE_WORD.fullmatch, phrase.words))


def _is_known_otherwise(phrase: Phrase, reading: Reading) -> bool:
    return bool(reading.lexicon.lookup("technology", phrase.text))


def _is_licence(phrase: Phrase, reading: Reading) -> bool:
    folded = fold(phrase.text)
    if _VEHICLE_CLASS.match(reading.text):
        return False
    if _NO_LICENCE.search(folded) or cues.CONDITION.search(folded) or phrase.frame is Frame.ROLE:
        return False
    if phrase.is_example and phrase.frame is Frame.DETAIL and phrase.text.islower():
        return False  # a remark in brackets
    if (
        len(phrase.tokens) > 2
        and phrase.tokens[1].tag is Tag.ARTICLE
        and not reading.mentions("licence")
    ):
        return False  # something is done with it: "attach the certificate"
    if _has_licence_word(phrase):
        return not _KNOWS_OF.search(reading.folded, 0, phrase.start)
    if "bar" in phrase.words and re.search(r"member|admi[st]|licen|standing", reading.folded):
        return True
    if phrase.is_valid and _IN_FORCE.match(reading.folded, phrase.end):
        return True
    is_acronym = any(map(_ACRONYM.fullmatch, phrase.text.split())) and not reading.text.isupper()
    if any(phrase.start <= one.start < phrase.end for one in reading.mentions("licence")):
        return phrase.frame is not Frame.KNOWN or phrase.is_valid or is_acronym
    if _is_known_otherwise(phrase, reading) or phrase.frame is Frame.AREA:
        return False
    if is_acronym and (_GRADED.search(folded) or reading.lexicon.lookup("licence", phrase.text)):
        return phrase.frame is not Frame.KNOWN
    if _COURSE.search(folded) and len(phrase.words) > 1:
        is_ticket = "ticket" in folded and phrase.frame is not Frame.KNOWN
        return is_acronym or is_ticket or folded.startswith("curso")
    if reading.line.topic is Topic.LICENCES:
        return phrase.frame in (Frame.BARE, Frame.HELD)
    is_obtained = re.match(r" (?:obtained|within|upon hire|prior to)", reading.folded[phrase.end :])
    return is_acronym and (phrase.is_valid or bool(is_obtained))
