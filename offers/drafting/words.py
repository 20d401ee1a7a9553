"""The closed classes of words from which adverts build their requirements.

Whatever is in none of them names the trade, which is why no list of skills is needed to find one.
All words are folded.
"""

import re
from enum import Enum, auto


class Tag(Enum):
    WORD = auto()  # of the trade
    GENERIC = auto()  # names nothing alone: "environment", "área"
    QUALIFIER = auto()  # says how much or how well: "solid", "comprovada"
    ARTICLE = auto()
    LINK = auto()  # may stand inside a name: "point of sale", "contas a pagar"
    WITH = auto()
    IN = auto()  # and the other prepositions
    AS = auto()
    AND = auto()
    OR = auto()
    COMMA = auto()
    STOP = auto()
    OPEN = auto()
    CLOSE = auto()
    KNOWS = auto()  # what comes next is asked for: "experience", "maîtrisez", "3 years"
    HAS = auto()
    ABLE = auto()  # a verb comes next
    VALID = auto()
    SUCH_AS = auto()
    INCLUDING = auto()
    ETC = auto()
    SUBJECT = auto()  # the candidate, the employer, or a verb such as "is" that ends a list
    CLAUSE = auto()  # opens a purpose or a relative clause
    EMPHASIS = auto()  # "required", "um diferencial"
    DEGREE = auto()
    OTHER = auto()  # read elsewhere, or not asked for


