"""The headings and labels of an advert, and the part of it that each one opens."""

import re
from enum import Enum, auto

from offers.drafting import cues
from offers.drafting.emphasis import optional_spans
from vocabulary.text.folding import fold


class Part(Enum):
    INTRODUCTION = auto()
    DUTIES = auto()
    REQUIRED = auto()
    OPTIONAL = auto()
    CONDITIONS = auto()  # hours, place, contract
    COMPANY = auto()
    BENEFITS = auto()  # and how to apply


class Topic(Enum):
    """What a heading says that its requirements are about."""

    ANY = auto()
    LICENCES = auto()
    EDUCATION = auto()
    TRAITS = auto()


ASKING = (Part.REQUIRED, Part.OPTIONAL)

# Tried in this order: "Preferred qualifications" is optional, and "What you'll get" no duty.
_HEADINGS = [
    (
        Part.CONDITIONS,
        r"physical (?:demands|requirements|abilit|effort)|work(?:ing)? (?:environment|conditions)|"
        r"travel req|^(?:work(?:ing)? |shift and )?(?:schedule|hours|locations?|setting|shifts?)$|"
        r"^(?:job|employment|contract) type|^ability to (?:commute|relocate)|primary location|"
        r"^(?:expected hours|duration|start date|travel)$|detalhes da vaga|^horarios?\b|^jornada|"
        r"^loca(?:l|lidade|lizacao)\b|^(?:regime|escala|modalidade|modelo de|tipo de|carga hor)|"
        r"^(?:contrat|contrato|contratacao|modo|lieu|horaires?|demarrage|duree|rythme)\b|"
        r"^type d|points? d.interets?|conditions? (?:de travail|d'exercice|du poste)|"
        r"informations? pratiques",
    ),
    (
        Part.REQUIRED,
        r"^(?:requisitos|condicoes|criterios) (?:\w+ )?(?:de|para|a) (?:\w+ )?"
        r"(?:candidat|admiss|acesso|elegib)|conditions? (?:d'acces|requises|de candidature)|"
        r"(?:application|eligibility) (?:requirements|criteria)|^to apply,? you|"
        r"what you(?:'ll| will)? (?:can )?offer|(?:required|essential|minimum) (?:and|&|/) "
        r"(?:prefer|desir)|obrigatorios e desej|^(?:profil|perfil) (?:souhait|desejad)|"
        r"^desired skills (?:and|&) experience",
    ),
    (
        Part.OPTIONAL,
        r"nice[ -]to[ -]haves?|good to have|great to have|bonus (?:points|skills|if)|"
        r"^bonus$|prefer+(?:ed|enci\w+)|desirable|desired|\bplus(?:es)?\b(?! d)|optional|stand out|"
        r"may also|be nice|set you apart|cherry on|icing on|brownie|^ideally|^idealmente|"
        r"(?:nice|great|awesome|amazing|cool) if|impress\b|"
        r"not (?:required|essential|mandatory|a must)|nao (?:e|sao) obrigatori|pontos? extras?|"
        r"(?:seria|sera|e) (?:incrivel|legal|otimo|bom|bacana|fixe)|destac\w+|cereja|"
        r"even better|extra (?:points|credit)|advantage\w*|great if|valoriz\w+|valued|desejave\w+|"
        r"diferencia\w+|mais[ -]valias?|opciona\w+|(?<!vos )(?<!nos )atouts?|appreci\w+|souhait\w+|"
        r"(?:qui|plus) f\w+ la difference|cerise|^les? (?:\w+ )?\+$|^extras?$",
    ),
    (
        Part.BENEFITS,
        r"\boffers?\b(?! descr)|life (?:at|here)|^our (?:side|promise|commitment)|"
        r"looking after you|good stuff|^why\b|^por ?que\b|package|rewards|you(?:'ll| will) (?:love|"
        r"enjoy)|^(?:supplemental )?pay\b|\bwages?\b|^(?:o que|que) (?:\w+ )?ganha|vantagens|"
        r"em troca|pode\w* contar|benefi\w+|perks|in it for you|you(?:'ll| will)? get|"
        r"^(?:application|questions|contact(?: us)?|deadline)$|^terms of|why (?:choose|join|work|"
        r"us|you|should)|compensation|salary|we (?:provide|give)|in return|(?:how )?to apply|"
        r"apply now|(?:hiring|interview|recruitment|application) process|additional information|"
        r"informacoes adicionais|\beeo\b|diversity|privacy|disclaimer|equal opportunit\w+|"
        r"next steps|can expect|expect from us|oferec\w+|^oferta$|regalias|condicoes|remuneracao|"
        r"salario|candidat(?:ura|ar)\w*|temos para (?:ti|si|voce)|podes? esperar|vai\w? encontrar|"
        r"porque|processo (?:de recrutamento|seletivo)|^etapas|avantages|offrons|proposons|"
        r"pourquoi|remuneration|salaire|postuler|processus|informations? complementaires|"
        r"nos atouts|^conditions$|\bon (?:t'|vous |te )(?:offre|propose)|"
        r"^(?:key ?words|tags|palavras.chave|mots.cles)$",
    ),
    (Part.DUTIES, r"(?:essential|main|key) (?:job )?(?:functions|duties|responsibilit|tasks)"),
    (
        Part.REQUIRED,
        r"require\w+|qualifica\w+|must[ -]haves?|essential|mandatory|about you|\bskills?\b|"
        r"thrive|succe(?:ed|ssful)|this is you|is this you|meet you if|pode faltar|"
        r"sounds? like you|it takes|your toolbox|hear from you|the person|person spec|criteria|"
        r"we (?:ask|want)|abilities|competenc\w+|pessoa (?:certa|ideal)|\bmatch\b|(?:deves?|"
        r"tens (?:de|que)) ter|o que (?:trazes|pedimos)|who you are|looking for|\bbring\b|"
        r"you(?:'ll| will| should| must)? (?:need|have)|we (?:need|expect)|profile?\b|perfil|"
        r"candidate|good fit|great fit|^you are$|\bexperiences?$|^languages?$|^education\b|"
        r"^knowledge|your background|attributes|qualities|^licen[cs]|^certifica|credentials|"
        r"requisitos?|procuramos|buscamos|esperamos|precisa\w*|obrigatori\w+|habilitacoes|"
        r"habilidades|^conhecimentos|^experiencias?\b|^idiomas?$|^linguas$|^formacao\b|"
        r"escolaridade|\bexig\w+|necessari|imprescindive|sobre (?:ti|si|voce)|quem es|pre-?requis|"
        r"gente (?:busca|procura|espera)|^il (?:vous |te )?faut$|"
        r"recherchons|^langues?$|^formations?\b|^diplomes?\b|qualites|savoirs?[ -](?:faire|etre)|"
        r"^connaissances|personnalite|aptitudes|vos atouts|^(?:et )?vous$|qui etes|^permis$|"
        r"^habilitations?$|propos de vous|\brequise?s?$|"
        r"(?:for you|para (?:ti|si|voce)|pour (?:toi|vous)),? (?:if|se|si)$",
    ),
    (
        Part.DUTIES,
        r"responsibilit\w+|duties|\brole\b|\bjob\b|position|you(?:'ll| will)|^summary|overview|"
        r"day[ -]to[ -]day|typical day|tasks|stack|technolog\w+|\btools\b|missions?|challenge|"
        r"project$|the work$|accountabilit|^description|funcao|funcoes|responsabilidades|"
        r"ac?tividades|atribuicoes|tarefas|fazer|desafio|dia a dia|tecnologias|\bvaga\b|projeto$|"
        r"missao|^descricao(?! da empresa)|\bposte\b|environnement|responsabilites|taches|"
        r"activites|quotidien|\bfer(?:as|ez)\b|"
        r"vous (?:aurez|serez|devrez|assur)|en charge de$|charge(?:\(e\)|"
        r"e)? de$|amene(?:\(e\)|e)? a$",
    ),
    (
        Part.COMPANY,
        r"^about\b|who we are|who are we|company|\bour (?:story|culture|values|clients)|"
        r"^sobre\b|quem somos|empresa|nosso cliente|a propos|qui sommes|entreprise|societe",
    ),
]
_PATTERNS = [(part, re.compile(pattern)) for part, pattern in _HEADINGS]
_TOPICS = {
    Topic.TRAITS: re.compile(
        r"soft skills|personal (?:attr|qual|skills)|behaviou?r|qualities|comportament|pessoais|"
        r"qualites|savoirs?[ -]etre|personnalite"
    ),
    Topic.LICENCES: re.compile(r"licen[cs]|certifica|registration|credential|permis|habilitation"),
    Topic.EDUCATION: re.compile(r"education|formacao|escolaridade|habilitacoes|formation|diplome"),
}
_OTHER_TOPIC = re.compile(r"experien|skills|competenc|knowledge|conhecim")
_READS_AS_ITEM = re.compile(
    r"\b(?:is|are|e|sao|sera|est|serait) (?:an? |uma? |un )?(?:plus|advantage|mais|valoriz|"
    r"required|essential|mandatory|prefer|desir|obrigat|diferenc|atout)|\w \(|"
    r"^(?:strong|good|excellent|solid|knowledge of|experience (?:with|in|as|of)|ability to \w+ |"
    r"familiar|bo[ma]|bons|conhecimentos? (?:de|em)|experiencia (?:com|em|de|n[ao])|capacidade|"
    r"valoriza-se \w|certifica\w+ (?:in|em|en|de) |forma(?:cao|tion) (?:em|en|de|superi|tec))|"
    r"\w (?:preferred|required|obrigatorio|preferencial|desejavel|exigee?|souhaitee?)$"
    r"(?<!skills required)(?<!experience required)(?<!perfil desejavel)(?<!profil souhaite)"
)
_OPENS_HEADING = re.compile(
    r"wh|how|about|life at|you|we |it |o que|qu[eai]|porqu|como|sobre|ce qu[ei]|"
    r"les? (?:\w+ )?(?:plus\b|\+)|on (?:t'|te |vous )"
)
_STATES_DEMAND = re.compile(r"you(?:'ve| have| know| hold| are an?)\b|vous (?!et)\w+ez |tu as ")
# A line that cannot stand alone, so that a list must follow.
_LEADS_ON = re.compile(
    r"\b(?:if|se|if you(?: have| are)?|se (?:voce |tu )?(?:tiver\w*|tens|tem)|vais|vai|ter)$|"
    r"^(?:not|nao (?:e|sao)) \w+,? (?:but|mas) "
)
# A heading that speaks to the reader starts a new part; "Backend:" only divides a list.
_SPEAKS = re.compile(
    r"\b(?:you|your|we|our|us|would|what|voce|tu|ti|te|teu|tua|seu|sua|noss[oa]s?|que|vai|vais|"
    r"\w+[ae]mos|vous|votre|vos|nous|notre|nos)\b"
)
# A plain line of nothing but these is a heading; "Salary processing" is an item.
_HEADING_WORDS = re.compile(
    r"(?>(?:and|or|of|the|for|this|to|a|an|in|at|e|de|da|do|das|dos|para|o|os|as|et|du|des|le|la|"
    r"les|l|d|un|s|key|main|core|basic|minimum|additional|other|general|primary|technical|hard|"
    r"soft|personal|professional|special|work(?:ing)?|job|role|position|must|haves?|nice|good|"
    r"great|points?|person|ideal|knowledge|skills?|experiences?|education|training|abilities|"
    r"licen[cs]\w+|certifica\w+|registrations?|credentials|languages?|summary|overview|purpose|"
    r"descri\w+|details?|information\w*|informac\w+|adicionais|complementa\w+|specification|"
    r"requi\w+|pre|prerequis\w*|qualifi\w+|competenc\w+|criteri\w+|essential|mandatory|prefer\w+|"
    r"desir\w+|optional|bonus|plus(?:es)?|advantages?|attributes|qualit\w+|profile?|perfil|"
    r"candidat\w+|duties|responsi\w+|responsa\w+|functions|tasks|accountabilities|missions?|"
    r"tech|stack|te(?:ch|c)nolog\w+|benefi\w+|perks|compensation|salar\w+|salaire|pay|range|"
    r"package|rewards|offer|oferta|oferec\w+|se|remunera\w+|regalias|condi\w+|admissao|acesso|"
    r"schedule|hours|locations?|physical|demands|environn?e?ment|type|company|empresa|entreprise|"
    r"societe|application|questions|contact|deadline|terms|employment|process[ou]?s?|interview|"
    r"hiring|next|steps|apply|now|equal|opportunity|principa\w+|minim\w+|obrigatori\w+|desej\w+|"
    r"pretendid\w+|necessari\w+|exig\w+|valori\w+|valued|diferencia\w+|mais|valias?|fac?tores|"
    r"tecnic\w+|comportamenta\w+|pessoais|academic\w+|literarias|profissiona\w+|habili\w+|"
    r"conhecimentos|experiencias?|formacao|escolaridade|idiomas?|linguas|func\w+|ac?tividades|"
    r"atribuicoes|tarefas|desempenhar|vaga|cargo|missao|desafios?|dia|horarios?|local|trabalho|"
    r"jornada|etapas|seletivo|recrutamento|vantagens|recherchee?s?|souhait\w+|attendue?s?|"
    r"appreci\w+|atouts?|avantages|poste|taches|activites|savoirs?|faire|etre|formations?|"
    r"diplomes?|permis|connaissances|langues?|techniques?|cles|professionnel\w*|personnalite|"
    r"aptitudes|horaires|lieu|travail|contrat|recrutement)\b\W*)+"
)
_LONGEST = 9  # words
_LONGEST_SLOGAN = 5


