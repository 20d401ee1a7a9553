"""Masking what says who an applicant is, for blind review and for the text methods."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

import msgspec

from candidates.parsing.document import CV, Person, Value
from candidates.parsing.personal import contact_spans, stated_spans
from candidates.parsing.values import wordings
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates.values import Dates
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span

MASK = "█"

_LETTERS = re.compile(r"[^\W\d_]+")
_PARTICLES = (
    "de da do das dos du des del della di la le el al van von der den bin ben and "
    "dr dra eng prof phd msc bsc mba pmp cv curriculum vitae resume"
)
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


def masked(cv: CV) -> CV:
    """A copy with the identity blacked out. Its text has the same length, so spans still hold."""
    copy = msgspec.msgpack.decode(msgspec.msgpack.encode(cv), type=CV)
    copy.text = _black_out(cv.text, identity_spans(cv))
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
    return _black_out(text, _merged([*spans, *_names(folded, _name_parts(cv))]))


def identity_spans(cv: CV) -> list[Span]:
    """Where the name, contacts, age, birth date, gender and nationality stand: sorted, apart."""
    folded = fold(cv.text)
    headline = cv.person.headline
    spans = [value.span for value in wordings(cv.person) if value is not headline]
    dated = wordings([cv.jobs, cv.education])
    dates = _merged(part.span for part in dated if isinstance(part, Dates))
    spans += [span for span in contact_spans(folded) if not _inside(span, dates)]
    spans += [*stated_spans(folded), *_repeats(folded, cv.person)]
    spans += _name_spans(cv, folded, dates)
    spans += _unrecognised_contacts(cv)
    if not cv.person.name:  # it was not recognised, and most CVs open with it
        opening = cv.text.partition("\n")[0]
        if len(opening.split()) <= 6 and not any(part.span[0] == 0 for part in cv.jobs):
            spans.append((0, len(opening)))
    return _merged(spans)


def _unrecognised_contacts(cv: CV) -> Iterator[Span]:
    """In a short block of personal details, other numbers and domains are addresses too."""
    kept = [value.span for value in (cv.person.headline, cv.summary) if value]
    for section in cv.sections:
        start, end = section.span
        if section.kind == "personal" and end - start < _LONGEST_CONTACT_BLOCK:
            for cell in _CELL.finditer(cv.text, start, end):
                is_kept = any(left < cell.end() and cell.start() < right for left, right in kept)
                if not is_kept and _ADDRESS_LIKE.search(cell[0]):
                    yield cell.span()


def _name_parts(cv: CV) -> set[str]:
    if cv.person.name:
        words = [word for word in _LETTERS.findall(fold(cv.person.name.text)) if len(word) > 1]
    else:
        mailboxes = " ".join(email.text.partition("@")[0] for email in cv.person.emails)
        words = [word for word in _LETTERS.findall(fold(mailboxes)) if len(word) > 2]
    parts = set(words).difference(_PARTICLES.split()) or set(words)
    return parts | {words[0][0] + words[-1]} if len(words) > 1 and len(words[-1]) > 2 else parts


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
        for start, end in _merged(found)
        if not folded[start - 1 : start].isalpha() and not folded[end : end + 1].isalpha()
    ]


def _name_spans(cv: CV, folded: str, dates: list[Span]) -> Iterator[Span]:
    found = _names(folded, _name_parts(cv))
    # May in a date, Baker as a job and English as a language are not the name.
    facts = [*(job.title for job in cv.jobs), *(course.degree for course in cv.education)]
    facts += [language.name for language in cv.languages] + [skill.name for skill in cv.skills]
    factual = _merged(dates + [value.span for value in facts if value])
    for index, (start, end) in enumerate(found):
        before = found[index - 1][1] if index else None
        after = found[index + 1][0] if index + 1 < len(found) else None
        lead = folded[max(0, start - 24) : start]
        if honorific := _HONORIFIC.search(lead):
            yield start - len(honorific[0]), end
        if after is not None and _NAME_GAP.fullmatch(folded, end, after):
            yield start, after
        elif (before is not None and _NAME_GAP.fullmatch(folded, before, start)) or (
            not _inside((start, end), factual) and not _is_skill(cv, folded, start, end, lead)
        ):
            yield start, end


def _is_skill(cv: CV, folded: str, start: int, end: int, lead: str) -> bool:
    """A Ruby who writes Ruby keeps the skill, except where the word is used for the person."""
    if not builtin_lexicon().lookup("technology", folded[start:end]):
        return False
    if _PERSON_BEFORE.search(lead) or _PERSON_AFTER.match(folded, end):
        return False
    headline = cv.person.headline
    personal = _merged(section.span for section in cv.sections if section.kind == "personal")
    return not _inside((start, end), personal) or bool(
        headline and _inside((start, end), [headline.span])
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


def _inside(span: Span, merged: list[Span]) -> bool:
    index = bisect_right(merged, span[0], key=lambda other: other[0])
    return index > 0 and span[1] <= merged[index - 1][1]


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        elif start < end:
            merged.append((start, end))
    return merged


def _black_out(text: str, spans: list[Span]) -> str:
    pieces, position = [], 0
    for start, end in spans:
        lines = text[start:end].split("\n")
        pieces += [text[position:start], "\n".join(MASK * len(line) for line in lines)]
        position = end
    return "".join([*pieces, text[position:]])
