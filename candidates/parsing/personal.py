"""Personal details by their shape or label, wherever they stand. The text must be folded."""

import re
from collections.abc import Iterator

from vocabulary.text.spans import Span

_ADDRESSED = re.compile(r"@|://|www\.|\.[a-z]{2,4}/|\.(?:github|gitlab)\.io")
_WORD_END = re.compile(r"[^\s,;|()<>]*(?<![.:])")
_WORD_BREAKS = frozenset(" \t\n\xa0,;|()<>")
_CONTACT = re.compile(
    r"[^@]+@[\w-]+\.\w|.*(?:://|www\.)|.*\.(?:github|gitlab)\.io"
    r"|(?:\w+:)?[\w.-]+\.(?:com|org|io|me|dev|br|pt|fr|eu|co|ly|(?<=behance\.)net)/\w"
)
_PHONE = re.compile(
    r"[+(\d](?:(?<![\w.,/+(-].)|(?<=\d/\+)|(?<=\d{3}/.)|(?<=\d[ .]\d\d/0))"
    r"(?:(?<=\+) ?|(?<=\()\+?|(?<=\d))"
    r"(?:(?<=0)[1-9]\d{1,3}/\d\d(?:[ .]?\d\d){2}\d{0,2}"  # after an area code: "030/1234567"
    r"|\d(?:[ \xa0.()-]{0,2}\d){6,14})"
    r"(?![\w%]|/(?![+(]|\d{5}|(?!(?:19|20)\d\d)\d\d[\d .-]{7}))"  # a second number may follow
)
_NOT_PHONE = re.compile(
    r"\(?(?:(?:\d\d?[.-]){0,2}(?:19|20)\d\d(?:[.-]\d\d?){0,2}(?:[ .()-]+|$))+"
    r"|\d{1,3}(?:[ .]\d{3})*[ .]000"
)
_OTHER_NUMBER = re.compile(
    r"\b(?:nif|niss|nipc|cpf|cnpj|rg|cnh|bi|dni|nie|rut|ruc|cui[lt]|cedula|c\.?c|ssn|nino?|pan|vat"
    r"|aadha+r|siret|siren|iban|nib|orcid|isbn|id|identity|identidade|identificac\w+|cidadao"
    r"|passport|passaporte|passeport|pasaporte|matricul[ae]|contribuinte|tax|licen[cs]e"
    r"|registration|registr?o|roll|membership|account|certificate|security|insurance|sociale?"
    r"|npi|crm|coren|oab|crea|pesel|bsn|sin|pin|pis|ctps|fiscale|utente|permit|fax)"
    r"[ .:#]{0,3}(?:(?:n[oº°]?|nr|num\w*|card|id)[ .:#º°]{0,3}){0,2}$"
)
_PHONE_LABEL = re.compile(
    r"\b(?:[a-z]|ph|mob?|cel|tlm|tlf|tfn?o?|gsm|sms|call|text|home|work|office|day|evening|main"
    r"|casa|fix[eo]|fijo|handy|zap|wpp|wa|viber|signal|wechat)\b|\btel|phone|fone|\bmobil|mov[ei]l"
    r"|\bcell|celular|porta[bt]|conta[ct]|whats|landline|recado|residen|domicil|persona?l|pessoal"
    r"|coordonn|primary|alternat|reach"
)
_NUMBER_WORD = r"\b(?:n[oº°]|n\.[oº°]|nr|num(?:ber|ero)?)(?!\w)"
_LABEL = re.compile(rf"[^\d|•·;,:\t]*(?:[:#]|{_NUMBER_WORD}[a-z .]{{0,20}}:?)\s*$")
_NATIONAL_DIGITS = 9

