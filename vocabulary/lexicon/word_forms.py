"""The words of a skill or licence, reduced so that their forms agree in three languages.

A text's language is not known here, and CVs mix them, so one set of endings serves all three.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from vocabulary.lexicon.terms import Kind
from vocabulary.text.folding import fold

# "FP&A", "A/P" and "C+E" are one word each; "driver's" is "driver".
_WORD = re.compile(r"\b(?:[a-z]{1,3}&[a-z]|[a-z]/[pr]|[b-d]1?\+e)\b|[^\W_]+(?:'s\b)?")
_CATEGORY = re.compile(r"(?:[A-E][12]?\+?E?|A[B-EM])\Z")
_ONE_HYPHEN = re.compile(r"(?<=[a-z]-)[a-z]++(?!-)|(?<!-)[a-z]+-[a-z]")
_SMALL_WORDS = frozenset(
    """
    a an and as at by for from in into of on or the to with all any both each their his her its our
    my other various several multiple
    ao aos com da das de do dos e em na nas no nos o os ou para por pela pelo um uma seus suas
    au aux avec d dans des du en et l la le les pour sur un une leurs ses
    """.split()  # noqa: SIM905
)
_CATEGORY_WORDS = frozenset(
    "class classe classes cat category categories categoria categorias categorie type tipo".split()  # noqa: SIM905
)
# Longest first. Agents' endings (-er, -or, -eur) stay: a "full-time manager" shows no time
# management. French infinitives end alike, so the lists name those that matter.
_ENDINGS = (
    "issement", "amento", "imento", "iation", "ation", "ating", "ement", "acao", "acoe", "agem",
    "agen", "ated", "ando", "endo", "ing", "ion", "ate", "ado", "ada", "ava", "ed", "ei", "ou",
    "ee", "ar", "e", "a", "o", "y",
)  # fmt: skip
_PLURALS = (("ies", "y"), ("ied", "y"), ("oes", "ao"), ("ais", "al"), ("aux", "al"), ("ss", "ss"))
_SPELLINGS = re.compile(r"(?<=[a-z]{3}[iy])z(?=[aei])|(?<=[a-z]{2})c(?=c[ao])")
_VOWEL = re.compile("[aeiouy]")
_SHORTEST_ROOT = 4
# These mean something else than their root does.
_WHOLE_WORDS = frozenset(
    """
    accounting marketing nursing engineering banking housing building catering plumbing publishing
    boarding shipping lighting wedding parking clothing statement department equipment settlement
    placement movement fitting setting reading writing listing mining packaging plane plant
    organisation station formation animation location conservation reception production soldagem
    solda marcacao securities
    """.split()  # noqa: SIM905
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
_LICENCE_WORDS = (
    "licence license licensed licenced licensure certificate certification certified cert permit "
    "certificado certificada certificacao licenca certificat certifie certifiee credential "
    "credentialed"
)


class Word(NamedTuple):
    root: str
    start: int
    end: int


def singular(word: str) -> str:
    word = _SPELLINGS.sub(lambda letter: "s" if letter[0] == "z" else "", word.removesuffix("'s"))
    if len(word) < 4 or not _VOWEL.search(word):
        return word
    for ending, plain in _PLURALS:
        if word.endswith(ending):
            return word.removesuffix(ending) + plain
    return word.removesuffix("s")


def _without_ending(word: str) -> str:
    if word in _WHOLE_WORDS or (word := singular(word)) in _WHOLE_WORDS:
        return word
    for ending in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_ROOT:
            word = word.removesuffix(ending)
            break
    # "labelled" and "label", "mensuelle" and "mensuel"
    return word[:-1] if len(word) > _SHORTEST_ROOT and word[-1] == word[-2] else word


_COMMON_ROOT = {
    _without_ending(word): common
    for common, words in (_SAME_ACTION | _SAME_THING).items()
    for word in (common, *words.split())
}
_NAMES_A_LICENCE = frozenset(map(singular, _LICENCE_WORDS.split()))


@lru_cache(maxsize=60_000)
def root(kind: Kind, word: str) -> str:
    """Empty for a word that does not count. The word is folded."""
    if word in _SMALL_WORDS or (kind == "licence" and word in _CATEGORY_WORDS):
        return ""
    if kind == "licence" and singular(word) in _NAMES_A_LICENCE:
        return "licence"
    bare = _without_ending(word)
    return _COMMON_ROOT.get(bare, bare)


def is_category(word: Word) -> bool:
    """Whether it is a class of vehicle, as in "CDL A", "permis CE" or "HGV 1"."""
    return word.root.isupper() or (len(word.root) == 1 and word.root.isdigit())


def is_action(word: Word) -> bool:
    return word.root in _SAME_ACTION


def content_words(kind: Kind, text: str) -> list[Word]:
    words = []
    folded = fold(text)
    for match in _WORD.finditer(folded):
        start, end = match.span()
        if kind == "licence" and end - start < 5 and _is_category(text, start, end):
            words.append(Word(text[start:end].replace("+", ""), start, end))
        elif found := root(kind, match[0]):
            words.append(Word(found, start, end))
        elif match[0] in _SMALL_WORDS and _ONE_HYPHEN.match(folded, start):
            words.append(Word(match[0], start, end))  # "check-in" is no "check"
    return words


def _is_category(text: str, start: int, end: int) -> bool:
    return bool(_CATEGORY.match(text, start, end)) and text[end : end + 1] not in (
        "'",
        "’",
        "+",
        "#",
    )
