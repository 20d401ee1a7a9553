"""Words that name something without claiming or asking for it: denials, wishes and waivers.

The patterns read folded text, in English, Portuguese, French and Spanish.
"""

import re
from collections.abc import Iterator

from vocabulary.text.sentences import item_start, sentence_end, sentence_start
from vocabulary.text.spans import Span
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.word_patterns import WordPattern

# "No" is left out: in Portuguese it means "in the".
NOT = r"(?:not|never|cannot|\w+n't|(?:do|did|have|has)nt|nao|nunca|pas|jamais|non)"
NOTHING = (
    r"(?:none|nil|zero|no|not yet|not at all|nenhuma?|nada|nul[oae]?|nao|ainda nao|aucune?|neant"
    r"|pas encore|pas du tout|ningun[oa]?)"
)

_FUNCTION_WORDS = frozenset().union(*STOP_WORDS.values()) - {"any", "or", "c", "r"}
_MODIFIERS = rf"(?:(?!(?:{'|'.join(sorted(_FUNCTION_WORDS))}|code) )[\w#+./-]+ ){{0,4}}?"
_PRACTICAL = (
    r"(?:(?:prior|previous|professional|commercial|practical|hands.on|real(?:.world)?|direct|actual"
    r"|production|formal|work),? )"
)
_KNOWLEDGE = (
    r"(?:(?<!user )(?<!customer )experience(?! (?:manager|cloud|platform|design))"
    r"|knowledge(?! (?:base|manage|transfer|loss))|exposure|expertise|familiarity"
    r"|background(?! (?:check|job|task|noise))|skills|training(?= (?:in|on|with)))"
)
_ROMANCE_KNOWLEDGE = (
    r"(?:(?:qualquer|ainda|muita|grande|reelle|vraie|veritable|mucha) )*"
    r"(?:experien(?:cias?|ces?)|conhecimentos?|connaissances?|conocimientos?|pratica|pratique"
    r"|competences?|dominio|contac?to(?= com))"
)
# What may stand between "not" and its verb: "not yet had the chance to work with".
_BEFORE_VERB = (
    r"(?:(?:yet|ever|really|actually|personally|professionally|directly|currently|been|able|to|had"
    r"|have|got|gotten|the|an?|any|much|chance|opportunity|occasion|time|ainda|tive|tenho|cheguei"
    r"|oportunidade|ocasiao|de|encore|eu|he|tenido|tuve|la|oportunidad|ocasion) |[ld]')"
)
_USE = (
    r"(?:used?|work(?:ed)?|touch(?:ed)?|writ(?:e|ten)|tr(?:y|ied)|know|speak|learn(?:ed|t)?"
    r"|programmed|coded|studied|operated|driven|exposed|trained|certified|licensed|qualified"
    r"|familiar|experienced|proficient|skilled|comfortable"
    r"|(?:us|utiliz|trabalh|trabaj|program)(?:ei|ar|ado|o|e)|conheco|conozco|domino|falo|hablo|sei"
    r"|(?:utilis|travaill|pratiqu)er?)"
)
# Whatever the writer has not done, unless not doing it is the boast: "Never missed a release".
_OWN_NEGATION = (
    r"(?:(?<![^\n])|(?<=[.;•*-] )|(?=i\b|je ))(?:i |i've |i'm |je n(?:e |'))?"
    r"(?:(?:have|had|did|do|am|was|ai|ainda) )?(?:not|never|\w+n't|nao|nunca|pas|jamais)"
    r"(?= (?!(?:\w+ ){0,3}(?:only|just|merely|simply|limit|afraid|shy|hesitat|mind|stop|miss|fail"
    r"|lost|los[et]|late|broke|exceed|give|gave|let|once|stranger|outage|incident|downtime|for|so\b"
    r"|apenas|seulement|medo|peur|falh|perd|desist)))"
    rf"(?: {_BEFORE_VERB}{{0,7}}{_USE}\b)?"
)
_DENIAL = "|".join(
    [
        rf"(?:no|without|lack(?:ing|s)?(?: of)?|{NOT} (?:yet )?(?:have|had|got|gained))"
        rf" (?:having )?{_MODIFIERS}{_KNOWLEDGE}",
        rf"(?:no|zero|not much|without) {_PRACTICAL}*{_KNOWLEDGE}",
        rf"no {_PRACTICAL}+(?:use|work|time|practice)|know (?:nothing|(?:very )?little) about",
        rf"(?:{NOT}|(?:have|has|ve) yet to|without (?:ever )?having) {_BEFORE_VERB}{{0,7}}{_USE}",
        r"(?:have|ve|has|had) never (?:[a-z]+ed(?<!missed)(?<!stopped)(?<!failed)|built|run|done)",
        r"(?:unfamiliar|inexperienced) (?:with|in)|desconheco",
        r"(?:(?:sem|nenhuma?|(?:nao|nunca) (?:tenho|tinha|tive|possuo|tem)|sans|aucune?|sin|ningun"
        rf"a?|no (?:tengo|tenia)|pas(?: encore)? de) |pas(?: encore)? d'){_ROMANCE_KNOWLEDGE}",
        r"no (?:he (?:usado|utilizado|trabajado)|conozco|hablo)",
        r"ne (?:connais|maitrise|parle) pas",
        r"(?:do not|don't) (?:yet |currently )?(?:have|hold) an?",
        _OWN_NEGATION,
    ]
)
_WISH = "|".join(
    [
        r"(?:like|love|wants?|wish|hope|hoping|plan|planning|eager|keen|willing|looking|intend"
        r"|ready|aim|excited) to (?:learn|explore|study|try|pick up|get into|move (?:in)?to|become"
        r"|grow into|transition)",
        r"(?:would|d) (?:like|love) to work|interested in (?:learning|exploring|becoming)|aspiring",
        r"(?:looking for|seeking) (?:an? |my )(?:[\w.#+/-]+ ){0,5}?"
        r"(?:position|role|job|opportunity)",
        r"(?:gostaria|gostava|vontade|interesse|interessad[oa]|quero|pretendo|desejo|gustaria"
        r"|quiero|ganas) (?:de |em )?(?:vir a )?(?:aprender|explorar|estudi?ar|trabalhar|evoluir"
        r"|tornar)",
        r"(?:aimerais|souhaite(?:rais)?|voudrais|envie d|desire).(?:apprendre|decouvrir|me former"
        r"|devenir|evoluer)",
    ]
)
_PASTIME = (
    r"(?:hobbies|hobby|interests|interesses|passatempos|loisirs|centres d.interet|aficiones"
    r"|pastimes?|leisure|(?:free|spare) time|tempos livres|lazer|passe-temps) ?:"
    r"|(?:in|during) my (?:spare|free|leisure) time|as a (?:hobby|pastime)"
    r"|n[oa]s (?:meus |minhas )?(?:tempos livres|horas vagas)|(?:pendant|sur) mon temps libre"
    r"|a mes heures perdues|en mi tiempo libre"
)
_CUE = re.compile(
    rf"\b(?:(?P<denial>{_DENIAL})|{_WISH})\b|^\W{{0,3}}(?P<pastime>{_PASTIME})", re.MULTILINE
)
# The patterns above are slow, so they run only on the lines that have one of their key words.
_KEY_WORD = WordPattern(
    r"\b(?:no[tn]?|never|cannot|nao|nunca|pas|jamais|without|lack\w*|zero|yet|unfamiliar|sem|sans"
    r"|nothing|little|inexperienced|desconheco|nenhuma?|aucune?|sin|ninguna?|none|nil|nada"
    r"|nul[oae]?|neant|ninguno|like|love|wants?|wish|hop(?:e|ing)|plan(?:ning)?(?= to|$)|eager|keen"
    r"|willing|looking|intend|ready|aim|excited|aspiring|seeking|intere\w+|g[ou]sta\w+|vontade"
    r"|qui?ero|pretendo|desejo|ganas|aimerais|souhaite\w*|voudrais|envie|desire|hobb\w+|passatempos"
    r"|loisirs|aficiones|pastimes?|leisure|spare|free|livres|lazer|vagas|temps|perdues|libre)\b"
    r"|(?:^|(?<=n'))t\b|(?:do|did|have|has)nt\b"
)
_NONE_OF_IT = re.compile(
    rf"(?:[:(\t]| [–—-]) ?{NOTHING}(?= ?(?:yet)?(?:[),;|]|\.?$|\. ))"
    r"| is(?: not|n't) (?:something|a tool|one|my|among my|part of my)\b",
    re.MULTILINE,
)
_BUT_NOT = re.compile(r"(?:\bbut |\bmas |\bmais |, |\()(?:not|nao|pas) ([^,;.)\n]{1,30})")
_TURN = re.compile(
    r"\b(?:but|however|although|though|whereas|while|where|instead|only|using|having|building on"
    r"|after|to (?:use|apply|leverage|utili[sz]e)|with my|and (?:i|have|am)"
    r"|mas|porem|embora|onde|apenas|mais (?:j|une?|de)|cependant|apres|pero|aunque)\b|\)|\|"
    r"|, (?:i|\d+|strong|solid|good|expert|experienced?|proficient|skilled|tenho|j)\b"
)
_NOTHING_MORE = re.compile(
    r"(?: (?:with|in|of|it|yet|so far|at all|ainda|encore|professionally|in production))* ?"
    r"(?:[),;.|\n]|$)"
)
_REFERS_BACK = re.compile(
    r"(?:[(:–—-] ?|,? (?:which|que|is (?:something|a tool|one)(?: that)?) )"
    r"(?:(?:i|have|do|would|ainda) |i've |(?:je n')?ai )*$"
)
_OF_OTHERS = re.compile(
    r"(?:\b(?:who|that|qui|they)(?: ha(?:d|ve)| did| do| were| are| was)?"
    r"|\b(?:staff|people|team|[a-z]+(?:ers|ees|ors|ents|ues|ants|hires)) with"
    r"|\b(?:staff|people|users|colleagues|students|colegas|pessoas|alunos|personnes)) $"
)

