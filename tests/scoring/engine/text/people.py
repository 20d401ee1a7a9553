"""Invented CVs in two trades, whose text alone tells them apart."""

import random
from datetime import date

from candidates.parsing.pipeline import parse_bytes

TRADES = {
    "java": (
        "Backend Developer",
        "Java, Spring Boot, Kafka, PostgreSQL, Docker",
        "designed deployed services endpoints queues schemas migrations latency payments billing "
        "containers pipelines monitoring caching transactions releases",
    ),
    "pastry": (
        "Pastry Cook",
        "Laminating, Tempering chocolate, Food hygiene",
        "baked decorated croissants tarts cakes dough ovens desserts menus weddings suppliers "
        "creams sugar breads kitchens recipes",
    ),
}
NAMES = ["Amara", "Bruno", "Celia", "Dmitri", "Elena", "Farid", "Greta", "Hugo", "Ines", "Jonas"]
DESCRIPTION = "We need a backend developer to design Java services with Spring Boot and Kafka."


def cv_text(trade, number=0, title=None):
    usual_title, skills, words = TRADES[trade]
    name = f"{NAMES[number]} {'Quillfeather' if trade == 'java' else 'Marrowby'}"
    work = " and ".join(random.Random(number).sample(words.split(), 12)).capitalize()
    return (
        f"{name}\n{name.lower().replace(' ', '.')}@example.com\n\nExperience\n"
        f"{title or usual_title}, Tessaline Ltd\nJan 2019 - Dec 2024\n- {work}.\n\n"
        f"Skills\n{skills}\n\nLanguages\nEnglish: fluent\n"
    )


def parsed(text):
    return parse_bytes(text.encode(), received=date(2026, 12, 1)).cv
