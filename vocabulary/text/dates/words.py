"""The words of dates in English, Portuguese, French and Spanish."""

_MONTH_NAMES = (
    "january janurary jan janeiro janvier janv enero ene",
    "february febuary feburary feb febr fevereiro fev février fevrier févr fevr fév febrero",
    "march mar março marco mars marzo mzo",
    "april apr abril abr avril avr",
    "may maio mai mayo",
    "june jun junho juin junio",
    "july jul julho juillet juil juill julio",
    "august agust aug agosto ago août aout aoû agos agost agto",
    "september setember sep sept setembro set septembre septiembre setiembre",
    "october oct outubro out octobre octubre",
    "november nov novembro novembre noviembre",
    "december dec dezembro dez décembre decembre déc diciembre dic",
)
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
ENGLISH_MONTHS = [names[:3] for names in _MONTH_NAMES]

# Each is its first and last month.
SEASONS = {
    name: months
    for months, names in {
        (1, 3): "winter inverno invierno hiver early début debut principios",
        (3, 5): "spring primavera printemps",
        (6, 8): "summer summers verano verão verao été ete",
        (6, 7): "mid meados mediados",
        (9, 11): "autumn fall outono otoño automne",
        (10, 12): "late fin finais finales",
    }.items()
    for name in names.split()
}

PRESENT = (
    r"(?:(?:the|this|o|a|ao|à|la|le|ce|el)\s+)?(?:"
    r"(?:presente?|current)(?: (?:dat[ae]|day|time|momento|job|position|role)(?! *[\w:]))?"
    r"|présent|presently|pres\b\.?|currently|curr\b\.?|(?:right\s+)?now(?:adays)?"
    r"|today|on[-\s]?going|in\s+progress|continuing|still(?:\s+(?:working|there|employed))?"
    r"|(?:at\s+(?:the|this)\s+)?moment|at\s+present|(?:to|till?)[-\s]?date|onwards?"
    r"|(?:un)?till?\s+(?:now|present|today)"
    r"|(?:(?:data|emprego|momento|fecha|trabajo|empleo)\s+)?ac?tual(?:mente|idade?)?"
    r"|em\s+exerc[íi]cio|(?:os\s+)?d[íi]as?\s+(?:atuais|de\s+ho(?:je|y))"
    r"|(?:act\.|cont\.|contin[úu][ao])(?! *\w)"
    r"|hoje|agora|(?:neste\s+|no\s+)?momento|corrente|en\s+(?:curso|la\s+actualidad)|vigente|ahora|em\s+(?:curso|andamento)|cursando"
    r"|a\s+(?:decorrer|frequentar)"
    r"|aujourd['’`´ ]?\s?hui|auj\b\.?|(?:poste\s+)?actuel(?:le(?:ment)?)?|maintenant"
    r"|en\s+(?:cours|poste)|ce\s+jour|nos\s+jours"
    r"|heute|aktuell|hoy|fecha|oggi|attuale|heden|obecnie|настоящее\s+время"
    r")(?!\w)"
)
UNTIL = (
    r"(?:up\s+)?(?:to|un?till?|till?)|through|thru|at[ée](?:\s+[oa](?=\s))?"
    r"|hasta(?:\s+el(?=\s))?|jusqu['’]\s?(?:à|au|en|a)?"
)
SINCE = r"since|desde(?:\s+el)?|depuis(?:\s+le)?|[aà]\s+partir\s+d(?:el?|u)|starting(?:\s+in)?"
EXPECTED = (
    r"(?:expected|anticipated|estimated)(?:\s+(?:graduation|completion|end)(?:\s+date)?)?"
    r"|exp\.|graduating|(?:(?:conclusão|término|fim)\s+)?previst[oa]"
    r"|previsão(?:\s+de\s+(?:conclusão|término|formatura))?"
    r"|(?:(?:obtention|fin|diplôme)\s+)?(?:prévue?|attendue?)"
)
