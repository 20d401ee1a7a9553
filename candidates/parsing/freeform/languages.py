"""Spoken languages with their levels: in lists, in sentences and in grids."""

import re

from candidates.parsing.document import LanguageSkill, Value
from candidates.parsing.freeform.rows import Row
from candidates.parsing.freeform.sections import Block
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Mention
from vocabulary.text.folding import fold
from vocabulary.text.proficiency import read_proficiency

_ABILITY = re.compile(
    r"(?P<reading>reading|read\b|leitura|lectur[ae]|lire|\blu\b"
    r"|(?:compreensao|comprehension) e[sc]+rit\w)"
    r"|(?P<listening>listening|(?:compreensao|comprehension) oral\w?|compreensao\b|ecouter?"
    r"|auditiva)"
    r"|(?P<writing>writ(?:ing|ten|e)|escrit(?:[ao]|ura)|ecrire|ecrit\w*)"
    r"|(?P<speaking>speak(?:ing)?|spoken(?: \w+tion)?|(?:\w+(?:cao|tion) )?oral\w*|\bfala\b"
    r"|conversac(?:ao|ion)|hablado|parler?|verbal)"
)
_CEFR = re.compile(r"\b[ABC][12]\b")
_EUROPASS_GRID = ("listening", "reading", "speaking", "speaking", "writing")
_LABELLED = re.compile(r"\b(?:languages?|linguas?|idiomas?|langues?|lenguas?|mother tongue)\b")
_LEGEND = re.compile(
    r"(?:levels?|n[ií]ve(?:is|l|aux)) ?:.*A1"
    r"|common european|quadro europeu|marco común|cadre",
    re.I,
)
_GRID_WORDS = re.compile(
    r"^(?:other language|(?:outra|autre|otr[ao])s? ?(?:\(s\))? ?(?:l[aie]ngu[ae]|idioma))"
    r"|\b[abc]1\b.{1,6}[abc]2|framework of reference|com+u[mn] (?:europeo )?de referenc"
)
_NATIONALITY = re.compile(
    r"(?:nationalit[ye]|nacionalidade?|citizenship)s?\W*(?:\w+(?: and| e| et|,|/) ?)?$"
)
_ONE_NAME = re.compile(r"([A-ZÀ-Ý][a-zà-ÿ]{3,15}) ?(?:[:(\t]| [-–—] )")
_SHARED = re.compile(r"\s*(?:,|/|&|and|e|et|y)\s*", re.IGNORECASE)
_EDGE = " \t:;,.|•·/–—-="
_MOST_ROWS_BELOW = 6


def read_languages(blocks: list[Block], lexicon: Lexicon) -> list[LanguageSkill]:
    found: dict[str, LanguageSkill] = {}
    headed = [block for block in blocks if block.kind == "languages"]
    for block in headed:
        _read(block.all_rows, found, lexicon, anywhere=True)
    for block in blocks:
        elsewhere = block.kind in ("skills", "personal", "other", "certifications", "interests")
        if elsewhere or (block.kind in ("education", "summary") and not found):
            wording = fold(block.heading.text) if block.heading else ""
            _read(block.rows, found, lexicon, anywhere=bool(_LABELLED.search(wording)))
    return sorted(found.values(), key=lambda skill: skill.name.span)


