"""The narrower kinds of a role or a skill: Chemistry Teacher for Science Teacher.

Each is one line of its term, and becomes a term of its own that takes over that term's links.
"""

from msgspec import structs

from vocabulary.lexicon.terms import Term

BROADER_SHARE = 0.8  # what Science Teacher earns when Chemistry Teacher is asked for
NEIGHBOUR_SHARE = 0.7  # what Physics Teacher earns then, and Teacher of its usual share
SAME = "="  # joins the names of one kind


def names_in(line: str) -> list[str]:
    return list(filter(None, map(str.strip, line.split(SAME))))


def bare_kind(broader: Term, name: str) -> Term:
    return Term(
        broader.kind, name, group=broader.group, vague=broader.vague, regulated=broader.regulated
    )


def narrowed(broader: Term, names: list[str], listed: Term | None) -> Term:
    """`listed` is the kind's own entry, which it has once someone has linked to it."""
    own = listed or bare_kind(broader, names[0])
    return structs.replace(
        own,
        broader=broader.name,
        aliases=tuple(dict.fromkeys([*own.aliases, *names[1:]])),
        implies=(*own.implies, broader.name) if broader.kind == "skill" else own.implies,
        typical=own.typical or broader.typical,
        licences=own.licences or broader.licences,
    )
