"""Whether wording about a degree says that it is not held: under way, left or failed."""

import re

from vocabulary.text.dates import says_expected
from vocabulary.text.folding import fold
from vocabulary.text.negation import NOT

_UNDER_WAY = (
    r"in progress|on-?going(?! (?:training|professional|develop|educat|learn))|under ?way|pursuing"
    r"|(?:currently|still|presently) (?:enrolled|studying|attending|taking|completing|working on"
    r"|writing)(?!.{0,30}(?:exam|certif))|(?:working|studying|credits?|hours|coursework|courses"
    r"|classes)(?: \w+)? towards?|final[ -]year student|(?:ph\.?d\.?|doctoral|master'?s|msc|mba"
    r"|degree) (?:student|candidate)|candidate for|(?:thesis|dissertation|degree|defen[cs]e"
    r"|graduation) (?:is )?(?:pending|outstanding)|to be (?:completed|awarded)|frequencia"
    r"|a frequentar|frequentei|em (?:curso|andamento)|a decorrer|cursando|finalista|(?:mestr|doutor"
    r"|gradu)and[oa]|por (?:concluir|terminar|entregar|defender)|(?:tese|dissertacao"
    r"|tesis) (?:pendente|pendiente|em falta)|en cours|en curso|doctorante?"
)
_LEFT = (
    r"un(?:finished|completed)|incomplet[eoa]?|inacabad[oa]|inachevee?|inconclus[oa]"
    r"|drop(?:ped)?[ -]?out|discontinued|unsubmitted|suspend(?:ed|u)|suspens[oa]|paused"
    r"|transferred out|exited|falta (?:a|o|apenas)|withdr[ae]wn?|interrupted|abandon\w*|on hold"
    r"|(?:left|quit|stopped) (?:before|after|early|without|in (?:the |my )?(?:\w+ )?year)"
    r"|partial(?:ly)? complet\w+|some college|all but (?:the )?(?:dissertation|thesis)|abd"
    r"|(?:coursework|courses|taught \w+) only|trancad[oa]|interromp(?:id[oa]|ue?s?)"
    r"|interrumpid[oa]s?|desisti\w*|(?:parte|componente) (?:curricular|le[c]?tiva|escolar)"
    r"|niveau (?:bac(?! ?\+)|bts|licence)"
)
_AWARD = (
    r"(?:degree|diploma|diplome|award|qualification|grau|titulo|graduating|completing|finishing"
    r"|completion|concluir|terminar|finalizar|acabar|titular|obtention|tese|dissertacao|soutenance)"
)
_FINISH = (
    r"(?:graduated?|completed?|finish(?:ed)?|awarded|conferred|obtain(?:ed)?|received?|sit"
    r"|pass(?:ed)?|earned|submit(?:ted)?|defend(?:ed)?|conclui(?:d[oa]|u)?|termin(?:ei|ad[oa]|ee?)"
    r"|finalizad[oa]|entreg(?:ue|uei)|defendi(?:da)?|obtenue?|validee?|achevee?|soutenue?"
    r"|diplomee?)"
)
_UNFINISHED = re.compile(
    rf"\b(?:{_UNDER_WAY}|{_LEFT}|(?:{NOT}|no|(?:yet|failed|unable) to)[ -](?:(?:yet|been|fully|foi"
    rf"|a|encore|ete) )*{_FINISH}|(?:no|without|sem|sans|sin|pas de) (?:an? |the |o |le )?{_AWARD}"
    r"|non-degree|(?:completed|finished) (?:only )?(?:\w+ (?:of|out of) \w+ (?:years|semesters)"
    r"|(?:the )?first year|\w+ semesters?))\b"
)
# The subject of a thesis may hold any word: "Thesis: inference from incomplete data".
_SUBJECT = re.compile(
    r"\b(?:thesis|dissertation|tese|dissertacao|memoire|tesis)(?: ?:| on| sobre| sur)"
    r"(?! (?:not|nao|non|hold|in progress|pending|em curso|en cours))[^;(\n]*"
)
_SOME_YEARS = re.compile(
    r"\b(?:(?:first|second|1st|2nd|one) year|two years|\w+ semesters?|(?:primeiro|[12]\.?o) ano"
    r"|(?:premiere|1ere) annee) (?:only|completed|concluido|validee)\b|apenas o \S+ ano\b"
)
_PART_OF_WHOLE = re.compile(r"\b(\d{1,3}) ?(?:of|out of|/|de|sur) ?(\d{2,3}) (?:ects|credit)")
_UNITS = (
    r"(?:semest\w+|years|anos|ans|terms|modul\w+|credit\w*|ects|courses|classes|exams|cadeiras?"
    r"|disciplinas?|materias?|asignaturas?)"
)
_SHORTFALL = re.compile(
    rf"\b(?:falta[mn]?|reste) (?:-?me )?\w+ {_UNITS}\b|\b\w+ {_UNITS} (?:short|remaining|to go)\b"
)
# These say so only as all that a bracket holds, and not of an honour: "Dean's List (7 of 8 terms)".
_REMARK = re.compile(
    r"(?<!list )(?<!roll )(?<!rs )(?<!ship )\((?:partial|parcial|partiel|deferred"
    rf"|niveau|(?P<part>\w+) (?:of|out of|de|sur) (?!(?P=part) )\w+ {_UNITS})\)"
)


def says_unfinished(text: str) -> bool:
    """`text` is one education entry, or one sentence of an advert."""
    folded = " ".join(_SUBJECT.sub("", fold(text)).split())
    part = _PART_OF_WHOLE.search(folded)
    return bool(
        _UNFINISHED.search(folded)
        or _SOME_YEARS.search(folded)
        or _SHORTFALL.search(folded)
        or _REMARK.search(folded)
        or says_expected(text)
        or (part and int(part[1]) < int(part[2]))
    )
