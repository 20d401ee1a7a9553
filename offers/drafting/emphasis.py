"""How much a sentence insists: which stretches are only nice to have. It reads folded text."""

import re

_LEADING = re.compile(
    r"\b(?:if you (?:also|happen)|ideally|preferably|optionally|"
    r"bonus(?: points)?(?: for| if|:)|(?:nice|good) to have:|"
    r"we(?:'d| would)? (?:also )?(?:value|appreciate|love)|(?:great|nice|a plus|a bonus) if|"
    r"idealmente|preferencialmente|de preferencia|valoriza(?:m?-se|mos)|idealement|de preference|"
    r"dans l'ideal|si possible|and so is|si en plus|"
    r"se (?:voce |tu )?(?:tiver\w*|tambem)|"
    r"sera valorizad\w+(?= [oa]s? )|se possivel|you (?:might|may) (?:also|already|even)|"
    r"(?:da-se|damos|daremos|sera dada) (?:preferencia|prioridade)|"
    r"(?:preference|priority) (?:will be|is) given|priorite (?:sera donnee )?aux?\b)"
)
_PLEASING = (
    "great|nice|good|fab|fantastic|brilliant|lovely|wonderful|amazing|awesome|perfect|excellent|"
    "handy|valuable|otimo|bom|excelente|perfeito|ideal|util|interessante|top|super|bien|utile|"
    "precieu(?:x|se)"
)
_EITHER_SIDE = re.compile(
    r"\b(?:a (?:\w+ )?(?:plus(?! (?:de|d'|aucun)\b)|bonus)|an? \w+ addition(?! to)|"
    r"an? (?:\w+ )?(?:advantage|asset)|advantageous|beneficial|"
    rf"(?:would|'d|will) be (?:\w+ )?(?:{_PLEASING})(?=\W*$| (?:but|too|if|as)\b|[,;)])|"
    rf"(?:seria|serait|seraient|seriam) (?:\w+ )?(?:{_PLEASING})e?s?\b(?! (?:de|para|pour)\b)|"
    r"(?:is ?n.t|not) (?:an? )?(?:deal.?breaker|necessary|compulsory|requirement|prerequisite)|"
    r"(?:training (?:can|will) be|we can) (?:given|provided|teach|train)|encouraged to apply|"
    r"ajuda(?=\W*$|,| (?:pois|porque|mas|muito|bastante)\b)|tem (?:prioridade|preferencia)|"
    r"nao (?:e|sao) (?:exigid|necessari)\w+|tid[oa]s? em (?:conta|consideracao)|"
    r"of (?:particular|special) interest|"
    r"(?:pas|non) (?:obligatoire|indispensable|exigee?|requise?)s?|facultati(?:f|ve)s?|"
    r"(?:(?<=are )|(?<=all )|(?<=both ))(?:\w+ )?(?:plus+es|assets|advantages)(?=\W*$)|"
    r"(?:nice|good)[ -]to[ -]have|preferred|desirable|optional|serait (?:parfait|ideal)|(?:is|"
    r"be) ideal|considered positive|desired|useful|would help|move you up|(?:keen|"
    r"willing) to learn it|souhaitables?|bienvenue?s?|appreciated|valued|welcome|helps|"
    r"(?<=[-–(] )(?:\w+ )?(?:advantage|plus|bonus)(?=\W*$)|(?<=\()(?:advantage|plus|bonus)|"
    r"melhor ainda|encore mieux|um plus|contam? pontos|"
    r"so much the better|sai na frente|fe?ra(?:it)? la difference|"
    r"even better|sets? you apart|nao eliminatori\w|helpful|not (?:required|mandatory|essential|"
    r"a must)|valorizad\w+|valorizave\w+|preferencia(?:l|is)|desejave\w+|mais[ -]valia|"
    r"diferencia(?:l|is)|opcional|vantagem|nao (?:e )?obrigatori\w|un (?:\w+ )?(?:plus|atout)|"
    r"appreciee?s?|souhaitee?s?)\b"
)
_FILLER = re.compile(r"(?:(?:fac?tor|requisito|highly|muito|would|be|is|e|sera|uma?|an?) )*")
_INSISTS = re.compile(
    r"required|mandatory|\bmust\b|essential|obrigatori|imprescindive|essencia|indispensa|exige"
)
_CONJUNCTION = re.compile(
    r" (?:and|or|e|ou|et)(?:/o[ur])? (?!uma? |valoriz|desej|prefer)|"
    r" are | sao | serao | seraient | sont "
)
# Two items that lost their line break: "experience of moulding Plastics experience preferred"
_RUN_TOGETHER = re.compile(
    r"experience (?:(?!and |or |with )\w+ ){2,6}?(?=\w+ experience (?:is )?\Z)"
)
# What follows these shares the cue: "Go is a plus, as is Rust", "an advantage if you speak French".
_LIKEWISE = re.compile(
    r",? (?:as (?:is|are|would|will)|and so (?:are|would)|(?:assim|bem|tal) como|de meme qu|"
    r"tout comme|ainsi qu)"
)
_CONDITIONAL = re.compile(
    r" (?:if you|that you|to (?:have|be|know)|se (?:voce|tu)|si (?:vous|tu))\b"
)
_NO_SUBJECT = re.compile(r"(?:(?:it|this|ce|elle|il) )?(?:is|are|n'est|ne sont) ")  # "but is not"
_PIECE_END = re.compile(r",| but | mas | mais (?!valia)| with | while |(?<!\d) [-–—] |, sendo ")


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
        elif _CONDITIONAL.match(folded, cue.end()):
            spans.append((cue.start(), end))
        elif folded[start - 1 : start] == "(" and _FILLER.fullmatch(lead_in):  # "Kafka (a plus)"
            item = max(folded.rfind(sign, 0, start - 1) for sign in ",;)")
            goes_on = folded.startswith((" com ", " with ", " avec "), item + 1)
            if (goes_on or _CONJUNCTION.search(folded, max(item, 0), start)) and not folded[
                end:
            ].strip(" ).;"):
                item = max(folded.rfind(sign, 0, start - 1) for sign in ";)")  # closes a list
            spans.append((item + 1, end))
        else:
            last = end if _LIKEWISE.match(folded, cue.end()) else cue.end()
            spans.append((_subject_start(folded, start, cue.start()), last))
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
    if run_together := _RUN_TOGETHER.search(folded, start, cue):
        return run_together.end()
    for piece_end in reversed(list(_PIECE_END.finditer(folded, start, cue))):
        piece = folded[piece_end.end() : cue]
        if piece.count(")") > piece.count("(") or _NO_SUBJECT.fullmatch(piece):
            continue
        if piece_end[0] == " with " and folded[piece_end.start() - 1] != ",":
            continue
        if len(piece.split()) > 0 and (piece_end[0] != "," or not _CONJUNCTION.search(piece)):
            return piece_end.end()
        if piece_end[0] == ",":
            break
    return start
