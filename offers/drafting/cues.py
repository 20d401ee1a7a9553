"""Wording that several parts of the drafter look for. Every pattern reads folded text."""

import re

READER = re.compile(r"\b(?:you|your|candidates?|applicants?|vous|tu|voce|tens|candidat[oa]?)\b")
SEEKS = re.compile(
    r"looking for|seek(?:ing|s)\b|searching for|hiring|"
    r"(?:is|are|'re) recruiting|\b(?:we|they) (?:need|want|seek)|"
    r"\bwe(?:'re| are) after|"
    r"\b(?:needs|wants) an?\b|(?:opening|vacancy|opportunity) for|invites applications|"
    r"procura|precisa(?:mos|-se)|busca(?:mos)?\b|recruta(?!mento)|admite|contrata(?:mos|ndo)?\b|"
    r"seleciona|vaga (?:de|para)|\b(?:re)?cherch(?!e [vhx]\b)|recrut(?:e|ons)\b"
)
# What the applicant is given. Pay is its subject or the reader receives it, unlike a payroll's.
TERMS = re.compile(
    r"^(?:(?:the|your|an?|o|l[ae]|votre|ta|ton|seu|sua|teu|tua) )?(?:(?:starting|base|annual) )?"
    r"(?:pay|salary|wages?|compensation|remunera(?:tion|cao)|salario|vencimento|ordenado|salaire|"
    r"interviews|(?:as )?entrevistas|les entretiens) "
    r"(?:(?:for|of|in|desta|deste|d[aoeu]) .{1,25} )?"
    r"(?:is|are|will|starts|ranges|depends?|includes|sera|serao|inclui|est|comprend|auront)\b|"
    r"\b(?:be|get|are) (?:paid|rewarded|compensated|entitled)\b|\bser\w+ (?:paye|remuner|pag[oa])|"
    r"\b(?:receive|get|earn|enjoy|receber\w*|ganhar\w*|direito a|beneficie\w+|profite\w+)\b.{0,30}"
    r"\b(?:salary|bonus|commission|stock options|equity|pension|holiday|paid|salario|subsidio|vale|"
    r"comissoes|seguro|primes?|mutuelle|conges|de fonction)\b"
)
# Said of a thing, these can only mean that an applicant may bring it.
WELCOMED = re.compile(
    r"\b(?:(?:is|are|be) (?:also )?(?:nice to have|an? (?:\w+ )?(?:plus|advantage|asset))|"
    r"(?:e|sao|sera|serao|seria) (?:uma? )?(?:plus|mais[ -]valia|diferencial)|contam? pontos|"
    r"(?:est|sera|serait) un (?:\w+ )?(?:plus|atout))(?=\W*$| ?:)"
)
LICENSED = re.compile(r"licen[cs]|certif|regist|inscri|permi[st]|carta|cnh|cdl")
# What an applicant must accept or be, and no CV shows.
CONDITION = re.compile(
    r"\b(?:shifts?(?! (?:lead|super|manag|plann|schedul))|weekends?|overtime|on[ -]call|evenings|"
    r"nights|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:full|part)[ -]time|hours? (?:a|"
    r"per) week|hour week|flexible (?:hours|schedule)|on-?site|in[ -]person|hybrid(?! (?:cloud|app|"
    r"veh))|(?:fully|is|100%) remote|remote (?:work|position|role|job)|work (?:from home|remotely)|"
    r"travel(?:l?ing)?(?! (?:agen|industr|book|arrang|manag|and exp|expens))|relocat\w+|commut\w+|"
    r"reside|live (?:in|near|within)\w*|be local|(?:lift|carry|push)\w*\b.{0,40}\b(?:lbs?|pounds|"
    r"kg)|heavy lifting|stand(?:ing)? for|(?:long|extended|prolonged) periods|kneel\w*|stoop\w*|"
    r"climb\w* (?:an? )?(?:ladder|stair)\w*|"
    r"physical(?:ly)? (?:fit|able|exam|demand|stamina)\w*|dot physical|all weather|"
    r"(?:background|police|credit|record|dbs) (?:check|screen|investig)\w*|drug\W(?:test|screen|"
    r"free)\w*|(?<!customs )clearance|driving record|mvr|"
    r"criminal (?:record|history|back|check|"
    r"conv)\w*|(?:reliable|own|dependable) (?:transport\w*|car|vehicle|tools)|auto insurance|"
    r"years (?:old|of age)|or older|(?:authori[sz]ed|eligib\w+|right) to work|"
    r"work (?:authori[sz]ation|permit)|visa(?! (?:proc|appl))|citizen\w*|sponsorship|vaccin(?:ated|"
    r"ation (?:req|stat))\w*|availab(?:le|ility) (?:to|for|on)|start immediately|immediate start|"
    r"temporary|months? contract|disponibilidade|disponivel para|turnos?|"
    r"escala(?<!larga escala)(?<!grande escala)|folgas?|horarios?|(?:fins?|finais) de semana|"
    r"segunda a \w+|sabados?|presencial|hibrido|remot[oa]|home office|clt|pj|(?:tempo|"
    r"periodo) (?:inteiro|integral|parcial)|viagens|viajar|deslocacoes|morar|residir|residente|"
    r"residencia (?:n[ao]|em|prox)|facil acesso|(?:viatura|veiculo|transporte|carro|"
    r"moto) propri[oa]|maior de \d+|anos de idade|regist\w+ criminal|antecedentes|robustez|"
    r"cidada[o]|forma fisica|atestado medico|bilhete de identidade|inicio imediato|"
    r"entrada imediata|homens e mulheres|ambos os sexos|poder (?:\w+r)\b|horaires?|"
    r"[235] ?[x*] ?[78]|(?:de|la) (?:nuit|jour|journee)|week-?ends?|lundi|samedis?|astreintes?|"
    r"deplacements?|decouch\w+|teletravail|temps (?:plein|partiel|complet)|\d+ ?h(?:eures)?|cdi|"
    r"cdd|interim|contrat de \w+|a pourvoir|demarrage|vehiculee?|moyen de (?:locomotion|transport)|"
    r"port de charges?|casier judiciaire|visite medicale|idade|disponible|disponibilite|mobilite|"
    r"d'accord pour|acceptez)\b"
)
