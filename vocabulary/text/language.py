"""The language that a text is written in, from its commonest words."""

from collections import Counter

from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import words_of

# Function words, and the headings of CVs too terse to have any. Shared words count for each.
_COMMON = {
    "en": "the and of to in for with on at by from as is was are that this have has my i using "
    "experience education skills languages summary present university engineer developer work "
    "manager years team management english",
    "pt": "de da do das dos em no na nos nas para com por ao aos à um uma que não como pela pelo "
    "os as e o é sou meu minha entre experiência formação competências habilidades idiomas "
    "profissional universidade licenciatura mestrado gestão desenvolvimento anos equipa inglês "
    "português atual presente",
    "fr": "de du des le la les et en un une pour avec dans sur au aux à par que qui est je mon ma "
    "mes l d chez entre expérience expériences formation compétences langues professionnelle "
    "université ingénieur développeur développement gestion ans équipe anglais français depuis",
    "es": "de del el la los las y en un una para con por que al como es mi entre experiencia "
    "educación formación habilidades idiomas universidad desarrollo gestión años equipo inglés "
    "presente",
    "de": "der die das und von mit für im in zu bei den des ein eine ich auf als ist "
    "berufserfahrung ausbildung kenntnisse sprachen universität entwicklung jahre englisch",
    "it": "di del della dei delle il la le e in un una per con che presso nel sono ed al "
    "esperienza istruzione formazione competenze lingue università sviluppo anni inglese",
    "nl": "de het een en van voor met in op bij ik als aan is werkervaring opleiding "
    "vaardigheden talen jaar engels",
    "ru": "и в на с по для из от к опыт работы образование навыки",
}
_COMMON_WORDS = {language: frozenset(words.split()) for language, words in _COMMON.items()}
# Unlike a CV, an advert speaks to its reader.
_ADVERT_WORDS = {language: STOP_WORDS[language] for language in ("en", "pt", "fr")}
_HEAD_START = 1.5  # words
_SAMPLE = 2000


def language_of(text: str) -> str:
    """An ISO 639-1 code, or "" when the text has too few telling words."""
    words = words_of(text[:_SAMPLE])
    scores = _scores(words, _COMMON_WORDS)
    second, best = sorted(scores, key=scores.__getitem__)[-2:]
    clear = scores[best] > scores[second] and scores[best] >= max(3, len(words) / 25)
    return best if clear else ""


def advert_language(text: str, expected: str = "en") -> str:
    """English, Portuguese or French, even of one line: `expected` unless another is well ahead."""
    scores = _scores(words_of(text[:_SAMPLE]), _ADVERT_WORDS)
    return max(scores, key=lambda one: scores[one] + _HEAD_START * (one == expected))


def _scores(words: list[str], telling: dict[str, frozenset[str]]) -> dict[str, int]:
    counts = Counter(words)
    # Capped, so that "de" in a few names cannot outweigh a whole language.
    return {
        language: sum(min(counts[word], 4) for word in own.intersection(counts))
        for language, own in telling.items()
    }
