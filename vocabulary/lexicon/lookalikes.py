"""Phrases in which a listed name means something else, in English, Portuguese and French."""

import re
from functools import cache

from vocabulary.lexicon.terms import Kind
from vocabulary.text.folding import fold

_ALWAYS = r"(?s).|\Z"
_YEAR = r" (?:of )?'?(?:19|20)\d\d\b"
_AMOUNT = r"\d(?<!\b19\d\d)(?<!\b20\d\d) ?"  # and not the year before an entry
_LETTERED = (
    r"\b(?:categor\w+|cat\.?|class\w*|grade|(?<!low.)level|nivel|niveau|series?|vitamin\w*|"
    r"hepatit\w+|type|tipo|bloco?|building|batiment|annex\w*|anexo|plan\w?|lote|permis|section|"
    r"turma|usb|bac|ingles|english|anglais|french|frances|german|alemao|spanish|espanhol)[ :(-]*"
    r"|\b(?:licen[cs]e|conducao|permis|cnh|categor\w+)\b[^.\n]*|\b[ab](?:, ?|/| e | and | et )"
    r"|\b(?:math\w*|physics|chemistry|biology|history|geography|science|economics|literature|art)"
    r" ?(?:[(:–-] ?)|\b(?:gcses?|[ao].levels?|grades?|notas?)\b[^\n]*|\([a-e]\*?\)[^\n]*\("
    r"|[°º&'] ?|\d[ºª°o]? ?(?<!\d )|\b\w\.|\br/"
)
_PERSON = r"\b(?:mr|mrs|ms|dr|dra|sra?|mme|prof|name|nome|nom|by|por|par)[.:]? "
_SUBJECT_TO_MASTER = (
    r"\b(?:scrum|web|game|quiz|build|release|dungeon|grand|chess|certified|station|head|yacht|"
    r"harbou?r|ship|vendor|customer|material|to|the git|branch)[ -]"
)
_DEGREE_INITIALS = (
    rf"[a-z], |{_AMOUNT}",
    r"[ -](?:office|word|excel|sql|project|access|teams|windows|dos|azure|dynamics|visio|power|"
    r"edwards|outlook|exchange|server|sharepoint|visual|\d{3,5}\b(?<!19\d\d)(?<!20\d\d))",
)

