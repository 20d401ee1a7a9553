"""Titles that name a regulated role without being it: "Nurse Aide", "Estagiário de Advogado"."""

import re

from vocabulary.lexicon.context import around
from vocabulary.lexicon.terms import Mention, Term
from vocabulary.text.folding import fold

_LEARNER = (
    r"students?|trainee|intern|internship|extern|apprentice|undergraduate|pupil|aspiring|future|"
    r"estudante|alun[oa]|estagiari[oa]|estagio|aprendiz|academic[oa]|futur[oae]?|"
    r"etudiante?|eleve|stagiaire|apprentie?"
)
_HELPER = (
    r"assistant[es]?|asst\.?|aides?|helper|auxiliary|secretary|"
    r"assistente|auxiliar|ajudante|secretari[oa]|auxiliaire|secretaire"
)
# In English the last word of a title is the job: a Nurse Recruiter recruits.
_OTHER_JOB = (
    r"aid|mate|tech|technician|candidate|in training|recruiter|liaison|scheduler|receptionist|"
    r"clerk|office|billing|shadow\w*|staffing"
)
_BEFORE = re.compile(
    rf"\b(?:{_LEARNER}|{_HELPER})(?:\([ae]\))?"
    r"(?: (?:to|of|for|d[eoau]|em|en|ao?|the|an))*(?: d'|[ -])\Z"
)
_AFTER = re.compile(
    rf"(?:\([ae]\))?(?:(?:'s|s'?)?[ -](?:{_LEARNER}|{_HELPER}|{_OTHER_JOB})\b"
    rf"| ?[(,–-] ?(?:{_LEARNER}) *(?:[)\n,|]|\Z))"
)
_ANY_LEARNER = re.compile(rf"\b(?:{_LEARNER})\b")


def is_assistant(text: str, mention: Mention) -> bool:
    before, after = around(text, mention.start, mention.end)
    return bool(_BEFORE.search(fold(before)) or _AFTER.match(fold(after)))


def is_learner(title: str, role: Term) -> bool:
    """A lookup sets "Trainee" aside as it does "Senior", which is wrong for a regulated role."""
    learner = _ANY_LEARNER.search(fold(title))
    return bool(learner) and fold(title) not in map(fold, role.spellings)
