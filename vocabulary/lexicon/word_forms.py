"""The words of a skill or licence, reduced so that their forms agree in three languages.

A text's language is not known here, and CVs mix them, so one set of endings serves all three.
"""

import re
from bisect import bisect_left
from functools import lru_cache, partial
from itertools import compress

from msgspec import Struct

from vocabulary.lexicon.terms import PHRASE_KINDS, Kind
from vocabulary.text.folding import fold
from vocabulary.text.stop_words import SMALL_WORDS_OF_SKILLS
from vocabulary.text.tokens import WordCache, Words, located_words, word_set

_PREFIXES = ("on", "off", "sub", "pre", "re", "co", "non", "multi", "de", "in", "e")
# The sign in "FP&A", "A/P", "C+E", "on-boarding" and "driver's" makes one word of two.
_JOINING_SIGN = re.compile(
    r"[&/+'-](?:(?<=[a-z]&)(?<![a-z]{4}&)(?=[a-z]\b)|(?<=\ba/)(?=[pr]\b)|(?<=[b-d1]\+)(?=e\b)|"
    r"(?<=[^\W_]')(?=s\b)|(?<=-)(?=[a-z])(?:"
    + "|".join(rf"(?<=(?<![\w-]){prefix}-)" for prefix in _PREFIXES)
    + "))"
)
_CATEGORY = re.compile(r"([A-E](?<!\w.)(?:[12]?(?:\+?E)?|(?<=A)[B-DM]))(?![\w'’+#])")
# A small word counts in "check-in", but not in "door-to-door".
_HYPHENATED = re.compile(r"-(?<=[a-z]-)(in|on)\b(?!-)")
_CATEGORY_WORDS = word_set(
    "class classe classes cat category categories categoria categorias categorie type tipo"
)
# Agents' endings (-er, -or, -eur) stay: a "full-time manager" shows no time management. French
# infinitives end alike, so _SAME_ACTION names those that matter.
_ENDING = re.compile(
    r"(?:issement|[ai]mento|i?ation|ating|ement|acao|age[mn]|ated?|[ae]ndo|ing|ion|ad[oa]|ava"
    r"|e[dei]|ou|ar|[eaoy])\Z"
)
_PLURALS = (("ies", "y"), ("ied", "y"), ("oes", "ao"), ("ais", "al"), ("aux", "al"), ("ss", "ss"))
# "organize" and "organise", "inspecção" and "inspeção"
_SPELLINGS = re.compile(r"(?<=[a-z]{3}[iy])z(?=[aei])|(?<=[a-z]{2})c(?=c[ao])")
_VOWEL = re.compile("[aeiouy]")
_SHORTEST_ROOT = 4
# These mean something else than their root does.
_WHOLE_WORDS = word_set(
    """
    accounting marketing nursing engineering banking housing building catering plumbing publishing
    boarding shipping lighting wedding parking clothing statement department equipment settlement
    placement movement fitting setting reading writing listing mining packaging plane plant
    organisation station formation animation location conservation reception production soldagem
    solda marcacao securities designated designation
    """
)
# Actions whose forms or translations no ending joins.
_SAME_ACTION = {
    "manag": "management managed mgmt gestao gerir geri geria gerindo gerenciamento gerenciar "
    "gerenciei gestion gerer gere gerais",
    "supervis": "supervision supervised supervisao supervisionar supervisionei superviser oversee "
    "oversaw overseeing oversight",
    "prepar": "preparation prepared preparacao preparar preparo preparer elaboracao elaborar "
    "elaborei elaboration elaborer",
    "maintain": "maintenance maintained manutencao manter entretien entretenir upkeep",
    "repair": "repaired reparacao reparar reparo reparei conserto reparation reparer",
    "install": "installed installation instalacao instalar instalei installer",
    "analys": "analysis analyses analysed analise analisar analisei analyser",
    "control": "controlled controlo controle controlar controlei controler",
    "plan": "planned planning planeamento planejamento planear planejar planification planifier",
    "sell": "selling sold venda vender vendi vente vendre",
    "teach": "teaching taught lecionar lecionei leccionar enseigner",
    "lead": "led leading lideranca liderar liderei",
    "writ": "write writing wrote written redacao redigir redigi redaction rediger",
    "driv": "drive driving drove driver conducao conduzir conduzi conduite conduire",
    "clean": "cleaning limpeza limpar nettoyage nettoyer",
    "clos": "close closing closure fecho fechamento encerramento cloture cloturer",
    "negoti": "negotiation negotiated negociacao negociar negociei negociation negocier",
    "assess": "assessment assessed evaluation evaluated avaliacao avaliar avaliei evaluer",
    "inspect": "inspection inspected inspecao inspecionar inspecter",
    "assembl": "assembly assembled montagem montar montage assemblage assembler",
    "develop": "development developed desenvolvimento desenvolver desenvolvi developpement "
    "developper",
    "administ": "administration administered administracao administrar administrei administrer",
    "coordin": "coordination coordinated coordenacao coordenar coordenei coordonner",
    "resolv": "resolution resolved solving solved resolucao resolver resoudre",
    "reconcil": "reconciliation reconciled reconciliacao conciliacao conciliar rapprochement",
    "operat": "operation operated operacao operar operei",
    "receiv": "received receiving rececao recebimento receber receptionner",
    "deliver": "delivery delivered entrega entregar livraison livrer",
    "organis": "organised organising organizacao organizar organiser",
}
_SAME_THING = {
    "customer": "client cliente clientele",
    "patient": "paciente doente utente",
    "supplier": "vendor fornecedor fournisseur",
    "team": "equipa equipe",
    "stock": "estoque",
    "monthly": "mensal mensuel mensuelle",
    "annual": "anual annuel annuelle yearly",
    "child": "children crianca enfant",
    "tax": "taxes",
    "bus": "buses",
}
_LICENCE_WORDS = word_set(
    "licence license licensed licenced licensure certificate certification certified cert permit "
    "certificado certificada certificacao certificacoe licenca certificat certifie certifiee "
    "credential credentialed"
)


