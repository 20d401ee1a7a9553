"""Technologies that share their name with a place, a firm or an everyday thing.

Capitals prove nothing about these: "coffee from Java", "sold to Shell", "the Apache Trail".
"""

import re

from vocabulary.lexicon.context import MADE_WITH
from vocabulary.lexicon.terms import Mention
from vocabulary.text.folding import fold
from vocabulary.text.tokens import word_set

_NAMESAKES = word_set(
    """
    ada airflow apache apex aruba assembler athena azure bamboo bash blender cassandra cucumber
    cypress dart delphi eclipse elixir fedora flask gherkin greenhouse helm hive impala java jenkins
    jest julia juniper maven mocha nexus oracle phoenix playwright postman presto protractor
    rancher ruby rust sage scala selenium sentinel shell snowflake spark swift tomcat unity vault
    waterfall zephyr
    """
)
# Other trades, or other parts of IT, have these too. A CV that means ours also has the cue.
_CUES_OF = {
    r"\baws\b|amazon|\bec2\b": "rds ecs cdk glue athena s3",
    r"azure|databricks": "adf adls synapse",
    r"android|kotlin": "room retrofit espresso dagger hilt jetpack compose",
    r"\bswift(?:ui)?\b|\bios\b": "combine",
    r"linux|unix|devops|ansible|\baws\b|jenkins": "chef puppet packer vault consul nomad ci",
    r"node|javascript|mongo|react": "express ts babel grunt karma yarn electron remix astro bun",
    r"\bphp": "composer doctrine",
    r"c\+\+": "boost stl",
    r"\bc\b|linux|unix|fortran": "make gcc ada assembly assembler asm",
    r"\bjava\b": "ant swing",
    r"\bsql|\betl\b": "elt odi beam",
    r"embedded|embarqu|embarcad|embebid|firmware|microcontr|i2c": "spi mcu pic lin iar avr arm",
    r"robot": "ros",
    r"\btest": "uft karate xray",
    r"oracle": "oci",
    r"windows|active directory": "gpo",
    r"automa|control|electri|eletri|siemens|bradley|scada": "plc plcs clp",
    r"software|develop|desenvolv|programm": "ddd tdd rpg ef sentry",
}
_CUE_OF = {name: cue for cue, names in _CUES_OF.items() for name in names.split()}
_SHORTEST_CV = 1000  # a shorter text, such as a line of an advert, has no room for a cue
_REACH = 150
_SENTENCE_END = re.compile(r"[.!?]\s|\n\s*(?:[\n•·▪●*–-]|(?=[A-ZÀ-Ý])|$)")
_TECHNICAL = re.compile(
    r"\b(?:develop|desenvolv|program|cod(?:e|ing|igo)|script|software|engineer|engenh|ingenieur|"
    r"ap[pl]|api\b|server|serveur|servi(?:dor|ces)|data|dados|donnees|system|sistema|web|back.?end|"
    r"front.?end|framework|librar|tool|ferrament|outil|test|automat|deploy|config|install|admin|"
    r"migra|integr|implement|buil[dt]|wrote|writ|us(?:e|ed|ing|ando|ei)\b|utili[sz]|pipeline|quer|"
    r"cloud|platform|plataforma|model|render|animat|3d|game|jogo|network|rede|version|"
    r"experien|knowledge|conhec|connaiss|maitris|proficien|skill|competenc|familiar|certif|cours|"
    r"curso|learn|language|linguage|langage|years?\b|anos?\b|ans?\b|advanced|strong|expert|plus\b|"
    r"required|method|metodo|technolog|tecnolog|stack|report|account|contab|compta|payroll|erp\b)"
)
_ITEM_START = re.compile(r"(?:\A|[\n\t,;:/|(•·▪●*+–-]|  )[ ?]*\Z")
_GOES_ON = re.compile(r" (?!(?:and|or|e|ou|et) )[a-z]")
_FEW_WORDS = 3  # beside the name: so short a line is no sentence


def _is_doubtful(text: str, mention: Mention) -> bool:
    """Whether it stands in running text that is about nothing technical."""
    written = text[mention.start : mention.end]
    if written.lower() not in _NAMESAKES or MADE_WITH.match(text, mention.end):
        return False
    before = _SENTENCE_END.split(text[max(mention.start - _REACH, 0) : mention.start])[-1]
    after = _SENTENCE_END.split(text[mention.end : mention.end + _REACH])[0]
    line = before.rpartition("\n")[2] + after.partition("\n")[0]
    is_listed = _ITEM_START.search(before) and not (written.islower() or _GOES_ON.match(after))
    if is_listed or len(line.split()) < _FEW_WORDS:
        return False
    return not _TECHNICAL.search(fold(f"{before} {after}"))


def _with_their_cues(text: str, mentions: list[Mention]) -> list[Mention]:
    if len(text) < _SHORTEST_CV:
        return mentions
    cues = [_CUE_OF.get(text[one.start : one.end].lower()) for one in mentions]
    folded = fold(text) if any(cues) else ""
    missing = {cue for cue in set(cues) if cue and not re.search(cue, folded)}
    return [one for one, cue in zip(mentions, cues, strict=True) if cue not in missing]


def without_namesakes(text: str, mentions: list[Mention]) -> list[Mention]:
    """Another technology close by settles the doubt too, and so does a sure use of the name."""
    mentions = _with_their_cues(text, mentions)
    doubtful = [_is_doubtful(text, one) for one in mentions]
    sure = {one.name for one, doubt in zip(mentions, doubtful, strict=True) if not doubt}
    return [
        one
        for at, one in enumerate(mentions)
        if one.name in sure
        or any(
            not doubtful[near] and abs(mentions[near].start - one.start) < _REACH
            for near in range(max(at - 3, 0), min(at + 4, len(mentions)))
        )
    ]
