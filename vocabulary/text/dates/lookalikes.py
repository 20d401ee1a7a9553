"""Numbers that look like years: versions, phone numbers, postcodes, amounts."""

import re

_PRODUCT = re.compile(
    r"\b(?:(?:sql|windows|win|exchange|ms)\s?server|visual\s+studio|(?:ms|microsoft)\s+office"
    r"|ecmascript|vers(?:ion|ão)|rfc|mssql) $",
    re.IGNORECASE,
)
# These also end the names of employers and jobs, so a range after them is still a range.
_PRODUCT_OR_NAME = re.compile(
    r"\b(?:server|office|exchange|word|outlook|access|revit|vs|nsw|act|box|suite|room|apt|n[º°o]\.?"
    r"|cep|zip|cp|ext\.?|windows|sharepoint|autocad|solidworks|excel|biztalk|iso|ssis|ssrs) $",
    re.IGNORECASE,
)
_NUMBER_BEFORE = re.compile(
    r"(?:\+\d[\d ().-]*|\(\d{2,4}\)[\d .-]*|(?<!\d)\d{3}[-. ]\d{3}[-. ]|(?<!\d)(?:\d{3}|\d{5,})[-/]"
    r"|\b(?:tel|tlm|phone|fone|telefone|mobile|fax|tél)[.: ]+[\d .-]*"
    r"|[$€£] |(?:www\.|https?:|\.com/|\.org/|doi)\S*|\b[a-z]+\d+[-:])$",
    re.IGNORECASE,
)
_NUMBER_AFTER = re.compile(
    r"-\d{3,}(?!\w)| \d{3,4}(?![\w/.-])(?<!19\d\d)(?<!20\d\d)| ?[%€$£]|(?-i: R2\b)"
    r"| (?:users|customers|clients|employees|people|students|hours|servers|requests|lines|euros"
    r"|utilizadores|usuários|clientes|pessoas|colaboradores|alunos|horas|utilisateurs|personnes"
    r"|salariés|heures|collaborateurs|eur|usd|km|ms|rpm)\b(?-i:(?<=[a-z]{2}))(?! (?-i:[A-Z]))"
    r"|(?: \w+){1,2} (?:street|st\.|avenue|ave|road|rd|blvd|boulevard|lane)(?:[,.]|$)",
    re.IGNORECASE,
)
_REACH = 28


def is_lookalike(text: str, start: int, end: int, *, is_range: bool) -> bool:
    """Whether the bare digits at this place are something other than a date."""
    spelt_out = is_range and bool(text[start:end].strip("0123456789-"))
    if not spelt_out and _NUMBER_AFTER.match(text, end):
        return True
    if start == 0 or text[start - 1] == "\t":
        return False
    before = text[max(0, start - _REACH) : start]
    return bool(
        _NUMBER_BEFORE.search(before)
        or _PRODUCT.search(before)
        or (not is_range and _PRODUCT_OR_NAME.search(before))
    )
