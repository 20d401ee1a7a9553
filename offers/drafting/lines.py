"""Every sentence or item of an advert, with its place and what it is for."""

import re
from dataclasses import replace
from itertools import takewhile

from offers.drafting import cues
from offers.drafting.advert_line import Line, LineKind
from offers.drafting.headings import ASKING, Part, Topic
from offers.drafting.outline import placed_lines
from offers.drafting.segments import trimmed, without_markup, wording
from offers.drafting.tokens import language_of, opens_with_knowing
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.durations import find_lengths

_WITH_DEMAND = re.compile(
    r"\b(?:with|who|com|que|avec|ayant|justifiant|at least)\b[^.]{0,50}?"
    r"\b(?:experienc(?:e|ia)\b|years?\b|anos?\b|ans\b|know|conhec|connai|degree|licen|vivencia|"
    r"background|skill|speak|fluen|formacao|permis|carta|cnh)|\btitulaire|(?<=need )\w+\+? years"
)


_TO_HOLD = re.compile(
    r"(?:hold|have|ter|possuir|avoir|detenir|detenteur|titulaire)\b.*(?:licen|permis|caces|cnh|"
    r"carta)"
)
_OF_THE_EMPLOYER = re.compile(
    r"(?:our|we(?! need| want| ask)|notre|nos|noss[oa]s?) (?!.*\b(?:you|vous|voce)\b)"
)
_TO_THE_READER = re.compile(r"\b(?:you|your|vous|votre|voce|must|should|deve)\b")
_AMOUNT_OR_ADDRESS = re.compile(
    r"[$€£@%]|https?:|www\.|^(?:salary|salario|salaire|remunera\w+)\b(?! \w+(?:ing|tion|is)\b)"
)
_ACTIVITY = re.compile(r"\w (?:\w+(?:ing|tions?|ment)|analysis|research)\W*$")
_DUTY = re.compile(r"[^;]*\w[^;]*")
_HAS_SUBJECT = re.compile(
    r"(?:we|our|it|they|there|this|these|if|whether|please|join|nous|notre|nos|ce|cette|si|"
    r"noss[oa]s?|est[ae]|se|venha|junta)\b|the (?:role|position|job|company|team|same)\b"
)
_NAMES_WORK = re.compile(
    r"\b(?:to (?!join|succeed|come|start)|who will|(?:para|pour) (?!integr|rejoind)\w+(?:[aei]r|"
    r"re)\b)"
)
_LONGEST_PLAIN_ITEM = 16  # words
_SHORTEST_DUTY = 4  # words, outside a list of duties


def classify(text: str, lexicon: Lexicon) -> list[Line]:
    """In the order of the text. In a description without headings, plain sentences are duties."""
    text = without_markup(text)
    placed = list(placed_lines(text, lexicon))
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
        kind = _kind(
            line, language, lexicon, has_headings=has_headings, follows_demand=follows_demand
        )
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


def _kind(
    line: Line, language: str, lexicon: Lexicon, *, has_headings: bool, follows_demand: bool
) -> LineKind:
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
    is_of_the_job = part in (*ASKING, Part.DUTIES)
    is_reward = cues.PERK.search(folded) or cues.PAY.search(folded)
    is_applying = cues.HOW_TO_APPLY.search(folded)
    if is_of_the_job and (is_reward or is_applying) and _names_work(line, lexicon):
        is_reward = is_applying = None
    if is_applying and not (opens or (states and names_demand)):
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


def _names_work(line: Line, lexicon: Lexicon) -> bool:
    """Pensions, pay and applications are some people's work: "Pension administration"."""
    if _AMOUNT_OR_ADDRESS.search(line.folded):
        return False
    return (
        (line.is_item and line.part is Part.DUTIES)
        or bool(len(line.folded.split()) < _SHORTEST_DUTY and _ACTIVITY.search(line.folded))
        or (line.is_item and bool(lexicon.find("skill", line.text)))
    )


def _is_a_statement(folded: str) -> bool:
    """A sentence about something else, which a list of requirements without bullets runs into."""
    words = len(folded.split())
    is_long = words > _LONGEST_PLAIN_ITEM and words > 6 * folded.count(",") and folded.endswith(".")
    return bool(_HAS_SUBJECT.match(folded)) or (is_long and not _TO_THE_READER.search(folded))


def _seeks_with_demand(folded: str) -> bool:
    """As in "We are looking for a welder with five years of experience"."""
    seeks = None if folded.startswith(("if ", "se ", "si ")) else cues.SEEKS.search(folded)
    return bool(seeks and _WITH_DEMAND.search(folded, seeks.end()))


def _is_mostly_condition(folded: str) -> bool:
    """A duty may mention a shift in passing: "Hand over to the next shift's nurse in writing"."""
    return 6 * len(cues.CONDITION.findall(folded)) >= len(folded.split()) - 2
