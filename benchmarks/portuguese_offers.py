"""The sample offers as a Portuguese recruiter would write them. Model-written."""

import re

from msgspec import json

from offers.spec import OfferSpec

_WORDING = {
    "Run the pipelines behind a retailer's forecasts":
        "Operar os fluxos de dados das previsões de um retalhista",
    "Work with a client team in Paris": "Trabalhar com a equipa de um cliente em Paris",
    "Build a self-service portal": "Construir um portal de autoatendimento",
    "Build the services of a telecommunications client":
        "Desenvolver os serviços de um cliente de telecomunicações",
    "A first job, with training": "Um primeiro emprego, com formação",
    "Hire engineers for client projects": "Recrutar engenheiros para projetos de clientes",
    "Coach three delivery teams": "Acompanhar três equipas de entrega",
    "Keep two data centres running": "Manter dois centros de dados em funcionamento",
    "Requirements": "Requisitos",
    "Nice to have": "Valorizado",
    "Some experience or projects as": "Alguma experiência ou projetos como",
    "years of experience as": "anos de experiência como",
    "+ years)": "+ anos)",
    "or a similar field": "ou área afim",
    "MSc in": "Mestrado em",
    "BSc in": "Licenciatura em",
    "Computer Science": "Informática",
    "Human Resources": "Recursos Humanos",
    "Data Engineer": "Engenheiro de Dados",
    ".NET Developer": "Programador .NET",
    "Frontend Developer": "Programador Front-end",
    "Backend Developer": "Programador Back-end",
    "Junior Developer": "Programador Júnior",
    "Software Developer": "Programador de Software",
    "IT Recruiter": "Recrutador de TI",
    "System Administrator": "Administrador de Sistemas",
    "- Very Good": "- Muito bom nível de",
    "- Good": "- Bom nível de",
    "- Average": "- Nível médio de",
    "English": "Inglês",
    "French": "Francês",
    "Portuguese": "Português",
}  # fmt: skip
_ENGLISH = re.compile("|".join(map(re.escape, _WORDING)))


def in_portuguese(offer: OfferSpec) -> OfferSpec:
    written = _ENGLISH.sub(lambda found: _WORDING[found[0]], json.encode(offer).decode())
    return json.decode(written, type=OfferSpec)