_ENGLISH = {
    Tag.GENERIC: """environment environments setting settings role roles position positions field
        fields area areas capacity sector sectors industry industries space domain discipline job
        jobs post context background function functions principles concepts fundamentals basics
        practices practice methods methodologies techniques procedures processes tools technologies
        platforms packages programs programmes applications products solutions activities tasks
        duties matters issues topics subject subjects aspects types kinds variety range level levels
        things thing one ones company companies organization organizations organisation
        organisations businesses firm firms day days time ways way terms use usage suite following
        combination number part lot plenty degree standard season seasons semester semesters status
        in-house""",
    Tag.QUALIFIER: """strong solid good great excellent exceptional besides further furthermore
        however moreover perhaps few busy big even better outstanding superior superb very highly
        extremely thorough thoroughly extensive proven demonstrated demonstrable demonstrably
        verifiable documented established successful successfully prior previous previously earlier
        past recent relevant related similar comparable equivalent applicable appropriate suitable
        some basic advanced intermediate in-depth broad wide sound firm hands-on first-hand
        practical direct directly significant substantial considerable progressive progressively
        responsible minimum least min half more most less other another various multiple several
        many different all any both either each also already always well fully common modern latest
        standard typical usual routine general overall long much little only just about around
        approximately over plus genuine matching nearby up out down off accurate accurately
        effective effectively efficient efficiently complex key major main best new such same
        certain specific necessary adequate sufficient comprehensive detailed high-level top-notch
        exemplary up-to-date shown diverse full-time paid combined total additional daily own
        closely quickly correctly properly safely clearly easily regularly currently fundamental
        preferably ideally above below two three industry-standard first-class reliable dependable
        motivated dynamic energetic enthusiastic friendly dedicated passionate talented
        ambitious""",
    Tag.ARTICLE: "a an the this these those your their his her its our",
    Tag.LINK: "of",
    Tag.WITH: "with using w",
    Tag.IN: """in on at within across from by into through for under between among via per during
        towards toward throughout around without before after upon against along""",
    Tag.AS: "as",
    Tag.AND: "and & + nor",
    Tag.OR: "or",
    Tag.KNOWS: """experience experiences experienced exp knowledge knowledgeable know knows knowing
        understanding understand understands proficiency proficient familiarity familiar expertise
        expert skill skills skilled skillset competence competency competencies competent command
        grasp mastery exposure background acquaintance awareness comfortable comfort versed adept
        fluent fluency confident work worked working used doing done performing perform giving
        providing provide running conducting carrying handling dealing utilizing utilising utilize
        spent taking speak speaks showcasing demonstrating history record abilities literacy
        literate savvy trained qualified""",
    Tag.HAS: """have has had having hold holds holding possess possesses possessing possession bring
        brings need needs require requires demonstrate show obtain maintain keep completed
        completion gained obtained you've""",
    Tag.ABLE: "able ability capable capability can",
    Tag.VALID: "valid current active unrestricted unencumbered clean",
    Tag.SUCH_AS: "like e.g eg i.e ie ex",
    Tag.INCLUDING: """including include includes incl especially particularly specifically notably
        namely mainly primarily covering involving spanning spans""",
    Tag.ETC: "etc",
    Tag.SUBJECT: """you we they he she it i us them candidate candidates applicant applicants person
        individual holder incumbent someone somebody is are was were be been being will would should
        must may might could shall do does did not no there you're you'll we're we'd we'll
        it's doesn't don't isn't aren't won't can't see please studying graduated""",
    Tag.CLAUSE: """to that which who whom whose when where while whilst so because if unless how
        what than but although though whether since until""",
    Tag.EMPHASIS: """required preferred preferable desired desirable essential mandatory optional
        advantage advantageous asset pluses bonus beneficial helpful welcome welcomed needed
        expected important useful appreciated valued considered crucial ideal nice-to-have must-have
        requirement accepted acceptable""",
}
_PORTUGUESE = {
    Tag.GENERIC: """area areas ramo ramos setor setores sector sectores segmento segmentos funcao
        funcoes cargo cargos posicao posicoes vaga ambiente ambientes contexto empresa empresas
        atividade atividades actividade actividades tarefas rotina rotinas processo processos
        ferramenta ferramentas tecnicas conceitos principios fundamentos praticas metodologia
        metodologias tecnologias plataformas sistema software programas aplicacoes aplicativos nivel
        tipo tipos mercado dia tempo profissao assuntos temas parte forma ambito materia utilizador
        usuario otica optica carteira-assinada ctps seguintes porte fator factor""",
    Tag.QUALIFIER: """bom boa bons boas otimo otima otimos excelente excelentes solido solida
        solidos solidas forte fortes amplo ampla amplos vasta profundo profundos aprofundado
        aprofundados comprovada comprovado comprovados comprovadas previa previo anterior anteriores
        minima minimo min basico basica basicos basicas intermediario intermediaria intermediarios
        intermedio avancado avancada avancados relevante relevantes similar similares semelhante
        semelhantes afim afins correlata correlatas correlatos equivalente equivalentes relacionada
        relacionadas relacionados proxima proximas proprio identica identicas algum alguma alguns
        algumas outro outra outros outras muito muita bem mais menos ja tambem todo toda todos todas
        qualquer diversos diversas varios varias principais geral gerais profissional profissionais
        pratico praticos consolidada efetiva elevada elevado grande grandes mesma mesmo recente
        completo completa concluido concluida preferencialmente idealmente profissionalmente cerca
        ainda
        pelo-menos demais vigente vigentes aplicavel especifica especifico especificos alto alta""",
    Tag.ARTICLE: "o os as um uma uns umas seu sua seus suas este esta esse essa nosso nossa",
    Tag.LINK: "de do da dos das a ao aos",
    Tag.WITH: "com usando utilizando",
    Tag.IN: """em no na nos nas num numa nesta neste nessa nesse por pelo pela pelos pelas sobre
        entre ate sem sob junto durante desde apos conforme""",
    Tag.AS: "como enquanto",
    Tag.AND: "e & + nem",
    Tag.OR: "ou",
    Tag.KNOWS: """exp experiencia experiencias experiente conhecimento conhecimentos conhecer
        conheca conheces conhece dominio dominar domine domina dominas vivencia vivencias nocao
        nocoes pratica familiaridade familiarizado proficiencia fluencia fluente competencia
        competencias entendimento entender compreensao atuacao atuado atuar trabalhado trabalhar
        trabalhou trabalhas trabalhaste usaste lidado lidar usado usar uso utilizar utilizado
        utilizacao fazer feito realizar efetuar executar historico habito expertise bagagem base
        skills know-how manuseio desenvolver""",
    Tag.HAS: """ter tenha tem tens tiver tido possuir possua possui possuis portador portadora
        detentor detentora titular posse exige exigimos exige-se requer requer-se pede pretende-se
        valoriza-se valorizam-se valorizamos""",
    Tag.ABLE: "capacidade capaz habilidade habilidades aptidao saber saiba sabe sabes",
    Tag.VALID: """ativo ativa activo activa valido valida validos validas regular regularizado
        atualizado atualizada atualizados definitiva""",
    Tag.SUCH_AS: "ex exemplo p.ex",
    Tag.INCLUDING: """incluindo sobretudo principalmente especialmente nomeadamente designadamente
        envolvendo inclusive""",
    Tag.ETC: "etc",
    Tag.SUBJECT: """voce tu ele ela candidato candidata candidatos pessoa alguem ser sera serao
        seria sao sendo seja estar esteja estao foi deve devera deves precisa nao constitui
        considerado considerada""",
    Tag.CLAUSE: "para que quem onde quando se porque ha pois mas caso visando",
    Tag.EMPHASIS: """obrigatorio obrigatoria obrigatorios obrigatorias desejavel desejaveis
        necessario necessaria imprescindivel indispensavel essencial fundamental preferencial
        preferenciais diferencial diferenciais valorizado valorizada valorizados valorizadas
        mais-valia vantagem opcional eliminatorio requisito importante preciso exigido exigida
        preferencia plus""",
}
_FRENCH = {
    Tag.GENERIC: """domaine domaines secteur secteurs milieu environnement environnements univers
        poste postes fonction fonctions metier metiers role contexte entreprise entreprises societe
        structure activite activites taches missions mission outil outils logiciel logiciels
        techniques methodes principes concepts bases pratiques processus technologies niveau type
        types matiere ensemble jour temps sein cadre monde option specialite""",
    Tag.QUALIFIER: """bon bonne bons bonnes tres excellent excellente excellentes excellents solide
        solides fort forte fortes parfait parfaite parfaitement reel reelle vraie veritable premiere
        premier significative significatif reussie confirmee confirme averee mini approfondie
        approfondies minimum minimale similaire similaires comparable equivalent equivalents
        equivalente identique autre autres bien deja egalement aussi tout toute tous toutes
        plusieurs differents differentes divers principaux principales grand grande grands certaine
        quelques professionnelle professionnelles avance avancee avancees general generale generales
        meme moins plus environ idealement imperativement obligatoirement necessairement prealable
        precedente courants courante""",
    Tag.ARTICLE: "le la les l' un une ce cet cette ces votre vos son sa ses leur leurs notre nos",
    Tag.LINK: "de d' du des a au aux",
    Tag.WITH: "avec sous",
    Tag.IN: "en dans sur par chez entre sans vers selon depuis pendant lors aupres apres",
    Tag.AND: "et & + ni",
    Tag.OR: "ou voire voir",
    Tag.KNOWS: """exp experience experiences experimente experimentee connaissance connaissances
        connaitre connaissez connais connait maitrise maitriser maitrisez maitrises maitrisant
        notion notions pratique pratiquez competence competences comprehension expertise travaille
        travailler exerce utilise utiliser utilisez utilisation effectuer realiser faire tenu occupe
        passes acquise acquis issu issue aisance familier savoir-faire forme formee""",
    Tag.HAS: """avez avoir as ayant possedez posseder possede possedant disposez disposer detenez
        detenir detenteur titulaire justifiez justifier justifiant comptez beneficiez obtenu dote
        dotee muni""",
    Tag.ABLE: "capacite capacites capable aptitude aptitudes apte savoir savez sais sachant",
    Tag.VALID: "valide valides valable",
    Tag.SUCH_AS: "comme ex exemple",
    Tag.INCLUDING: "notamment dont incluant particulierement surtout principalement",
    Tag.ETC: "etc",
    Tag.SUBJECT: """vous tu il elle on nous candidat candidate personne profil est sont etes es etre
        sera seront serait seraient doit devez devrez ont n' ne pas c' s' constitue""",
    Tag.CLAUSE: "pour afin que qu' qui si quand lorsque mais car permettant",
    Tag.EMPHASIS: """exige exigee exiges exigees requis requise requises obligatoire obligatoires
        indispensable indispensables imperatif imperative necessaire necessaires souhaite souhaitee
        souhaites souhaitees souhaitable bienvenu bienvenus bienvenues maitrisee maitrisees
        apprecie appreciee apprecies appreciees atout atouts
        demande demandee demandees essentiel essentielle bienvenue preference accepte acceptes""",
}
TAGS = {
    language: {word: tag for tag, words in table.items() for word in words.split()}
    for language, table in (("en", _ENGLISH), ("pt", _PORTUGUESE), ("fr", _FRENCH))
}

