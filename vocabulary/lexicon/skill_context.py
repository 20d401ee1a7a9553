"""Tells a skill from its words that merely stand near each other."""

import re

from vocabulary.lexicon.context import Hit, around, is_item
from vocabulary.lexicon.terms import Mention, Spelling
from vocabulary.lexicon.word_forms import Word, is_action, root
from vocabulary.text.folding import fold
from vocabulary.text.tokens import word_set
from vocabulary.text.topic_words import is_english

CLAUSE_END = re.compile(r"[.,;:!?|•·▪●*()\[\]\t]|\s[-–—]|[–—]\s|   | to ")
CONJUNCTION = re.compile(r"\b(?:and|or|e|ou|et)\b|[&/]")
_PREPOSITION = re.compile(r"\b(?:with|for|to|at|by|from|in|on|as|com|para|por|avec|pour)\b")
_OF = re.compile(r"\b(?:of|d[eaou]s?)\b|\bd'")
_VERB_FORM = re.compile(r"(?:ed|ing|ar|ei|ou)\Z")
_NOUN = re.compile(r"(?!gestion)\w+(?:ment|ion|ance|sis)s?")
_DE = re.compile(r" d(?:[eaou]s? |')")


def _roots(words: str) -> frozenset[str]:
    return frozenset(root("skill", word) for word in word_set(words))


_NO_NOUNS = _roots("""
    daily weekly monthly quarterly annually using including per through within across while
    according throughout during between when that which such up member
""")
# After "managed the stock", these add nothing; after "managed risk", "patients" changes the sense.
_NEUTRAL_WORDS = _NO_NOUNS | _roots("""
    account statement activity process procedure operation report record level function task duty
    system work issue effort program programme project plan need request service item transaction
    skill course
""")
_NO_HEADS = _NEUTRAL_WORDS | _roots("part group team variety number range aspect execution")
_PEOPLE = _roots("employee staff personnel team people")  # who are not their records or accounts
# Whose work it is, in "liaised with Accounts Payable" and "reports for the sales team".
_BESIDE_OTHERS = re.compile(
    r"\b(?:liais\w+|partner\w*|collaborat\w+|interfac\w+|interact\w+|confer\w*|closely|"
    r"report(?:ed|ing|s)? directly) (?:with|to)(?: the| our)?(?: \w+,)* \Z"
)
_BEFORE_OTHERS = re.compile(
    r"\b(?:with|to|for|by|from|support\w*|assist\w*)(?: (?!of\b|in\b|as\b)[a-z]+,?){0,3} \Z"
)
_OTHERS = re.compile(
    r"(?:(?:,| and| &) \w+){0,2} (?:teams?|departments?|dept|staff|personnel|managers|directors|"
    r"(?:manager|director|rep|representative|executive|engineer|professional)s?(?= to\b| on\b))\b"
)
# Whoever "built the payroll system" has not run a payroll.
_SOFTWARE = re.compile(r" (?:software|applications?|apps?|modules?|platforms?|portals?|systems?)\b")
_BUILT = re.compile(
    r"\b(?:develop|implement|integrat|migrat|buil[dt]|design|test|deploy|configur|automat)"
    r"(?:e|ed|ing|ion)?(?: (?!us)[\w-]+){0,3} \Z"
)


def belong_together(text: str, words: list[Word], places: tuple[int, ...]) -> bool:
    """Whether the words at these places, apart or in another order, still name their skill."""
    first, last = min(places), max(places)
    stretch = fold(text[words[first].start : words[last].end])
    opening, between = stretch.split()[0], last - first + 1 - len(places)
    of = _OF.search(stretch)
    if between and _PREPOSITION.search(stretch):
        return False
    if of and _has_other_head(text, words, places, words[first].start + of.start()):
        return False
    is_in_order = places == tuple(sorted(places))
    is_verb = is_action(words[first]) or bool(_VERB_FORM.search(opening))
    if _NOUN.fullmatch(opening.partition("-")[0]) and not of and not is_in_order:
        is_verb = False  # a "management team" is no team management
    if not is_verb and is_in_order:
        # Nouns in their order may share the last: "cost and financial accounting".
        shares_last = CONJUNCTION.search(stretch) and between < len(places)
        return bool(shares_last or of)
    if not is_verb and not of:
        # "Security events" are no event security.
        is_done_to = is_action(words[last]) and not _NOUN.fullmatch(opening)
        return not between and (is_done_to or len(places) > 2)
    return not _qualifies(text, words, last)


def is_whole_name(text: str, words: list[Word], places: tuple[int, ...], listed: str) -> bool:
    """Of words that stand as listed. After "managed", "employee files" are no employees."""
    first, last = words[places[0]], words[places[-1]]
    if not is_action(first) or _NOUN.fullmatch(fold(text[first.start : first.end])):
        # "Coached children on the development of their game" is no child development.
        added = _PREPOSITION.search(text, first.end, last.start)
        is_verb = _VERB_FORM.search(text, first.start, first.end)
        return not added or bool(is_verb or _PREPOSITION.search(listed) or _is_foreign(listed))
    if _is_foreign(text[first.start : last.end]):
        return True  # there a noun comes before what qualifies it: "gestão de stock hospitalar"
    # A capital opens the next item of a list that has lost its commas.
    goes_on = text[last.end - 1] != "s" and text[last.end + 1 : last.end + 2].islower()
    return not (goes_on and _qualifies(text, words, places[-1]))


def is_mistranslated(spellings: list[Spelling], written: str) -> bool:
    """Word for word, "rédaction de procédures" would be found in "writing stored procedures"."""
    is_foreign = all(_is_foreign(one.text) for one in spellings)
    return is_foreign and not _is_foreign(written) and is_english(written)


def _is_foreign(name: str) -> bool:
    return not name.isascii() or bool(_DE.search(name))


def _has_other_head(text: str, words: list[Word], places: tuple[int, ...], of: int) -> bool:
    """In "managed the training of staff" the training is what was managed."""
    before = [at for at in range(min(places), max(places)) if words[at].start < of]
    if not before or before[-1] in places or words[before[-1]].root in _NO_HEADS:
        return False
    # "Hiring and training of staff" has two heads.
    return not CONJUNCTION.search(text, words[before[-2]].end, words[before[-1]].start)


def _qualifies(text: str, words: list[Word], at: int) -> bool:
    if at + 1 == len(words):
        return False
    word, following = words[at : at + 2]
    is_adjacent = text[word.end : following.start] in (" ", "-")
    is_noun = not text.endswith(("ly", "ing", "ed", "mente"), following.start, following.end)
    neutral = _NO_NOUNS | _PEOPLE if word.root in _PEOPLE else _NEUTRAL_WORDS
    return is_adjacent and is_noun and following.root not in neutral


def hit(text: str, mention: Mention, spelling: Spelling) -> Hit | None:
    """An ordinary word such as "Training" needs to be an item of a list."""
    before, after = around(text, mention.start, mention.end)
    if _is_others(before.lower(), after.lower()):
        return None
    return Hit(mention, not spelling.ambiguous or is_item(before, after))


def _is_others(before: str, after: str) -> bool:
    if _SOFTWARE.match(after) and _BUILT.search(before):
        return True
    is_department = _OTHERS.match(after) and _BEFORE_OTHERS.search(before)
    return bool(is_department or _BESIDE_OTHERS.search(before))
