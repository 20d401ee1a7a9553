"""Other ways to word a job title, so that a list needs only one of them. Words are stemmed."""

from collections.abc import Iterator

from vocabulary.lexicon.spelling import HEAD_WORDS, name_words, stem
from vocabulary.text.stop_words import LINKING_WORDS

_BEFORE_SUBJECT = [
    name_words("role", words)
    for words in (
        "engineer", "software engineer", "software developer", "engenheiro de software",
        "desenvolvedor de software", "ingénieur logiciel", "ingénieur développement",
        "ingénieur d'études", "ingénieur d'études et développement", "analista programador",
        "concepteur développeur",
    )
]  # fmt: skip
_AFTER_SUBJECT = _BEFORE_SUBJECT[:3]
_TRAINEES = {
    stem(word)
    for word in (
        "intern", "internship", "trainee", "apprentice", "student", "placement", "estagiario",
        "estagio", "stagiaire", "stage", "alternant", "alternance", "apprenti", "contractor",
        "freelance",
    )
}  # fmt: skip
_TRAINEE_HEADS = ("specialist", "developer")
_WHO_DOES = {
    stem(activity): stem(role)
    for role, activities in {
        "developer": "development desenvolvimento developpement programming programacao",
        "engineer": "engineering engenharia ingenierie",
        "analyst": "analysis analytics analise analyse",
        "administrator": "administration administracao",
        "tester": "testing testes",
        "recruiter": "recruitment recruiting recrutamento recrutement",
        "scientist": "science",
        "cientista": "ciencia",
        "designer": "design",
        "accountant": "accounting contabilidade comptabilite",
        "researcher": "research investigacao pesquisa recherche",
        "nurse": "nursing enfermagem",
    }.items()
    for activity in activities.split()
}


# Words for one rank of job: those that a title may use, and those that stand in for them.
_RANKS = (
    ("specialist officer executive advisor adviser consultant representative rep agent associate "
     "professional charge conseiller assessor",
     "specialist advisor consultant representative charge conseiller"),
    ("technician tech technologist mechanic installer repairer fitter monteur installateur poseur "
     "instalador montador",
     "technician mechanic installer fitter monteur"),
    ("worker operator operative labourer laborer attendant ouvrier employe operario trabalhador "
     "empregado",
     "worker operator attendant ouvrier employe agent trabalhador empregado"),
    ("assistant clerk aide auxiliar ajudante", "assistant clerk aide auxiliar"),
    ("manager director head vp gerant gestionnaire", "manager director head"),
)  # fmt: skip
_SAME_RANK = {
    stem(word): [stem(other) for other in others.split()]
    for words, others in _RANKS
    for word in words.split()
}


def variants(words: list[str]) -> Iterator[list[str]]:
    """A Backend Developer is also a "Développeur Backend" and a "Backend Software Engineer"."""
    if len(words) < 2 or words[-1] not in HEAD_WORDS:
        return
    *subject, head = words
    yield [head, *subject]
    if head == "developer":
        yield from ([*subject, *after] for after in _AFTER_SUBJECT)
        yield from ([*before, *subject] for before in _BEFORE_SUBJECT)


def same_rank_readings(words: list[str]) -> Iterator[list[str]]:
    """A Payroll Representative is the Payroll Specialist that the list has."""
    for at, word in enumerate(words):
        for other in _SAME_RANK.get(word, ()):
            yield [*words[:at], other, *words[at + 1 :]]


def trainee_readings(words: list[str]) -> Iterator[list[str]]:
    """A trainee's title names the work ("Data Engineering Intern") or its subject ("QA Intern")."""
    if _TRAINEES.isdisjoint(words):
        return
    yield [_WHO_DOES.get(word, word) for word in words]
    subject = [word for word in words if word and word not in _TRAINEES | LINKING_WORDS]
    if subject:
        for head in _TRAINEE_HEADS:
            # Glued to the subject, since "Intern" alone names no role.
            yield [f"{word}{head}" if word == subject[-1] else word for word in words]


def stand_ins(word: str) -> list[str]:
    """The words that one of these readings may put into a title that has this one."""
    heads = _TRAINEE_HEADS if word in _TRAINEES else ()
    return [_WHO_DOES.get(word, word), *_SAME_RANK.get(word, ()), *heads]