_EARLIER = re.compile(
    r"\b(?:prior|previous(?:ly)?|before|initially|at first|joined|started|arrived|had"
    r"|previ[oa]s?|anterior|antes|tinha|tenia|entrei|comecei|prealables?|auparavant|avais)\b"
)
_CONCESSION = re.compile(
    r"\b(?:without|with no|despite|in spite|(?:al)?though|having|had|did(?:n't)?|with zero|sem"
    r"|apesar|embora|tinha|sans|malgre|avais|sin|pesar|tenia)\b"
)
_DESPITE = re.compile(r"\b(?:despite|in spite|apesar|malgre|a pesar)\b")
_BUT = re.compile(r"\b(?:but|mas|mais j|pero)\b")
_INSTEAD = re.compile(r"\b(?:instead|em vez|a la place|en su lugar)\b")
# A verb in the past that opens a clause. It reads lower case with accents: "migré".
_DEED = re.compile(
    r"(?:^\W*|[,;:] |\b(?:i|and|but|then|e|mas|et|y|pero) )(?:(?:\w+ly|then|still|soon) )?"
    r"(?!(?:interest|motivat|excit|experienc|skill|limit|want|hop|prepar|determin|committ|ne)ed)"
    r"(?:[a-z]+ed|built|wrote|led|ran|made|took|set|became|learnt|taught|drove|got|went|now"
    r"|\w{2,}(?:ei|é|í)|\w+(?:[vnzgbt]i|di|ui)|fiz|fui)\b|\bj['’]ai (?!envie|h[aâ]te)"
)
_MASTERED = re.compile(
    r"\b(?:(?:learn(?:ed|t)|mastered|picked|used|adopted|introduced|on|with|in|to) (?:it|them)\b"
    r"|taught myself|aprendi\b|appris\b)"
)

