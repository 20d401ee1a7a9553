"""Which differences of spelling are ignored in names that keep their word order."""

import re
import unicodedata
from collections.abc import Callable

from vocabulary.lexicon.terms import PHRASE_KINDS, Kind
from vocabulary.lexicon.word_forms import is_plain, roots_of
from vocabulary.text.folding import fold
from vocabulary.text.inflection import uninflected
from vocabulary.text.stop_words import LINKING_WORDS
from vocabulary.text.tokens import WORD, WordCache, word_set

_GENDER_ENDING = re.compile(
    r"[(/·.-](?<=[a-z]{4}.)(?:as?|os?|es?|ra|ora|se|euse|t?rice|ne|ere|fe|in)(?![\w'-])\)?"
)
_GENDER_NOTE = re.compile(r"\(?\b[mfh] ?/ ?[mfhw](?: ?/ ?[dxn])?\b\)?", re.IGNORECASE)

# Words that the three languages use alike in a title, so that a list needs only one of them.
_SAME_WORD = {
    "developer": "dev programmer programador desenvolvedor developpeur programmeur desarrollador",
    "engineer": "eng engr engenheiro ingenieur ingeniero",
    "analyst": "analista analyste",
    "architect": "arquiteto arquitecto architecte",
    "administrator": "admin administrador administrateur",
    "consultant": "consultor",
    "technician": "tecnico technicien",
    "specialist": "especialista specialiste expert",
    "manager": "mgr gestor gerente responsable responsavel",
    "director": "diretor directeur",
    "assistant": "assistente",
    "coordinator": "coordenador coordinateur",
    "tester": "testeur testador",
    "supervisor": "superviseur",
    "operator": "operador operateur",
    "inspector": "inspetor inspecteur",
    "instructor": "instrutor instructeur",
}

_HEAD_OF = {
    uninflected(word): head
    for head, others in _SAME_WORD.items()
    for word in (head, *others.split())
}
HEAD_WORDS = frozenset(_SAME_WORD)


def stem(word: str) -> str:
    word = uninflected(word)
    return _HEAD_OF.get(word, word)


SENIORITY_WORDS = frozenset(
    stem(word)
    for word in word_set(
        "senior sr snr junior jr mid middle medior level intermediate pleno lead principal staff "
        "associate graduate entry trainee intern internship apprentice estagiario estagio "
        "stagiaire stage alternant alternance apprenti confirme experimente experienced "
        "freelance freelancer contractor remote i ii iii iv"
    )
)


_stems, _singulars = WordCache(stem), WordCache(uninflected)
_undotted = WordCache(lambda word: word.lstrip("."))  # "ASP .NET" is "ASP.NET"


def reducer(kind: Kind) -> Callable[[str], str]:
    """From a folded word to the form in which names of this kind hold it."""
    forms = _stems if kind == "role" else _singulars if is_inflected(kind) else _undotted
    return forms.__getitem__


def is_inflected(kind: Kind) -> bool:
    """Whether names of this kind are ordinary words, with genders, plurals and prepositions."""
    return kind in ("role", "area", "degree")


def folded_for(kind: Kind, text: str) -> str:
    """As long as the text. Blanks stand for the "(a)" of "Engenheiro(a)"."""
    if not is_inflected(kind):
        return fold(text)
    return _GENDER_ENDING.sub(lambda ending: " " * len(ending[0]), fold(text))


def name_words(kind: Kind, name: str) -> list[str]:
    """The words that identify a name."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name)
    if kind in PHRASE_KINDS:
        return list(roots_of(kind, name))
    if kind == "role" and "/" in name:
        name = without_gender_note(name)
    words = fold(name).split() if is_plain(name) else WORD.findall(folded_for(kind, name))
    if len(words) > 2 and is_inflected(kind):
        # A single letter at either end is an initial ("B.S.", "D.Phil"), not a linking word.
        words[1:-1] = (word for word in words[1:-1] if word not in LINKING_WORDS)
    return list(map(reducer(kind), words))


def name_key(kind: Kind, name: str) -> str:
    """Equal for spellings that the lexicon does not tell apart."""
    return "".join(name_words(kind, name))


def without_gender_note(title: str) -> str:
    return _GENDER_NOTE.sub("", title).strip(" -–,")
