"""Which line of an advert is its title."""

import re

from offers.drafting.headings import part_of
from offers.drafting.role_names import names_a_person, roles_in_title
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.folding import fold

_LONGEST_TITLE = 100
_LABEL = re.compile(
    r"(?:job title|title|position|role|vacancy|we(?:'re| are) hiring|cargo|fun[cç][aã]o|vaga|"
    r"posi[cç][aã]o|(?:intitul[eé] du )?poste|recruta-se|t[ií]tulo) ?[:–-] *(?=\S)",
    re.IGNORECASE,
)
_ANNOUNCES = re.compile(
    r"(?:\b(?:position|post|role|cargo|vaga|funcao|poste) (?:of|de|para)|^(?:job )?title|"
    r"^recru(?:te|ta)|hiring(?: an?)?|looking for an?) ?:?$"
)
_NOTICE = re.compile(
    r"^(?:(?:job|vacancy|recruitment) (?:ad|announcement|notice|opening|opportunit|posting)|"
    r"(?:aviso|anuncio|edital|oferta|processo|avis|annonce|offre|appel)\b)|"
    r"\b(?:hiring|contratando|recrutando|a recrutar|recrut(?:e|ent|ons))$"
)
_LONGEST_NAME = 6  # words
_ABBREVIATED = re.compile(r"\b(?:Jr|Sr|Pl|Inc|Ltd|Lda|[A-Z])\.$")


def title_row(opening: list[tuple[str, str]], lexicon: Lexicon) -> int | None:
    """Of the first rows and their bullets: a short one that names a role, a labelled one, or
    else the first."""
    short = [
        at
        for at, (text, bullet) in enumerate(opening[:3])
        if len(text) <= _LONGEST_TITLE
        and (text[-1] not in ".:;" or _ABBREVIATED.search(text))
        and bullet not in ("-", "•")
    ]
    labelled = [at for at, (text, _) in enumerate(opening) if is_labelled_title(text)]
    named = [at for at in short if lexicon.find("role", opening[at][0])]
    # "...applications for the position of:", and the title on a row of its own
    labelled += [
        at + 1
        for at, (text, _) in enumerate(opening[:-1])
        if _ANNOUNCES.search(fold(text)) and _is_short_name(opening[at + 1][0])
    ]
    if not named:
        named = [at for at in short if _is_short_name(opening[at][0])]
    if not named and opening and is_notice(opening[0][0], lexicon):
        named = [
            at for at in short if any(map(_is_short_name, roles_in_title(opening[at][0], lexicon)))
        ]
    is_first = short[:1] == [0] and not part_of(opening[0][0], is_marked=False, in_list=True)
    is_first = is_first and not (named and is_notice(opening[0][0], lexicon))
    if is_first and named and named[0] and len(opening[named[0]][0].split()) > 6:
        named = []  # a sentence that happens to name a role
    ordered = named + labelled if named[:1] == [0] else labelled + named
    return next(iter(ordered), 0 if is_first else None)


def is_notice(title: str, lexicon: Lexicon) -> bool:
    """Whether it says only that there is a job, as "We are hiring" and "Avis de vacance" do."""
    return all(
        _NOTICE.search(fold(name)) and not lexicon.find("role", name) and not names_a_person(name)
        for name in roles_in_title(title, lexicon)
    )


def _is_short_name(text: str) -> bool:
    """Of a job that the lists need not know."""
    return len(text.split()) <= _LONGEST_NAME and text[-1] not in ".:" and names_a_person(text)


def is_labelled_title(text: str) -> bool:
    title = without_label(text)
    return title != text and len(title) <= _LONGEST_TITLE and not title.endswith(".")


def without_label(title: str) -> str:
    label = _LABEL.match(title)
    return title[label.end() :] if label else title
