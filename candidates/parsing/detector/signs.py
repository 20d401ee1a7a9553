"""Signs of a document's kind that lie in its form, which a bag of words cannot see."""

import re

from vocabulary.text.folding import fold

_OPENING_LINES = 6
_CLOSING_LINES = 6
_LETTERHEAD_LINES = 14
_SHORT_LINE = 70

_OTHER_TITLE = re.compile(
    r"^(?:\w+ ){0,2}(?:transcripts?|pay ?slip|pay (?:advice|stub)|invoice|report form|referees|"
    r"references?|verification|historico escolar|holerite|contracheque|recibo|certidao|"
    r"releve de notes|bulletin de|fiche de paie|republique|republica)\b(?!.*(?:@|request))|"
    r"^(?:certificat[eo]?|declaracao|atestado|attestation|diplom[ae]|port[e]?folio)"
    r"(?: (?:of|de) |$| [-–])|\b(?:cover letter|letter of|carta de|lettre de)|\bregistrar$|"
    r"academic (?:transcript|record)$|^statement of|^(?:case study|estudo de caso|etude de cas)"
)
_VACANCY = re.compile(r"\b(?:[hmf] ?/ ?[hmfw]\b|hiring\b|vaga\b|job (?:description|type))")
_GREETING = re.compile(
    r"(?:dear|hi|hello|good (?:morning|afternoon)|to whom|exm[oa]s?|prezad[oa]s?|car[oa]s?|"
    r"bom dia|boa tarde|ola|madame|monsieur|bonjour|bonsoir|chere?s?)\b.*[,:]$"
)
_FAREWELL = re.compile(
    r"(?:\w+ ){0,3}(?:regards|sincerely|faithfully|respectfully|best|wishes|thanks|thank you|"
    r"cheers|att|atenciosamente|cumprimentos|obrigad[oa]|cordial\w+|a vous|merci)(?:,|\.?$)"
)
_ATTESTS = re.compile(
    r"\b(?:certif(?:ies|y) that|hereby|confirm that|(?:declara|certifica|atesta)(?:-se|mos)? que|"
    r"devidos (?:efeitos|fins)|soussigne|certifions|attestons|est (?:delivre|confere|decerne)|"
    r"vu (?:le|les|la) |has (?:successfully|been awarded|demonstrated)|^(?:awarded|presented) to|"
    r"concluiu com|confere (?:o|a)|a suivi)"
)
_ADVERT_HEADING = re.compile(
    r"(?:benefits|perks|what we offer|we offer|requirements|nice to have|apply (?:by|now)|"
    r"benef[ií]cios|oferecemos|oferece-se|requisitos|diferenciais|avantages|profil recherch[eé]|"
    r"nous offrons|vos missions|postuler)[ :]*$"
)
_ADVERT_WORDS = ("tickets restaurant", "vale refeição", "k€", "send your cv", "email your cv")
_PAY = re.compile(r"[€£$] ?\d[\d,.]+k? (?:a|per|to|-) ")
_THIRD_PERSON = re.compile(r"(?:\n|\. )(?:He|She|Ele|Ela|Il|Elle) ")
_WRITER = re.compile(r"\b(?:I|my|me|minha|meu|[Jj]e|ma|mon)\b")
# A mark or an amount at the end of a row, perhaps with a verdict after it.
_MARKED_ROW = re.compile(r"\s\d{1,3}(?:[.,]\d\d?|/\d\d)(?: +[a-z+-]{1,10})?(?: +\d\d?)?$")
_ENOUGH_ROWS = 3


def signs_of(lines: list[str]) -> set[str]:
    lines = [line for line in map(str.strip, lines) if line]
    head = fold("\n".join(line[:300] for line in lines[:_LETTERHEAD_LINES])).split("\n")
    opening = [line for line in head[:_OPENING_LINES] if len(line) < _SHORT_LINE]
    closing = (fold(line[:_SHORT_LINE]) for line in lines[-_CLOSING_LINES:])
    rows = sum(bool(_MARKED_ROW.search(line[-24:].lower())) for line in lines if line[-1] != ".")
    text = "\n".join(lines)
    found = {
        "about someone else": bool(_THIRD_PERSON.search(text) and _WRITER.search(text)),
        "title of another kind": any(map(_OTHER_TITLE.search, opening)),
        "vacancy": any(map(_VACANCY.search, opening)),
        "greeting": any(map(_GREETING.match, head)),
        "farewell": any(map(_FAREWELL.match, closing)),
        "attests": any(map(_ATTESTS.search, head)),
        "terms of a job": _has_terms_of_a_job(text.lower()),
        "marked rows": rows >= _ENOUGH_ROWS,
    }
    # Each comes as several features, so that training lets it outweigh a single word.
    return {f"<{sign} {n}>" for sign, is_found in found.items() if is_found for n in (1, 2, 3)}


def _has_terms_of_a_job(lowered: str) -> bool:
    return (
        any(words in lowered for words in _ADVERT_WORDS)
        or any(map(_ADVERT_HEADING.match, lowered.split("\n")))
        or bool(_PAY.search(lowered))
    )
