"""Tells the writer's own licence from a colleague's, and from other initials."""

import re

from vocabulary.lexicon.context import Hit, around
from vocabulary.lexicon.terms import Mention, Spelling
from vocabulary.lexicon.word_forms import Word, is_category, root
from vocabulary.text.credentials import CREDENTIAL, remarks
from vocabulary.text.folding import fold
from vocabulary.text.tokens import word_set

QUALIFIERS = frozenset(
    root("licence", word)
    for word in word_set("""
    valid current active full clean state unrestricted unencumbered uk us holder registration
    membership member card qualification qualified valida valido ativa ativo atualizado vigor
    registo registro inscricao inscrito valide cours validite jour titulaire inscription
    """)
)
CLAUSE_END = re.compile(r"[,;!?|•·▪●*\t]|\.\s")
_REACH = 70
_DOCUMENT = re.compile(r"\b(?:licen|cert|permit|credential)")
_BEFORE_CLASS = re.compile(
    r"(?:[\s,:/+&(–—-]|; |\b(?:cat\w*\.?|class\w*|t[iy]p[eo]|and|et?)|\(s\))*+"
)
_AFTER_ARTICLE = re.compile(r" (?!(?:and|e|et) )[A-Za-z]{2}")
# Beside the words for a licence itself, these speak of holding one.
_HOLDING = re.compile(
    r"\b(?:memb|cartao|carte\b|qualifi|valid|ativ[oa]\b|active\b|chartered|ordem\b|holder|cnh\b"
    r"|diplom|exam)"
)
_NUMBER = re.compile(
    r"(?:[ /-]{1,3}[a-z]{2}\b)?[ :#/(-]*(?:n[.ºo°]* ?)?\d[\d.]{3,}(?<!19\d\d)(?<!20\d\d)"
)
_AFTER_A_NAME = re.compile(r"(?:\A|\n)[^\n,\d]{0,40}(?:, ?[A-Z][A-Za-z.-]{1,6})*, ?\Z")
_COLLEAGUE_BEFORE = re.compile(
    r"\b(?:(?:assist|help|report|inform|recruit)(?:ed|ing|s)?|support(?:ed|ing)|notif\w+|alongside|"
    r"hir(?:ed|ing)|"
    r"(?:supervision|direction|guidance) of|(?:directed|delegated|supervised|assigned) by|"
    r"(?:work\w*|liais\w+|collaborat\w+|coordinat\w+|communicat\w+)(?: closely)? with|"
    r"(?:changes|concerns|findings|condition) to|under)"
    r"(?: to)?(?: (?:the|an?|external|outside|company|charge))*(?: \w+ (?:and|or)| \w+ ?/)? ?\Z"
)
_COLLEAGUE_AFTER = re.compile(
    r"'s\b| (?:firms?|supervision|staff|students?|assistants?|recruit\w+)\b"
)
_ANOTHER_ITEM = re.compile(r"\b(?:with|from|by|at|and|e|et)\b|\s[-–—]")
_PERSON = re.compile(r"(?:[eo]r|ist|ant|ian)\Z")
_CLASS_BEFORE = re.compile(r"\b(?:class|cat\w*\.?)[ -]?[\"“']?\Z")
_BEFORE_CATEGORIES = frozenset(
    root("licence", word) for word in ("licence", "ligeiros", "pesados", "veiculos", "valid", "hgv")
)


def leads_to_class(gap: str, word: Word) -> bool:
    """Commas and line breaks do not end a licence's classes: "Carta de condução: B, C e D"."""
    return is_category(word) and bool(_BEFORE_CLASS.fullmatch(fold(gap)))


def has_true_class(text: str, words: list[Word], places: tuple[int, ...]) -> bool:
    """The letter is a class in "Class A CDL" and "CDL-A", but not in "A valid CDL"."""
    for at in (at for at in places if is_category(words[at])):
        before, after = around(text, words[at].start, words[at].end)
        is_article = words[at].root == "A" and _AFTER_ARTICLE.match(after) and "\n" in before[-3:]
        needs_its_word = is_article or at in (places[0], min(places))
        if needs_its_word and not _CLASS_BEFORE.search(fold(before)):
            return False
    return True


def belong_together(text: str, words: list[Word], places: tuple[int, ...]) -> bool:
    """Whether the words at these places, apart or in another order, still name their licence."""
    run, own = words[min(places) : max(places) + 1], [words[at] for at in places]
    if is_category(run[0]):
        return True
    if places != tuple(sorted(places)) and not any(map(_says_held, own)):
        return False  # a "Human Resources professional" is no Professional in Human Resources
    if is_category(run[-1]):
        # In "driving licence and English B2" the letter belongs to the word before it.
        last = next(word for word in reversed(run) if not is_category(word))
        return last in own or last.root in _BEFORE_CATEGORIES
    if _ANOTHER_ITEM.search(fold(text[run[0].start : run[-1].end])):
        # "Certified in CPR and forklifts" shares its first word.
        return (
            len(own) == 2
            and run[0].root == "licence"
            and " and " in text[run[0].end : run[-1].start]
        )
    # A "Certified Yoga Teacher" holds no teacher certification.
    is_turned = run[0].root == "licence" and places[-1] == min(places)
    return not (is_turned and len(run) > len(own) and _is_qualified_person(text, run))


def _is_qualified_person(text: str, run: list[Word]) -> bool:
    is_qualified = run[-2].root not in QUALIFIERS and text[run[-2].end : run[-1].start] == " "
    return is_qualified and bool(_PERSON.search(fold(text[run[-1].start : run[-1].end])))


def _says_held(word: Word) -> bool:
    return word.root == "licence" or word.root in QUALIFIERS or is_category(word)


def is_other_document(spelling: Spelling, written: str) -> bool:
    """Where a list has "Medical licence" as ambiguous, a medical certificate is not one."""
    if not spelling.ambiguous:
        return False
    listed, named = (_DOCUMENT.search(fold(one)) for one in (spelling.text, written))
    return bool(listed and named and listed[0] != named[0])


def hit(text: str, mention: Mention, spelling: Spelling) -> Hit | None:
    """A short form such as CAM or CRC needs a word about licences, a number or a name beside it."""
    written_before = text[max(mention.start - _REACH, 0) : mention.start]
    before, after = fold(written_before), fold(text[mention.end : mention.end + _REACH])
    if _COLLEAGUE_BEFORE.search(before) or _COLLEAGUE_AFTER.match(after):
        return None
    if is_other_document(spelling, text[mention.start : mention.end]):
        return None
    if not spelling.ambiguous:
        return Hit(mention, sure=True)
    is_whole_text = not before.strip() and not after.strip()
    follows_name = mention.start < _REACH and bool(_AFTER_A_NAME.search(written_before))
    nearby = before + fold(spelling.text) + after.partition("\n")[0]
    has_cue = CREDENTIAL.search(nearby) or _HOLDING.search(nearby) or any(remarks(nearby, nearby))
    return Hit(mention, sure=is_whole_text or follows_name or bool(has_cue or _NUMBER.match(after)))
