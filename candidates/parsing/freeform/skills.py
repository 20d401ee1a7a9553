"""The items of a skills list, each with its level or length of use where the CV gives one."""

import re

from candidates.parsing.document import Skill
from candidates.parsing.freeform.rows import Row
from vocabulary.text.durations import read_months
from vocabulary.text.proficiency import read_proficiency

_ITEM = re.compile(r"(?:\([^()]{0,200}\)|(?! [-–—/] |   |\. )[^,;|•·\t●▪◆()])+")
_GROUP = re.compile(r"[^:,;()]{2,45}:\s*")
_BRACKET = re.compile(r"(.*\S) ?\(([^()]*)\)")
_MOST_WORDS = 6


def read_skills(rows: list[Row]) -> list[Skill]:
    return [skill for row in rows for skill in _in_row(row)]


def _in_row(row: Row) -> list[Skill]:
    text, skills, start = row.text, [], 0
    shared = None
    if group := _GROUP.match(text):
        start = group.end()
        label = row.value(0, text.index(":"))
        if _qualifies(text[start:]):  # "Java: advanced"
            skills.append(Skill(label.span, label))
        elif len(label.text.split()) < 3 and read_proficiency(label.text):  # "Advanced: Java"
            shared = label
    elif text.count("\t") == 1 and "," in text[text.index("\t") :] and text.index("\t") < 30:
        start = text.index("\t")
    for item in _ITEM.finditer(text, start):
        wording = item[0].lstrip(" .-–—/")
        begin = (
            item.end() - len(wording) - (wording[:1].isalpha() and item[0].endswith(f".{wording}"))
        )
        value = row.value(begin, item.end() - wording.rstrip().endswith("."))
        if not value.text:
            continue
        if skills and _qualifies(value.text):
            _qualify(skills[-1], row, value.span[0] - row.start, value.span[1] - row.start)
            continue
        skill = Skill(value.span, value, level=shared)
        bracket = _BRACKET.fullmatch(value.text) if value.text[-1] == ")" else None
        if bracket and _qualifies(bracket[2]):
            offset = value.span[0] - row.start
            skill.name = row.value(offset, offset + bracket.end(1))
            _qualify(skill, row, offset + bracket.start(2), offset + bracket.end(2))
        if (bracket[1] if bracket else value.text).count(" ") < _MOST_WORDS:
            skills.append(skill)
    return skills


def _qualifies(text: str) -> bool:
    """Whether the text is a level or a duration, and not the name of another skill."""
    text = text.strip(" .")
    if len(text) < 3 or len(text) > 30:
        return False
    if text[0].isdigit():
        return read_months(text) is not None or read_proficiency(text) is not None
    words = [word for word in text.lower().split() if word not in ("level", "nível", "niveau")]
    plain = len(words) == 1 or (len(words) == 2 and words[0] in ("very", "muito", "très"))
    return plain and read_proficiency(text) is not None


def _qualify(skill: Skill, row: Row, start: int, end: int) -> None:
    value = row.value(start, end)
    if read_months(value.text) is None:
        skill.level = value
    else:
        skill.duration = value
    skill.span = (skill.span[0], max(skill.span[1], value.span[1]))
