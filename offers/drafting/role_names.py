"""The role in a job title, in the title's own words."""

import re

from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import HEAD_WORDS, name_words, without_gender_note
from vocabulary.text.folding import fold
from vocabulary.text.stop_words import STOP_WORDS

_HIRING = re.compile(
    r"(?i)^\W*(?:(?:we(?:'re| are)|now|urgently) )?(?:hiring|wanted|recruiting|(?:vagas?|"
    r"oportunidade)(?: de emprego)?(?: de| para)?|(?:precisa|procura|contrata|admite|"
    r"recruta)(?:-se|mos)(?: de)?|(?:nous )?re(?:cherch|crut)(?:e|ons)|"
    r"(?:offre d')?emploi|urgent need for|trabalhe conn?osco|join (?:us|"
    r"our team)(?: as)?)\b\W*(?:(?:an?|uma?|une?) )?"
)
# "Maison Orsel recrute son futur graphiste"
_EMPLOYER_HIRING = re.compile(
    r"(?i)^.*?\w (?:is (?:hiring|looking for|seeking|recruiting)|seeks|recrute|recherche|cherche|"
    r"recruta|procura|contrata|admite):? (?:(?:an?|its|uma?|seu|sua|une?|son|sa|ses|des|new|futur|"
    r"future|nov[oa])(?:\(e\))?[ /]+)*(?=\w)"
)
_GENDER_ENDING = re.compile(
    r"(?i)(?<=\w{3})(?: ?\(-?\w{1,5}\)(?<![A-Z]{2}\))|[/·.](?:a|o|e|se|ne|ère|trice)\b)"
)
# "Chauffeur / Chauffeuse de bus" is one title.
_BOTH_GENDERS = re.compile(r"(?i)\b((\w{4,})[\w-]*?) ?/ ?\2[\w-]{1,6}\b(?<=[ea])")
_PIECE_END = re.compile(r" [-–—|] ?|[-–—] |[()\[\]|,@:!]")
_WANTED = re.compile(r"(?i)(?<=\w) (?:urgently )?(?:required|wanted|needed|sought|recherchée?s?) ")
_CIRCUMSTANCE = re.compile(
    r" (?:at|for|para|pour|chez|with|avec|on behalf of|(?:in|na|no|com|à)(?= [A-ZÀ-Ý])) "
)
_CHOICE = re.compile(r"(?i) ?/ ?| (?:or|ou) ")
_HOURS = re.compile(
    r"(?i)\b(?:\w+ shift(?= \w+ \w)|(?:de|en) (?:nuit|jour|alternance)|(?:full|part) time)\b"
)
_NO_PART_OF_A_ROLE = re.compile(
    r"senior|junior|[sj]r\.?|pleno|pl\.|qualified|vacant|mid(?:-level)?|entry-level|experienced|confirmee?|"
    r"experimentee?|i{1,3}|iv|[\d/#-]{4,}|remote|remoto|hybrid|(?:full|part)-time|temporary|pessoa|"
    r"temporari[oa]|urgente?|needed|wanted|required|cdi|cdd|clt|pj|pcd|prn|[hfm]{2}|bilingual|"
    r"n\dp\d|[123]\.?[ao]|"
    r"[^\w&/]+"
)
_PERSON = re.compile(
    r"(?!other|employer|water|summer|winter|career|offer|center|sector|setor|secteur|importante?|"
    r"excelente|urgente|ambiente|cliente|our|your|for|por)"
    r"\w{2,}(?:er|or|ist[ae]?|ant|ian|eur|euse|rice|ien|eir[oa]|ora|nte|ico|ario|ologo|man)s?|"
    r"\w{2,}(?:person|smith|wright|peuta|peute|logue)s?|"
    r"agent|aide|responsa(?:ble|vel)|chefe?|head|lead|vp|cook|clerk|associate|representative|"
    r"executive|auxiliar|auxiliaire|intern|estagio|stage|stagiaire|chargee?|employee?|"
    r"encarregad[oa]|empregad[oa]"
)
_LONGEST_ACRONYM = 5


