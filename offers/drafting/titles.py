"""Which line of an advert is its title."""

import re

from offers.drafting.headings import part_of
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import HEAD_WORDS, name_words, without_gender_note
from vocabulary.text.folding import fold
from vocabulary.text.stop_words import STOP_WORDS

LONGEST_TITLE = 100
_LABEL = re.compile(
    r"(?:job title|title|position|role|vacancy|we(?:'re| are) hiring|cargo|fun[cç][aã]o|vaga|"
    r"posi[cç][aã]o|(?:intitul[eé] du )?poste|recruta-se|t[ií]tulo) ?[:–-] *(?=\S)",
    re.IGNORECASE,
)
_ABBREVIATED = re.compile(r"\b(?:Jr|Sr|Pl|Inc|Ltd|Lda|[A-Z])\.$")
_HIRING = re.compile(
    r"(?i)^\W*(?:(?:we(?:'re| are)|now|urgently) )?(?:hiring|wanted|recruiting|(?:vagas?|"
    r"oportunidade)(?: de emprego)?(?: de| para)?|(?:precisa|procura|contrata|admite|"
    r"recruta)(?:-se|mos)(?: de)?|(?:nous )?re(?:cherch|crut)(?:e|ons)|"
    r"offre d'emploi)\b\W*(?:(?:an?|uma?|une?) )?"
)
_GENDER_ENDING = re.compile(
    r"(?i)(?<=\w{3})(?: ?\(-?\w{1,5}\)(?<![A-Z]{2}\))|[/·.](?:a|o|e|se|ne|ère|trice)\b)"
)
_PIECE_END = re.compile(
    r" [-–—|] ?|[-–—] |[()\[\]|,@:!]| (?:at|for|in|with|para|pour|na|no|com|chez|à) "
)
_CHOICE = re.compile(r"(?i) ?/ ?| (?:or|ou) ")
_NO_PART_OF_A_ROLE = re.compile(
    r"senior|junior|[sj]r\.?|pleno|pl\.?|mid(?:-level)?|entry-level|experienced|confirmee?|"
    r"experimentee?|i{1,3}|iv|[\d/-]{4,}|remote|remoto|hybrid|(?:full|part)-time|temporary|pessoa|"
    r"temporari[oa]|urgente?|needed|wanted|required|cdi|cdd|clt|pj|pcd|prn|[hfm]{2}|[^\w&/]+"
)
_LONGEST_ACRONYM = 5


def title_row(opening: list[tuple[str, str]], lexicon: Lexicon) -> int | None:
    """Of the first rows and their bullets: a short one that names a role, a labelled one, or
    else the first."""
    short = [
        at
        for at, (text, bullet) in enumerate(opening[:3])
        if len(text) <= LONGEST_TITLE
        and (text[-1] not in ".:;" or _ABBREVIATED.search(text))
        and bullet not in ("-", "•")
    ]
    labelled = [at for at, (text, _) in enumerate(opening) if is_labelled_title(text)]
    named = [at for at in short if lexicon.find("role", opening[at][0])]
    is_first = short[:1] == [0] and not part_of(opening[0][0], is_marked=False, in_list=True)
    if is_first and named and named[0] and len(opening[named[0]][0].split()) > 6:
        named = []  # a sentence that happens to name a role
    ordered = named + labelled if named[:1] == [0] else labelled + named
    return next(iter(ordered), 0 if is_first else None)


def is_labelled_title(text: str) -> bool:
    title = without_label(text)
    return title != text and len(title) <= LONGEST_TITLE and not title.endswith(".")


def without_label(title: str) -> str:
    label = _LABEL.match(title)
    return title[label.end() :] if label else title


def roles_in_title(title: str, lexicon: Lexicon) -> list[str]:
    """In the title's own words, without its place, employer, contract, level and gender note."""
    title = _GENDER_ENDING.sub("", without_gender_note(_HIRING.sub("", title)))
    pieces = [name for piece in _PIECE_END.split(title) if (name := _bare(piece))]
    if not pieces:
        return []
    named = [piece for piece in pieces if _names_a_role(piece, lexicon)]
    head = (named or pieces)[0]
    own = lexicon.lookup("role", head)
    wider = [one for one in lexicon.find("role", title) if head in title[one.start : one.end]]
    if own and wider and wider[0].name != own.name:
        # "Software Developer - .NET"
        worded = _bare(" ".join(_PIECE_END.split(title[wider[0].start : wider[0].end])))
        return [worded if lexicon.lookup("role", worded) else wider[0].name]
    choices = [_bare(one) for one in _CHOICE.split(head)]
    if len(choices) > 1 and not lexicon.lookup("role", head):
        if all(_names_a_role(one, lexicon) for one in choices):
            return choices
        names = lexicon.alternatives("role", head)  # "ML/Data Engineer" writes its head once
        if all(lexicon.lookup("role", name) for name in names):
            return names
        return _with_shared_head(choices)
    return [head]


def _with_shared_head(choices: list[str]) -> list[str]:
    """ "Gerente de Serviços / Facilities" and "Linux/RedHat Engineer" each name two."""
    first, last = choices[0].split(), choices[-1].split()
    if len(first) == 1 and len(last) > 1:
        return [one if " " in one else " ".join([one, *last[1:]]) for one in choices if one]
    return [one if " " in one else " ".join([*first[:-1], one]) for one in choices if one]


def _names_a_role(text: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.find("role", text) or HEAD_WORDS.intersection(name_words("role", text)))


def _bare(piece: str) -> str:
    words = [word for word in piece.split() if not _NO_PART_OF_A_ROLE.fullmatch(fold(word))]
    name = " ".join(words).strip(" -–/&*!:").removesuffix(" de")
    if name.isupper() and len(name) > _LONGEST_ACRONYM:
        small = STOP_WORDS["pt"] | STOP_WORDS["fr"] | {"of", "and"}
        name = " ".join(
            word if len(word) < _LONGEST_ACRONYM - 1 and word.lower() not in small else word.lower()
            for word in name.split()
        )
        name = name[0].upper() + name[1:]
    return name