# For each kind: spellings -> (what may not stand just before, what may not stand just after)
_LOOKALIKES: dict[Kind, dict[str, tuple[str, str]]] = {
    "technology": {
        "c": (_LETTERED, r"'|\. ?[a-z]\.|\.[a-z]|[- ](?:level|suite)|-?\d\b|/ ?(?:o\b|\s)| ?\+\w"),
        "r": (_LETTERED, r" ?[&$]|'|/[cd3]\b(?!\+|#)|\. ?d[aeo]s? |\.[a-z]|-?\d| (?:and|et) d\b"),
        "go": (
            r"\b(?:[248]|16|32|64|\d{3}) ?|\b(?:pokemon|the|lets|let's|goiania ?[-/,]) ?",
            r"[ -](?:live|to[ -]market|getter|ahead|beyond|green|kart)|/no| to (?:the|a)\b",
        ),
        "spring": (r"\b(?:fall|autumn|winter)[ /,-]+", _YEAR + r"| (?:semester|term|school|break)"),
        "swift": (r"\biban\W+|\bbic\W+|taylor |sepa\W+", r" (?:mt|payment|messag|transfer)|/bic"),
        "chef": (
            r"\b(?:sous|head|executive|pastry|en|as|a|private)[ -]",
            r" (?:d[eu']|des |projet|cuisin|execut|patiss|comptable|at\b)",
        ),
        "ruby julia ada jasmine crystal cassandra hugo": (_PERSON, ""),
        "express": (r"\b(?:american|dhl|sql server|adobe|pci|outlook) ", ""),
        "shell": (r"\b(?:at|na|chez|dutch) ", ""),
        "assembly": (r"\b(?:general|national|pcb) ", r" (?:line|plant|worker)"),
        "apache": ("", r"[ -](?!(?:and|or|e|ou|et|with|on|in|server|web|config\w*)\b)[a-z]"),
        "phoenix": (r"\b(?:university of|in|at) ", r", ?(?:az|arizona)\b"),
        "lambda": (r"\b(?:java ?8|linq|streams?)\W+", r" (?:express|calculus|architect|chi\b)"),
        "ia": (r"\b(?:moines|city), ", ""),
        "paloalto": ("", r", ?(?:ca|california|usa?)\b"),
        "aws": (r"\b(?:weld\w*|asme|astm)\b.*", r" ?d ?\d+\.\d|.*\b(?:weld|cwi\b|asme\b)"),
        "api": (r"\b(?:asme|astm|ansi)\b.*", r"[ -]?(?:rp|\d{3})|.*\b(?:asme|astm)\b"),
        "gcp": (r"\b(?:ich|glp|gmp|clinical)\b.*", r".*\b(?:ich|glp|gmp|clinical)\b"),
        "crm": (r"\b(?:crew|cockpit) resource management\W*", ""),
        "apex": (r"\boracle\W+", ""),
        "ts": ("", r" ?/ ?sci|[ -]?16949| clearance"),
        "access": ("", r" (?:control|manag|point)"),
        "continuousdelivery continuousintegration": ("", r" of (?!code|soft|appl|micro)"),
        "ml": (_AMOUNT, ""),
        "safe": (r"\w-", r" (?:and|work|environment)"),
    },
    "role": {
        "driver drivers": (
            r"\b(?:device|kernel|linux|web|odbc|jdbc|usb|key|main|cost|growth|value|business|"
            r"screw|pile|[a-z]+s of|of|with|for|to) ",
            r"(?:'s?)? (?:licen|develop|permit|record|safety|of\b|for\b|education|manager)",
        ),
        # In these languages the noun comes first, and after one the word is an adjective.
        "medico medica medicos medicas farmaceutico farmaceutica farmaceuticos farmaceuticas "
        "biomedico biomedica eletrotecnico eletrotecnica eletromecanico eletromecanica "
        "publicitario publicitaria policial docente": (r"\b(?!como )[a-z]{3,}[ -]", r"-[a-z]"),
        # English words that differ from a French or Portuguese title only in its last letter.
        "medic medics interpret interprets photograph photographs stylist stylists": ("", _ALWAYS),
        # Things that are spelled like the feminine of a title.
        "carteira carteiras medecine fresadora fresadoras fraiseuse fraiseuses foreuse pedreira "
        "bagageira correspondente correspondentes governante motoriste": ("", _ALWAYS),
        "infirmiers infirmieres": (r"\b(?:soins|sciences|actes) ", ""),
        "comptable comptables": (r"\b(?!(?:que|comme|senior|junior|une|chef) )[a-z]{3,} ", ""),
        "secretaria": ("", r" (?:d[aeo] (?:estado|saude|educacao|fazenda)|municipal|estadual)"),
        "secretary": ("", r" of (?:state|defense)"),
        "cook": (r"\b(?:to|and|i|thomas|james) ", r" (?:county|islands|food|meals)"),
        "packer": (
            r"\b(?:terraform|ansible|vagrant|hashicorp|docker|with)\W+",
            r"\W+(?:terraform|ansible|vagrant)",
        ),
        "picker miner": (r"\b(?:date|colou?r|file|image|data|enterprise|rapid|text) ", ""),
        # The plural makes another trade of these.
        "mechanics railengineer railengineers securitiesanalyst securitiesanalysts": ("", _ALWAYS),
        "teller": (r"\b(?:story|automated|automatic) ", ""),
        "warehousemanager warehousespecialist warehouselead warehouseassociate "
        "warehousetechnician warehouseoperator warehousecoordinator warehouseteamleader "
        "warehousesupervisor warehouseoperationsmanager": (r"\bdata[ -]", ""),
        "securityofficer securitymanager securityagent": (
            r"\b(?:information|it|cyber|network|systems?|data|cloud|application|social)[ -]",
            "",
        ),
    },
    "skill": {
        "warehousing warehoused warehousemanagement warehouseoperations warehouseenvironment "
        "warehouseexperience warehousework": (r"\bdata[ -]", ""),
        "securityaudit securityaudits securityoperations sitesecurity accesscontrol "
        "accesscontrols": (
            r"\b(?:it|information|cyber|network|web|cloud|based|user)\b.*",
            r" (?:center|centre|lists?)\b",
        ),
        "accounting marketing": (r"\b(?:with|to)(?: the)? ", r" (?:team|department|dept)"),
        "importandexport import/export": ("", r"(?: of)?(?: \w+)? (?:data|files?|util|funct|feat)"),
        "leadership": (r"\b(?:senior|executive|with|to) ", r" (?:team|meeting)"),
        "pos": ("", r"-grad| grad"),
        "clientrelated customerrelated guestrelated": ("", _ALWAYS),
    },
    "licence": {
        "cam": (r"\bcad ?[/&-]? ?", r" ?/ ?cad|[ -](?:program|software)"),
        "rn": (r"\b(?:natal|mossoro|parnamirim|\d{5}-\d{3}) ?[-/,–] ?", r" ?[-,–] ?bra[sz]il"),
        "pe": (r"\b(?:recife|olinda|caruaru|petrolina) ?[-/,–] ?", r" (?:teach|class|lesson)"),
        "cpa": (r"\b(?:cpc|ctr|cpm|cpl|roas|roi)\b.*", r".*\b(?:cpc|ctr|cpm|cpl|roas)\b"),
        # Outside schools, these trades certify teachers of their own.
        "teachercertification teachercertificate teachingcertificate teachingcertification "
        "educatorcertification educatorcertificate": (
            r"\b(?:yoga|pilates|dance|fitness|meditation|swim\w*|life|diabetes|childbirth|"
            r"lactation|nurse|parent\w*|peer|wine) ",
            "",
        ),
        "workpermit workpermits permittowork": (r"\b(?:hot|safe|electrical) ", r" sys"),
    },
    "degree": {
        "master masters": (
            _SUBJECT_TO_MASTER,
            r"[ -](?:data\b(?! (?:scien|anal|engin))|class|plan\b|branch|slave|black|trainer|"
            r"coach|node|chef|schedul|franchis|of ceremon|new\b|the\b)|/slave",
        ),
        "degree degrees": (
            r"\b(?:high|some|certain|great|large|no|non|without a|\d+)[ -]",
            r" of (?!bachelor|master|doctor)",
        ),
        "cap": (r"\b(?:market|salary|a|the) ", r" (?:de formador|table|rate)"),
        "associates associate's": (r"[a-z&,] ", r" (?:inc|llc|ltd)\b"),
        "licenca licencas marche marches march dessa desse dessas desses maturite": ("", _ALWAYS),
        "grade grades mature": ("", _ALWAYS),  # English, though they stem as Grado and Matura do
        "mestre": ("", r" de (?:obra|cerim)"),
        "maitrise": (
            r"\b(?:bonne|parfaite|excellente|de|la) ",
            r" (?:d[eu'](?! ?(?:droit|scien))|des )",
        ),
        "licence license": (
            r"\b(?!(?:une|ma|sa|la|de|en|et|ou|double|cette|diplome|niveau) )[a-z]{2,} |\b[as] ",
            r" (?:manag|number|no\b|de conduire|[a-d]\b)|[s:]",
        ),
        "ms ma ba bs be me as aa md bt jd": _DEGREE_INITIALS,
        "doctor doutor docteur": (r"\b(?:rua|avenida|rue|av\.) ", ""),
    },
}  # fmt: skip
# The same, for everyday words that a capital in mid-sentence turns into the name: "moved to Excel".
_UNLESS_CAPITALISED: dict[tuple[Kind, str], tuple[str, str]] = {
    ("technology", "excel"): (r"\b(?:i|to|who|we|they) ", r" (?:at|in) (?!a\b)\w+ing\b| at\b"),
    ("technology", "access"): ("", r" to\b"),
    ("language", "polish"): (r"\b(?:to|nail) ", r" (?:the|up)\b"),
}
# What no verb follows: a word in mid-sentence, or a list of initials.
_BEFORE_A_NAME = re.compile(r"(?:\b[a-z]+ |\b[A-Z]{2,}, |\w ?/ ?)\Z")
# Nor does one follow a level or a word for using, whatever their case.
_LEVEL_OR_USE = re.compile(
    r"(?i)\b(?:advanced|intermediate|basic|expert|strong|fluent|native|proficient|us(?:e|ed|ing)|"
    r"utili[sz]\w+|learn(?:ed|t|ing)|taught|teaching) \Z"
)
# "In" leads to a town, unless what is in it is software or its language stands close by.
_MADE_IN = re.compile(
    r"\b(?:apis?|apps?|(?:web|mobile) applications?|(?:micro|web )-?services?|back-?ends?|"
    r"endpoints?|websites?|(?:re)?written|coded|coding|programm(?:ed|ing)|escrit\w+|ecrit\w*)"
    r" (?:in|em|en) \Z"
)
_COMPANIONS = {"phoenix": re.compile(r"\b(?:elixir|erlang|liveview|ecto)\b")}
_BY_WORD = {
    (kind, word): patterns
    for kind, entries in _LOOKALIKES.items()
    for words, patterns in entries.items()
    for word in words.split()
}


