"""Drafts an offer from the text of an advert, for a recruiter to confirm."""

import unicodedata

from offers.drafting.education import draft_education
from offers.drafting.headings import Part
from offers.drafting.languages import draft_languages
from offers.drafting.lines import Line, classify
from offers.drafting.roles import draft_roles
from offers.drafting.technologies import draft_technologies
from offers.drafting.titles import without_label
from offers.spec import OfferSpec
from vocabulary.lexicon.lexicon import Lexicon

LONGEST_ADVERT = 50_000  # as much as an offer's description holds


def draft_offer(text: str, lexicon: Lexicon) -> OfferSpec:
    text = unicodedata.normalize("NFC", text.replace("\0", "")).strip()[:LONGEST_ADVERT]
    lines = classify(text, lexicon)
    title = next((without_label(one.text) for one in lines if one.kind == "title"), "")
    body = [one for one in lines if one.kind in ("duty", "requirement") or one.asks]
    technologies = draft_technologies(body, lexicon)
    # A title's "Java" or "Linux" is asked for, though the body may take it for granted.
    named = {name for one in technologies for name in lexicon.alternatives("technology", one.name)}
    in_title = tuple(
        one
        for one in draft_technologies([Line(0, 0, title, "duty", Part.DUTIES)], lexicon)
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
