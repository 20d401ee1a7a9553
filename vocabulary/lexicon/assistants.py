"""Titles that name a role without being it: "Pharmacist Intern", "Ajudante de Soldador"."""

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
_HELPS_BEFORE = re.compile(r"\b(?:(?:assistant|secretary|pa) to(?: the)? |ajudante de |aide-)\Z")
_HELPS_AFTER = re.compile(r"(?:'s)? (?:helper|mate)\b|'s (?:assistant|aide|secretary)\b")
_ANY_LEARNER = re.compile(rf"\b(?:{_LEARNER})\b")


def is_assistant(text: str, mention: Mention, role: Term) -> bool:
    """An Assistant Buyer is a buyer. A welder's helper is no welder, whatever the law says."""
    before, after = map(fold, around(text, mention.start, mention.end))
    if _HELPS_BEFORE.search(before) or _HELPS_AFTER.match(after):
        return True
    return role.regulated and bool(_BEFORE.search(before) or _AFTER.match(after))


def is_learner(title: str, role: Term) -> bool:
    """A lookup sets "Trainee" aside as it does "Senior", which is wrong for a regulated role."""
    learner = _ANY_LEARNER.search(fold(title))
    return bool(learner) and fold(title) not in map(fold, role.spellings)