def part_of(text: str, *, is_marked: bool, in_list: bool = False) -> Part | None:
    """The part that a line opens, if it is a heading.

    `is_marked`: a colon or a list follows, so even a whole sentence may be a heading.
    `in_list`: it stands among items that have no bullets, and may well be one of them.
    """
    folded = fold(text).strip(" ?!…:()").removesuffix("...")
    words = text.split()
    if cues.CONDITION.match(folded) and "," in text:
        return None
    if len(words) > _LONGEST + 3 * is_marked or any(map(str.isdigit, text)):
        return None
    is_plain = not is_marked and not text.endswith("?")
    if is_plain and not _LEADS_ON.search(folded):
        is_known = has_only_heading_words(folded)
        speaks = bool(_OPENS_HEADING.match(folded) or _SPEAKS.match(folded))
        if text.endswith((".", ";")) or _READS_AS_ITEM.search(folded):
            return None
        if not is_known and ("," in text or (not speaks and (in_list or len(words) > 4))):
            return None
        if not is_known and _STATES_DEMAND.match(folded) and len(words) > 3:
            return None  # "You have led a team"
    unlisted = Part.OPTIONAL if is_marked and optional_spans(folded) else None
    return next((part for part, pattern in _PATTERNS if pattern.search(folded)), unlisted)


def has_only_heading_words(text: str) -> bool:
    return bool(_HEADING_WORDS.fullmatch(fold(text).lstrip("(")))


def part_under_unknown(heading: str, current: Part) -> Part:
    """Of requirements under a heading of unforeseen wording."""
    is_slogan = len(heading.split()) <= _LONGEST_SLOGAN and _SPEAKS.search(fold(heading))
    is_second_list = current is Part.REQUIRED and is_slogan
    return Part.OPTIONAL if is_second_list or current is Part.OPTIONAL else Part.REQUIRED


def topic_of(heading: str) -> Topic:
    folded = fold(heading)
    topics = [topic for topic, pattern in _TOPICS.items() if pattern.search(folded)]
    is_mixed = len(topics) != 1 or (topics != [Topic.TRAITS] and _OTHER_TOPIC.search(folded))
    return Topic.ANY if is_mixed else topics[0]


def only_divides(heading: str) -> bool:
    """Whether it names a subject, such as "Languages", and leaves open how much it is wanted."""
    return bool(
        re.fullmatch(
            r"(?:(?:technical|soft|hard|other) )?(?:skills|languages?|education|certifications?|"
            r"idiomas?|linguas|langues?)",
            fold(heading).strip(" :"),
        )
    )
