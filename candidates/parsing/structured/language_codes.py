"""Language names for the ISO 639 codes that Europass, Lattes and CIÊNCIAVITAE use."""

_LANGUAGES = (
    "Albanian sq sqi alb, Arabic ar ara, Armenian hy hye arm, Basque eu eus baq, Belarusian be bel,"
    "Bengali bn ben, Bosnian bs bos, Bulgarian bg bul, Catalan ca cat, Chinese zh zho chi,"
    "Croatian hr hrv, Czech cs ces cze, Danish da dan, Dutch nl nld dut, English en eng,"
    "Estonian et est, Finnish fi fin, French fr fra fre, Galician gl glg, Georgian ka kat geo,"
    "German de deu ger, Greek el ell gre, Hebrew he heb, Hindi hi hin, Hungarian hu hun,"
    "Icelandic is isl ice, Indonesian id ind, Irish ga gle, Italian it ita, Japanese ja jpn,"
    "Korean ko kor, Kurdish ku kur, Latin la lat, Latvian lv lav, Lithuanian lt lit,"
    "Luxembourgish lb ltz, Macedonian mk mkd mac, Malay ms msa may, Maltese mt mlt, Nepali ne nep,"
    "Norwegian no nor nob, Persian fa fas per, Polish pl pol, Portuguese pt por, Punjabi pa pan,"
    "Romanian ro ron rum, Russian ru rus, Serbian sr srp, Slovak sk slk slo, Slovenian sl slv,"
    "Spanish es spa, Swahili sw swa, Swedish sv swe, Tagalog tl tgl, Tamil ta tam, Thai th tha,"
    "Turkish tr tur, Ukrainian uk ukr, Urdu ur urd, Vietnamese vi vie, Welsh cy cym wel"
)
_NAMES = {code: name for name, *codes in map(str.split, _LANGUAGES.split(",")) for code in codes}


def language_name(code: str) -> str:
    """Anything that is not a known code is kept as it was typed."""
    return _NAMES.get(code.lower(), code)