@cache
def _compiled(before: str, after: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return re.compile(rf"(?:{before or '(?!)'})\Z"), re.compile(after or "(?!)")


def is_lookalike(kind: Kind, before: str, written: str, after: str) -> bool:
    key = kind, fold(written).replace(" ", "").replace("-", "")
    if key in _UNLESS_CAPITALISED:
        if (before + written).isupper():  # its capital tells nothing, and "access" is a noun too
            is_name = key[1] != "access" and bool(_LEVEL_OR_USE.search(before))
        else:
            is_cued = _LEVEL_OR_USE.search(before) or _BEFORE_A_NAME.search(before)
            is_name = written[0].isupper() and bool(is_cued)
        if not is_name and _stands_beside(_UNLESS_CAPITALISED[key], before, after):
            return True
    if key not in _BY_WORD:
        return False
    if kind == "technology" and _is_software(key[1], fold(before), fold(after)):
        before = ""
    return _stands_beside(_BY_WORD[key], before, after)


def _is_software(name: str, before: str, after: str) -> bool:
    companion = _COMPANIONS.get(name)
    return bool(_MADE_IN.search(before) or (companion and companion.search(f"{before} {after}")))


def _stands_beside(patterns: tuple[str, str], before: str, after: str) -> bool:
    leading, trailing = _compiled(*patterns)
    return bool(trailing.match(fold(after)) or leading.search(fold(before)))
