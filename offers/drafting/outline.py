"""Cuts an advert into sentences, each knowing which part of the advert it stands in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile

from offers.drafting import unknown_headings
from offers.drafting.emphasis import optional_spans
from vocabulary.text.folding import fold


class Part(Enum):
    INTRODUCTION = auto()
    DUTIES = auto()
    REQUIRED = auto()
    OPTIONAL = auto()
    COMPANY = auto()
    BENEFITS = auto()  # and how to apply


# Tried in this order: "Preferred qualifications" is optional, and "What you'll get" no duty.
_HEADINGS = {
    Part.OPTIONAL: r"nice[ -]to[ -]haves?|good to have|great to have|bonus (?:points|skills|if)|"
    r"^bonus$|prefer+(?:ed|enci\w+)|desirable|desired|\bplus(?:es)?\b|optional|stand out|"
    r"may also|be nice|set you apart|cherry on|icing on|brownie|"
    r"(?:nice|great|awesome|amazing|cool) if|impress|"
    r"not (?:required|essential|mandatory|a must)|nao (?:e|sao) obrigatori|pontos? extras?|"
    r"(?:seria|sera|e) (?:incrivel|legal|otimo|bom|bacana|fixe)|destac\w+|cereja|"
    r"even better|extra (?:points|credit)|advantage\w*|great if|valoriz\w+|valued|desejave\w+|"
    r"diferencia\w+|mais[ -]valias?|opciona\w+|atouts?|appreci\w+|souhait\w+",
    Part.BENEFITS: r"\boffers?\b(?! descr)|life at|good stuff|^why\b|^por ?que\b|package|rewards|"
    r"you(?:'ll| will) (?:love|enjoy)|"
    r"^(?:o que|que) (?:\w+ )?ganha|vantagens|em troca|pode\w* contar|"
    r"benefi\w+|perks|in it for you|you(?:'ll| will)? get|"
    r"why (?:join|work|us|you|should)|compensation|salary|we (?:provide|give)|in return|"
    r"(?:how )?to apply|apply now|(?:hiring|interview|recruitment|application) process|"
    r"additional information|informacoes adicionais|\beeo\b|diversity|privacy|"
    r"equal opportunit\w+|next steps|can expect|expect from us|oferec\w+|^oferta$|regalias|"
    r"condicoes|remuneracao|salario|candidat(?:ura|ar)\w*|temos para (?:ti|si|voce)|podes? esperar|"
    r"vai\w? encontrar|porque|processo (?:de recrutamento|seletivo)|avantages|offrons|proposons|"
    r"pourquoi|remuneration|postuler|processus",
    Part.REQUIRED: r"require\w+|qualifica\w+|must[ -]haves?|essential|mandatory|about you|"
    r"^(?:(?:technical|key|hard|soft|your|core) )?skills|"
    r"thrive|succe(?:ed|ssful)|this is you|sounds? like you|it takes|your toolbox|hear from you|"
    r"pessoa (?:certa|ideal)|\bmatch\b|(?:deves?|tens (?:de|que)) ter|o que (?:trazes|pedimos)|"
    r"who you are|looking for|\bbring\b|you(?:'ll| will| should)? (?:need|have)|we (?:need|expect)|"
    r"profile?\b|perfil|ideal candidate|good fit|great fit|^(?:\w+ )?experience$|^languages?$|"
    r"^education$|your background|requisitos?|competenc\w+|procuramos|buscamos|esperamos|"
    r"precisa\w*|obrigatori\w+|habilitacoes|^conhecimentos|^experiencia$|^idiomas$|^linguas$|"
    r"^formacao$|sobre (?:ti|si|voce)|quem es|pre-?requis|recherchons|^langues$",
    Part.DUTIES: r"responsibilit\w+|duties|\brole\b|\bjob\b|position|you(?:'ll| will)|"
    r"day[ -]to[ -]day|tasks|stack|technolog\w+|\btools\b|missions?|challenge|project$|"
    r"funcao|funcoes|responsabilidades|atividades|atribuicoes|tarefas|fazer|desafio|dia a dia|"
    r"tecnologias|\bvaga\b|projeto$|missao|\bposte\b|environnement",
    Part.COMPANY: r"^about\b|who we are|who are we|company|\bour (?:story|culture|values|clients)|"
    r"^sobre\b|quem somos|empresa|nosso cliente|a propos|qui sommes|entreprise|societe",
}
_HEADING_PATTERNS = {part: re.compile(pattern) for part, pattern in _HEADINGS.items()}
_READS_AS_ITEM = re.compile(
    r"\b(?:is|are|e|sao|sera|est|serait) (?:an? |uma? |un )?(?:plus|advantage|mais|valoriz|"
    r"required|essential|mandatory|prefer|desir|obrigat|diferenc|atout)|\w \(|"
    r"^(?:strong|good|excellent|solid|knowledge|experience (?:with|in|as)|ability|familiar|bo[ma]|"
    r"bons|conhecimentos? (?:de|em)|experiencia (?:com|em|de)|capacidade|valoriza-se \w)|"
    r"\w (?:preferred|required|obrigatorio|preferencial|desejavel)$(?<!skills required)"
    r"(?<!experience required)(?<!perfil desejavel)"
)
_OPENS_HEADING = re.compile(r"wh|how|about|you|we |it |o que|qu[eai]|porqu|como|sobre|ce que")
# A line that cannot stand alone, so that a list must follow.
_LEADS_ON = re.compile(
    r"\b(?:if|se|if you(?: have| are)?|se (?:voce |tu )?(?:tiver\w*|tens|tem)|vais|vai|ter)$|"
    r"^(?:not|nao (?:e|sao)) \w+,? (?:but|mas) "
)
_LONGEST_HEADING = 9  # words
_LONGEST_SLOGAN = 5
_LONGEST_LIST = 12  # lines that are looked at
_BULLET = re.compile(r"^\s*(?:[^\w\s.#(\"“]+|\d{1,2}[.)](?= )|o(?= [A-Z]))\s*")
_MARKUP = re.compile(r"^\s*#+ |\*\*|__")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!e\.g\.)(?<!ex\.)(?<!in\.)(?<!\.\w\.)(?<!Sc\.) +(?=[A-ZÀ-Ý])"
)
_ASKS = re.compile(
    r"\byou(?:'ve| have| bring| need| must| should| are| know| speak| hold)|"
    r"required?\b|\bmust\b|candidates? |experience (?:with|in|as|of)|knowledge of|fluen|"
    r"requisito|exig\w+|necessari|obrigatori|deve(?:s|ra|ras)? ter|"
    r"experiencia|conhecimentos?|dominio|valoriz|pretende-se|vous (?:avez|etes|maitrisez|justifiez)"
)
_BOASTS = re.compile(
    r"we (?:offer|provide|pay|have been)|everyone gets|"
    r"you(?:'ll| will) (?:get|receive|enjoy)|founded|"
    r"(?:is|are|'re) an? (?:[\w-]+ ){0,4}(?:company|firm|start-?up|consultancy|partner|leader)|"
    r"our (?:clients|customers|partners) (?:include|are)|(?:training|learning) budget|"
    r"equal opportunit|plano de saude|^at [\w ]{2,30},? we (?:believe|are|build|help)|"
    r"health insurance|(?:language|english|german|french) (?:classes|lessons|courses)|"
    r"(?:send|submit) (?:us )?your (?:cv|resume)|"
    r"oferece(?:mos|-se)|proporcionamos|garantimos|in return|fundada|somos uma?|"
    r"e uma (?:empresa|consultora)|seguro de saude|aulas de|envi[ae]\w* (?:\w+ ){0,2}(?:cv|curric)|"
    r"nous (?:offrons|proposons|sommes)|fondee|est une (?:entreprise|societe)"
)
_SEEKS = re.compile(
    r"looking for|seeking|hiring|we need|(?:opening|vacancy) for|"
    r"procura|precisamos|buscamos|recruta|recherch"
)


@dataclass(frozen=True)
class Sentence:
    text: str
    part: Part

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def _optional_spans(self) -> list[tuple[int, int]]:
        return optional_spans(self.folded)

    def is_optional(self, position: int) -> bool:
        return self.part is Part.OPTIONAL or any(a <= position < b for a, b in self._optional_spans)

    @property
    def asks(self) -> bool:
        """Whether it says who is wanted, rather than describing the work."""
        return self.demands or bool(_SEEKS.search(self.folded))

    @property
    def demands(self) -> bool:
        return self.part in (Part.REQUIRED, Part.OPTIONAL) or bool(_ASKS.search(self.folded))


def sentences(lines: list[str]) -> Iterator[Sentence]:
    """Those about the job and the candidate; what the company says of itself is left out."""
    part = Part.INTRODUCTION
    lines = _unwrapped([_MARKUP.sub("", line) for line in lines])
    marks = ["", *map(_mark, lines), ""]
    for at, line in enumerate(lines):
        previous, mark, following = marks[at : at + 3]
        text = " ".join(_BULLET.sub("", line).split())
        label, colon, rest = text.partition(":")
        opens_list = following not in ("", mark)
        # A sign that no neighbour has, such as an emoji, decorates a heading.
        bullet = bool(mark) and (mark in (previous, following) or mark in "-•*")
        if not rest and (colon or not bullet):
            heading = _heading(label, is_marked=bool(colon) or opens_list)
            if not heading and (colon or opens_list):
                heading = _by_its_list(label, part, lines[at + 1 : at + _LONGEST_LIST])
            if heading:
                part = heading
                if part in (Part.REQUIRED, Part.OPTIONAL):
                    yield Sentence(text, part)  # "Your Java skills"
                continue
            if part is Part.COMPANY and (colon or opens_list) and len(text.split()) < 7:
                part = Part.DUTIES
        here = part
        for sentence in _SENTENCE_END.split(text):
            label, _, rest = sentence.partition(":")
            if rest and (heading := _heading(label, is_marked=False)):
                here = _labelled(here, heading, is_item=bullet)
                if heading is Part.REQUIRED and not bullet:
                    part = heading
            yield from _about_the_job(sentence, here)


def is_heading(line: str) -> bool:
    return _heading(line, is_marked=False) is not None


def _by_its_list(heading: str, part: Part, following: list[str]) -> Part | None:
    if not following or len(heading.split()) > _LONGEST_HEADING or heading.endswith("."):
        return None
    mark = _mark(following[0])
    listed = takewhile(lambda line: _mark(line) == mark and line[-1] != ":", following)
    items = [fold(line) for line in listed]
    if unknown_headings.lists_benefits(items):
        return Part.BENEFITS
    if part is Part.REQUIRED:
        is_short = len(heading.split()) <= _LONGEST_SLOGAN
        return Part.OPTIONAL if is_short and unknown_headings.is_slogan(fold(heading)) else None
    return (
        Part.REQUIRED
        if part is not Part.OPTIONAL and unknown_headings.lists_demands(items)
        else None
    )


def _mark(line: str) -> str:
    bullet = _BULLET.match(line)
    return re.sub(r"\d+", "1", bullet[0].strip()) if bullet else ""


def _labelled(part: Part, label: Part, *, is_item: bool) -> Part:
    """A label such as "Stack:" or "Languages:" leaves an item in the list that it belongs to."""
    if label is Part.DUTIES and part in (Part.REQUIRED, Part.OPTIONAL):
        return part
    return part if is_item and part in (Part.OPTIONAL, Part.BENEFITS) else label


def _about_the_job(text: str, part: Part) -> Iterator[Sentence]:
    sentence = Sentence(text, part)
    if not text or part is Part.BENEFITS:
        return
    if unknown_headings.PERK.search(sentence.folded) and not sentence.asks:
        return
    if part is Part.COMPANY or _BOASTS.search(sentence.folded):
        if seeks := _SEEKS.search(sentence.folded):
            yield Sentence(text[seeks.start() :], Part.INTRODUCTION)
    else:
        yield sentence


def _heading(text: str, *, is_marked: bool) -> Part | None:
    """`is_marked`: a colon or a list follows, so even a whole sentence may be a heading."""
    folded = fold(text).strip(" ?!…")
    words = text.split()
    if len(words) > _LONGEST_HEADING + 3 * is_marked or any(map(str.isdigit, text)):
        return None
    is_plain = not is_marked and not text.endswith("?")
    if is_plain and not _LEADS_ON.search(folded):
        if text.endswith(".") or "," in text or _READS_AS_ITEM.search(folded):
            return None
        if len(words) > 4 and not _OPENS_HEADING.match(folded):
            return None
    return next((part for part, words in _HEADING_PATTERNS.items() if words.search(folded)), None)


def _unwrapped(lines: list[str]) -> list[str]:
    """Lines that only continue a sentence are joined to it, and empty ones dropped."""
    joined: list[str] = []
    previous = ""
    for line in lines:
        text = line.strip()
        is_open = len(previous) > 45 and previous[-1] not in ".;:!?"
        runs_on = text[:1].islower() or previous.endswith(
            (",", " and", " or", " e", " ou", " with")
        )
        if text and is_open and runs_on and not _BULLET.match(line):
            joined[-1] += f" {text}"
        elif text:
            joined.append(text)
        previous = text if text or not previous.endswith(",") else previous
    return joined
