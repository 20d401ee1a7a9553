"""Wording that tells what a sentence of an advert is for. Every pattern reads folded text."""

import re

# The subject is the candidate, and the verb says what they have, know or must be.
STATES_DEMAND = re.compile(
    r"\byou(?:'ve|(?: will|'ll| should| must| also| ideally| already)* (?:have(?! the (?:chance|"
    r"opportunity))(?! to)(?! access)|bring|need|know|speak|hold|possess|understand|"
    r"(?:are|be) (?:an? )?(?:experienced|qualified|skilled|familiar|proficient|fluent|licen|certif|"
    r"regist|comfortable|confident|strong|good|expert|educated|knowledgeable)))|"
    r"\b(?:candidates?|applicants?|person(?: we \w+)?|employee|individual)(?: \w+){0,4}? "
    r"(?:must|should|has|have|needs?|possess\w*|holds?|brings?)\b|"
    r"\b(?:must|should|has to|needs? to) (?:also )?(?:have|hold|possess|know|show|demonstrate|"
    r"be (?:an? )?(?!local|able|prepared|located|based)\w+(?:ed|ent|ar)\b)|\b(?:requires?|"
    r"calls? for|we (?:ask|expect)(?! you to))\b|\b(?:deves?|devera\w*|precisa\w*|necessario|"
    r"preciso|tem (?:de|que)|tens (?:de|que)) (?:ter|possuir|saber|conhecer|dominar)\b|"
    r"\b(?:exig\w+|requer\w*|pede|pretende-se)\b|\b(?:tens|possuis|dominas|voce (?:tem|possui|"
    r"domina))\b|\b(?:vous|tu) (?:\w+ )?(?:avez(?! (?:pour|en charge|la charge|la resp|envie|"
    r"la poss))|justifi\w+|maitris\w+|possed\w+|dispos\w+|deten\w+|connai\w+|savez|sais|parlez|"
    r"comptez|etes (?:\w+ )?(?:titulaire|diplom|issu|forme|a l'aise|dote|reconnu|capable)\w*)|"
    r"\b(?:titulaire d|issue?(?:\(e\))? d|diplomee?(?:\(e\))? (?:d|en)|de formation\b|dotee?\b)|"
    r"de secrets? pour vous|\bshould be\b|move you up|serait (?:parfait|ideal)|set you apart|(?:is|"
    r"be) ideal|(?:great|nice|good) if you|would help|^(?:keeps?|maintains?|"
    r"holds?) (?:an? )?(?:active|current|valid)\b"
)
# Nouns and adjectives with which requirements are made.
_QUALIFICATION = (
    r"experien\w+|knowledge\w*|proficien\w+|familiar(?:ity)?|fluen\w+|skill(?:s|ed)|"
    r"degree|diploma|bachelor\w*|licen[cs]\w+|certifi\w+|cdl|(?:years|anos|ans)(?! old| of age|"
    r" de idade)|conhecimentos?|vivencia|dominio|nocoes|pratica (?:de|em|com)|ensino (?:medio|"
    r"superior|fundamental|secundario|tecnico)|superior (?:complet|conclu|em|cursando)\w*|"
    r"graduacao|(?:formacao|curso) (?:superior|tecnic\w|academica|em)|escolaridade|cursando|cnh|"
    r"carta de (?:conducao|pesados)|saber|ja ter|connaissances?|maitris\w+|notions|diplome|bac|bts|"
    r"permis|caces|habilitations?"
)
_EMPHASIS = (
    r"required|preferred|desirable|essential|mandatory|welcome|helpful|beneficial|advantageous|"
    r"an? (?:\w+ )?(?:plus|must|asset|advantage|bonus)|"
    r"obrigatori\w+|desejave\w+|imprescindive\w+|diferencial|valorizad\w+|preferencial|"
    r"mais[ -]valia|exigee?s?|requise?s?|obligatoires?|indispensables?|imperati\w+|demandee?s?|"
    r"souhait(?:ee?|able)s?|appreciee?s?|necessaires?|un (?:\w+ )?(?:plus|atout)"
)
QUALIFICATION = re.compile(rf"\b(?:{_QUALIFICATION})\b")
DEMAND = re.compile(rf"\b(?:{_QUALIFICATION}|{_EMPHASIS})\b")
# A sentence that opens so asks for something, wherever it stands.
OPENS_DEMAND = re.compile(
    r"(?:(?:an?|any|the|some|at least|minimum(?: of)?|no minimo|minim[oa] de|une?|uma?|des|la|ter|"
    r"possuir|avoir|prior|previous|proven|long|strong|solid|good|excellent|very|basic|working|"
    r"practical|hands-on|first-hand|firm|bo[ma]|bons|solid[oa]s?|bonnes?|premiere|\d++\W*+|or more|"
    r"years?'?|of|anos?|de|ans?|d')\s*+){0,10}"
    r"(?:experien\w+|knowledge|proficien\w+|familiar\w*|fluen\w+|skilled|good at|knows|grasp|"
    r"understanding|ability|able to|bachelor\w*|master'?s|degree|high school|valid|"
    r"conhecimentos?|vivencia|dominio|nocoes|saber|ja ter|ensino|superior|licenciatura|graduacao|"
    r"curso (?:tecnico|superior|de|prof)|formacao|cnh|carta de|connaissances?|maitrise|notions|"
    r"permis|caces|bac)\b"
)
INSISTS_OR_WISHES = re.compile(
    rf"(?<!\bas )(?<!when )(?<!where )(?<!\bif )(?<!the )(?<!all )\b(?:{_EMPHASIS})\b\W*(?:$|"
    rf"[,;(])|"
    r"^(?:e |il est )?(?:desejave|necessari|imprescindive|obrigatori|valoriza|imperati|ideal)"
)
SEEKS = re.compile(
    r"looking for|seek(?:ing|s)\b|searching for|hiring|\b(?:we|they) (?:need|want)|"
    r"\b(?:needs|wants) an?\b|(?:opening|vacancy|opportunity) for|invites applications|"
    r"procura|precisa(?:mos|-se)|busca(?:mos)?\b|recruta(?!mento)|admite|contrata(?:mos|ndo)?\b|"
    r"seleciona|vaga (?:de|para)|\b(?:re)?cherch|recrut(?:e|ons)\b"
)
DESCRIBES_WORK = re.compile(
    r"\byou(?:'ll| will| are \w+ing| \w+ (?:the|our|how|with)\b)|\bresponsible for|\bin charge of|"
    r"\b(?:duties|responsibilities|daily work|tasks|day-to-day)\b|"
    r"^(?:the|this|an?|as an?|in (?:the|this)) (?!compan|client|firm|team|group)|"
    r"\b(?:voce|vais|iras|ira|sera responsavel|responsavel p\w+|atuar\w*|tarefas|funcoes)\b|"
    r"\bvous (?:\w+ )?\w+ez\b|\ben charge\b|\bmissions?\b(?! d'interim)|^(?:il|elle) \w+|"
    r"^[a-z]{3,}(?:ar|er|ir) "
)
BOASTS = re.compile(
    r"\bwe (?:offer|provide|pay|have been|take pride|pride|believe|value our|enjoy|place|serve|"
    r"are (?:proud|committed|growing|one|the))|everyone gets|^our (?:experience|expertise|"
    r"knowledge)|you(?:'ll| will) (?:get|receive|enjoy)|founded|established in|since (?:19|20)\d\d|"
    r"(?:\bis|\bare|'re) (?:an?|the|one of) (?:[\w,-]+ ){0,6}(?:company|firm|start-?up|consultancy|"
    r"partner|leader|provider|business|agency|practice|organi[sz]ation|manufacturer|distributor|"
    r"supplier|hotel|employer|group|charity)|"
    r"\bour (?:clients?|customers|partners|mission|company|firm) (?:include|are|is|has)|"
    r"^(?:with|for) (?:over|more than|nearly|almost) \w+ years[^,]*, (?!you)|"
    r"^at [\w ]{2,30},? we |oferece(?:mos|-se)|proporcionamos|garantimos|in return|fundad[ao]|"
    r"\bsomos (?:uma?|a|o|lider)|\be uma? (?:\w+ )?(?:empresa|consultora|grupo|lider|das|dos)\b|"
    r"anos (?:no|de) (?:mercado|historia|existencia)|^com mais de \w+ anos[^,]*, (?:a|o|somos) |"
    r"\bnoss[oa] (?:cliente|empresa) (?:e|atua)\b|nous (?:offrons|proposons|sommes)|fondee|"
    r"\best (?:une?|le|l')\s?(?:\w+ )?(?:entreprise|societe|groupe|acteur|leader|cabinet|agence)|"
    r"\b(?:notre|mon) (?:client|societe|groupe|agence|entreprise)\b|\bdepuis (?:plus de )?\d+|"
    r"\d+ (?:salaries|collaborateurs|employees|colaboradores|agences)|entreprises qui"
)
BUSINESS = re.compile(r"\d{2,}|\b(?:ltd|inc|lda|ltda|llc|cabinet|agence)\b")
LICENSED = re.compile(r"licen[cs]|certif|regist|inscri|permi[st]|carta|cnh|cdl")
HOW_TO_APPLY = re.compile(
    r"\b(?:send|submit|e-?mail|upload|attach) (?:us )?(?:your|an?) (?:\w+ )?(?:cv|resume|applic|"
    r"cover)|\bapply (?:now|today|with|online|at|by|via|here|through)|\bto apply\b|you apply|"
    r"get in touch|hear from|be sure to|let's talk|contact us|stop by|^interested\b|click (?:here|"
    r"on|apply)|equal (?:employment )?opportunit|regard to race|reasonable accommodation|"
    r"veteran status|privacy (?:policy|notice)|https?:|www\.|\w@\w+\.\w|"
    r"\b(?:envi|mand|encaminh)\w+ (?:[\w-]+ ){0,3}(?:cv|curric|candidat)|candidat[ae]-[st]e|"
    r"se candidatar|interessad[oa]s|politica de privacidade|cadastrado em|inscreva|"
    r"postule[zr]|candidatez|candidature|(?:votre|un) cv\b|contactez|appelez|inscrivez|"
    r"n'hesitez|rejoignez|situation de handicap|vous ressemble|vous (?:vous )?reconnaissez"
)
PERK = re.compile(
    r"days?'? (?:off|holiday|of (?:holiday|vacation|leave))|\bpto\b|\bgym|stock options|macbook|"
    r"\bipad|(?:free|paid|company|new) (?:[\w-]+ ){0,2}(?:courses?|certifications?|laptop|lunch|"
    r"training|car|time off|vacation|holidays?)\b|\b(?:lessons|classes)(?: and|$)(?<!plan lessons)|"
    r"(?:training|learning) budget|(?:health|dental|vision|life|medical|private) (?:insurance|"
    r"plan)|401 ?\(?k|tuition|relocation (?:assist|pack|supp)|(?:retirement|pension) (?:plan|"
    r"scheme)|(?:language|english|german|french) (?:classes|lessons|courses)|"
    r"dias de ferias|\bvale[ -](?:ref|alim|transp)|(?:portatil|notebook|laptop) (?:com|with)|"
    r"(?:cursos?|aulas) de (?:ingles|idiomas|linguas)|(?:plano|seguro) de (?:saude|vida|carreira)|"
    r"subsidio de|cesta basica|certificac\w+ pagas?|(?:tickets?|titres?)[ -]restaurants?|mutuelle|"
    r"13 ?(?:eme|e) mois|\bprimes?\b(?= d|s? *[:+])|panier (?:repas|d)|\bloge\b"
)
PAY = re.compile(
    r"[$€£] ?\d|\d ?(?:k ?)?(?:[$€£]|euros?\b)|^(?:\w+ )?(?:salary|pay|compensation|wages?|"
    r"salario|salaire|remunera\w+|vencimento|bolsa)\b(?! (?:process|admin|calcul|review|and ben))|"
    r"(?:competitive|starting|base|annual) (?:salary|pay)\b(?! (?:rev|surv|plan))|taux horaire|"
    r"\bbonus\b(?! (?:if|points))|\bequity\b(?<!home equity)(?<!private equity)|\bpension\b"
)
# What an applicant must accept or be, and no CV shows.
CONDITION = re.compile(
    r"\b(?:shifts?(?! (?:lead|super|manag|plann|schedul))|weekends?|overtime|on[ -]call|evenings|"
    r"nights|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:full|part)[ -]time|hours? (?:a|"
    r"per) week|hour week|flexible (?:hours|schedule)|on-?site|in[ -]person|hybrid(?! (?:cloud|app|"
    r"veh))|(?:fully|is|100%) remote|remote (?:work|position|role|job)|work (?:from home|remotely)|"
    r"travel(?:l?ing)?(?! (?:agen|industr|book|arrang|manag|and exp|expens))|relocat\w+|commut\w+|"
    r"reside|live (?:in|near|within)\w*|be local|(?:lift|carry|push)\w*\b.{0,40}\b(?:lbs?|pounds|"
    r"kg)|heavy lifting|stand(?:ing)? for|(?:long|extended|prolonged) periods|kneel\w*|stoop\w*|"
    r"physical(?:ly)? (?:fit|able|exam|demand|stamina)\w*|dot physical|all weather|"
    r"(?:background|police|credit|record|dbs) (?:check|screen|investig)\w*|drug\W(?:test|screen|"
    r"free)\w*|(?<!customs )clearance|driving record|criminal (?:record|history|back|check|"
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