def _read(
    rows: list[Row], found: dict[str, LanguageSkill], lexicon: Lexicon, *, anywhere: bool
) -> None:
    """Outside a section on languages, a language needs a label or a level beside it."""
    if not rows or not lexicon.find("language", "\n".join(row.text for row in rows)):
        return
    mentions = [lexicon.find("language", row.text[:400]) for row in rows]
    if anywhere and any(mentions):
        mentions = [known or _unlisted(row) for known, row in zip(mentions, rows, strict=True)]
    columns: list[str] = []
    for index, row in enumerate(rows):
        if not mentions[index]:
            abilities = [match.lastgroup or "" for match in _ABILITY.finditer(fold(row.text))]
            if len(abilities) > max(1, len(columns) - 1) and not _CEFR.search(row.text):
                columns = abilities
            continue
        above = rows[index - 1] if index and not mentions[index - 1] else None
        labelled = anywhere or bool(_LABELLED.search(fold(row.text[: mentions[index][0].start])))
        labelled |= bool(above and len(above.text) < 25 and _LABELLED.search(fold(above.text)))
        below = []
        for later in range(index + 1, min(len(rows), index + 1 + _MOST_ROWS_BELOW)):
            if mentions[later] or _LEGEND.match(rows[later].text):
                break
            below.append(rows[later])
        skills = _in_row(row, mentions[index], columns)
        if labelled:
            _from_neighbours(skills, above, below, columns)
        elif row.text.strip(_EDGE) == skills[0].name.text:
            _from_neighbours(skills, None, [r for r in below[:1] if r.text.count(" ") < 2], columns)
        for mention, skill in zip(mentions[index], skills, strict=True):
            rated = _is_rated(skill)
            if _NATIONALITY.search(fold(row.text[max(0, mention.start - 30) : mention.start])):
                continue
            if labelled or (rated and _opens_item(row, mention, skill)):
                known = found.get(mention.name)
                if known is None or (rated and not _is_rated(known)):
                    found[mention.name] = skill


def _unlisted(row: Row) -> list[Mention]:
    """A language that no list knows, told by the level after it."""
    match = _ONE_NAME.match(row.text)
    if not match or _ABILITY.search(fold(match[1])) or _LABELLED.search(fold(match[1])):
        return []
    if read_proficiency(match[1]) or not read_proficiency(row.text[match.end() :][:30]):
        return []
    other = match[1].lower().startswith(("nív", "niv", "level", "cambridge"))
    other = other or builtin_lexicon().lookup("technology", match[1])
    return [] if other else [Mention(match[1], *match.span(1))]


def is_grid_wording(text: str) -> bool:
    """Whether the row is a header or legend of a table of language levels."""
    folded = fold(text)
    return len(_ABILITY.findall(folded)) > 1 + ("\t" not in text) or bool(
        _GRID_WORDS.search(folded)
    )


def _is_rated(skill: LanguageSkill) -> bool:
    return bool(skill.level or skill.reading or skill.writing or skill.speaking)


def _opens_item(row: Row, mention: Mention, skill: LanguageSkill) -> bool:
    """ "Good knowledge of Portuguese tax law" says nothing of a language."""
    after = row.text[mention.end :].lstrip()
    if skill.level and skill.level.span[0] > skill.name.span[0] and skill.level.text.count(" ") > 1:
        opening = " ".join(skill.level.text.split()[:2])
        if not (read_proficiency(opening, spoken=True) or _CEFR.search(skill.level.text)):
            return False
    if not after[:1].isalpha() or re.match(r"(?:and|e|et|y|speaker)\b", after):
        return len(row.text) < 250
    return bool(read_proficiency(" ".join(after.split()[:2]), spoken=True))


def _level(row: Row, start: int, end: int) -> Value | None:
    wording = row.text[start:end]
    start += len(wording) - len(wording.lstrip(_EDGE + ")"))
    wording = re.sub(
        r",? (?:and|e|et|y|in|em|en|de|of)$", "", row.text[start:end].rstrip(_EDGE + "(")
    )
    if wording[:1] == "(" and wording.find(")") in (-1, len(wording) - 1):
        wording, start = wording[1:].removesuffix(")"), start + 1
    return row.value(start, start + len(wording)) if _says_something(wording) else None


def _says_something(wording: str) -> bool:
    """Words, or a row of dots or stars."""
    return any(map(str.isalnum, wording)) or read_proficiency(wording, spoken=True) is not None


def _is_level(value: Value | None) -> bool:
    return value is not None and read_proficiency(value.text, spoken=True) is not None


