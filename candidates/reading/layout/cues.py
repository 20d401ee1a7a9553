"""The little that reading order needs to know about wording: dates and section titles.

Positions alone cannot tell a sidebar from a rail of dates or labels. A sidebar has section titles
of its own; a rail has dates, or the only titles on the page.
"""

import re
import unicodedata

_TOPICS = """
    experience experiences experiencia experiencias employment career carreira percurso parcours
    education educacao formacao formation formations habilitacoes etudes diplomes escolaridade
    skills competencies competences competencias habilidades aptidoes conhecimentos expertise
    languages idiomas linguas langues contact contacts contacto contactos contato contatos
    coordonnees profile perfil profil summary resumo sumario objective objetivo objectivo objectif
    about sobre propos certifications certificates certificacoes certificados certificats
    projects projetos projectos projets interests interesses interets hobbies loisirs passatempos
    references referencias awards honors honours premios achievements publications publicacoes
    courses cursos training qualifications qualificacoes volunteering voluntariado benevolat
    strengths atouts qualites details information informations informacao informacoes dados
    links history historico background technologies tecnologias tools ferramentas outils
    informatique informatica apresentacao presentation
"""
_QUALIFIERS = """
    work working professional profissional profissionais professionnel professionnelle
    professionnelles technical tecnicas tecnicos techniques key core top main principais
    principales personal pessoal pessoais personnelles academic academica academicas academico
    academique literarias relevant selected other outras outros autres soft hard digital digitais
    it computer language linguistic linguistiques linguisticas additional adicionais complementar
    my me mim moi a d de of and e et centres centre areas info recent volunteer executive cles
"""
TOPICS = frozenset(_TOPICS.split())
_TITLE_WORDS = TOPICS | frozenset(_QUALIFIERS.split())
_WORDS = re.compile("[a-z0-9]+")
_NOT_IN_HEADINGS = re.compile(r"[\d,.:@|\t]")
_DATE = re.compile(
    r"(?<![\d+])(?:19[5-9]\d|20[0-4]\d)(?!\d)|\b[01]?\d/\d\d\b|[a-z.] ?['’]\d\d\b"
    r"|\b(?:present|presente|current|now|today|atual|actual|hoje|présent|aujourd|en cours)",
    re.IGNORECASE,
)
_UNTIL = r"(?:[-–—→]|\b(?:to|a|à|até|au|until)\b)"
_ENDS_OPEN = re.compile(rf"\d\s*{_UNTIL}$")
_ENDS_IN_MONTH = re.compile(rf"\d\s*{_UNTIL}\s*[^\W\d]{{3,9}}\.?(?: de)?$")
_STARTS_OPEN = re.compile(rf"{_UNTIL} ")
_WHOLE_RANGE = re.compile(rf"\d{{4}}\s*{_UNTIL}(?!\d\d$)")


def is_section_title(text: str) -> bool:
    if len(text) > 44 or "," in text or text.endswith("."):
        return False
    if not text.isascii():
        text = (
            unicodedata.normalize("NFD", text.replace("’", " ")).encode("ascii", "ignore").decode()
        )
    words = _WORDS.findall(text.lower())
    return _TITLE_WORDS.issuperset(words) and not TOPICS.isdisjoint(words)


def respaced_title(letters: str) -> str | None:
    """ "WORKHISTORY" as "WORK HISTORY", if the letters spell a section's title."""
    plain = unicodedata.normalize("NFD", letters).encode("ascii", "ignore").decode().lower()
    spelled = {0: ""}
    for end in range(1, len(plain) + 1) if len(plain) == len(letters) <= 40 else ():
        starts = (start for start in list(spelled) if plain[start:end] in _TITLE_WORDS)
        if (start := next(starts, None)) is not None:
            spelled[end] = f"{spelled[start]} {letters[start:end]}".lstrip()
    title = spelled.get(len(letters), "")
    return title if is_section_title(title) else None


def may_be_heading(text: str) -> bool:
    """Whether a text has the form of a heading, whatever its words."""
    return text.count(" ") < 4 and text[0].isupper() and not _NOT_IN_HEADINGS.search(text)


def is_dated(text: str) -> bool:
    """Whether a short text is mostly there to give a date."""
    return len(text) < 48 and _DATE.search(text) is not None


def is_broken_range(first: str, rest: str) -> bool:
    """Whether two short lines are the halves of one date range."""
    if len(first) > 32 or len(rest) > 22 or not is_dated(first):
        return False
    if not is_dated(rest) or _WHOLE_RANGE.search(rest):
        return False
    if rest.isdigit() and _ENDS_IN_MONTH.search(first) and not _DATE.search(first.split()[-1]):
        return True
    return bool(_ENDS_OPEN.search(first) or _STARTS_OPEN.match(rest))
