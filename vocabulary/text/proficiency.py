"""Reads a stated level: CEFR, LinkedIn's, Syone's, Lattes's, or plain words in three languages."""

import re

from vocabulary.text.folding import fold
from vocabulary.text.levels import Proficiency

_CEFR = re.compile(r"\b([abc][12])\b")
_CEFR_LEVELS = {"a1": 1, "a2": 1, "b1": 2, "b2": 3, "c1": 4, "c2": 4}
# The lowest scores that the makers of each test equate with B1, B2 and C1.
_TEST_STEPS = {"ielts": (4, 5.5, 7), "toefl": (42, 72, 95), "toeic": (550, 785, 945)}
_TEST = re.compile(r"(ielts|toefl|toeic)\D{0,16}(\d(?:[.,]\d)?|\d{2,3})\b")
_RATING = re.compile(r"(?<![\d/])(\d{1,2}) ?/ ?(5|10)(?![\d/])")
_NOT_NATIVE = re.compile(r"\b(?:non|nao|not|near|quase)[ -](?:nativ\w+)")
_NATIVE = (
    r"nativ[eoa]s?|nati[fv]e?|mother ?tongue|matern[aoe]\w*|first language|biling(?:ual|ue)|"
    r"lingua[ -]mae"
)
_WORDS = re.compile(
    rf"\b(?:(?P<TOP>{_NATIVE}|expert[e]?|especialista|perito)"
    r"|(?P<ADVANCED>advanced|avancad[oa]s?|avancee?s?)"
    r"|(?P<VERY_GOOD>very (?:good|well|solid|strong)|muito (?:bo[ma]|bons|boas|bem)|"
    r"tres (?:bon|bonnes?|bien)|fluen(?:t|te|tly|cy|cia)|courante?|couramment|excel+ente?s?|"
    r"full professional|profissional complet[oa]|professionnelle complete|proficien(?:t|te)|"
    r"strong|high level|otim[oa]|maitrise|utilizador experiente|experimente)"
    r"|(?P<GOOD>upper[ -]intermediate|intermedi\w+ (?:superior|alto|avanc\w+)|good|well|"
    r"bo[ma]|bons|boas|bem|bon|bonnes?|bien|professional|profissional|professionnel(?:le)?|"
    r"independ[ea]nte?|working (?:proficiency|knowledge)|business|solid[oa]?s?|confirme|"
    r"operationnel|competent)"
    r"|(?P<AVERAGE>limited(?: working| professional)?|profissional limitad[oa]|"
    r"professionnelle limitee|basico a intermediario|average|intermedi\w+|medi[oa]|medium|"
    r"moyen(?:ne)?|razoavel(?:mente)?|regular|fair|moderate|conversa[tc]ional|suficiente|"
    r"satisfatorio|technique|tecnico)"
    r"|(?P<BASIC>basics?|basic[oa]s?|basique|bases|beginner|elementa(?:ry|r|ire)|nocoes|notions?|"
    r"iniciante|inicial|iniciacao|principiante|debutante?|pouco|fraco|poor|scolaire|escolar(?:es)?|novice|"
    r"rudiment\w+))\b"
)


def read_proficiency(text: str, *, spoken: bool = False) -> Proficiency | None:
    """The level that a short text states, or None.

    "Advanced" is the top step for a technology, but of a `spoken` language it says less than
    native. Several CEFR codes, one for each skill, give their mean.
    """
    folded = _NOT_NATIVE.sub("fluent", " ".join(fold(text).split()))
    words = _WORDS.search(folded)
    named = words.lastgroup if words else None
    if named != "TOP" and (codes := _CEFR.findall(folded)):
        return Proficiency(int(sum(_CEFR_LEVELS[code] for code in codes) / len(codes) + 0.5))
    highest = Proficiency.VERY_GOOD if spoken else Proficiency.TOP
    if named:
        return highest if named == "ADVANCED" else Proficiency[named]
    if test := _TEST.search(folded):
        score = float(test[2].replace(",", "."))
        return Proficiency(1 + sum(score >= step for step in _TEST_STEPS[test[1]]))
    if (rating := _RATING.search(folded)) and 0 < int(rating[1]) <= int(rating[2]):
        return min(highest, Proficiency(max(1, round(5 * int(rating[1]) / int(rating[2])))))
    return None
