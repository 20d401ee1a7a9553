"""Questions for the application form, about an advert's conditions, which no CV answers."""

import re
from typing import NamedTuple

from offers.drafting.advert_line import Line
from offers.drafting.headings import Part
from offers.drafting.lines import classify
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.language import advert_language
from vocabulary.text.negation import waived


class Subject(NamedTuple):
    cue: str  # in folded text
    en: str
    pt: str
    fr: str
    kind: str = "yes_no"


class Proposal(NamedTuple):
    text: str
    kind: str
    line: str  # of the advert


# Nothing here asks about health, origin, family or earlier pay, whatever the advert says.
SUBJECTS = (
    Subject(
        r"(?:authori[sz]ed|eligib\w+|right|entitled) to work|work (?:authori[sz]ation|permit)|"
        r"sponsorship|autorizacao de (?:trabalho|residencia)|(?:autorisation|permis) de travail|"
        r"titre de sejour",
        "Do you have the right to work in the country of this job?",
        "Tem autorização para trabalhar no país desta vaga?",
        "Avez-vous le droit de travailler dans le pays de ce poste ?",
    ),
    Subject(
        r"(?<!day )(?<!per )(?<!each )(?<!hour )shifts?(?! (?:lead|super|manag|plan|hand|diff))|"
        r"turnos|escalas?(?= \d| de (?:trab|revez|folga))|[235] ?[x*] ?[78]|"
        r"horaires? (?:postes|decales|d'equipe)|travail poste|horarios? rotativos?",
        "Can you work shifts?",
        "Tem disponibilidade para trabalhar por turnos?",
        "Pouvez-vous travailler en horaires postés ?",
    ),
    Subject(
        r"nights|night (?:shift|work)s?|noturnos?|nocturnos?|noites|(?:de|la) nuit|nuits",
        "Can you work nights?",
        "Tem disponibilidade para trabalhar à noite?",
        "Pouvez-vous travailler de nuit ?",
    ),
    Subject(
        r"week-?ends?|saturdays?|sundays?|(?:fins?|finais) de semana|sabados?|domingos?|samedis?|"
        r"dimanches?",
        "Can you work at weekends?",
        "Tem disponibilidade para trabalhar ao fim de semana?",
        "Pouvez-vous travailler le week-end ?",
    ),
    Subject(
        r"on[ -]call|astreintes?|sobreaviso|regime de prevencao",
        "Can you take turns on call?",
        "Tem disponibilidade para o regime de prevenção?",
        "Pouvez-vous assurer des astreintes ?",
    ),
    Subject(
        r"travel(?:l?ing)?(?! (?:agen|industr|book|arrang|manag|and exp|expens|allow|reimb))|"
        r"viagens|viajar|deslocacoes|deplacements|decouch\w+",
        "Are you willing to travel for work?",
        "Tem disponibilidade para deslocações em trabalho?",
        "Acceptez-vous les déplacements professionnels ?",
    ),
    Subject(
        r"on-?site|in[ -]person|relocate|commut\w+|reside|live (?:in|near|within)|be local|"
        r"presencial|morar|residir|residente|residencia (?:n[ao]|em|prox\w*)|facil acesso|"
        r"presentiel|resider",
        "Can you work at this job's location?",
        "Tem disponibilidade para trabalhar no local desta vaga?",
        "Pouvez-vous travailler sur le lieu de ce poste ?",
    ),
    Subject(
        r"(?:reliable|own|dependable) (?:transport\w*|car|vehicle)|(?:viatura|veiculo|transporte|"
        r"carro|moto) propri[oa]|vehiculee?(?! de)|vehicule personnel|"
        r"moyen de (?:locomotion|transport)",
        "Do you have your own transport?",
        "Tem meio de transporte próprio?",
        "Disposez-vous de votre propre moyen de transport ?",
    ),
    Subject(
        r"(?:background|police|record|dbs) (?:check|screen|investig)\w*|regist\w+ criminal|"
        r"antecedentes|casier judiciaire",
        "Are you willing to go through the background check that this job requires?",
        "Aceita a verificação de antecedentes que esta função exige?",
        "Acceptez-vous la vérification des antécédents que ce poste exige ?",
    ),
    Subject(
        r"start immediately|immediate start|(?:inicio|entrada|disponibilidade) imediat[oa]|"
        r"des que possible|immediatement|demarrage",
        "When could you start?",
        "Quando poderia começar?",
        "Quand pourriez-vous commencer ?",
        kind="text",
    ),
)
_NOT_ABOUT_THE_WORK = (Part.BENEFITS, Part.COMPANY)
_CUES = [re.compile(rf"\b(?:{subject.cue})\b") for subject in SUBJECTS]
_WITHOUT = {
    language: re.compile(rf"\b(?:{words})(?:[\w-]+(?:,| or| ou| nem| ni)? ){{0,3}}\Z")
    for language, words in {
        "en": "no |never |without ",
        "pt": "sem |nao |folgas? ",
        "fr": "sans |pas de |pas d'|aucune? ",
    }.items()
}
_FREE = re.compile(r"(?: (?:and|e|et) [\w-]+)? (?:off|free|livres?|libres?|non travailles?)\b")


def propose_questions(advert: str, lexicon: Lexicon) -> list[Proposal]:
    """In the advert's language, each with the first line that gave rise to it."""
    lines = [one for one in classify(advert, lexicon) if one.part not in _NOT_ABOUT_THE_WORK]
    lines.sort(key=lambda line: line.kind != "condition")  # others name a condition in passing
    language = advert_language(advert)
    return [
        Proposal(getattr(subject, language), subject.kind, line.text)
        for subject, cue in zip(SUBJECTS, _CUES, strict=True)
        if (line := next((one for one in lines if _demands(one, cue, language)), None))
    ]


def _demands(line: Line, cue: re.Pattern[str], language: str) -> bool:
    """Not "no weekends", "weekends off" or "travel is not required"."""
    text = line.folded
    return any(
        not _WITHOUT[language].search(text, 0, found.start())
        and not _FREE.match(text, found.end())
        and not any(start <= found.start() < end for start, end in waived(text))
        for found in cue.finditer(text)
    )
