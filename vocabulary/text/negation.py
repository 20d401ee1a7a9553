"""Words that name a skill without claiming it: denials, wishes and pastimes."""

import re
from collections.abc import Iterator

from vocabulary.text.sentences import item_start, sentence_end
from vocabulary.text.spans import Span

_KNOWLEDGE = r"(?:experiences?|experiencia|knowledge|exposure|conhecimentos?|connaissances?)"
_DEGREE = (
    r"(?:(?:prior|previous|professional|commercial|practical|hands.on|real|direct|any|much) )*"
)
_DENIAL = "|".join(
    [
        # In Portuguese, "no conhecimento de" means "in the knowledge of".
        rf"(?:no|without|zero|lack(?:ing|s)?(?: of)?) {_DEGREE}(?:work )?"
        r"(?:experience|knowledge|exposure|background|familiarity)",
        r"(?:do not|don.t|does not|doesn.t) (?:yet )?"
        rf"(?:have {_DEGREE}{_KNOWLEDGE}|know|use|speak)",
        r"(?:never|not(?: yet)?|haven.t(?: yet)?|hasn.t) (?:used|worked|touched|written|tried)",
        r"(?:i|have|ve|has) never (?:[a-z]+ed(?<!missed)(?<!stopped)(?<!failed)|built|run|done)",
        r"(?:not(?: yet)? |un)(?:familiar|experienced|proficient) (?:with|in)",
        rf"(?:sem|nenhuma?|nao (?:tenho|possuo|tem)) (?:qualquer |ainda )?{_KNOWLEDGE}",
        r"(?:nunca|nao) (?:usei|utilizei|trabalhei|programei|conheco|domino|falo)",
        rf"(?:sans|aucune?|pas(?: encore)? de?).{_KNOWLEDGE}",
        r"(?:jamais|pas encore) (?:utilise|travaille|pratique)|ne (?:connais|maitrise|parle) pas",
    ]
)
_WISH = "|".join(
    [
        r"(?:like|love|wants?|wish|hope|hoping|plan|planning|eager|keen|willing|looking|intend|ready"
        r"|aim|excited) to (?:learn|explore|study|try|pick up|get into|move (?:in)?to|become"
        r"|grow into|transition)",
        r"(?:would|d) (?:like|love) to work|interested in (?:learning|exploring|becoming)|aspiring",
        r"(?:looking for|seeking) (?:an? |my )(?:[\w.#+/-]+ ){0,5}?"
        r"(?:position|role|job|opportunity)",
        r"(?:gostaria|gostava|vontade|interesse|interessad[oa]|quero|pretendo|desejo) (?:de |em )?"
        r"(?:vir a )?(?:aprender|explorar|estudar|trabalhar|evoluir|tornar)",
        r"(?:aimerais|souhaite(?:rais)?|voudrais|envie d|desire).(?:apprendre|decouvrir|me former"
        r"|devenir|evoluer)",
    ]
)
_PASTIME = r"(?:hobbies|hobby|interests|interesses|passatempos|loisirs|centres d.interet) ?:"
_CUE = re.compile(rf"\b(?:{_DENIAL}|{_WISH})\b|^\W{{0,3}}(?P<pastime>{_PASTIME})", re.MULTILINE)
_TURN = re.compile(
    r"\b(?:but|however|although|though|whereas|while|where|instead|only|using|having|building on"
    r"|after|to (?:use|apply|leverage|utili[sz]e)|with my|and (?:i|have|am)"
    r"|mas|porem|embora|onde|apenas|mais (?:j|une?|de)|cependant|apres)\b|\)|\|"
    r"|, (?:i|\d+|strong|solid|good|expert|experienced?|proficient|skilled|tenho|j)\b"
)
_NOTHING_MORE = re.compile(r" ?(?:yet|ainda|encore)? ?(?:[),;.|\n]|$)")
_REFERS_BACK = re.compile(r"[(:–—-] ?(?:i |would |i would )?$")


def disclaimed(text: str, folded: str) -> Iterator[Span]:
    for cue in _CUE.finditer(folded):
        lead = max(0, cue.start() - 12)
        if cue["pastime"]:
            yield cue.start(), sentence_end(text, cue.end() + 1)
        elif _NOTHING_MORE.match(folded, cue.end()):
            # "Kubernetes (no experience)"
            if mark := _REFERS_BACK.search(folded, lead, cue.start()):
                yield item_start(text, mark.start()), cue.end()
            else:  # "Seeking a Java developer position."
                yield cue.span()
        else:
            end = sentence_end(text, cue.end())
            turn = _TURN.search(folded, cue.end(), end)
            yield cue.start(), turn.start() if turn else end
