"""Drafts an offer from the text of an advert, for a recruiter to confirm."""

import textwrap
import unicodedata

from offers.drafting.education import draft_education
from offers.drafting.languages import draft_languages
from offers.drafting.outline import Part, Sentence, sentences
from offers.drafting.roles import draft_roles, read_title
from offers.drafting.technologies import draft_technologies
from offers.spec import OfferSpec
from vocabulary.lexicon.lexicon import Lexicon

LONGEST_ADVERT = 50_000  # as much as an offer's description holds
_LONGEST_SENTENCE = 600  # the names in a sentence are compared in pairs


def draft_offer(text: str, lexicon: Lexicon) -> OfferSpec:
    text = unicodedata.normalize("NFC", text.replace("\0", "")).strip()[:LONGEST_ADVERT]
    lines = text.splitlines()
    title = read_title(lines, lexicon)
    heading = next((line for line in lines if title and title in " ".join(line.split())), None)
    body = [
        Sentence(piece, sentence.part)
        for sentence in sentences([line for line in lines if line is not heading])
        for piece in textwrap.wrap(sentence.text, _LONGEST_SENTENCE, break_on_hyphens=False)
    ]
    technologies = draft_technologies(body, lexicon)
    # A title's "Java" or "Linux" is asked for, though the body may take it for granted.
    named = {name for one in technologies for name in lexicon.alternatives("technology", one.name)}
    in_title = tuple(
        one
        for one in draft_technologies([Sentence(title, Part.DUTIES)], lexicon)
        if not named.intersection(lexicon.alternatives("technology", one.name))
        and (one.group != "tools" or lexicon.related("technology", one.name))
    )
    roles = draft_roles(title, body, lexicon)
    return OfferSpec(
        title=title or (roles[0].name if roles else ""),
        description=text,
        roles=roles,
        education=draft_education(body, lexicon),
        languages=draft_languages(body, lexicon),
        technologies=in_title + technologies,
    )
