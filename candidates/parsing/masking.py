"""Masking what says who an applicant is, for blind review and for the text methods."""

import re
from collections.abc import Iterator

import msgspec

from candidates.parsing.contact_block import hidden_in_contact_blocks, name_is_unsure
from candidates.parsing.document import CV, Person, Value
from candidates.parsing.personal import contact_spans, stated_spans
from candidates.parsing.values import wordings
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.folding import fold
from vocabulary.text.person_names import PARTICLES, TITLES
from vocabulary.text.spans import Span, covers, merged, overlap
from vocabulary.text.tokens import words_of

MASK = "█"

_NO_NAMES = TITLES | {"bsc", "pmp", "cv", "curriculum", "vitae", "resume", "and"}
_NAME_GAP = re.compile(r"(?: {1,2}|[-_.])(?:(?:[a-z]\.?|d[aeo]s?|van|von) )?")
_PERSON_BEFORE = re.compile(
    r"(?:\b(?:i am|i['’]m|name is|sou a?|chamo-me|nome e|je suis|m['’]appelle|m[rs]s?\.?|miss|dr\.?"
    r"|sra?\.?|mme|recommend) ?|(?:regards|sincerely|cumprimentos|cordialement),?\s+)$"
)
_PERSON_AFTER = re.compile(
    r"['’]s\b| (?:is|was|has|had|works|led|built|holds|brings|tem|foi|est|possui|travaille"
    r"|(?!based|related|powered|advanced|certified)[a-z]{3,}ed)\b"
)
_CELL = re.compile(r"[^\s|•·:][^\n\t|•·:]*")
_ADDRESS_LIKE = re.compile(
    r"@|\w\.(?:com|org|dev|me|pt|fr|br)\b|(?<![\w.])(?!19|20)\d{3,5}\b|\d{4}-\d{3}\b"
)
_LONGEST_CONTACT_BLOCK = 500
_HONORIFIC = re.compile(r"\b(?:mr|mrs|ms|miss|sra?|dra|mme|mlle|madame|monsieur)\.? $")
_HANDLE = re.compile(
    r"\b(?:git(?:hub|lab)|linked ?in|bitbucket|behance|dribbble|kaggle|stack ?overflow|leetcode"
    r"|medium|telegram|discord|facebook|orcid)(?: ?: ?| (?=@))"
    r"(?P<handle>[@/\w][\w./-]{1,60})(?= ?(?:$|[\n\t|•·)]))"
)
_CITIZENSHIP = re.compile(
    r"\b(?:dual )?(?:united states|u\.s\.a?\.?|usa?|uk|eu|[a-z]{2,15}(?:an|ish|ese|ch|ss|ek|i)) "
    r"(?:citizen(?:ship)?|passport holder)\b(?! (?:serv|dev|sci|port|eng))"
    r"|\b(?:citizen of|cidada(?:o|nia)?|citoyen(?:ne)?|ciudadan[oa]) [a-z]{3,20}"
    r"(?= ?(?:$|[\n\t|•·,.)]))"
    r"|\b(?:green card|permanent resident|h-?1b)\b"
)
_STATUS = (
    r"married|divorced|widowed|(?:casad|solteir|divorciad|viuv)[oa]|celibataire|mariee?|pacsee?"
)
_CHILDREN = (
    r"(?:\d|one|two|three|four|uma?|dois|duas|tres|une?|deux|trois)"
    r" (?:child(?:ren)?|kids?|filh[oa]s?|enfants?)"
)
# As an item of its own: "married couples" and "cared for two children" are about work.
_FAMILY = re.compile(
    rf"(?:^|[\n\t|•·,.;:-]) ?(?P<family>(?:{_STATUS})(?:,? (?:(?:with|com|avec) )?{_CHILDREN})?"
    rf"|(?:father|mother|pai|mae|pere|mere) (?:of|de) {_CHILDREN})(?= ?(?:$|[\n\t|•·,.;]))"
)
# British, Canadian, American, Portuguese and Brazilian: other countries' are plain numbers.
_POSTCODE = re.compile(
    r"\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}(?<![GMT]B)|[A-Z]\d[A-Z] \d[A-Z]\d"
    r"|(?<=, )[A-Z]{2} \d{5}(?:-\d{4})?|(?<![\d-])\d{4,5}-\d{3}(?: [A-Z]\w+)?)\b(?!-)"
)
_LONGEST_ADDRESS = 80
_SITE = re.compile(r"(?<![\w.-])[\w-]{1,63}(?:\.[\w-]{2,63}){1,4}")


