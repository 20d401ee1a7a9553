"""Headings that no list foresees ("Looking after you"), told by the lines that follow them."""

import re

from offers.drafting.emphasis import find_years

# A heading that speaks to the reader starts a new part; "Backend:" only divides a list.
_SPEAKS = re.compile(
    r"\b(?:you|your|we|our|us|would|what|voce|tu|ti|te|teu|tua|seu|sua|noss[oa]s?|que|vai|vais|"
    r"\w{2,}[ae]mos|vous|votre|vos|nous|notre|nos)\b"
)
PERK = re.compile(
    r"days? (?:off|of (?:holiday|vacation|leave))|\bpto\b|\bgym|stock options|macbook|\bipad|"
    r"(?:free|paid|company|new) (?:[\w-]+ ){0,2}(?:courses?|certifications?|laptop|lunch|training)|"
    r"\b(?:lessons|classes)(?: and|$)|dias de ferias|\bvale[ -](?:ref|alim|transp)|"
    r"(?:portatil|notebook|laptop) (?:com|with)|(?:cursos?|aulas) de (?:ingles|idiomas|linguas)|"
    r"certificac\w+ pagas?|tickets? restaurant|mutuelle"
)
_BENEFIT = re.compile(
    rf"{PERK.pattern}|salar|insurance|pension|equity|seguro|flexi|bonus|remot|"
    r"plano de carreira"
)
_DEMAND = re.compile(
    r"experien|knowledge|degree|fluen|proficien|conhecimento|licenciatura|superior|dominio|maitris"
)


def is_slogan(folded: str) -> bool:
    return bool(_SPEAKS.search(folded))


def lists_benefits(items: list[str]) -> bool:
    return sum(bool(_BENEFIT.search(item)) for item in items) > sum(map(_is_demand, items))


def lists_demands(items: list[str]) -> bool:
    return any(map(_is_demand, items))


def _is_demand(item: str) -> bool:
    return bool(_DEMAND.search(item) or find_years(item))
