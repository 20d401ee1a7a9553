"""The words of a skill or licence, reduced so that their forms agree in three languages.

A text's language is not known here, and CVs mix them, so one set of endings serves all three.
"""

import re
from bisect import bisect_left
from functools import lru_cache, partial
from itertools import accumulate, compress
from typing import NamedTuple

from vocabulary.lexicon.terms import PHRASE_KINDS, Kind
from vocabulary.text.folding import fold
from vocabulary.text.tokens import word_set

# "FP&A", "A/P", "C+E" and "on-boarding" are one word each; "driver's" is "driver".
_WORD = re.compile(
    r"([a-z]++(?![\w&/+'-])"  # most words, quickly
    r"|(?:[a-z]{1,3}&[a-z]|a/[pr]|[b-d]1?\+e)\b"
    r"|(?:(?<!-)(?:on|off|sub|pre|re|co|non|multi|de|in|e)-(?=[a-z]))?[^\W_]++(?:'s\b)?)"
)
_CATEGORY = re.compile(r"([A-E](?<!\w.)(?:[12]?(?:\+?E)?|(?<=A)[B-DM]))(?![\w'’+#])")
# A small word counts in "check-in", but not in "door-to-door".
_HYPHENATED = re.compile(r"-(?<=[a-z]-)(in|on)\b(?!-)")
_SMALL_WORDS = word_set(
    """
    a an and as at by for from in into of on or the to with all any both each their his her its our
    my other various several multiple
    ao aos com da das de do dos e em na nas no nos o os ou para por pela pelo um uma seus suas
    au aux avec d dans des du en et l la le les pour sur un une leurs ses
    """
)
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
    solda marcacao securities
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


class Word(NamedTuple):
    root: str
    start: int
    end: int


def singular(word: str) -> str:
    word = word.removesuffix("'s")
    if "z" in word or "cc" in word:
        word = _SPELLINGS.sub(lambda letter: "s" if letter[0] == "z" else "", word)
    if len(word) < 4 or word[-1] not in "sdx" or not _VOWEL.search(word):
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
    if word in _SMALL_WORDS or (kind == "licence" and word in _CATEGORY_WORDS):
        return ""
    if kind == "licence" and word.removesuffix("s") in _LICENCE_WORDS:
        return "licence"
    bare = _without_ending(word.replace("-", ""))
    return _COMMON_ROOT.get(bare, bare)


_ROOTS = {kind: lru_cache(maxsize=50_000)(partial(root, kind)) for kind in PHRASE_KINDS}
_new_word = partial(tuple.__new__, Word)


def is_category(word: Word) -> bool:
    """Whether it is a class of vehicle, as in "CDL A", "permis CE" or "HGV 1"."""
    return word.root.isupper() or (len(word.root) == 1 and word.root.isdigit())


def is_action(word: Word) -> bool:
    return word.root in _SAME_ACTION


def roots_of(kind: Kind, name: str) -> tuple[str, ...]:
    if kind == "licence" or "-" in name:
        return tuple(word.root for word in content_words(kind, name))
    folded = fold(name)
    words = folded.split() if is_plain(folded) else _WORD.findall(folded)
    return tuple(filter(None, map(_ROOTS[kind], words)))


def is_plain(name: str) -> bool:
    """Of letters and spaces alone, as most of the lists' 25,000 names are: no regex is needed."""
    return name.replace(" ", "").isalpha()


def content_words(kind: Kind, text: str) -> list[Word]:
    """Every CV passes through here twice, so the loops over its words are left to C."""
    written, starts, ends, particles = _split(text)
    roots = list(map(_ROOTS[kind], written))
    for match in (*particles, *(_CATEGORY.finditer(text) if kind == "licence" else ())):
        at = bisect_left(starts, match.start(1))
        if at < len(starts) and (starts[at], ends[at]) == match.span(1):
            roots[at] = match[1].replace("+", "")
    return list(map(_new_word, compress(zip(roots, starts, ends, strict=True), roots)))


@lru_cache(maxsize=1)  # a text is searched for skills, and then for licences
def _split(text: str) -> tuple[list[str], list[int], list[int], list[re.Match[str]]]:
    folded = fold(text)
    parts = _WORD.split(folded)
    offsets = list(accumulate(map(len, parts)))
    return parts[1::2], offsets[:-1:2], offsets[1::2], list(_HYPHENATED.finditer(folded))
