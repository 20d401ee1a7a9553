"""Tells a skill from its words that merely stand near each other."""

import re

from vocabulary.lexicon.context import Hit, around, is_item
from vocabulary.lexicon.terms import Mention, Spelling
from vocabulary.lexicon.word_forms import Word, is_action, root
from vocabulary.text.folding import fold
from vocabulary.text.tokens import word_set

CLAUSE_END = re.compile(r"[.,;:!?|•·▪●*()\[\]\t]|\s[-–—]|[–—]\s|   | to ")
CONJUNCTION = re.compile(r"\b(?:and|or|e|ou|et)\b|[&/]")
_PREPOSITION = re.compile(r"\b(?:with|for|to|at|by|from|in|com|para|por|avec|pour)\b")
_OF = re.compile(r"\b(?:of|d[eaou]s?)\b|\bd'")
_VERB_FORM = re.compile(r"(?:ed|ing|ar|ei|ou)\Z")
_NOUN_BEFORE_NOUN = re.compile(r"(?!gestion)\w+(?:ment|ion|ance|sis)[ -]\w+")
# After "managed the stock", these add nothing; after "managed risk", "patients" changes the sense.
_NEUTRAL_WORDS = frozenset(
    root("skill", word)
    for word in word_set("""
    account statement activity process procedure operation report record level function task duty
    system work issue effort program programme project plan need request service item transaction
    daily weekly monthly quarterly annually using including per through within across while
    according throughout during between when that which such up
    """)
)


def belong_together(text: str, words: list[Word], places: tuple[int, ...]) -> bool:
    """Whether the words at these places, apart or in another order, still name their skill."""
    first, last = min(places), max(places)
    stretch = fold(text[words[first].start : words[last].end])
    between = last - first + 1 - len(places)
    if between and _PREPOSITION.search(stretch):
        return False
    if _NOUN_BEFORE_NOUN.fullmatch(stretch) and places[0] > places[-1]:
        return False  # a "management team" is no team management
    opens_with_verb = is_action(words[first]) or _VERB_FORM.search(stretch.split()[0])
    if not opens_with_verb and places == tuple(sorted(places)):
        # Nouns in their order may share the last: "cost and financial accounting".
        shares_last = CONJUNCTION.search(stretch) and between < len(places)
        return bool(shares_last or _OF.search(stretch))
    if not opens_with_verb and not _OF.search(stretch):
        # "Security events" are no event security.
        return not between and (is_action(words[last]) or len(places) > 2)
    return last + 1 == len(words) or not _qualifies(text, words[last], words[last + 1])


def _qualifies(text: str, word: Word, following: Word) -> bool:
    is_adjacent = text[word.end : following.start] in (" ", "-")
    is_noun = not text.endswith(("ly", "ing", "ed", "mente"), following.start, following.end)
    return is_adjacent and is_noun and following.root not in _NEUTRAL_WORDS


def hit(text: str, mention: Mention, spelling: Spelling) -> Hit | None:
    """An ordinary word such as "Training" needs to be an item of a list."""
    return Hit(
        mention, not spelling.ambiguous or is_item(*around(text, mention.start, mention.end))
    )