# Expressions of several words, and words whose class depends on their neighbours.
_EXPRESSIONS = {
    Tag.WORD: r"(?:user|customer|patient|guest|client|employee|candidate) experience(?= (?:design|"
    r"manag|research|practi|princip))|(?<=user )experience|working (?:capital|at heights?|"
    r"drawings)|general (?:ledger|surgery|practice|contract\w+)|(?:basic|"
    r"advanced) (?:\w+ )?life support|(?:social|case|site|metal|lab|shift|night|brick|"
    r"steel) work\b|work (?:orders?|permits?)|(?:cash|material|manual|food|call|complaints?|"
    r"claims?|baggage|animal) handling|health (?:and|&) safety|(?:saude|higiene) e seguranca|"
    r"hygiene et securite|command[ -]line|record[ -]keeping|critical care|(?:fixed|"
    r"digital) assets?|asset manag\w+|direct (?:mail|sales|care|marketing)|active directory|"
    r"solid (?:waste|works)|(?:mise|prise|remise) en \w+|bases? de (?:dados|donnees)|alta tensao|"
    r"grande distribution|comptabilite generale|contabilidade geral|fibra op?tica|(?:carteira|"
    r"cedula|registro) profissional|carte professionnelle|premiers secours|new (?:york|jersey|"
    r"mexico|hampshire|business)|expertise comptable|ativo (?:fixo|imobilizado)|"
    r"(?<=trabalho )em altura|[a-z]{1,4}\d+(?:/\d+)+|[a-z]{2}/[a-z]{2}(?= (?:desig|cert|cred))",
    Tag.WITH: r"(?<![\w/])[cw]/(?= )",
    Tag.GENERIC: r"(?<=\w )work(?=[,.;)]|$| (?:and|or) )",
    Tag.OR: r"and ?/ ?or|e ?/ ?ou|et ?/ ?ou",
    Tag.AND: r"as well as|along with|together with|coupled with|and so is|bem como|assim como|"
    r"alem d[eao]s?|ainsi qu[e']",
    Tag.SUCH_AS: r"e\.g\.|i\.e\.|ex\.?:|ex\.|such as|for (?:example|instance)|"
    r"(?:at least )?one (?:or more )?of|any of|"
    r"tais como|por exemplo|tel(?:le)?s? qu[e']|par exemple|un ou plusieurs|de type",
    Tag.INCLUDING: r"(?:including,? )?but not limited to|in particular|above all|"
    r"with (?:an? )?(?:\w+ )?(?:focus|emphasis) (?:on|in)|com (?:foco|enfase) (?:em|n[ao]s?)|"
    r"em especial|en particulier|de preferencia|de preference|dans l'ideal|si possible",
    Tag.ETC: r"etc\.|among others|and so on|and the like|entre outr[oa]s|dentre outr[oa]s|"
    r"entre autres",
    Tag.KNOWS: r"track record|(?:good|great) (?:at|with)|time spent|a (?:feel|history) (?:for|of)|"
    r"(?:subject matter|deep|working|professional|commercial|technical|industry|work)"
    r"(?= (?:(?:work|technical) )?(?:knowledge|understanding|expert|skill in|experience))|"
    r"(?<=exposure )to|(?<=used )to|been through|carry out|deal with|(?<=to )(?:use|do)|"
    r"(?<=can )do|exp\.|autonom(?:ia|ie|[eoa])(?= (?:n[ao]s?|em|en|sur|dans) )|"
    r"depth(?= in )|(?:facilidade|destreza)(?= (?:n[ao]s?|em|com) )|"
    r"(?:in )?charge of|responsibility for|responsible for|command of|"
    r"bases(?= en )|a l'aise|a frente|a[ -]vontade|como funciona",
    Tag.ABLE: r"(?:able|ability|how|skill) to(?: to)?|(?:capacidade|capaz|habilidade) (?:de|para)|"
    r"(?:capacites?|aptitudes?|apte) a|(?:capable|en mesure) d[e']",
    Tag.HAS: r"(?:calls?|ask) for|we (?:want|expect)|(?:has|have|needs?) to",
    Tag.VALID: r"in good standing|up to date|em dia|em vigor|dentro da validade|a jour|"
    r"en cours de validite",
    Tag.EMPHASIS: r"an? (?:\w+ )?(?:plus|must)\b(?![ -]have)|(?:nice|good) to have|mais valia|"
    r"un (?:\w+ )?plus|de secrets?|deal.?breaker|would help|will move you|contam? pontos",
    Tag.QUALIFIER: r"at least|hands on|or more|or (?:higher|above|greater|better)|no (?:less|"
    r"fewer) than|in house|"
    r"more than|high(?= (?:level|degree|standard))|pelo menos|no minimo|ou mais|ou superior|"
    r"au moins|au minimum|en vigueur|em geral|inside out|em carteira|de base",
    Tag.AS: r"en (?:tant qu[e']|qualite d[e'])|(?:au|sur un|a un|dans un) poste d[e']|"
    r"(?:na funcao|no cargo|em funcoes) de|in the (?:role|position) of",
    Tag.CLAUSE: r"in order to|a fim de|(?<![\w/])p/(?= )",
}
EXPRESSION = re.compile(
    "|".join(
        rf"(?P<{tag.name}>(?:{words})(?:(?<=')|(?![\w-])))" for tag, words in _EXPRESSIONS.items()
    )
)

