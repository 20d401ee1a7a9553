"""Reads a stated level: CEFR, a test score, a rating, or plain words in four languages."""

import re

from vocabulary.text.folding import fold
from vocabulary.text.levels import Proficiency
from vocabulary.text.negation import NOT, NOTHING

_CEFR = re.compile(r"\b([abc][12])\b")
_CEFR_LEVELS = {"a1": 1, "a2": 1, "b1": 2, "b2": 3, "c1": 4, "c2": 4}
# The lowest scores that the makers of each test equate with B1, B2 and C1.
_TEST_STEPS = {"ielts": (4, 5.5, 7), "toefl": (42, 72, 95), "toeic": (550, 785, 945)}
# TOEFL has other scales too, which these steps do not fit: 1 to 6, and 310 to 677 on paper.
_TEST_SCALES = {"ielts": (0, 9), "toefl": (7, 120), "toeic": (10, 990)}
_TEST = re.compile(r"(ielts|toefl|toeic)\D{0,16}(\d(?:[.,]\d)?|\d{2,3})\b")
_RATING = re.compile(r"(?<![\d/])(\d{1,2}) ?(?:/|out of|of|em|sur|de) ?(5|10)(?![\d/])")
_PERCENT = re.compile(r"\W*(\d{2,3}) ?%\W*")
_EMPTY = "○◯⚪◦□◻▫▭▯░▱◇☆"
_FULL = rf"(?![{_EMPTY}])[▀-◿★⬛⬤⚫♦⭐•*]"
_MARKS = re.compile(rf"((?:{_FULL} ?)+)((?:[{_EMPTY}] ?)*)")
_GOAL = re.compile(
    r"\b(?:(?:aiming|preparing|studying) (?:for|at|to)|towards?|to (?:be|become|reach)|target\w*"
    r"|goal|objec?ti[fv]\w*|a preparar|rumo ao?|en preparation d\w+)\W+(?:\w+ ){0,2}?(?:[abc][12]"
    r"|fluen\w+)|\b(?:formerly|once|used to be) \w+"
)
_DENIED = re.compile(
    rf"\b(?:{NOT}|no (?:longer|means)|nowhere|hardly|barely|without|lack\w*|far from|less than|sem"
    r"|sans|sin|longe de|loin d'?e?|lejos de)\b[ -]?(?:(?!but |mas |mais |pero )[\w']+ ){0,3}\Z"
)
_VERY = ("very", "muito", "tres", "muy")
_NEARLY = re.compile(r"\b(?:near(?:ly)?|almost|like a|semi|quase|quasi|presque|casi)[ -]\Z")
# Everyday words, which state a level only where they are all that is said: not "English learners".
_BARELY = re.compile(
    rf"\W*(?:(?:i am|i'm|currently|still|just|only|very|an?|some|estou|apenas|so|muito|un|um) )*"
    rf"(?:{NOTHING}|(?:few|couple of|handful of) (?:words|phrases)|words|phrases|little(?: bit)?"
    r"|bit|smattering|(?:can )?get by|ab initio|duolingo|gcse|niveau zero"
    rf"|(?:i |do |je ne parle )*{NOT}(?: (?:speak|spoken|studied|learn\w+|falo)(?: it)?)?|survival"
    r"|tourist|holiday|minimal|low|weak|rusty|(?:high[ -])?school|learning|learner|studying"
    r"|(?:start(?:ed|ing)|beginning)(?: to learn| learning| out)?|taking (?:lessons|classes)"
    r"|in progress|aprender|aprendendo|aprendiendo|estudar|estudando|em (?:aprendizagem|curso"
    r"|estudo)|(?:algumas|poucas|quelques|algunas|pocas) (?:palavras|mots|palabras)|sobrevivencia"
    r"|survie|(?:en )?(?:cours d')?apprentissage|en cours|peu|faible|poco|bajo|baixo"
    r"|minim[oa])(?: (?:level|only|knowledge|now))?(?:\W*$| ?[,;(])"
)
_NATIVE = (
    r"nativ[eoa]s?|nati[fv]e?|mother ?tongue|matern[aoe]\w*|first language|biling(?:ual|ue)|"
    r"lingua[ -]mae|home language"
)
_WORDS = re.compile(
    rf"\b(?:(?P<TOP>{_NATIVE}|expert[e]?|especialista|perito)"
    r"|(?P<ADVANCED>advanced(?! beginner)|avan[cz]ad[oa]s?|avancee?s?)"
    r"|(?P<VERY_GOOD>very (?:good|well|solid|strong)|muito (?:bo[ma]|bons|boas|bem)|"
    r"tres (?:bon|bonnes?|bien)|(?:(?:business|professional(?:ly)?) )?fluen(?:t|tes?|tly|cy|cia)|"
    r"fluid(?:[oa]|ez)|muy (?:buen[oa]?|bien)|nivel alto|courante?s?|couramment|excel+ente?s?"
    r"|perfect|flawless|mastery|(?:full|complete) command|dominio total|full professional"
    r"|profissional complet[oa]|professionnelle complete|proficien(?:t|te)|strong|high level"
    r"|otim[oa]|maitrise|utilizador experiente|experimente)|(?P<GOOD>upper[ -]intermediate"
    r"|intermedi\w+ (?:superior|alto|avanc\w+)|good|well|bo[ma]|bons|boas|bem|bon|bonnes?|bien"
    r"|professional|profissional|professionnel(?:le)?|independ[ea]nte?|working (?:proficiency"
    r"|knowledge)|business|solid[oa]?s?|confirme|operationnel|competent|buen[oa]?|medio[ -]alto)"
    r"|(?P<AVERAGE>(?<!very )limited(?: working| professional)?|profissional limitad[oa]|"
    r"professionnelle limitee|basico a intermediario|average|intermedi\w+|medi[oa]|medium|"
    r"moyen(?:ne)?|razoavel(?:mente)?|regular|fair|moderate|conversa[tc]ional|suficiente|"
    r"satisfatorio|technique|tecnico)"
    r"|(?P<BASIC>basics?|basic[oa]s?|basique|bases|beginner|elementa(?:ry|r|ire)|nocoes|notions?|"
    r"iniciante|inicial|iniciacao|principiante|debutante?|pouco|fraco|poor|scolaire|escolar(?:es)?"
    r"|novice|rudiment\w+|limited|elemental|nociones))\b"
)