def roles_in_title(title: str, lexicon: Lexicon) -> list[str]:
    """Without the title's place, employer, contract, level and gender note."""
    if (sought := _EMPLOYER_HIRING.sub("", title)) != title and _opens_with_a_role(sought, lexicon):
        title = sought
    title = _GENDER_ENDING.sub("", without_gender_note(_HIRING.sub("", title)))
    title = _WANTED.sub(" - ", _BOTH_GENDERS.sub(r"\1", title))
    pieces = [name for piece in _PIECE_END.split(title) if (name := _bare(piece))]
    if not pieces:
        return []
    # "Acme Motors - Payroll Clerk" is about its second piece, and "Manager, Payroll" its first.
    head = max(pieces, key=lambda one: _has_a_known_role(one, lexicon) + names_a_person(one))
    if not lexicon.lookup("role", head):
        parts = [name for part in _CIRCUMSTANCE.split(head) if (name := _bare(part))]
        head = next(
            (one for one in parts if names_a_person(one) or lexicon.find("role", one)), head
        )
    if worded := _with_its_subject(head, title, lexicon):
        return [worded]
    choices = [name for one in _CHOICE.split(head) if (name := _bare(one))]
    if len(choices) < 2 or lexicon.lookup("role", head):
        return [head]
    if all(_has_a_known_role(one, lexicon) for one in choices):
        return choices
    return _sharing_a_head(choices)


def listed_head(name: str, lexicon: Lexicon) -> str:
    """The "Truck Driver" of a "Regional Truck Driver", which few CVs will call it in full."""
    if lexicon.lookup("role", name):
        return ""
    for mention in lexicon.find("role", name):
        words, term = name[mention.start : mention.end], lexicon.lookup("role", mention.name)
        rest = f"{name[: mention.start]} {name[mention.end :]}".strip()
        is_exact = term and not term.vague and term.group != "General" and " " in words
        if is_exact and lexicon.lookup("role", words) and not names_a_person(rest):
            return words
    return ""


def names_a_person(text: str) -> bool:
    """Whether its head, which comes first or last by language, is a word for who does a job."""
    words = fold(text).split()
    return bool(words) and any(_PERSON.fullmatch(word) for word in (words[0], words[-1]))


def _with_its_subject(head: str, title: str, lexicon: Lexicon) -> str:
    """ "Manager, Accounts Payable" and "Software Developer - .NET" name more than their heads."""
    own = lexicon.lookup("role", head)
    for one in lexicon.find("role", title):
        if own and one.name != own.name and head in title[one.start : one.end]:
            worded = _bare(" ".join(_PIECE_END.split(title[one.start : one.end])))
            return worded if lexicon.lookup("role", worded) else one.name
    inverted = re.search(rf"\b{re.escape(head)}, ([^-–|,(]+)", title)
    is_vague = " " not in head and (not own or own.vague or own.group == "General")
    return f"{_bare(inverted[1])} {head}".strip() if inverted and is_vague else ""


def _sharing_a_head(choices: list[str]) -> list[str]:
    """ "Gerente de Serviços / Facilities" and "Linux/RedHat Engineer" each name two."""
    first, last = choices[0].split(), choices[-1].split()
    if len(first) == 1 and len(last) > 1 and not names_a_person(choices[0]):
        return [one if " " in one else " ".join([one, *last[1:]]) for one in choices]
    return [
        one if " " in one or names_a_person(one) else " ".join([*first[:-1], one])
        for one in choices
    ]


def _opens_with_a_role(text: str, lexicon: Lexicon) -> bool:
    """Else the verb was a noun, as in "Ingénieur recherche et développement"."""
    first = _CIRCUMSTANCE.split(_PIECE_END.split(text)[0])[0]
    return _has_a_known_role(first, lexicon) or names_a_person(first)


def _has_a_known_role(text: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.find("role", text) or HEAD_WORDS.intersection(name_words("role", text)))


def _bare(piece: str) -> str:
    words = [
        word
        for word in _HOURS.sub("", piece).split()
        if not _NO_PART_OF_A_ROLE.fullmatch(fold(word))
    ]
    name = " ".join(words).strip(" -–/&*!:").removesuffix(" de").removesuffix(" at")
    if name.isupper() and len(name) > _LONGEST_ACRONYM:
        small = STOP_WORDS["pt"] | STOP_WORDS["fr"] | {"of", "and"}
        name = " ".join(
            word if len(word) < _LONGEST_ACRONYM - 1 and word.lower() not in small else word.lower()
            for word in name.split()
        )
        name = name[0].upper() + name[1:]
    return name
