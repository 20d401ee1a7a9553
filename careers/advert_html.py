"""An advert's plain text as headings, paragraphs and lists, with every word kept."""

import re
from itertools import groupby, pairwise

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from candidates.reading.glyphs import MARKERS, WORD_MARKERS
from offers.drafting.headings import part_of

LONGEST_HEADING = 60
_BULLET = re.compile(rf"[-*–—]\s+|[{MARKERS}{WORD_MARKERS}]\s*")
_MARKUP = re.compile(r"^#+ +|\*\*")
# A long line that stops in mid-sentence, as text from a PDF does.
_WRAPPED = re.compile(r"(?<=[^\n]{60}[^\n.:;!?]) *\n *(?=[a-zà-ÿ])")


def advert_html(text: str, title: str) -> SafeString:
    lines = [line.strip() for line in _WRAPPED.sub(" ", text).splitlines() if line.strip()]
    if lines and _plain(lines[0]).casefold() == title.casefold():
        del lines[0]
    tagged = [(_tag(line, following), _plain(line)) for line, following in pairwise([*lines, ""])]
    blocks = []
    for tag, run in groupby(tagged, lambda pair: pair[0]):
        html = format_html_join("\n", "<{0}>{1}</{0}>", run)
        blocks.append(format_html("<ul>{}</ul>", html) if tag == "li" else html)
    return format_html_join("\n", "{}", zip(blocks))


def _tag(line: str, following: str) -> str:
    if _BULLET.match(line):
        return "li"
    words = _plain(line)
    if not following or len(words) > LONGEST_HEADING or words.endswith((".", ",", ";")):
        return "p"
    is_marked = line.startswith("#") or words.endswith(":")
    if not is_marked and ":" in words:  # "Place: Porto"
        return "p"
    is_known = part_of(words, is_marked=False, in_list=True) is not None
    return "h2" if is_marked or is_known or _BULLET.match(following) else "p"


def _plain(line: str) -> str:
    bullet = _BULLET.match(line)
    return _MARKUP.sub("", line[bullet.end() if bullet else 0 :])
