"""The degree that an advert asks for."""

import re

from offers.drafting import lists
from offers.drafting.emphasis import clause_around, denied_spans
from offers.drafting.lines import Line
from offers.spec import EducationRequirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Mention

_UNFINISHED = re.compile(
    r"student|studying|pursuing|final[ -]year|frequenc|finalista|cursando|en cours"
)
_UNLISTED_AREA = re.compile(r"(?: degree)? (?:in|em|en) ([A-ZÀ-Ý]\w+(?: (?:d[aeo] )?[A-ZÀ-Ý]\w+)*)")
_AREA_REACH = 45


def draft_education(lines: list[Line], lexicon: Lexicon) -> tuple[EducationRequirement, ...]:
    """The lowest level that is demanded, since a higher one meets it too."""
    found = []
    for line in lines:
        denied = denied_spans(line.folded)
        degrees = [
            (mention, term)
            for mention in lexicon.find("degree", line.text)
            if (term := lexicon.lookup("degree", mention.name))
            and not any(start <= mention.start < end for start, end in denied)
        ]
        exact = [one for one in degrees if not one[1].vague and not line.is_optional(one[0].start)]
        for mention, term in exact or degrees:
            area = _area(line, mention, degrees[-1][0], lexicon)
            if term.level and (area or (line.asks and term.name != "Diploma")):
                finished = not _UNFINISHED.search(line.folded)
                required = not line.is_optional(mention.start)
                found.append(EducationRequirement(area, term.level, finished, required))
    found.sort(key=lambda one: (not one.required, one.level, not one.name))
    return tuple(found[:1])


def _area(line: Line, degree: Mention, last_degree: Mention, lexicon: Lexicon) -> str:
    start, end = clause_around(line.folded, degree.start)
    areas = [one for one in lexicon.find("area", line.text) if start <= one.start < end]
    for run in lists.runs(line.folded, areas):
        follows = degree.end <= run[0].start < last_degree.end + _AREA_REACH
        if follows or run[-1].end + 1 == degree.start:  # "a Computer Science degree"
            return " or ".join(dict.fromkeys(one.name for one in run))
    unlisted = _UNLISTED_AREA.match(line.text, last_degree.end)
    return unlisted[1] if unlisted else ""