def masked(cv: CV) -> CV:
    """A copy with the identity blacked out. Its text has the same length, so spans still hold."""
    copy = msgspec.msgpack.decode(msgspec.msgpack.encode(cv), type=CV)
    spans = [*identity_spans(cv), *also_hidden_from_reviewers(cv, fold(cv.text))]
    copy.text = black_out(cv.text, merged(spans))
    copy.person = Person(headline=copy.person.headline)
    for wording in wordings(copy):
        start, end = wording.span
        if MASK in copy.text[start:end]:
            wording.text = copy.text[start:end]
    copy.hidden = [mask_text(text, cv) for text in cv.hidden]
    for flag in copy.flags:
        flag.message = mask_text(flag.message, cv)
    return copy


def mask_text(text: str, cv: CV) -> str:
    """Other text about the same person, such as a file name or a note."""
    folded = fold(text)
    spans = [*contact_spans(folded), *stated_spans(folded), *_repeats(folded, cv.person)]
    spans += [*_stray_details(text, folded), *_names(folded, _possible_name_parts(cv))]
    return black_out(text, merged(spans))


def also_hidden_from_reviewers(cv: CV, folded: str) -> list[Span]:
    """Beyond `identity_spans`: a word hidden here in vain costs the applicant no points."""
    spans = [*hidden_in_contact_blocks(cv), *_stray_details(cv.text, folded)]
    parts = _possible_name_parts(cv)
    # A skill of several words can be a product that is named after its maker.
    one_word = [skill for skill in cv.skills if " " not in skill.name.text]
    spans += _name_spans(msgspec.structs.replace(cv, skills=one_word), folded, parts)
    long_parts = [part for part in parts if len(part) > 3]
    sites = _SITE.finditer(folded)
    return merged([*spans, *(one.span() for one in sites if any(p in one[0] for p in long_parts))])


def _stray_details(text: str, folded: str) -> Iterator[Span]:
    """Handles, citizenship, family status and postal addresses, wherever they stand."""
    for match in _HANDLE.finditer(folded):
        if not builtin_lexicon().lookup("technology", match["handle"]):
            yield match.span("handle")
    yield from (match.span() for match in _CITIZENSHIP.finditer(folded))
    yield from (match.span("family") for match in _FAMILY.finditer(folded))
    for match in _POSTCODE.finditer(text):
        nearby = max(0, match.start() - _LONGEST_ADDRESS)
        cell_start = max(text.rfind(mark, nearby, match.start()) for mark in "\n\t|•·:") + 1
        yield max(nearby, cell_start), match.end()


def identity_spans(cv: CV) -> list[Span]:
    """Where the name, contacts, age, birth date, gender and nationality stand: sorted, apart."""
    folded = fold(cv.text)
    headline = cv.person.headline
    spans = [value.span for value in wordings(cv.person) if value is not headline]
    dates = _date_spans(cv)
    spans += [span for span in contact_spans(folded) if not covers(dates, span)]
    spans += [*stated_spans(folded), *_repeats(folded, cv.person)]
    spans += _name_spans(cv, folded, _name_parts(cv))
    spans += _unrecognised_contacts(cv)
    if not cv.person.name:  # it was not recognised, and most CVs open with it
        opening = cv.text.partition("\n")[0]
        if len(opening.split()) <= 6 and not any(part.span[0] == 0 for part in cv.jobs):
            spans.append((0, len(opening)))
    return merged(spans)


def _date_spans(cv: CV) -> list[Span]:
    dates = [job.dates for job in cv.jobs] + [course.dates for course in cv.education]
    return merged(one.span for one in dates if one)


