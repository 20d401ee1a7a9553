"""One requirement in place of two that name the same thing, so that nothing is scored twice."""

from collections.abc import Hashable
from typing import Any

from msgspec import structs

from offers.spec import KIND_OF, OfferSpec, Requirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import COMPETENCE_KINDS
from vocabulary.text.folding import fold

_DEMANDS = ("level", "years", "finished")


def without_repeats(spec: OfferSpec, lexicon: Lexicon | None = None) -> OfferSpec:
    """Names are the same in any case and spacing and, given a lexicon, under any alias.

    A nice-to-have that asks for more than its must-have ("5 years would be better") stays.
    """
    kept: list[Requirement] = []
    places: dict[Hashable, list[int]] = {}
    for one in spec.requirements:
        alike = places.setdefault(_subject(one, lexicon), [])
        same = next((at for at in alike if not _are_two_steps(kept[at], one)), None)
        if same is None:
            alike.append(len(kept))
            kept.append(one)
        else:
            kept[same] = _stricter(kept[same], one)
    return spec.asking_for(kept)


def _subject(requirement: Requirement, lexicon: Lexicon | None) -> Hashable:
    kind = KIND_OF[type(requirement)]
    names = lexicon.alternatives(kind, requirement.name) if lexicon else [requirement.name]
    if lexicon and kind in COMPETENCE_KINDS:
        names = [term.name if (term := lexicon.competence(name)) else name for name in names]
    spellings = frozenset(" ".join(fold(name).split()) for name in names)
    # Two degrees in one area are two things; a skill is the same under whichever heading.
    level = getattr(requirement, "level", None) if kind == "area" else None
    return kind if kind not in COMPETENCE_KINDS else "competence", spellings, level


def _are_two_steps(one: Requirement, other: Requirement) -> bool:
    must, nice = (one, other) if one.required else (other, one)
    asks_more = any(_demand(nice, field) > _demand(must, field) for field in _DEMANDS)
    return one.required != other.required and type(one) is type(other) and asks_more


def _demand(requirement: Requirement, field: str) -> float:
    return getattr(requirement, field, None) or 0


def _stricter(first: Requirement, second: Requirement) -> Requirement:
    raised: dict[str, Any] = {
        field: getattr(second, field)
        for field in (*_DEMANDS, "required", "knockout")
        if hasattr(first, field) and _demand(second, field) > _demand(first, field)
    }
    return structs.replace(first, **raised, core=second.core if first.core is None else first.core)
