"""Follows the headings of an advert, to tell in which part each sentence stands."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from offers.drafting import cues, headings
from offers.drafting.advert_line import Line
from offers.drafting.headings import ASKING, Part, Topic
from offers.drafting.segments import Row, row_sentences, rows, wording
from offers.drafting.titles import is_labelled_title, title_row
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.folding import fold

_LABEL = re.compile(r"([^:.;]{2,70}?)\s*:(?!//|(?<=\d:)\d)\s*(?=\S)")
_BENEFITS = re.compile(r"benefi|avantages|perks|oferec")
_NAMES_TOOLS = re.compile(r"stack|te(?:ch|c)nolog|tools|environ")
# A person specification marks each criterion as essential or desirable.
_GRADE = re.compile(r"(?<=\S) +[(\[](?:E|(?P<desirable>D))[)\]]\.?$")
_FEWEST_GRADES = 3  # one alone may be a class of driving licence
_OPENING = 8  # rows among which the title stands
_LONGEST_LEAD_IN = 12  # words


def placed_lines(text: str, lexicon: Lexicon) -> Iterator[Line]:
    """Each sentence with the part that it stands in; its kind is yet to be told."""
    found = rows(text)
    title = title_row([(wording(text, row[:2]), row.bullet) for row in found[:_OPENING]], lexicon)
    part, topic = Part.INTRODUCTION, Topic.ANY
    under_heading: list[Row] = []
    # Some job boards put a blank line after every row.
    usual_gap = min(filter(None, (_gap(text, *pair) for pair in pairwise(found))), default=1)
    is_graded = sum(bool(_GRADE.search(text, *row[:2])) for row in found) >= _FEWEST_GRADES
    is_past_list, block, lead_in = False, 0, ""
    for at, row in enumerate(found):
        words = wording(text, row[:2])
        if at == title or (title is not None and is_labelled_title(words) and at < _OPENING):
            yield Line(row.start, row.end, words, "title", Part.INTRODUCTION)
            continue
        if opened := _opened_part(text, found, at, part):
            is_within = opened is Part.REQUIRED and part is Part.OPTIONAL and not under_heading
            part = part if is_within and headings.only_divides(words) else opened
            is_bare = not under_heading and len(words.split()) == 1  # "Education:", "Required:"
            named = headings.topic_of(words)
            topic = topic if is_bare and named is Topic.ANY else named
            under_heading, is_past_list, lead_in = [], False, ""
            yield Line(row.start, row.end, words, "ignored", part, is_heading=True)
            continue
        # A paragraph that follows a bulleted list is no part of it.
        is_sentence = len(words.split()) > 7 or words.endswith((".", "!"))
        if row.bullet or words.endswith(":"):
            is_past_list = False
        elif under_heading and (is_sentence or (row.opens_paragraph and part in ASKING)):
            is_past_list |= bool(under_heading[0].bullet) and part in (*ASKING, Part.DUTIES)
        if part is Part.COMPANY and under_heading and cues.SEEKS.search(fold(words)):
            part = Part.INTRODUCTION
        previous = under_heading[-1] if under_heading else None
        if previous and _leads_in(text, previous, row):
            lead_in, block = wording(text, previous[:2]), block + 1
        elif not previous or row.bullet != previous.bullet or _gap(text, previous, row) > usual_gap:
            block += 1
        under_heading.append(row)
        here, subject = (Part.INTRODUCTION, Topic.ANY) if is_past_list else (part, topic)
        if is_graded and (grade := _GRADE.search(text, row.start, row.end)):
            row = row._replace(end=grade.start())
            here = Part.OPTIONAL if grade["desirable"] else Part.REQUIRED
        for start, end in row_sentences(text, row.start, row.end):
            label = _LABEL.match(text, start, end)
            name = wording(text, label.span(1)) if label else ""
            if label and (
                opened := headings.part_of(name, is_marked=False, in_list=part is Part.BENEFITS)
            ):
                here, subject = _labelled(here, opened, name, row), headings.topic_of(name)
                block, lead_in = block + 1, lead_in if row.bullet else ""
                opens_list = opened in (Part.REQUIRED, Part.DUTIES) or _BENEFITS.match(fold(name))
                if opens_list and not row.bullet and here is opened:
                    part, topic, is_past_list = here, Topic.ANY, False
                yield Line(start, label.end(), name, "ignored", here, is_heading=True)
                start = label.end()
            if start < end:
                sentence = Line(start, end, wording(text, (start, end)), "ignored", here, subject)
                yield replace(sentence, is_item=bool(row.bullet), block=block, lead_in=lead_in)


def _gap(text: str, row: Row, following: Row) -> int:
    return text.count("\n", row.end, following.start)


def _leads_in(text: str, row: Row, following: Row) -> bool:
    """Whether a row that is no known heading stands over a list as one does."""
    words = wording(text, row[:2])
    opens_list = following.bullet not in ("", row.bullet) and not words.endswith((".", ";"))
    opens_list &= row.opens_paragraph or not row.bullet  # each item may have an emoji of its own
    return len(words.split()) <= _LONGEST_LEAD_IN and (words.endswith(":") or opens_list)


def _opened_part(text: str, found: list[Row], at: int, current: Part) -> Part | None:
    row = found[at]
    previous = found[at - 1].bullet if at else ""
    next_bullet = found[at + 1].bullet if at + 1 < len(found) else ""
    label, colon, rest = wording(text, row[:2]).partition(":")
    # A sign that no neighbour has, such as an emoji, decorates a heading.
    is_item = bool(row.bullet) and (row.bullet in (previous, next_bullet) or row.bullet in "-•*")
    if (rest and not headings.has_only_heading_words(label + " " + rest)) or (
        is_item and not colon
    ):
        return None
    demands = label.endswith(".") and cues.LICENSED.search(fold(label))  # whatever follows it
    is_marked = (
        bool(colon)
        or label.endswith(("...", "…"))
        or (next_bullet not in ("", row.bullet) and not demands)
    )
    in_list = current in (*ASKING, Part.DUTIES) and not label.isupper()
    opened = headings.part_of(label.strip(), is_marked=is_marked, in_list=in_list)
    if opened and is_item and current in ASKING and row.bullet == previous:
        return opened if opened is Part.OPTIONAL or len(label.split()) < 3 else None
    return opened


def _labelled(part: Part, label: Part, words: str, row: Row) -> Part:
    """A label such as "Stack:" or "Languages:" leaves an item in the list that it belongs to."""
    if label is Part.DUTIES and part in ASKING and (row.bullet or _NAMES_TOOLS.search(fold(words))):
        return part
    return part if row.bullet and part in (Part.OPTIONAL, Part.BENEFITS) else label
