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
    r"junior(?! (?:high|school))|jr|intern|trainee|entry.level|no experience|apprentice"
    r"|estagi\w+|aprendiz|sem experiencia|primeiro emprego|stagiaire"
    r"|debutante?|apprentie?|alternan\w+|sans experience|becari[oa]|practicas"
)
# These may also name what the job looks after: Student Advisor, Stage Manager.
_LEARNER_OR_SUBJECT = _any_of(
    r"(?:graduate|student|internship|co.?op|volunteer|stage)(?! (?:account|admission|advis|affair"
    r"|coordinator|counsel|crew|hand|manager|recruit|servic|su[cp]))"
)
# The rank of whoever is served: "Assistant to the CEO", "Director's Secretary".
_SERVED = re.compile(
    r"\b(assist[ae]nte?|secretar\w+|secretaire|[ep]a|aide|advis[eo]r|assessora?)"
    r" (?:to|d[aou]|de la)\b[^/|,;]*|\b(?:dire[c]?tor|president|manager|ceo)'s\b"
)
_ASSISTANT = _any_of(r"assistante?|assistente|asst|aide|helper|auxiliar|auxiliaire|a[jy]udante")
# The first grade of a ladder: Associate Engineer, Accountant I. A Sales Associate is no such thing.
_FIRST_GRADE = re.compile(r"^(?:associate|deputy) (?!of )\w|\w (?:i|level 1)(?= ?[(,-]| ?$)")
_SENIOR = _any_of(
    r"senior(?! (?:living|citizen))|snr|sr|lead(?! gen)|leader|principal|chief"
    r"|head(?! of)|sous.chef|architect|iii|iv"
    r"|supervisora?|superviseur|foreman|lider|encarregad[oa]|confirmee?|chefe? d.{1,2}equip[ae]"
)
_MANAGER = _any_of(
    r"manager|mgr|superintendent|controller|executive chef|head chef"
    r"|gestora?|gerente|responsable|responsavel"
)
# These manage a thing, and need have no staff.
_MANAGER_OF_WORK = _any_of(
    r"(?:project|product|program(?:me)?|account|case|community|content|portfolio) (?:manager|mgr)"
    r"|(?:credit|document|inventory|pest|production|quality|stock|traffic) controller"
    r"|(?:gestora?|gerente) de (?:projec?to|produto|conta|cliente)s?"
)
_DIRECTOR = _any_of(
    r"dire[c]?t(?:or|ora|eur|rice)|head of|vp|president|chief \w+ officer|c[efiot]o|drh|daf"
)
_FOR_BEGINNERS = _any_of(
    r"entry.level(?! \w+s\b)|no (?:\w+ ){0,2}experience (?:is )?(?:needed|required|necessary)"
    r"|experience (?:is )?not (?:needed|required|necessary)|(?:recent|new) grad(?:uate)?s?"
    r"|first job|primeiro emprego|recem.(?:licenciad|formad)[oa]s?|sem experiencia"
    r"|nao (?:e necessaria|exige|requer) experiencia|debutante?s? (?:accepte|bienvenu)e?s?"
    r"|premier emploi|jeunes? diplomee?s?|sans experience|aucune experience"
)
_SENIORITY_WORDS = re.compile(
    r"\b(?:s[eéê]nior|j[uú]nior|sr|jr|mid|pleno|lead|principal|experienced|confirmée?|graduate"
    r"|entry.level|trainee)\b\.?",
    re.IGNORECASE,
)


def seniority_of(title: str) -> Seniority:
    folded = _SERVED.sub(r"\1", fold(title))
    if _LEARNER.search(folded):
        return Seniority.JUNIOR
    level = Seniority.PLAIN
    if _DIRECTOR.search(folded):
        level = Seniority.DIRECTOR
    elif _LEARNER_OR_SUBJECT.search(folded):
        return Seniority.JUNIOR
    elif _MANAGER.search(_MANAGER_OF_WORK.sub("", folded)):
        level = Seniority.MANAGER
    is_lower = is_assisting(title) or bool(_FIRST_GRADE.search(folded))
    step = bool(_SENIOR.search(_MANAGER.sub("", folded))) - is_lower
    return Seniority(min(level + step, Seniority.DIRECTOR))


def welcomes_beginners(advert: str) -> bool:
    return bool(_FOR_BEGINNERS.search(fold(advert)))


def is_assisting(title: str) -> bool:
    return bool(_ASSISTANT.search(fold(title)))


def without_seniority(title: str) -> str:
    return _SENIORITY_WORDS.sub("", title)
