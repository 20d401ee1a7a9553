"""The words of dates in English, Portuguese and French."""

_MONTH_NAMES = (
    "january jan janeiro janvier janv",
    "february feb febr fevereiro fev février fevrier févr fevr fév",
    "march mar março marco mars",
    "april apr abril abr avril avr",
    "may maio mai",
    "june jun junho juin",
    "july jul julho juillet juil juill",
    "august aug agosto ago août aout aoû",
    "september sep sept setembro set septembre",
    "october oct outubro out octobre",
    "november nov novembro novembre",
    "december dec dezembro dez décembre decembre déc",
)
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
ENGLISH_MONTHS = [names.split()[1] if names[:3] != "may" else "may" for names in _MONTH_NAMES]

# Each is its first and last month.
SEASONS = {
    name: months
    for months, names in {
        (1, 3): "winter inverno hiver early début debut",
        (3, 5): "spring primavera printemps",
        (6, 8): "summer verão verao été ete",
        (6, 7): "mid meados",
        (9, 11): "autumn fall outono automne",
        (10, 12): "late fin finais",
    }.items()
    for name in names.split()
}

PRESENT = (
    r"(?:(?:the|this|o|a|ao|à|la|le|ce)\s+)?(?:"
    r"(?:presente?|current)(?: (?:dat[ae]|day|time|momento|job|position|role)(?! *[\w:]))?"
    r"|présent|presently|pres\b\.?|currently|curr\b\.?|(?:right\s+)?now(?:adays)?"
    r"|today|on[-\s]?going|in\s+progress|continuing|still(?:\s+(?:working|there|employed))?"
    r"|(?:at\s+(?:the|this)\s+)?moment|at\s+present|(?:to|till?)[-\s]?date|onwards?"
    r"|(?:un)?till?\s+(?:now|present|today)"
    r"|(?:(?:data|emprego|momento)\s+)?ac?tual(?:mente|idade?)?|dias\s+(?:atuais|de\s+hoje)"
    r"|hoje|agora|(?:neste\s+|no\s+)?momento|corrente|em\s+(?:curso|andamento)|cursando"
    r"|a\s+(?:decorrer|frequentar)"
    r"|aujourd['’`´ ]?\s?hui|auj\b\.?|(?:poste\s+)?actuel(?:le(?:ment)?)?|maintenant"
    r"|en\s+(?:cours|poste)|ce\s+jour|nos\s+jours"
    r"|heute|aktuell|hoy|oggi|attuale|heden|obecnie|настоящее\s+время"
    r")(?!\w)"
)
UNTIL = r"(?:up\s+)?(?:to|un?till?|till?)|through|thru|at[ée]|jusqu['’]\s?(?:à|au|en|a)?"
SINCE = r"since|desde|depuis(?:\s+le)?|a\s+partir\s+de|à\s+partir\s+d[eu]|starting(?:\s+in)?"
EXPECTED = (
    r"(?:expected|anticipated|estimated)(?:\s+(?:graduation|completion|end)(?:\s+date)?)?"
    r"|exp\.|graduating|(?:(?:conclusão|término|fim)\s+)?previst[oa]"
    r"|previsão(?:\s+de\s+(?:conclusão|término|formatura))?"
    r"|(?:(?:obtention|fin|diplôme)\s+)?(?:prévue?|attendue?)"
)
