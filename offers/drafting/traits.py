"""Personal qualities. Every applicant claims them and no CV shows them, so none is drafted."""

import re

from offers.drafting.words import TAGS, Tag

_TRAIT = re.compile(
    r"\b(?:communicat\w*|interpersonal|verbal\w*|oral\w*|written|spoken|listen\w*|articulate|"
    r"team ?(?:work\w*|player|spirit|oriented|-oriented)|collaborat\w+|cooperat\w+|independen\w+|"
    r"autonom\w+|initiative|self[ -]?(?!service|employ)\w+|motivat\w+|driven|proactiv\w+|"
    r"organi[sz](?:ed|ational)|detail\w*|attenti\w+|accuracy|meticulous|multi-?task\w*|"
    r"prioriti\w+|time[ -]manag\w+|deadlines?|pressure(?! (?:vessel|wash|test|gauge|ulcer))|stress|"
    r"(?:fast|high)[ -]pace\w*|problems?\b|problem-\w+|analytical(?! (?:chem|meth|instr|lab))|"
    r"think\w*|judge?ment|decisions?|decision-making|adapt\w+|flexib\w+|reliab(?:le|ility$)|"
    r"dependab\w+|punctual\w*|attendance|attitude|mind-?set|results? oriented|holistic|structured|"
    r"disciplined|cross-cultural|\w+-(?:minded|oriented|focused|driven)|ethics?|integrity|"
    r"honest\w*|trust\w*|discretion|discreet|confidentiality$|professionalism|demeanou?r|manner|"
    r"appearance|personality|character|passion\w*|enthusias\w+|energ(?:etic|y$)|positive|friendly|"
    r"outgoing|upbeat|can-do|courte\w+|respect\w*|empath\w+|compassion\w*|patience|caring|calm|"
    r"cool head|resilien\w+|curio\w+|creativ(?:e$|ity)|innovative|ambiti\w+|willing\w*|eager\w*|"
    r"desire|wish|keen|interest(?:ed)?$|commit\w+|dedicat\w+|hard-?working|learn(?:er)?\b|"
    r"^learning|aptitude|acumen|sense|flair|eye|habits|humou?r|confiden(?:t|ce)|matur\w+|tact\w*|"
    r"diploma(?:cy|tic)|rapport|relationships?$|influenc\w+|persua\w+|get along|thriv\w+|cope\w*|"
    r"enjoy\w*|love\w*|ownership|accountab\w+|urgency|excellence|alone|raciocin\w+|follow(?:s|"
    r"ing)? (?:\w+ )?(?:instructions|directions|through)|follow-\w+|ambiguity|dynamic|minimal|"
    r"supervision$(?<=minimal supervision)|approach|orientation$|focus|comunica\w+|interpesso\w+|"
    r"relacionamento(?! com (?:o )?client)|em equip[ae]|espirito|"
    r"pro-?ac?tiv\w+|iniciativa|organizad[oa]|dinami\w+|responsa(?:bilidade|vel)$|comprometi\w+|"
    r"compromisso|pontual\w*|assidu\w+|detalhes?|atencao$|atent[oa]|flexi\w+|resili\w+|empati\w+|"
    r"simpati\w+|cordial\w*|educad[oa]|etica|postura|atitude|conduta|disciplina\w*|dedicac\w+|"
    r"vontade|gosto|gostar|paixao|interesse|foco|focad[oa]|orientac\w+(?: (?:para|a|ao)|$)|senso|"
    r"sentido|visao|olhar|raciocinio|analitic[oa]$|facilidade|jeito|agilidade|criativ\w+|pressao|"
    r"prazos?|problemas|aprend\w+|motivac\w+|honest\w+|sigilo|discricao|apresentacao$|diccao|"
    r"escrit[oa]|falad[oa]|fluencia verbal|perfil|persuas\w+|resultados|rigor\w*|polival\w+|"
    r"paciencia|zelo|disposic\w+|gestao d[eo] tempo|decis(?:ao|oes)|inteligencia emocional|"
    r"maturidade|energia$|esprit|sens|gout|relationnel\w*|rigueur|rigoureu\w+|serieu\w+|motiv\w+|"
    r"ponctu\w+|organisee?s?|methodique|minuti\w+|soigneu\w+|reacti(?:f|ve|vite)|curieu\w+|ecoute|"
    r"bienveillan\w+|souplesse|souriant\w*|sourire|envie|aim(?:ez|er)|appreciez|force de \w+|"
    r"savoir-etre|implica\w+|impliqu\w+|volont\w+|discret\w*|ecrite?|contact|qualites|preuve|"
    r"consciencieu\w+|fiab\w+|perseveran\w+|pedagogue|synthese|challenge|vigilan(?:t|ce)$|"
    r"presentation$|elocution|dexterite|stamina)\b"
)
# Alone these are qualities or filler; with an object they may name work: "event organisation".
_ALONE = re.compile(
    r"(?:leadership|lideranca|organi[sz]ation|organizacao|planning|team|teams|people|others|"
    r"colleagues|staff|clients?|customers?|stakeholders|peers|management|methode|equip[ae]s?|"
    r"pessoas|numeros|numbers|analy[sz]e|analysis|analise|precision|service|quality|qualidade|"
    r"success|results|goals|change|technical|tecnic[oa]s?|technique|soft|hard|core|personal|social|"
    r"office|professional|language|languages|lingua|idiomas?|langue|projects?|projetos?|projets?|"
    r"systems?|sistemas?|software|logiciels?|equipment|education|training|formacao|formation|"
    r"college|school|years?|anos?|ans?|months?|start|date|hire|employment|state|federal|local|"
    r"national|debutante?s?|trabalho|travail|lead|manage|drive|responsibility|responsibilities|"
    r"information|deep|high|full|academic|functional|scientific|qualifications|writing|cv|resume|"
    r"educational|implementation|development|salary|care|older|vehicule|leger|business|bilingual|"
    r"bilingue|regulations|laws|rules|standards|requirements|policies|guidelines|normas|normes|"
    r"regles|portfolio|priorities|situations|trying|module|ideas|routines|works|life|curso|"
    r"positions?|superior|large|small|senior|junior|entry|maximum|corporate|public|private|"
    r"internal|external|\d+\W*)"
)
_NAMED_TOGETHER = re.compile(
    r"^(?:team|staff|people|project|office) |(?:customer|public) service|business process|"
    r"(?:management|de equip[ae]s?|regulations|laws|technical writing)$"
)
_SMALL_WORDS = {
    word
    for tags in TAGS.values()
    for word, tag in tags.items()
    if tag in (Tag.GENERIC, Tag.LINK, Tag.ARTICLE)
}
_ADJECTIVE = re.compile(
    r"[a-z-]{3,}(?:ful|[ai]ble|ous|ive|ed|iv[oa]|os[oa]|avel|ad[oa]|id[oa]|eux|euse|if|ee|ent|ant)"
)


_IN_A_TEAM = re.compile(r"(?!.*(?:lead|manag|supervis|build|coach|train|direct|run)).* teams?")


def is_trait(folded: str) -> bool:
    return bool(_TRAIT.search(folded) or _IN_A_TEAM.fullmatch(folded))


def is_filler(words: list[str]) -> bool:
    """Whether the words name nothing that a CV could be searched for."""
    is_named = len(words) > 1 and _NAMED_TOGETHER.search(" ".join(words))
    return not is_named and all(_ALONE.fullmatch(word) or word in _SMALL_WORDS for word in words)


def describes_a_person(word: str) -> bool:
    """Whether a word that is listed alone has the shape of an adjective: "Steady, helpful"."""
    return bool(_ADJECTIVE.fullmatch(word))