class Word(Struct, gc=False):
    root: str
    start: int
    end: int


def singular(word: str) -> str:
    word = word.removesuffix("'s")
    if "z" in word or "cc" in word:
        word = _SPELLINGS.sub(lambda letter: "s" if letter[0] == "z" else "", word)
    if len(word) < 4 or not word.endswith(("s", "ied", "aux")) or not _VOWEL.search(word):
        return word
    for ending, plain in _PLURALS:
        if word.endswith(ending):
            return word.removesuffix(ending) + plain
    return word.removesuffix("s")


def _without_ending(word: str) -> str:
    if word in _WHOLE_WORDS or (word := singular(word)) in _WHOLE_WORDS:
        return word
    if ending := _ENDING.search(word, _SHORTEST_ROOT):
        word = word[: ending.start()]
    # "labelled" and "label", "mensuelle" and "mensuel"
    return word[:-1] if len(word) > _SHORTEST_ROOT and word[-1] == word[-2] else word


_COMMON_ROOT = {
    _without_ending(word): common
    for common, words in (_SAME_ACTION | _SAME_THING).items()
    for word in (common, *words.split())
}


def root(kind: Kind, word: str) -> str:
    """Empty for a word that does not count. The word is folded."""
    if word in SMALL_WORDS_OF_SKILLS or (kind == "licence" and word in _CATEGORY_WORDS):
        return ""
    if kind == "licence" and word.removesuffix("s") in _LICENCE_WORDS:
        return "licence"
    bare = _without_ending(word.replace("-", ""))
    return _COMMON_ROOT.get(bare, bare)


_ROOTS = {kind: WordCache(partial(root, kind)).__getitem__ for kind in PHRASE_KINDS}


def is_category(word: Word) -> bool:
    """Whether it is a class of vehicle, as in "CDL A", "permis CE" or "HGV 1"."""
    return word.root.isupper() or (len(word.root) == 1 and word.root.isdigit())


def is_action(word: Word) -> bool:
    return word.root in _SAME_ACTION


def roots_of(kind: Kind, name: str) -> tuple[str, ...]:
    if not is_plain(name) or (kind == "licence" and _CATEGORY.search(name)):
        return tuple(word.root for word in content_words(kind, name))
    return tuple(filter(None, map(_ROOTS[kind], fold(name).split())))


def is_plain(name: str) -> bool:
    """Of letters and spaces alone, as most of the lists' names are: spaces part its words."""
    return name.replace(" ", "").isalpha()


def content_words(kind: Kind, text: str) -> list[Word]:
    """Every CV passes through here twice, so the loops over its words are left to C."""
    (_, written, starts, ends), particles = _joined_words(text)
    roots = list(map(_ROOTS[kind], written))
    for match in (*particles, *(_CATEGORY.finditer(text) if kind == "licence" else ())):
        at = bisect_left(starts, match.start(1))
        if at < len(starts) and (starts[at], ends[at]) == match.span(1):
            roots[at] = match[1].replace("+", "")
    return list(compress(map(Word, roots, starts, ends), roots))


@lru_cache(maxsize=1)  # a text is searched for skills, and then for licences
def _joined_words(text: str) -> tuple[Words, list[re.Match[str]]]:
    folded = fold(text)
    words = located_words(folded)
    written, starts, ends = words.written[:], words.starts[:], words.ends[:]
    for sign in reversed(list(_JOINING_SIGN.finditer(folded))):
        at = bisect_left(starts, sign.end())
        written[at - 1 : at + 1] = [folded[starts[at - 1] : ends[at]]]
        del starts[at], ends[at - 1]
    return Words(folded, written, starts, ends), list(_HYPHENATED.finditer(folded))
