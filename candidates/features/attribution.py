"""Technologies that a job only stood beside, being another team's."""

from collections.abc import Iterator

from vocabulary.text.spans import Span
from vocabulary.text.word_patterns import WordPattern

# "With the Django framework for developers" names no team.
_WORD = r"(?!(?:for|to|by|in|on|of|as|at|from|across|that|used)\b)[\w#+./-]+"
# These languages put a team's name after it, where only its first word is sure to be part of it.
_TEAM_FIRST = (
    r"(?:com (?:as?|os) (?:nossas? )?(?:equip[ae]s?|programadores|desenvolvedores)"
    r"|avec (?:l.|les |notre |nos )(?:equipes?|developpeurs))(?: de)?"
)
_OTHER_TEAM = WordPattern(
    rf"\b(?:with (?:the|our) (?:{_WORD} ){{1,3}}(?:teams?|developers)\b|{_TEAM_FIRST} [\w#+.-]+)",
    opening="^(?:with|com|avec)$",
)


def others_work(folded: str) -> Iterator[Span]:
    return (found.span() for found in _OTHER_TEAM.finditer(folded))
