"""Where a noun phrase begins and ends."""

import re

from offers.drafting.tokens import Token
from offers.drafting.words import ACTION, LICENCE_WORD, Tag

NOUNS = (Tag.WORD, Tag.GENERIC)
_SMALL = (Tag.ARTICLE, Tag.QUALIFIER, Tag.LINK)
_VERB = re.compile(r"\w{3,}(?:ing|[aei]r|ndo)|\w+(?:ire|dre|ttre)|ler|ver")
_CATEGORY = re.compile(r"(?:cat\w*|class\w*|tipo|type)")
_PARTICIPLE = {
    "en": re.compile(r"\w{3,}(?<!e)ed|driven|taught|given|taken|built|made|kept|led|run"),
    "pt": re.compile(
        r"(?:voltad|aplicad|ligad|orientad|focad|emitid|reconhecid|vendid|gerid)[oa]s?"
    ),
    "fr": re.compile(r"\w{3,}ees?|acquise?s?"),
}


def phrase_end(tokens: list[Token], start: int, language: str, *, is_verb: bool) -> int:
    first = tokens[start].folded
    takes_object = is_verb or any(
        one.fullmatch(first) for one in (_VERB, ACTION, _PARTICIPLE[language])
    )
    end = start + 1
    while end < len(tokens):
        gap = end
        while gap < len(tokens) and tokens[gap].tag in _SMALL:
            gap += 1
        if gap == end and _introduces_licence(tokens, start, end):
            gap += 1
            while gap < len(tokens) and tokens[gap].tag is Tag.ARTICLE:
                gap += 1
        elif gap > end:
            is_linked = tokens[end].tag is Tag.LINK or tokens[gap - 1].tag is Tag.LINK
            is_object = takes_object and end == start + 1
            if not (is_linked or is_object):
                break
        if gap == len(tokens) or tokens[gap].tag not in NOUNS:
            break
        following = tokens[gap + 1].tag if tokens[gap + 1 :] else None
        if gap == end and is_participle(tokens[gap].folded, following, language):
            break
        end = gap + 1
    return end


def is_participle(word: str, following: Tag | None, language: str) -> bool:
    """ "A program recognized by the board" ends before the participle."""
    is_clause = following in (Tag.IN, Tag.WITH, Tag.CLAUSE)
    return (
        is_clause
        and bool(_PARTICIPLE[language].fullmatch(word))
        and not LICENCE_WORD.fullmatch(word)
    )


def _introduces_licence(tokens: list[Token], start: int, at: int) -> bool:
    """As "in" does in "certification in first aid", and "na" in "CNH na categoria C"."""
    if tokens[at].tag not in (Tag.IN, Tag.WITH, Tag.AS, Tag.CLAUSE) or not tokens[at + 1 :]:
        return False
    if tokens[at].tag is Tag.CLAUSE and tokens[at].folded not in ("to", "para"):
        return False
    is_bare = all(
        one.tag is not Tag.WORD or LICENCE_WORD.fullmatch(one.folded) or one.folded == "state"
        for one in tokens[start:at]
    )
    names_itself = tokens[start].folded in ("cnh", "cdl", "caces", "permis", "fimo", "fco")
    if not is_bare or not LICENCE_WORD.fullmatch(tokens[at - 1].folded):
        return False
    return not names_itself or bool(_CATEGORY.fullmatch(tokens[at + 1].folded))


def without_generic_head(tokens: list[Token], language: str) -> list[Token]:
    """Without the generic head: "hospital setting", "área de vendas". "Hand tools" keeps it."""
    named = [at for at, one in enumerate(tokens) if one.tag is Tag.WORD]
    if not named:
        return []
    first, last = named[0], named[-1]
    if first and tokens[first - 1].tag is Tag.GENERIC:
        first -= language == "en" or _is_kept(tokens[first - 1]) or tokens[first].folded.isdigit()
    if tokens[last + 1 :] and tokens[last + 1].tag is Tag.GENERIC:
        last += language != "en" or _is_kept(tokens[last + 1])
    elif tokens[last + 2 :] and tokens[last + 1].tag is Tag.LINK and language != "en":
        last += 2 * (tokens[last + 2].tag is Tag.GENERIC)  # "gestão de processos"
    return tokens[first : last + 1]


def _is_kept(generic: Token) -> bool:
    return not re.fullmatch(
        r"(?:environment|setting|role|position|field|area|sector|space|domain|job|post|context|"
        r"capacity|principle|concept|fundamental|basic|practice|technique|level|type|dutie|task|"
        r"function|matter|topic|aspect|compan(?:y|ie)|organi[sz]ation|business|use|usage|suite|"
        r"nivel|niveau|poste|cargo|func(?:ao|oe)|option|logiciel|software|secteur|setor|ramo|"
        r"segmento|methodologie)s?",
        generic.folded,
    )