def _in_row(row: Row, mentions: list[Mention], columns: list[str]) -> list[LanguageSkill]:
    text = row.text
    ends = [*(mention.start for mention in mentions[1:]), len(text)]
    clause = max(text.rfind(mark, 0, mentions[0].start) for mark in (", ", ". ", "; ", "|"))
    leading = _level(row, clause + 1, mentions[0].start)
    if not _is_level(leading) and mentions[0].start < 40:  # "Fluent in Pashto, Urdu and French"
        leading = _level(row, 0, max(0, clause))
    leading = leading if _is_level(leading) else None
    skills = []
    for mention, end in zip(mentions, ends, strict=True):
        name = row.value(mention.start, mention.end)
        skill = LanguageSkill(name.span, name)
        following = None
        if leading and end < len(text):
            # Levels stand before their languages: "Native Portuguese, fluent English".
            bracket = re.match(r" ?\([^()]*\)", text[mention.end : end])
            cut = mention.end + (bracket.end() if bracket else 0)
            following, end = _level(row, cut, end), cut
        level = _level(row, mention.end, end)
        worded = level and len(level.text) < 40 and text[mention.end : mention.end + 2] != ", "
        if _is_level(level) or (worded and not leading and not _SHARED.match(text, mention.end)):
            assert level
            _rate(skill, row, level, columns)
        elif leading:
            skill.level = leading
            skill.span = (leading.span[0], name.span[1])
        if _is_level(following):
            leading = following
        skills.append(skill)
    for index in range(len(skills) - 2, -1, -1):  # "English and French: fluent"
        between = text[mentions[index].end : mentions[index + 1].start]
        together = "," not in between and _SHARED.fullmatch(between)
        if together and not _is_rated(skills[index]) and (level := skills[index + 1].level):
            skills[index].level = level
            skills[index].span = (skills[index].span[0], level.span[1])
    return skills


def _from_neighbours(
    skills: list[LanguageSkill], above: Row | None, below: list[Row], columns: list[str]
) -> None:
    """Levels on the lines under a language, or a "Mother tongue:" over it."""
    if any(_is_level(skill.level) or skill.reading for skill in skills):
        return
    label = _level(above, 0, len(above.text)) if above else None
    if above and label and _is_level(label) and (above.text[-1] == ":" or "(s)" in above.text):
        for skill in skills:
            skill.level, skill.span = label, (label.span[0], skill.span[1])
        return
    if below and len(skills) > 1:
        cells = [cell.span() for cell in re.finditer(r"[^\t]+", below[0].text)]
        for skill, cell in zip(skills, cells if len(cells) == len(skills) else [], strict=False):
            if _is_level(level := _level(below[0], *cell)) and level:
                skill.level, skill.span = level, (skill.span[0], level.span[1])
        return
    for index, row in enumerate(below):
        level = _level(row, 0, len(row.text))
        itemised = _ABILITY.search(fold(row.text))
        if level and _is_level(level) and len(row.text) < 140 and (itemised or index == 0):
            if row.text[-1] != ":":
                _rate(skills[0], row, level, columns)
        elif not itemised:
            break


def _rate(skill: LanguageSkill, row: Row, level: Value, columns: list[str]) -> None:
    """Gives the skill this level, or one for each ability if the wording has several."""
    skill.span = (skill.span[0], level.span[1])
    start, end = level.span[0] - row.start, level.span[1] - row.start
    wording = row.text[start:end]
    abilities = list(_ABILITY.finditer(fold(wording)))
    parts: list[tuple[str, Value | None]] = []
    codes = [code.span() for code in _CEFR.finditer(wording)]
    if abilities and abilities[0].start() < 3:
        stops = [*(match.start() for match in abilities[1:]), len(wording)]
        parts = [
            (match.lastgroup or "", _level(row, start + match.end(), start + stop))
            for match, stop in zip(abilities, stops, strict=True)
        ]
    elif not abilities:
        cells = codes if len(codes) > 2 else [c.span() for c in re.finditer(r"[^\t]+", wording)]
        names = columns if len(columns) == len(cells) else _EUROPASS_GRID
        if len(cells) == len(names) > 1:
            values = [_level(row, start + left, start + right) for left, right in cells]
            parts = list(zip(names, values, strict=True))
    rated = [(ability, value) for ability, value in parts if _is_level(value)]
    for ability, value in rated:
        if getattr(skill, ability) is None:
            setattr(skill, ability, value)
    if not rated and not skill.reading:
        skill.level = level