_VALUE = r"[^\n\t|•·;]{1,60}"
_DATE = (
    r"(?:\d\d?(?:st|nd|rd|th|er)?[ /.-]+(?:de\s)?)?(?:[a-z]{3,9}\.?|\d\d?)[ /.-]+"
    r"(?:de\s|\d\d?\w*,\s)?(?:\d{4}|\d\d)(?!\d)|\d{4}(?:[/.-]\d\d){0,2}"
)
_YEARS_OLD = r"(?:1[6-9]|[2-7]\d)"
_STATED = re.compile(
    rf"""(?<![a-z])(?=[abcdefghimnpstw])(?:
      (?:date\ of\ birth|birth\ ?(?:date|day)|d\.?o\.?b\.?|born|(?:data\ de\ )?nascimento
        |(?:fecha\ de\ )?nacimiento|nas?cid[oa]|date\ de\ naissance)[\s:]+
        (?:(?:on|in|em|a|le|el)\ )?(?P<birth>{_DATE})
    | (?P<born>ne(?:e|\(e\))?\ (?:le|en)\ (?:{_DATE}))
    | (?:aged?|idade|edad)[\s:]+(?P<age>{_YEARS_OLD})(?![\d+-])
    | (?:gender|sex[oe]?|genero|genre)[\s:]+
        (?P<gender>(?:fe)?male|masculino?|fem[ie]nino?|hombre|mujer
          |homme|femme|(?:wo)?man|non-?binary|[mf])\b
    | (?:nationality|citizenship|nacionalidade?|nationalite|naturalidade|place\ of\ birth
        |lieu\ de\ naissance|marital\ status|estado\ civil|situation\ (?:familiale|de\ famille)
        |etat\ civil|pronouns|(?:home\ )?address|morada|endereco|adresse|direccion
        |domicilio|dni|curp|skype|twitter|instagram
        |cpf|nif|passport)\ ?[:\t]\s*(?P<labelled>{_VALUE})
    | (?:(?:tele)?phone|telefon[eo]|telemovel|movil|celular|mobile|portable)\ ?:\s*
        (?P<phone>[+(\d][\d\s().-]{{5,18}}\d)
    | (?:nationality|nacionalidade|nationalite)\ (?P<nationality>[a-z]+)
    | (?P<pronoun>(?:s?he|they|ela|ele)/(?:her|him|them|dela|dele)|s?he|hi[ms]|hers?)(?![\w-])
    )""",
    re.VERBOSE,
)
# After "Employer / Address" stands the employer's name.
_OF_EMPLOYER = re.compile(
    r"\b(?:employer|company|organi[sz]ation|empregador|empleador|employeur|empresa|entreprise)"
    r"(?:['’]s)?(?: name)?(?: ?[/&,] ?| (?:and|e|et|y) )$"
)
_LABEL_REACH = 28
_AGE = re.compile(rf"{_YEARS_OLD}(?<!\d...)(?:[ -]years?[ -]old| anos de idade| y/?o\b)")
# Without a label, these are personal only in the heading of a CV.
_OPENING = re.compile(
    rf"\b(?:{_YEARS_OLD} (?:anos|ans|years)(?= *(?:$|[\n\t,|•·)–-]))|(?:fe)?male|masculino|feminino"
    r"|married|(?:casad|soltei?r|divorciad)[oa]|celibataire|mariee?|brasileir[oa](?=,))\b"
)
_OPENING_LENGTH = 500


def contact_spans(folded: str) -> Iterator[Span]:
    """E-mail addresses, links and phone numbers."""
    end = 0
    for match in _ADDRESSED.finditer(folded):
        if match.start() < end:
            continue
        start = match.start()
        while start > end and folded[start - 1] not in _WORD_BREAKS:
            start -= 1
        rest = _WORD_END.match(folded, match.start())
        end = max(match.end(), rest.end() if rest else 0)
        if _CONTACT.match(folded[start:end][:200]):
            yield start, end
    for match in _PHONE.finditer(folded):
        digits = sum(map(str.isdigit, match[0]))
        has_code = "+" in match[0] and "+ " not in match[0]  # which may be a sum
        if (digits >= _NATIONAL_DIGITS or has_code) and not _NOT_PHONE.fullmatch(match[0]):
            yield match.span()


def is_other_number(before: str) -> bool:
    """Whether the words before some digits call them anything but a phone number.

    Kinds of number are too many to list, so a label must be one of a phone.
    """
    before = re.sub(r"(?<!\S)\d $", "", before[-40:])  # the opening of a longer number
    if _OTHER_NUMBER.search(before):
        return True
    label = _LABEL.search(before)
    naming = re.sub(_NUMBER_WORD, "", label[0]) if label else ""
    return bool(re.search("[a-z]", naming)) and not _PHONE_LABEL.search(naming)


def stated_spans(folded: str, opening: int = _OPENING_LENGTH) -> Iterator[Span]:
    """Age, birth date, gender, nationality, family status and home address."""
    for match in _STATED.finditer(folded):
        before = folded[max(0, match.start() - _LABEL_REACH) : match.start()]
        if not (match["labelled"] and _OF_EMPLOYER.search(before)):
            yield match.span(match.lastgroup or 0)
    for match in (*_AGE.finditer(folded), *_OPENING.finditer(folded, 0, opening)):
        yield match.span()