_NEEDED = r"(?:required|needed|necessary|expected|essential|mandatory)"
_WAIVER = re.compile(
    "|".join(
        [
            rf"\bno (?!less|more|fewer)[^,;:()]{{1,60}}? (?:is |are )?{_NEEDED}\b",
            r"(?:(?<=[(,;] )|(?<=\()|^)(?:[\w#+.'/-]+ ){1,5}(?:not|\w+n't) "
            r"(?:required|needed|necessary|expected|a requirement)\b",
            r"(?:do not|don't|won't|will not|no) (?:need|use|require|expect|ask for"
            r"|have to)\b[^,;]*",
            r"\bn(?:ao|o) (?:e |es |sera |se )?(?:necess?ari|precis|exig|requer|requier)\w+[^,;]*",
            r"\b(?:sem|sin) (?:necess?idade?|exigencia) de[^,;]*",
            r"\bpas (?:besoin|necessaire d)[^,;]*",
            r"\b(?:aucune?|pas de) [^,;]{1,60}? (?:requis|exige|necessaire|demande)e?s?\b",
        ]
    )
)


def disclaimed(text: str, folded: str) -> Iterator[Span]:
    """The stretches of a CV that deny a skill, wish for it, or call it a pastime."""
    done = 0
    for key in _KEY_WORD.finditer(folded):
        if key.start() < done:
            continue
        start = folded.rfind("\n", done, key.start()) + 1 or done
        done = end if (end := folded.find("\n", key.end())) >= 0 else len(folded)
        for cue in _CUE.finditer(folded, start, done):
            if not (cue["denial"] and _is_no_denial(text, folded, cue)):
                yield _scope(text, folded, cue)
        for cue in _NONE_OF_IT.finditer(folded, start, done):  # "German: none"
            yield item_start(text, cue.start()), cue.end()
        for cue in _BUT_NOT.finditer(folded, start, done):  # "RabbitMQ, not Kafka"
            if text[cue.start(1)].isupper() and not cue[1].startswith(("only", "limited", "for")):
                yield cue.span(1)


