"""Which names in a sentence are alternatives to each other."""

import re

from vocabulary.lexicon.terms import Mention

_OR = re.compile(
    r"[^,;()]{0,6}?,? (?:and/|e/|et/)?(?:or|ou) (?:(?:in|with|em|com|en|an?|o|(?:an)?other|"
    r"outr[oa]s?|autres?) )?"
)
_COMMA = re.compile(r"(?: [\d.+]{1,5})?, ?")
_AND = re.compile(r"[^,;()]{0,6}?,? (?:and|e|et|&) ")
_EXAMPLES = re.compile(
    r"(?:such as|e\.g\.?|\blike|for example|one (?:or more )?of[^:,]{0,30}|any of[^:,]{0,20}|"
    r"either|tais como|por exemplo|"
    r"\bex\.?|\bcomo|menos uma?[^:,]{0,30}|tels? que|comme)[:, (]+\Z|\(\Z"
)
_OPEN_ENDED = re.compile(
    r",? (?:or|ou) (?:an?y? )?(?:similar|equivalent|other|outr|semelhante|autre)|,? etc"
)


def runs(folded: str, mentions: list[Mention]) -> list[list[Mention]]:
    """Mentions with nothing but commas, slashes and conjunctions between them."""
    found: list[list[Mention]] = []
    for mention in mentions:
        gap = folded[found[-1][-1].end : mention.start] if found else None
        if gap is not None and (
            gap.strip() == "/" or any(p.fullmatch(gap) for p in (_OR, _COMMA, _AND))
        ):
            found[-1].append(mention)
        else:
            found.append([mention])
    return found


def choices(folded: str, run: list[Mention], rivals: set[tuple[str, str]]) -> list[list[Mention]]:
    """A run as requirements, each with its alternatives.

    "A, B or C" is one choice, and so are examples and similar things with a slash between them.
    `rivals` holds the pairs of names that can stand in for each other.
    """
    lead_in = folded[max(run[0].start - 60, 0) : run[0].start]
    is_sample = bool(_EXAMPLES.search(lead_in) or _OPEN_ENDED.match(folded, run[-1].end))
    is_announced = is_sample and not lead_in.endswith("(")
    if (is_announced and _EXAMPLES.search(lead_in)) or (is_sample and len(run) > 4):
        return [run]
    groups = [[run[-1]]]
    in_choice = False
    for left in reversed(run[:-1]):
        right = groups[0][0]
        gap = folded[left.end : right.start]
        is_rival = any((left.name, one.name) in rivals for one in groups[0])
        if _OR.fullmatch(gap):
            in_choice = True
        elif _AND.fullmatch(gap):
            in_choice = is_sample and is_rival
        elif gap.strip() == "/":
            in_choice = is_rival
        else:
            # "Git, Docker, AWS or Azure" lists three things, "Java, Go or Rust" one.
            is_mixed = in_choice and not _has_rivals(groups[0], rivals)
            in_choice = is_mixed or (is_rival and (in_choice or is_sample))
        if in_choice:
            groups[0].insert(0, left)
        else:
            groups.insert(0, [left])
    return groups


def _has_rivals(group: list[Mention], rivals: set[tuple[str, str]]) -> bool:
    return any((one.name, other.name) in rivals for one in group for other in group if one != other)
