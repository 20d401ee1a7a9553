"""Technologies that a job stood beside: those of another team, or of a product that it tested."""

import re
from collections.abc import Iterator

from vocabulary.text.sentences import sentence_end, sentence_start
from vocabulary.text.spans import Span

_OTHER_TEAM = re.compile(r"with (?:the|our) (?:[\w#+./-]+ ){1,3}(?:teams?|developers)\b")
_MADE_IN = re.compile(r"s (?:developed|written|built|desenvolvid[oa]s) (?:in|with|on|em) ")
_TESTS = re.compile(r"\b(?:test(?:ed|ing|es)|qa) (?:of |de |for )?(?!framework|automat|tool)")
_BUILDS = re.compile(r"develop(?:ed|ing|ment)|built|building|design|implement|wr[io]t|automat")


def others_work(text: str, folded: str) -> Iterator[Span]:
    yield from (found.span() for found in _OTHER_TEAM.finditer(folded))
    for made in _MADE_IN.finditer(folded):
        lead_in = folded[sentence_start(text, made.start()) : made.start()]
        if _TESTS.search(lead_in) and not _BUILDS.search(lead_in):
            yield made.end(), sentence_end(text, made.end())
