"""Lattes XML, Brazil's academic CV.

An owner's export also holds identity numbers, race, parents' names and the home address. Only the
attributes named here are read, so those never reach the CV.
"""

import re
from html import unescape
from typing import Any

from candidates.parsing.builder import Context
from candidates.parsing.document import CV
from candidates.parsing.structured.composer import Composer
from candidates.parsing.structured.language_codes import language_name
from candidates.parsing.structured.periods import between, day_of, joined
from candidates.parsing.structured.tree import xml_root
from candidates.reading.document import Document

Element = Any

_DEGREES = {
    "ENSINO-FUNDAMENTAL-PRIMEIRO-GRAU": "Ensino Fundamental",
    "ENSINO-MEDIO-SEGUNDO-GRAU": "Ensino Médio",
    "CURSO-TECNICO-PROFISSIONALIZANTE": "Curso Técnico",
    "GRADUACAO": "Graduação",
    "APERFEICOAMENTO": "Aperfeiçoamento",
    "ESPECIALIZACAO": "Especialização",
    "RESIDENCIA-MEDICA": "Residência Médica",
    "MESTRADO": "Mestrado",
    "MESTRADO-PROFISSIONALIZANTE": "Mestrado Profissional",
    "DOUTORADO": "Doutorado",
    "POS-DOUTORADO": "Pós-Doutorado",
    "LIVRE-DOCENCIA": "Livre-Docência",
}
_ABILITIES = {
    "reading": "LEITURA",
    "writing": "ESCRITA",
    "speaking": "FALA",
    "listening": "COMPREENSAO",
}
_NO_ANSWER = ("LIVRE", "OUTRO", "NAO_INFORMADO")
_CPF = re.compile(r"\d{3}\.\d{3}\.\d{3}-\d\d")
# Reviewing for a journal or sitting on a board is listed among the jobs, and never given an end.
_SERVICE = re.compile(r"revisor de (?:peri|proj)|membro d[eo] (?:corpo|comit)", re.IGNORECASE)
_MOST_CURRENT_ROLES = 3


def parse(document: Document, context: Context) -> CV | None:
    root = xml_root(context.xml, "CURRICULO-VITAE").content
    general = None if root is None else root.find("DADOS-GERAIS")
    if general is None:
        return None
    composer = Composer("lattes", day_of(_day(root, "DATA-ATUALIZACAO")), "pt")
    office = general.find("ENDERECO/ENDERECO-PROFISSIONAL")
    phone = _get(office, "TELEFONE")
    composer.person(
        name=_get(general, "NOME-COMPLETO"),
        emails=[_get(address, "E-MAIL") for address in general.iterfind("ENDERECO/*")],
        phones=[f"{_get(office, 'DDD')} {phone}"] if phone else [],
        links=[_get(office, "HOME-PAGE"), _get(general, "ORCID-ID")],
        birth_date=_day(general, "DATA-NASCIMENTO"),
        gender=_choice(general, "SEXO"),
    )
    summaries = (general.find("RESUMO-CV"), general)
    composer.summary("\n".join(_get(holder, "TEXTO-RESUMO-CV-RH") for holder in summaries))
    _jobs(composer, general)
    _education(composer, general)
    for language in general.iterfind("IDIOMAS/IDIOMA"):
        name = _get(language, "DESCRICAO-DO-IDIOMA") or language_name(_get(language, "IDIOMA"))
        levels = {key: _choice(language, f"PROFICIENCIA-DE-{of}") for key, of in _ABILITIES.items()}
        composer.language(name, **levels)
    for area in general.iterfind("AREAS-DE-ATUACAO/*"):
        narrowest = ("ESPECIALIDADE", "SUB-AREA-DO-CONHECIMENTO", "AREA-DO-CONHECIMENTO")
        composer.skill(_get(area, *(f"NOME-DA-{name}" for name in narrowest)))
    _remainder(composer, root, general)
    return composer.finish()


def _get(element: Element, *names: str) -> str:
    """The first of these attributes that is filled in. Lattes escapes its text twice."""
    texts = () if element is None else (element.get(name, "").strip() for name in names)
    return _CPF.sub("", unescape(next(filter(None, texts), "")))


def _choice(element: Element, name: str) -> str:
    code = _get(element, name)
    return "" if code in _NO_ANSWER else code.replace("_", " ").capitalize()


def _day(element: Element, name: str) -> str:
    digits = _get(element, name)
    return joined(digits[4:], digits[2:4], digits[:2])


