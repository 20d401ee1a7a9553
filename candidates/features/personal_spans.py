"""What says who the applicant is, less a job title that was taken for the name."""

import re

from msgspec import structs

from candidates.parsing.document import CV, Value
from candidates.parsing.masking import identity_spans
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.spans import Span

_BEFORE_TITLE = re.compile(r"(?:\W|\b(?:senior|junior|lead|principal|sr|jr)\b)+$", re.IGNORECASE)


def identity(cv: CV, lexicon: Lexicon) -> list[Span]:
    name = cv.person.name and _without_title(cv.person.name, lexicon)
    if name and _is_a_skill(name, cv, lexicon):
        name = None
    spans = identity_spans(structs.replace(cv, person=structs.replace(cv.person, name=name)))
    # Without a name the opening line is masked, and an anonymous CV opens with a job title.
    is_opening = not name and spans and spans[0][0] == 0
    return spans[1:] if is_opening and lexicon.find("role", cv.text[: spans[0][1]]) else spans


def _is_a_skill(name: Value, cv: CV, lexicon: Lexicon) -> bool:
    """In an anonymous CV a line of skills can pass for the name, and would be lost everywhere."""
    if name.span[0] == 0 or not any(flag.code == "unsure_name" for flag in cv.flags):
        return False
    named = sum(one.end - one.start for one in lexicon.find("technology", name.text))
    return named >= sum(map(str.isalnum, name.text))


def _without_title(name: Value, lexicon: Lexicon) -> Value | None:
    """Baker and Nurse are surnames too, so only a title in IT, or of several words, is cut off."""
    for role in lexicon.find("role", name.text):
        term = lexicon.lookup("role", role.name)
        if " " in name.text[role.start : role.end] or (term and term.group == "IT"):
            kept = _BEFORE_TITLE.sub("", name.text[: role.start])
            return Value(kept, (name.span[0], name.span[0] + len(kept))) if kept else None
    return name
