"""Spaces and light text that a converter from PDF lost, put back on evidence."""

import re

from msgspec.structs import replace

from candidates.reading.colours import Colour
from candidates.reading.document import Document
from candidates.reading.glyphs import MARKERS
from candidates.reading.office.blocks import Block, Look, Run, paragraphs_in
from localisation.sentences import storable
from vocabulary.text.dates import dates_in_line, mentions_date

_MOSTLY = 0.6  # of the text
_LONGEST_NAME = 50  # characters
_EMAIL = re.compile(r"\w@\w")
_LOST_GROUND = storable(
    "This Word file was converted from PDF and lost the background of some light text."
    " That text was read, though Word does not show it."
)


def restore_lost_ground(document: Document, body: list[Block]) -> None:
    """Converters drop dark bands and sidebars, or fill a cell with the colour of its border.

    Nobody hides their only e-mail address, all their dates or periods, or their name.
    """
    paragraphs = list(paragraphs_in(body))
    runs = [(text, look) for one in paragraphs for text, look in one.runs if text.strip()]
    lost = {look for look in {look for _, look in runs} if _is_lost(look)}
    if not lost:
        return
    colours: set[Colour | None] = set()
    for is_essential in (_EMAIL.search, mentions_date, _holds_period):
        looks = {look for text, look in runs if is_essential(text)}
        if looks <= lost:
            colours |= {look.colour for look in looks}
    shown = {look for look in lost if look.colour in colours}
    largest = max(runs, key=lambda run: run[1].size)[1]
    if largest in lost and sum(len(text) for text, look in runs if look == largest) < _LONGEST_NAME:
        shown.add(largest)
    if shown:
        document.warnings.append(_LOST_GROUND)
        for paragraph in paragraphs:
            paragraph.runs = [
                (text, replace(look, backdrop=True) if look in shown else look)
                for text, look in paragraph.runs
            ]


def _is_lost(look: Look) -> bool:
    """Hidden by its colour alone."""
    return look.is_hidden() and not replace(look, backdrop=True).is_hidden()


def _holds_period(text: str) -> bool:
    return any(dates.is_range for dates in dates_in_line(text))


def restore_spaces(body: list[Block]) -> None:
    """pdf2docx drops a space that the PDF leaves as a mere gap, but opens a new run there.

    TeX draws no spaces at all, so each word of such a file is a run.
    """
    paragraphs = list(paragraphs_in(body))
    texts = [text.strip() for one in paragraphs for text, _ in one.runs]
    alone = sum(len(text) for text in texts if " " not in text)
    word_by_word = alone > _MOSTLY * sum(map(len, texts))
    for paragraph in paragraphs:
        runs: list[Run] = []
        for text, look in paragraph.runs:
            if runs and _lost_a_space(runs[-1], (text, look), word_by_word):
                before, before_look = runs[-1]
                if word_by_word and look == before_look:
                    runs[-1] = f"{before} {text}", look
                    continue
                runs[-1] = f"{before} ", before_look
            runs.append((text, look))
        paragraph.runs = runs


def _lost_a_space(before: Run, after: Run, word_by_word: bool) -> bool:
    last, first = before[0][-1:], after[0][:1]
    if not (last.strip() and first.strip()) or last in "([“‘/@" or first in MARKERS:
        return False
    if word_by_word and before[1] == after[1]:
        return first not in ",.;:)]”’"
    if not first.isalnum() or before[0] in MARKERS:
        return False
    # A word may change its colour or its font halfway, and its opening letter may be larger.
    if before[1].style != after[1].style and (before[0][-3:].islower() or _EMAIL.search(after[0])):
        return True
    return last in ",:;|" or (last.islower() and first.isupper())