def _unrecognised_contacts(cv: CV) -> Iterator[Span]:
    """In a short block of personal details, other numbers and domains are addresses too."""
    kept = [value.span for value in (cv.person.headline, cv.summary) if value]
    for section in cv.sections:
        start, end = section.span
        if section.kind == "personal" and end - start < _LONGEST_CONTACT_BLOCK:
            for cell in _CELL.finditer(cv.text, start, end):
                is_kept = any(overlap(span, cell.span()) for span in kept)
                if not is_kept and _ADDRESS_LIKE.search(cell[0]):
                    yield cell.span()


def _name_parts(cv: CV) -> set[str]:
    found = words_of(fold(cv.person.name.text)) if cv.person.name else _mailbox_words(cv)
    found = [word for word in found if len(word) > 1]
    words = [word for word in found if word not in _NO_NAMES] or found
    parts = {*words[:1], *set(words) - PARTICLES}  # a first name can be Van or Di
    return parts | {words[0][0] + words[-1]} if len(words) > 1 and len(words[-1]) > 2 else parts


def _possible_name_parts(cv: CV) -> set[str]:
    return _name_parts(cv).union(_mailbox_words(cv) if name_is_unsure(cv) else ())


def _mailbox_words(cv: CV) -> list[str]:
    mailboxes = " ".join(email.text.partition("@")[0] for email in cv.person.emails)
    return [word for word in words_of(fold(mailboxes)) if len(word) > 2]


def _names(folded: str, parts: set[str]) -> list[Span]:
    """Parts of the name as whole words, or run together as in a handle."""
    found = []
    for part in parts:
        start = folded.find(part)
        while start >= 0:
            found.append((start, start + len(part)))
            start = folded.find(part, start + len(part))
    return [
        (start, end)
        for start, end in merged(found)
        if not folded[start - 1 : start].isalpha() and not folded[end : end + 1].isalpha()
    ]


def _name_spans(cv: CV, folded: str, parts: set[str]) -> Iterator[Span]:
    found = _names(folded, parts)
    # May in a date, Baker as a job and English as a language are not the name.
    facts = [*(job.title for job in cv.jobs), *(course.degree for course in cv.education)]
    facts += [language.name for language in cv.languages] + [skill.name for skill in cv.skills]
    factual = merged(_date_spans(cv) + [value.span for value in facts if value])
    personal = merged(section.span for section in cv.sections if section.kind == "personal")
    for index, (start, end) in enumerate(found):
        before = found[index - 1][1] if index else None
        after = found[index + 1][0] if index + 1 < len(found) else None
        lead = folded[max(0, start - 24) : start]
        if honorific := _HONORIFIC.search(lead):
            yield start - len(honorific[0]), end
        if after is not None and _NAME_GAP.fullmatch(folded, end, after):
            yield start, after
        elif (before is not None and _NAME_GAP.fullmatch(folded, before, start)) or (
            not covers(factual, (start, end))
            and not _is_skill(cv, folded, (start, end), lead, personal)
        ):
            yield start, end


def _is_skill(cv: CV, folded: str, span: Span, lead: str, personal: list[Span]) -> bool:
    """A Ruby who writes Ruby keeps the skill, except where the word is used for the person."""
    start, end = span
    if not builtin_lexicon().lookup("technology", folded[start:end]):
        return False
    if _PERSON_BEFORE.search(lead) or _PERSON_AFTER.match(folded, end):
        return False
    headline = cv.person.headline
    return not covers(personal, (start, end)) or bool(
        headline and covers([headline.span], (start, end))
    )


def _repeats(folded: str, person: Person) -> Iterator[Span]:
    """Known contacts wherever they come again, as in a footer."""
    known: list[Value | None] = [*person.emails, *person.phones, *person.links, person.birth_date]
    if person.address and any(map(str.isdigit, person.address.text)):  # not a bare town
        known.append(person.address)
    for value in known:
        if value and len(wording := fold(value.text)) > 7 and not wording.isalpha():
            start = folded.find(wording)
            while start >= 0:
                yield start, start + len(wording)
                start = folded.find(wording, start + len(wording))


def black_out(text: str, spans: list[Span]) -> str:
    """The spans must be merged."""
    pieces, position = [], 0
    for start, end in spans:
        lines = text[start:end].split("\n")
        pieces += [text[position:start], "\n".join(MASK * len(line) for line in lines)]
        position = end
    return "".join([*pieces, text[position:]])