# A word that names a licence, a certificate, a permit or a registration.
LICENCE_WORD = re.compile(
    r"licen[cs](?:es?|ed|ure|ing)|certif(?:icat\w+|icate|ied|icac\w+|icad[oa]s?|iee?s?|icat)|"
    r"certs?|permits?|registrations?|registered|credentials?|endorsements?|accreditation|"
    r"accredited|chartered|membership|member|cards?|cdl(?:-\w)?|licencas?|carta|cnh|cedula|"
    r"carteira|inscri(?:cao|t[oa]|ption|te?)|regist[r]?o|habilita(?:cao|d[oa]|tions?|e)|cartao|"
    r"alvara|credencia\w+|nr-?\d*|permis|caces|carte|agrement|attestation|brevet|autorisation|"
    r"titulo|fimo|fco|badge|designation"
)
# Actions that say little until they have an object: "leitura e interpretação de desenho".
ACTION = re.compile(
    r"(?:read|writ|interpret|prepar|creat|develop|implement|design|build|present|plan|manag|lead|"
    r"analy[sz]|review|monitor|coordinat|execut|deliver|maintain|support|configur|install|operat|"
    r"deploy|updat|evaluat|identify|resolv|organi[sz]|defin|improv|optimi[sz]|establish|driv|"
    r"measur|handl|process|control|sett?)(?:e|ing|ation|ment|ement|ion)?|"
    r"leitura|interpretacao|elaboracao|analise|control[eo]|acompanhamento|gestao|criacao|execucao|"
    r"implementacao|implantacao|desenvolvimento|plane[j]?amento|preparacao|emissao|conferencia|"
    r"lancamento|organizacao|coordenacao|definicao|registro|apoio|suporte|configuracao|operacao|"
    r"lecture|elaboration|analyse|suivi|gestion|realisation|redaction|conception|mise|pilotage"
)
