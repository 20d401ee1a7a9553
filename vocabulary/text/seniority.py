"""The level that a job title states."""

import re
from enum import IntEnum

from vocabulary.text.folding import fold


class Seniority(IntEnum):
    JUNIOR = 0
    PLAIN = 1
    SENIOR = 2
    MANAGER = 3
    DIRECTOR = 4


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b")


_LEARNER = _any_of(
    r"junior|jr|intern|internship|trainee|graduate|entry.level|no experience|student|apprentice"
    r"|co.?op|volunteer|estagi\w+|aprendiz|sem experiencia|primeiro emprego|stagiaire|stage"
    r"|debutante?|apprentie?|alternan\w+|sans experience|becari[oa]|practicas"
)
_ASSISTANT = _any_of(r"assistante?|assistente|asst|aide|helper|auxiliar|auxiliaire|a[jy]udante")
_SENIOR = _any_of(
    r"senior|snr|sr|lead|leader|principal|chief|head(?! of)|sous.chef|architect|iii|iv"
    r"|supervisora?|superviseur|foreman|lider|encarregad[oa]|confirmee?|chefe? d.{1,2}equip[ae]"
)
_MANAGER = _any_of(
    r"manager|mgr|superintendent|controller|executive chef|head chef"
    r"|gestora?|gerente|responsable|responsavel"
)
# These manage a thing, and need have no staff.
_MANAGER_OF_WORK = _any_of(
    r"(?:project|product|program(?:me)?|account|case|community|content|portfolio) (?:manager|mgr)"
    r"|(?:gestora?|gerente) de (?:projec?to|produto|conta|cliente)s?"
)
_DIRECTOR = _any_of(
    r"dire[c]?t(?:or|ora|eur|rice)|head of|vp|president|chief \w+ officer|c[efiot]o|drh|daf"
)
_SENIORITY_WORDS = re.compile(
    r"\b(?:s[eéê]nior|j[uú]nior|sr|jr|mid|pleno|lead|principal|experienced|confirmée?|graduate"
    r"|entry.level|trainee)\b\.?",
    re.IGNORECASE,
)


def seniority_of(title: str) -> Seniority:
    folded = fold(title)
    if _LEARNER.search(folded):
        return Seniority.JUNIOR
    level = Seniority.PLAIN
    if _DIRECTOR.search(folded):
        level = Seniority.DIRECTOR
    elif _MANAGER.search(_MANAGER_OF_WORK.sub("", folded)):
        level = Seniority.MANAGER
    step = bool(_SENIOR.search(_MANAGER.sub("", folded))) - is_assisting(title)
    return Seniority(min(level + step, Seniority.DIRECTOR))


def is_assisting(title: str) -> bool:
    return bool(_ASSISTANT.search(fold(title)))


def without_seniority(title: str) -> str:
    return _SENIORITY_WORDS.sub("", title)
