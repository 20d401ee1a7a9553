"""The skills of the people whom someone hired are not that person's own."""

import re
from collections.abc import Iterator

from vocabulary.text.sentences import sentence_end
from vocabulary.text.spans import Span
from vocabulary.text.word_patterns import WordPattern

RECRUITER = re.compile(
    r"\b(?:recruiter|recrutador|recruteu|sourcer|head.?hunter|talent (?:acq|part|sourc|spec|scout)"
    r"|(?:recruit(?:ment|ing)|staffing|resourcing) "
    r"(?:consul|spec|manag|lead|offi|part|coord|int|ass)"
    r"|de (?:recrutamento|recrutement)(?! de software))"
)
_HIRING = (
    r"hired|hiring|recruited|recruiting|sourced|sourcing|headhunted|recrutei|contratei|recrute"
    r"|recrutamento (?:e selecao )?de|recrutement d"
)
_PEOPLE = (
    r"engineers|developers|programmers|administrators|architects|analysts|testers|specialists|masters"
    r"|scientists|profiles|candidates|roles|positions|perfis|programadores|engenheiros"
    r"|desenvolvedores|profils|developpeurs|ingenieurs"
)
_SOURCING_THINGS = rf"sourc\w+(?: (?!(?:{_PEOPLE})\b)[^\s.;]+){{1,6}} (?:from|for|to|with)\b"
_ANYONE_HIRING = WordPattern(
    rf"\b(?!{_SOURCING_THINGS})(?:{_HIRING})\b(?! (?:as|to|by|platform|system|app|site|portal))"
    rf"[^.;\n]{{0,60}}?\b(?:{_PEOPLE})\b(?: \([^)]*\))?",
    opening="^(?:hir|recru|sourc|headhunt|contrat)",
)
_RECRUITER_HIRING = re.compile(
    rf"\b(?:{_HIRING}|{_PEOPLE}|hires?|recruit|recruitment|recrut(?:amento|ement|o|ar)|placed|placing"
    r"|placements?|filled|looking for|screen(?:ed|ing)|vagas|postes|desk|chasse|market)\b"
)
_BY_MEANS_OF = re.compile(r"\b(?:using|via|through|usando|utilizando|atraves|com recurso|tools?:)")
# What a recruiter works with, even in a sentence about the people sought.
OWN_TOOLS = re.compile(
    r"linkedin|excel|office|\bword\b|powerpoint|outlook|google (?:sheets|work|docs)|\bats\b|recruit"
    r"|workday|greenhouse|lever|taleo|successfactors|bullhorn|teamtailor|workable|bamboo ?hr|icims"
    r"|personio|sourcing|boolean|indeed"
)
# The hiring itself is the writer's own work.
OWN_SKILL_GROUP = "Human resources"
OWN_WORK = re.compile(
    r"\b(?:(?:recrui?t|hir(?:e|ing)|sourc(?:ed|ing)|headhunt|screen(?:ed|ing)|interview|entrevist"
    r"|entretien|candidat|applicant|placement|contratei|selecao)\w*\b ?)+"
)


def hired_by_anyone(folded: str) -> Iterator[Span]:
    """Such as a team lead's "hired five Java developers"."""
    return (match.span() for match in _ANYONE_HIRING.finditer(folded))


def hired_by_recruiter(text: str, folded: str, within: Span) -> Iterator[Span]:
    """From a word about hiring to the end of its sentence, or to the tools used for it."""
    position, limit = within
    while cue := _RECRUITER_HIRING.search(folded, position, limit):
        position = min(sentence_end(text, cue.end()), limit)
        means = _BY_MEANS_OF.search(folded, cue.end(), position)
        # "Java developers": the skill comes just before the word for the people.
        start = max(within[0], cue.start() - 30)
        start = folded.rfind("\n", start, cue.start()) + 1 or start
        start = start if re.fullmatch(_PEOPLE, cue[0]) else cue.start()
        yield start, means.start() if means else position
