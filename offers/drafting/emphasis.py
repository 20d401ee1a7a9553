"""How much a sentence insists: nice-to-have wording, denials and years. It reads folded text."""

import re
from typing import NamedTuple

_LEADING = re.compile(
    r"\b(?:if you (?:also|happen)|ideally|preferably|optionally|"
    r"bonus(?: points)?(?: for| if|:)|(?:nice|good) to have:|"
    r"we(?:'d| would)? (?:also )?(?:value|appreciate|love)|(?:great|nice|a plus|a bonus) if|"
    r"idealmente|preferencialmente|de preferencia|valoriza(?:m?-se|mos)|idealement|de preference)"
)
_EITHER_SIDE = re.compile(
    r"\b(?:a (?:\w+ )?(?:plus|bonus)|an? (?:\w+ )?(?:advantage|asset)|advantageous|beneficial|"
    r"(?:nice|good)[ -]to[ -]have|preferred|desirable|optional|appreciated|valued|welcome|helps|"
    r"(?<=[-–(] )(?:\w+ )?(?:advantage|plus|bonus)(?=\W*$)|(?<=\()(?:advantage|plus|bonus)|"
    r"even better|sets? you apart|nao eliminatori\w|"
    r"helpful|not (?:required|mandatory|essential|a must)|valorizad\w+|valorizave\w+|"
    r"preferencia(?:l|is)|desejave\w+|mais[ -]valia|diferencia(?:l|is)|opcional|vantagem|"
    r"nao (?:e )?obrigatori\w|un (?:\w+ )?(?:plus|atout)|appreciee?s?|souhaitee?s?)\b"
)
_FILLER = re.compile(r"(?:(?:fac?tor|requisito|highly|muito|would|be|is|e|sera|uma?|an?) )*")
_INSISTS = re.compile(
    r"required|mandatory|\bmust\b|essential|obrigatori|imprescindive|essencia|indispensa|exige"
)
_CONJUNCTION = re.compile(r" (?:and|or|e|ou|et) (?!uma? |valoriz|desej|prefer)| are | sao | serao ")
_PIECE_END = re.compile(r",| but | mas | mais (?!valia)| with | while | [-–—] |, sendo ")
_DENIAL = re.compile(
    r"\bno (?:[\w#+.]+ ){0,4}(?:experience|knowledge|degree)\b[^,;]*(?:needed|required|necessary)|"
    r"(?:(?<=\()|^)[\w#+.]+ (?:is )?not (?:required|needed|necessary)(?=\)|\W*$)|"
    r"(?:don't|do not|won't) (?:need|use|require|expect)[^,;]*|"
    r"nao (?:e (?:necessari|precis)\w|precisa\w*|exigimos)[^,;]*|pas besoin[^,;]*"
)
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one um un", "two dois deux", "three tres trois", "four quatro quatre", "five cinco cinq",
         "six seis", "seven sete sept", "eight oito huit", "nine nove neuf", "ten dez dix"),
        start=1,
    )
    for word in words.split()
}  # fmt: skip
_NUMBER = rf"\d{{1,2}}(?:[.,]5)?|{'|'.join(_NUMBERS)}"
_YEARS = re.compile(
    rf"\b({_NUMBER})(?: \(\w+\))?(?: ?(?:[-–/]|to|a|e|and|ou|or) ?(?:{_NUMBER}))? ?\+?"
    r"(?: or more| ou mais| plus)? ?(?:years?|yrs?|anos?|ans?|annees?|(months|meses|mois))\b"
    r"(?! (?:old|ago|de idade|contract|degree|of age|no mercado|de escolaridade|"
    r"(?:of )?equivalent|internship|project|placement))"
)
_NOT_EXPERIENCE = re.compile(r"(?:last|past|next|ultimos|contrato de|contract of|duracao de) \Z")


class Years(NamedTuple):
    length: float
    start: int
    end: int


def find_years(folded: str) -> list[Years]:
    """The lower end of each "3+ years", "3 a 5 anos" or "two years"."""
    return [
        Years(round(_number(found[1]) / (12 if found[2] else 1), 1), *found.span())
        for found in _YEARS.finditer(folded)
        if not _NOT_EXPERIENCE.search(folded[max(found.start() - 20, 0) : found.start()])
    ]


def _number(written: str) -> float:
    return float(_NUMBERS.get(written) or written.replace(",", "."))


def denied_spans(folded: str) -> list[tuple[int, int]]:
    return [found.span() for found in _DENIAL.finditer(folded)]


def clause_around(folded: str, position: int) -> tuple[int, int]:
    end = folded.find(";", position)
    return folded.rfind(";", 0, position) + 1, end if end >= 0 else len(folded)


def optional_spans(folded: str) -> list[tuple[int, int]]:
    """The stretches that wording such as "is a plus" or "ideally" makes nice-to-have."""
    spans = [(cue.start(), _scope(folded, cue.start())[1]) for cue in _LEADING.finditer(folded)]
    for cue in _EITHER_SIDE.finditer(folded):
        start, end = _scope(folded, cue.start())
        lead_in = folded[start : cue.start()]
        is_label = len(lead_in.split()) <= 2 and len(folded[cue.end() : end].split()) > 0
        is_label &= lead_in.strip() in ("", "e", "sera", "serao", "sao", "it's", "it is")
        is_tag = lead_in.endswith(("- ", "– ")) and not _INSISTS.search(lead_in)  # "Go - a plus"
        if is_label or is_tag:
            spans.append((start, end))
        elif folded[start - 1 : start] == "(" and _FILLER.fullmatch(lead_in):  # "Kafka (a plus)"
            item = max(folded.rfind(sign, 0, start - 1) for sign in ",;)")
            spans.append((item + 1, end))
        else:
            spans.append((_subject_start(folded, start, cue.start()), cue.end()))
    return spans


def _scope(folded: str, position: int) -> tuple[int, int]:
    """The brackets that a position stands in, or else its clause."""
    opening, closing = folded.rfind("(", 0, position), folded.find(")", position)
    if opening > folded.rfind(")", 0, position) and closing >= 0:
        return opening + 1, closing
    return clause_around(folded, position)


def _subject_start(folded: str, start: int, cue: int) -> int:
    """In "Java, Scala is a plus" only Scala is; in "Java, Go or Scala is a plus", all are."""
    if insisting := list(_INSISTS.finditer(folded, start, cue)):
        return insisting[-1].end()
    for piece_end in reversed(list(_PIECE_END.finditer(folded, start, cue))):
        piece = folded[piece_end.end() : cue]
        if piece_end[0] == " with " and folded[piece_end.start() - 1] != ",":
            continue
        if len(piece.split()) > 0 and (piece_end[0] != "," or not _CONJUNCTION.search(piece)):
            return piece_end.end()
        if piece_end[0] == ",":
            break
    return start
