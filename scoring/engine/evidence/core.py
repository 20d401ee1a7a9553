"""The core of an offer: the trade and the stack that the job is about."""

from collections import Counter
from functools import lru_cache

from candidates.features.layout import term_key
from candidates.features.sentences import SKILL_KINDS
from offers.spec import OfferSpec, RoleRequirement
from scoring.engine.evidence.accepted_terms import Wanted, wanted, wanted_by
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.topic_words import topics_in


@lru_cache(maxsize=512)
def core_of(offer: OfferSpec, lexicon: Lexicon) -> tuple[bool, ...]:
    """For each requirement, whether it is core.

    Unless the recruiter says otherwise: the roles, and the technologies that the title names; if
    it names none, the must-have technologies with years, or else the programming language that the
    description keeps naming. Without any of these, every must-have skill.
    """
    requirements = offer.requirements
    accepted = [wanted_by(one, lexicon) for one in requirements]
    titled = _titled(offer, lexicon)
    stack = [one.kind == "technology" and not titled.isdisjoint(one.names) for one in accepted]
    if not titled:
        stack = [
            one.kind == "technology" and asked.required and bool(getattr(asked, "years", None))
            for asked, one in zip(requirements, accepted, strict=True)
        ]
    if not titled and not any(stack) and (language := _main_language(offer, lexicon)):
        stack = [
            asked.required and language in one.names
            for asked, one in zip(requirements, accepted, strict=True)
        ]
    if not offer.roles and not titled and not any(stack):
        stack = [
            one.kind in SKILL_KINDS and asked.required and not title_counts(offer)
            for asked, one in zip(requirements, accepted, strict=True)
        ]
    has_must = any(role.required for role in offer.roles)
    return tuple(
        one.core
        if one.core is not None
        else in_stack or (isinstance(one, RoleRequirement) and (one.required or not has_must))
        for one, in_stack in zip(requirements, stack, strict=True)
    )


def title_counts(offer: OfferSpec) -> bool:
    """With neither a role nor a description, the rows are all that was asked for."""
    return bool(topics_in(offer.title) and (offer.roles or offer.description.strip()))


def _titled(offer: OfferSpec, lexicon: Lexicon) -> set[str]:
    """The technologies in the title, or else in the role, that the offer asks for by some row."""
    asked = {name for one in offer.requirements for name in wanted_by(one, lexicon).names}
    for text in (offer.title, *(role.name for role in offer.roles)):
        named = {mention.name for mention in lexicon.find("technology", text)}
        if found := named & asked:
            return found
    return set()


def _main_language(offer: OfferSpec, lexicon: Lexicon) -> str | None:
    """Named three times or more, and twice as often as any other technology."""
    named = Counter(one.name for one in lexicon.find("technology", offer.description))
    (name, most), (_, following), *_ = *named.most_common(2), ("", 0), ("", 0)
    term = lexicon.lookup("technology", name) if most >= max(3, 2 * following) else None
    return name if term and term.group == "programming_languages" else None


@lru_cache(maxsize=512)
def core_stack(offer: OfferSpec, lexicon: Lexicon) -> tuple[Wanted, ...]:
    """The core's technologies and skills."""
    marked = zip(offer.requirements, core_of(offer, lexicon), strict=True)
    core = (wanted_by(one, lexicon) for one, is_core in marked if is_core)
    return tuple(one for one in core if one.kind in SKILL_KINDS)


@lru_cache(maxsize=512)
def asked_skills(offer: OfferSpec, lexicon: Lexicon) -> frozenset[int]:
    """The keys of every technology and skill that shows one of the offer's."""
    accepted = (wanted_by(one, lexicon) for one in offer.requirements)
    return frozenset(key for one in accepted if one.kind in SKILL_KINDS for key in one.terms.names)


@lru_cache(maxsize=512)
def rivals_of(core: Wanted, offer: OfferSpec, lexicon: Lexicon) -> list[int]:
    """The keys of what is used in a core technology's place: for Python, Java and Spring."""
    names = {other for term in core.known for other in lexicon.related(term.kind, term.name)}
    if any(term.group == "programming_languages" for term in core.known):
        terms = lexicon.terms("technology")
        names |= {term.name for term in terms if term.group == "programming_languages"}
    asked = {name for one in offer.requirements for name in wanted_by(one, lexicon).names}
    names -= asked.union(*map(lexicon.implies, asked))
    names = names.union(*map(lexicon.implied_by, names))
    return sorted({term_key("technology", name) for name in names} - asked_skills(offer, lexicon))


@lru_cache(maxsize=512)
def core_trades(offer: OfferSpec, lexicon: Lexicon) -> tuple[Wanted, ...]:
    """The core's roles. An offer that asks for none has the one in its title."""
    marked = zip(offer.requirements, core_of(offer, lexicon), strict=True)
    roles = [one.name for one, is_core in marked if is_core and isinstance(one, RoleRequirement)]
    titles = [offer.title] if title_counts(offer) and not offer.roles else []
    return tuple(wanted("role", name, lexicon) for name in roles or titles)