def _month(role: Element, which: str) -> str:
    return joined(_get(role, f"ANO-{which}"), _get(role, f"MES-{which}"))


def _jobs(composer: Composer, general: Element) -> None:
    roles: list[Element] = []
    services: list[Element] = []
    for role in general.iterfind("ATUACOES-PROFISSIONAIS/ATUACAO-PROFISSIONAL/VINCULOS"):
        contract = _get(role, "OUTRO-VINCULO-INFORMADO")
        (services if _SERVICE.match(contract) else roles).append(role)
    # Few people close their old roles. Among many open ones, only the newest and the salaried
    # are taken to go on; the others have an unknown end.
    starts = [_month(role, "INICIO") for role in roles if not _month(role, "FIM")]
    for role in roles:
        start = _month(role, "INICIO")
        goes_on = (
            len(starts) <= _MOST_CURRENT_ROLES
            or start == max(starts)
            or _get(role, "FLAG-VINCULO-EMPREGATICIO") == "SIM"
        )
        composer.job(
            title=_get(role, "OUTRO-ENQUADRAMENTO-FUNCIONAL-INFORMADO")
            or _choice(role, "ENQUADRAMENTO-FUNCIONAL")
            or _get(role, "OUTRO-VINCULO-INFORMADO")
            or _choice(role, "TIPO-DE-VINCULO"),
            employer=_get(role.getparent(), "NOME-INSTITUICAO"),
            dates=between(start, _month(role, "FIM"), current=goes_on and bool(start)),
            description=_get(role, "OUTRAS-INFORMACOES"),
        )
    for role in services:
        where = _get(role.getparent(), "NOME-INSTITUICAO")
        composer.note("other", f"{_get(role, 'OUTRO-VINCULO-INFORMADO')}, {where}")


def _education(composer: Composer, general: Element) -> None:
    for course in general.iterfind("FORMACAO-ACADEMICA-TITULACAO/*"):
        status = _get(course, "STATUS-DO-CURSO", "STATUS-DO-ESTAGIO")
        end = _get(course, "ANO-DE-CONCLUSAO", "ANO-DE-OBTENCAO-DO-TITULO")
        area = _get(course, "NOME-CURSO", "TITULO-DA-RESIDENCIA-MEDICA")
        composer.education(
            degree=" em ".join(filter(None, (_DEGREES.get(course.tag), area))),
            institution=_get(course, "NOME-INSTITUICAO"),
            dates=between(_get(course, "ANO-DE-INICIO"), end, current=status == "EM_ANDAMENTO"),
            subjects=_title(course),
            unfinished=status in ("EM_ANDAMENTO", "INCOMPLETO"),
        )


def _title(element: Element) -> str:
    return _get(element, *(name for name in element.attrib if name.startswith("TITULO")))


def _remainder(composer: Composer, root: Element, general: Element) -> None:
    for course in root.iterfind("DADOS-COMPLEMENTARES/FORMACAO-COMPLEMENTAR/*"):
        start, end = _get(course, "ANO-DE-INICIO"), _get(course, "ANO-DE-CONCLUSAO")
        composer.certification(
            name=_get(course, "NOME-CURSO"),
            organisation=_get(course, "NOME-INSTITUICAO"),
            dates=between(start, end or start),
        )
    for project in general.iter("PROJETO-DE-PESQUISA"):
        start, ongoing = _get(project, "ANO-INICIO"), _get(project, "SITUACAO") == "EM_ANDAMENTO"
        end = _get(project, "ANO-FIM") or ("" if ongoing else start)
        composer.project(
            name=_get(project, "NOME-DO-PROJETO"),
            dates=between(start, end, current=ongoing),
            description=_get(project, "DESCRICAO-DO-PROJETO"),
        )
    relevant = "OUTRAS-INFORMACOES-RELEVANTES"
    composer.note("other", _get(general.find(relevant), relevant))
    for prize in general.iterfind("PREMIOS-TITULOS/*"):
        composer.note("other", _get(prize, "NOME-DO-PREMIO-OU-TITULO"))
    for subject in general.iter("DISCIPLINA"):
        composer.note("other", unescape(subject.text or ""))
    for name in ("PRODUCAO-BIBLIOGRAFICA", "PRODUCAO-TECNICA", "OUTRA-PRODUCAO"):
        works = root.iterfind(f"{name}//*")
        composer.note("publications", *(_title(w) for w in works if w.tag.startswith("DADOS-BAS")))