def read_proficiency(text: str, *, spoken: bool = False) -> Proficiency | None:
    """The level that a short text states, or None.

    "Advanced" is the top step for a technology, but of a `spoken` language it says less than
    native. Several CEFR codes, one for each skill, give their mean.
    """
    folded = _GOAL.sub("", " ".join(fold(text).split()))
    highest = Proficiency.VERY_GOOD if spoken else Proficiency.TOP
    worded = _in_words(folded, highest)
    if worded != Proficiency.TOP or not spoken:
        codes = [code for code in _CEFR.finditer(folded) if not _is_denied(folded, code)]
        if codes:
            return Proficiency(int(sum(_CEFR_LEVELS[code[1]] for code in codes) / len(codes) + 0.5))
    if worded:
        return worded
    if test := _TEST.search(folded):
        score = float(test[2].replace(",", "."))
        least, most = _TEST_SCALES[test[1]]
        if least <= score <= most:
            return Proficiency(1 + sum(score >= step for step in _TEST_STEPS[test[1]]))
    if share := _rated_share(folded):
        return min(highest, Proficiency(max(1, round(5 * share))))
    return Proficiency.BASIC if _BARELY.match(folded) else None


def _in_words(folded: str, advanced: Proficiency) -> Proficiency | None:
    """The first level that is affirmed, or else what a denial leaves: "not fluent" is average."""
    left = None
    for words in _WORDS.finditer(folded):
        named = words.lastgroup or ""
        level = advanced if named == "ADVANCED" else Proficiency[named]
        if _is_denied(folded, words):
            is_native = re.fullmatch(_NATIVE, words[0])
            is_high = level >= Proficiency.VERY_GOOD and not words[0].startswith(_VERY)
            step = Proficiency.AVERAGE if is_high else Proficiency.BASIC
            left = left or (Proficiency.VERY_GOOD if is_native else step)
        elif _NEARLY.search(folded[: words.start()][-9:]) or folded.startswith(
            "-like", words.end()
        ):
            return Proficiency(max(level - 1, 1))
        else:
            return level
    return left


def _is_denied(folded: str, level: re.Match[str]) -> bool:
    if folded.endswith("no ", 0, level.start()):  # in Portuguese, "no avançado" denies nothing
        return level[0].startswith(("flu", "nativ", "muy"))
    return bool(_DENIED.search(folded, max(0, level.start() - 30), level.start()))


def _rated_share(folded: str) -> float | None:
    """Of "4/5", "80 %" or "●●●○○". Full marks alone are out of five."""
    if (rating := _RATING.search(folded)) and int(rating[1]) <= int(rating[2]):
        return int(rating[1]) / int(rating[2])
    if (percent := _PERCENT.fullmatch(folded)) and int(percent[1]) <= 100:
        return int(percent[1]) / 100
    for marks in _MARKS.finditer(folded):
        full, empty = (len(part.replace(" ", "")) for part in marks.groups())
        if 3 <= full + empty <= 10:
            return full / (full + empty if empty else max(full, 5))
    return None
