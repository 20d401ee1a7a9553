"""The sex that a CV states in so many words. It is never guessed from a name or from grammar."""

from candidates.parsing.document import CV
from vocabulary.text.folding import fold

_WORDS = {
    "female": "f female woman feminino feminina feminin femenino mulher femme mujer",
    "male": "m male man masculino masculin homem homme hombre",
}
_SEX_OF = {word: sex for sex, words in _WORDS.items() for word in words.split()}


def stated_sex(cv: CV) -> str:
    """Either "female" or "male", or else empty."""
    gender = cv.person.gender
    word = fold(gender.text).strip(" .") if gender and not gender.unsure else ""
    if word == "m" and cv.language == "es":  # for "masculino", or for "mujer"
        return ""
    return _SEX_OF.get(word, "")
