"""Every sentence or item of an advert, with its place and what it is for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Literal

from offers.drafting import cues, headings
from offers.drafting.emphasis import optional_spans
from offers.drafting.headings import ASKING, Part, Topic
from offers.drafting.segments import Row, row_sentences, rows, trimmed, without_markup, wording
from offers.drafting.titles import is_labelled_title, title_row
from offers.drafting.tokens import language_of, opens_with_knowing
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.durations import find_lengths
from vocabulary.text.folding import fold

LineKind = Literal["title", "duty", "requirement", "condition", "ignored"]

_LABEL = re.compile(r"([^:.;]{2,70}?)\s*:(?!//|(?<=\d:)\d)\s*(?=\S)")
_BENEFITS = re.compile(r"benefi|avantages|perks|oferec")
_NAMES_TOOLS = re.compile(r"stack|te(?:ch|c)nolog|tools|environ")
_TO_HOLD = re.compile(
    r"(?:hold|have|ter|possuir|avoir|detenir|detenteur|titulaire)\b.*(?:licen|permis|caces|cnh|"
    r"carta)"
)
_OF_THE_EMPLOYER = re.compile(
    r"(?:our|we(?! need| want| ask)|notre|nos|noss[oa]s?) (?!.*\b(?:you|vous|voce)\b)"
)
_TO_THE_READER = re.compile(r"\b(?:you|your|vous|votre|voce|must|should|deve)\b")
_DUTY = re.compile(r"[^;]*\w[^;]*")
_HAS_SUBJECT = re.compile(
    r"(?:we|our|it|they|there|this|these|if|whether|please|join|nous|notre|nos|ce|cette|si|"
    r"noss[oa]s?|est[ae]|se|venha|junta)\b|the (?:role|position|job|company|team|same)\b"
)
_NAMES_WORK = re.compile(
    r"\b(?:to (?!join|succeed|come|start)|who will|(?:para|pour) (?!integr|rejoind)\w+(?:[aei]r|"
    r"re)\b)"
)
_OPENING = 8  # rows among which the title stands
_LONGEST_LIST = 12  # rows that are looked at under an unforeseen heading
_LONGEST_PLAIN_ITEM = 16  # words
_SHORTEST_DUTY = 4  # words, outside a list of duties


@dataclass(frozen=True)
class Line:
    start: int
    end: int
    text: str  # without markup, and with single spaces
    kind: LineKind
    part: Part
    topic: Topic = Topic.ANY
    is_heading: bool = False
    is_item: bool = False  # of a bulleted list
    opens_paragraph: bool = False

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def _optional_spans(self) -> list[tuple[int, int]]:
        return optional_spans(self.folded)

    def is_optional(self, position: int) -> bool:
        if any(start <= position < end for start, end in self._optional_spans):
            return True
        return self.is_welcome and not _INSISTS.search(self.folded)

    @property
    def is_welcome(self) -> bool:
        """Whether it stands under a heading such as "Nice to have"."""
        return self.part is Part.OPTIONAL

    @property
    def is_listed(self) -> bool:
        """Whether a heading says that it is a requirement."""
        return self.part in ASKING

    @property
    def demands(self) -> bool:
        return self.kind == "requirement"

    @cached_property
    def asks(self) -> bool:
        """Whether it says who is wanted, rather than describing the work."""
        return self.demands or bool(cues.SEEKS.search(self.folded))


_INSISTS = re.compile(r"(?<!not )\b(?:is|are) (?:essential|required|a must|mandatory)|^we expect")


def classify(text: str, lexicon: Lexicon) -> list[Line]:
    """In the order of the text. In a description without headings, plain sentences are duties."""
    text = without_markup(text)
    found = rows(text)
    title = title_row([(wording(text, row[:2]), row.bullet) for row in found[:_OPENING]], lexicon)
    placed = list(_placed(text, found, title))
    has_headings = any(one.is_heading and one.part in (*ASKING, Part.DUTIES) for one in placed)
    language = language_of(text)
    lines: list[Line] = []
    for line in placed:
        if line.kind == "title" or line.is_heading:
            lines.append(line)
            continue
        if line.is_listed and not line.is_item and _has_run_out(lines):
            line = replace(line, part=Part.INTRODUCTION, topic=Topic.ANY)
        follows_demand = bool(lines) and _goes_on_with(lines[-1], line, text)
        kind = _kind(line, language, has_headings=has_headings, follows_demand=follows_demand)
        if kind == "duty":
            spans = (
                trimmed(text, *one.span()) for one in _DUTY.finditer(text, line.start, line.end)
            )
            lines += [Line(*span, wording(text, span), kind, line.part) for span in spans]
        else:
            lines.append(replace(line, kind=kind))
    return lines


def _has_run_out(lines: list[Line]) -> bool:
    """Whether a list of requirements has ended though no known heading says so."""
    recent = list(takewhile(lambda one: not one.is_heading, reversed(lines[-3:])))
    return sum(one.kind == "ignored" or one.kind == "duty" for one in recent) > 1


def _goes_on_with(previous: Line, line: Line, text: str) -> bool:
    """Whether the line is the next item in a list of demands that has no heading or bullets."""
    if (
        not previous.demands
        or line.opens_paragraph
        or len(text[previous.end - 1 : line.start + 1].splitlines()) < 2
    ):
        return False
    return line.part is not Part.DUTIES or bool(cues.STATES_DEMAND.search(previous.folded))


def _placed(text: str, found: list[Row], title: int | None) -> Iterator[Line]:
    """Each sentence with the part that it stands in; its kind is yet to be told."""
    part, topic = Part.INTRODUCTION, Topic.ANY
    under_heading: list[Row] = []
    is_past_list = False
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
            under_heading, is_past_list = [], False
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
        under_heading.append(row)
        here, subject = (Part.INTRODUCTION, Topic.ANY) if is_past_list else (part, topic)
        for start, end in row_sentences(text, row.start, row.end):
            label = _LABEL.match(text, start, end)
            name = wording(text, label.span(1)) if label else ""
            if label and (
                opened := headings.part_of(name, is_marked=False, in_list=part is Part.BENEFITS)
            ):
                here, subject = _labelled(here, opened, name, row), headings.topic_of(name)
                opens_list = opened in (Part.REQUIRED, Part.DUTIES) or _BENEFITS.match(fold(name))
                if opens_list and not row.bullet and here is opened:
                    part, topic, is_past_list = here, Topic.ANY, False
                yield Line(start, label.end(), name, "ignored", here, is_heading=True)
                start = label.end()
            if start < end:
                sentence = Line(start, end, wording(text, (start, end)), "ignored", here, subject)
                is_first = row.opens_paragraph and start == row.start
                yield replace(sentence, is_item=bool(row.bullet), opens_paragraph=is_first)


def _opened_part(text: str, found: list[Row], at: int, current: Part) -> Part | None:
    row = found[at]
    previous = found[at - 1].bullet if at else ""
    following = found[at + 1 : at + _LONGEST_LIST]
    next_bullet = following[0].bullet if following else ""
    label, colon, rest = wording(text, row[:2]).partition(":")
    # A sign that no neighbour has, such as an emoji, decorates a heading.
    is_item = bool(row.bullet) and (row.bullet in (previous, next_bullet) or row.bullet in "-•*")
    if (rest and not headings.has_only_heading_words(label + " " + rest)) or (
        is_item and not colon
    ):
        return None
    is_marked = bool(colon) or next_bullet not in ("", row.bullet)
    in_list = current in (*ASKING, Part.DUTIES) and not label.isupper()
    opened = headings.part_of(label.strip(), is_marked=is_marked, in_list=in_list)
    if opened and is_item and current in ASKING and row.bullet == previous:
        return opened if opened is Part.OPTIONAL or len(label.split()) < 3 else None
    if opened or not is_marked:
        return opened
    if cues.SEEKS.search(fold(label)) and not next_bullet:
        return None  # "Acme is hiring:"
    listed = takewhile(
        lambda one: one.bullet == next_bullet and text[one.end - 1] != ":", following
    )
    opened = headings.part_by_items(label, current, [wording(text, one[:2]) for one in listed])
    is_left = current in (Part.COMPANY, Part.CONDITIONS) and len(label.split()) < 7
    is_decorated = not colon and row.opens_paragraph and bool(row.bullet) and len(label.split()) < 4
    return opened or (Part.DUTIES if is_left else current if is_decorated else None)


def _labelled(part: Part, label: Part, words: str, row: Row) -> Part:
    """A label such as "Stack:" or "Languages:" leaves an item in the list that it belongs to."""
    if label is Part.DUTIES and part in ASKING and (row.bullet or _NAMES_TOOLS.search(fold(words))):
        return part
    return part if row.bullet and part in (Part.OPTIONAL, Part.BENEFITS) else label


def _kind(line: Line, language: str, *, has_headings: bool, follows_demand: bool) -> LineKind:
    folded, part = line.folded, line.part
    states = bool(cues.STATES_DEMAND.search(folded))
    names_demand = bool(cues.DEMAND.search(folded))
    opens = bool(cues.OPENS_DEMAND.match(folded)) or opens_with_knowing(line.text, language)
    opens |= (
        line.is_item
        and any(one.start < 3 for one in find_lengths(folded))
        and part is not Part.BENEFITS
    )
    boasts = bool(cues.BOASTS.search(folded))
    is_reward = cues.PERK.search(folded) or cues.PAY.search(folded)
    if cues.HOW_TO_APPLY.search(folded) and not (opens or (states and names_demand)):
        return "ignored"
    if folded.startswith("whether "):
        return "ignored"
    is_plain_demand = (states and names_demand) or (
        opens and (part is Part.COMPANY or bool(_TO_HOLD.match(folded)))
    )
    if part in (Part.BENEFITS, Part.COMPANY) and not (is_plain_demand and not boasts):
        seeks = part is Part.COMPANY and cues.SEEKS.search(folded)
        return "requirement" if seeks and _seeks_with_demand(folded) else "ignored"
    if is_reward and not (states or opens) and (part is not Part.DUTIES or cues.PAY.search(folded)):
        return "ignored"
    if _seeks_with_demand(folded):
        return "requirement"
    if boasts and not (opens or (states and names_demand)) and part is not Part.DUTIES:
        return "ignored"
    is_condition = part is Part.CONDITIONS or bool(cues.CONDITION.search(folded))
    demands = states or opens or bool(cues.INSISTS_OR_WISHES.search(folded))
    if demands or line.is_listed:
        if is_condition and not cues.QUALIFICATION.search(folded):
            return "condition"
        is_told = demands or names_demand or line.is_item or not _is_a_statement(folded)
        return "requirement" if is_told else "ignored"
    describes = bool(cues.DESCRIBES_WORK.search(folded))
    if is_condition and (part is Part.CONDITIONS or _is_mostly_condition(folded)):
        return "condition"
    if folded.endswith(("?", "!", ":")) or (boasts and not describes):
        return "ignored"
    if follows_demand and not (describes or line.is_item or _is_a_statement(folded)):
        return "requirement"
    if part is Part.DUTIES or line.is_item:
        return "duty"
    if seeks := cues.SEEKS.search(folded):
        return "duty" if _NAMES_WORK.search(folded, seeks.end()) else "ignored"
    is_blurb = has_headings or len(folded.split()) < _SHORTEST_DUTY or cues.BUSINESS.search(folded)
    return "ignored" if (is_blurb or _OF_THE_EMPLOYER.match(folded)) and not describes else "duty"


def _is_a_statement(folded: str) -> bool:
    """A sentence about something else, which a list of requirements without bullets runs into."""
    words = len(folded.split())
    is_long = words > _LONGEST_PLAIN_ITEM and words > 6 * folded.count(",") and folded.endswith(".")
    return bool(_HAS_SUBJECT.match(folded)) or (is_long and not _TO_THE_READER.search(folded))


def _seeks_with_demand(folded: str) -> bool:
    """As in "We are looking for a welder with five years of experience"."""
    seeks = None if folded.startswith(("if ", "se ", "si ")) else cues.SEEKS.search(folded)
    return bool(seeks and _WITH_DEMAND.search(folded, seeks.end()))


_WITH_DEMAND = re.compile(
    r"\b(?:with|who|com|que|avec|ayant|justifiant|at least)\b[^.]{0,50}?"
    r"\b(?:experienc(?:e|ia)\b|years?\b|anos?\b|ans\b|know|conhec|connai|degree|licen|vivencia|"
    r"background|skill|speak|fluen|formacao|permis|carta|cnh)|\btitulaire|(?<=need )\w+\+? years"
)


def _is_mostly_condition(folded: str) -> bool:
    """A duty may mention a shift in passing: "Hand over to the next shift's nurse in writing"."""
    return 6 * len(cues.CONDITION.findall(folded)) >= len(folded.split()) - 2