def waived(folded: str) -> list[Span]:
    """The stretches of an advert's sentence that say what is not asked for: "No PhD required"."""
    return [found.span() for found in _WAIVER.finditer(folded)]


def _scope(text: str, folded: str, cue: re.Match[str]) -> Span:
    if cue["pastime"]:
        return cue.start(), sentence_end(text, cue.end() + 1)
    if _NOTHING_MORE.match(folded, cue.end()):
        # "Kubernetes (no experience)" refers back; "Seeking a Java developer position." does not.
        mark = _REFERS_BACK.search(folded, max(0, cue.start() - 32), cue.start())
        return item_start(text, mark.start()) if mark else cue.start(), cue.end()
    end = sentence_end(text, cue.end())
    turn = _TURN.search(folded, cue.end(), end)
    return cue.start(), turn.start() if turn else end


def _is_no_denial(text: str, folded: str, cue: re.Match[str]) -> bool:
    """It is about others, or about a time before the person did the thing after all."""
    start, end = sentence_start(text, cue.start()), sentence_end(text, cue.end())
    if _OF_OTHERS.search(folded, start, cue.start()):
        return True
    if folded.endswith("\n", 0, cue.start()) and start < cue.start() and " " not in cue[0]:
        return True  # a wrapped line that happens to open with "not"
    if folded.startswith(";", end):
        end = sentence_end(text, end + 1)
    if _INSTEAD.search(folded, cue.end(), end):
        return False
    earlier = _EARLIER.search(folded, start, end)
    rest = text[cue.end() : end].lower()
    if not (deed := _DEED.search(rest, 0 if rest.startswith(",") else 1)):
        conceded = _DESPITE.search(folded, start, cue.end())
        return bool(conceded and earlier and _DEED.search(text[start : cue.start()].lower()))
    if _MASTERED.search(folded, cue.end() + deed.start(), end):
        return True
    conceded = _CONCESSION.search(folded, start, cue.end())
    contrasted = _BUT.search(folded, cue.end(), cue.end() + deed.end())
    in_the_past = conceded and conceded[0] in ("had", "did", "didn't", "tinha", "avais", "tenia")
    return bool(earlier if in_the_past else conceded and not contrasted)
