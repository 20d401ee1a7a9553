"""A level that a CV gives a technology in passing: "advanced Excel", "Excel avançado"."""

import re
from collections.abc import Iterator

from vocabulary.lexicon.terms import Mention
from vocabulary.text.levels import Proficiency
from vocabulary.text.proficiency import read_proficiency
from vocabulary.text.spans import Span

_REACH = 50
# Only words that can be nothing but a level: "native Android" and "business Java" state none.
_ENGLISH = "advanced|intermediate|basic|beginner"
_OTHERS = r"avan[cz]ad[oa]|avance|intermedi(?:o|ario|aire)|basico|debutant"
_BEFORE = re.compile(
    rf"\b(?P<level>{_ENGLISH})(?: (?:knowledge|level|user|proficiency|skills?)(?: of| in| with)?)?"
    r" (?:ms |microsoft )?\Z"
)
_AFTER = re.compile(
    rf"(?: ?[(:–-] ?| (?={_OTHERS}|nivel|niveau))(?:nivel |niveau )?"
    rf"(?P<level>{_ENGLISH}|{_OTHERS})(?: level)?(?:\)|(?=[,;.|\t\n]| e | et | and |\Z))"
)


def find_self_ratings(
    folded: str, technologies: list[Mention]
) -> Iterator[tuple[Span, Proficiency]]:
    """Each name with its level's words. Those of one name are not the next one's too."""
    done = 0
    for _, start, end in technologies:
        found = _AFTER.match(folded, end) or _BEFORE.search(
            folded, max(done, start - _REACH), start
        )
        done = max(end, found.end()) if found else end
        if found and (level := read_proficiency(found["level"])):
            yield (min(start, found.start()), done), level
