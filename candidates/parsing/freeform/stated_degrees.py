"""A degree that the CV states only in passing: "Developer with an MSc in Physics"."""

import re

from candidates.parsing.document import CV, Education, Value
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.completion import says_unfinished
from vocabulary.text.sentences import sentence_end, sentence_start

_WHERE = ("personal", "summary", "education", "certifications", "skills", "other")
_REACH = 70
_BEFORE_AREA = re.compile(r"\W*(?:(?:degree|of|in|em|en|de)\W+){0,2}", re.IGNORECASE)


def stated_degrees(cv: CV) -> list[Education]:
    """Only where no entry gives a degree: an entry says it better, with its dates."""
    lexicon = builtin_lexicon()
    if any(one.degree and lexicon.degree_level(one.degree.text) for one in cv.education):
        return []
    found = []
    for start, end in (section.span for section in cv.sections if section.kind in _WHERE):
        for degree in lexicon.find("degree", cv.text[start:end]):
            first, after = start + degree.start, start + degree.end
            rest = cv.text[after : min(sentence_end(cv.text, after + 1), after + _REACH)]
            areas = lexicon.find("area", rest)
            # Without its subject, "Master" or "BA" is too often something else.
            if areas and _BEFORE_AREA.fullmatch(rest, 0, areas[0].start):
                span = first, after + areas[0].end
                sentence = cv.text[sentence_start(cv.text, first) : after + len(rest)]
                named = Value(cv.text[slice(*span)], span)
                found.append(Education(span, degree=named, unfinished=says_unfinished(sentence)))
    return found
