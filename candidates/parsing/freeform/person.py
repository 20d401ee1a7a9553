"""Who the applicant is: name, headline, contacts and the details that blind review hides."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate

from msgspec import structs

from candidates.parsing.document import Person, Value
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.labels import Field
from candidates.parsing.freeform.rows import Row, span_of
from candidates.parsing.freeform.sections import Block
from candidates.parsing.personal import contact_spans, is_other_number, stated_spans
from vocabulary.text.email_addresses import EMAIL
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span
from vocabulary.text.tokens import words_of

_DETAIL = re.compile(
    r"(?P<birth_date>birth ?(?:date|day)|date of birth|d\.?o\.?b|born|nascimento|nacimiento|nascid"
    r"|date de naissance|^ne(?:e|\(e\))? )"
    r"|(?P<gender>gender|sex|genero|genre|male$|masculin|feminin)"
    r"|(?P<nationality>nationalit|citizenship|nacionalidad|brasileir)"
    r"|(?P<address>(?<!mail )(?:address|morada|endereco|adresse|direccion|domicilio))"
    r"|(?P<age>\bage|idade\b|\bedad\b|^\d\d[ -](?:an|y))"
)
_PLAIN_NAME = re.compile(r"[A-ZÀ-Ý][^\W\d_]+(?: [^\W\d_]+\.?){1,5}")
_LABELLED_NAME = re.compile(
    rf"(?i:(?:full )?name|nom(?:e|bre)?(?: complet\w*)?) ?[:\t]\s*(?P<name>{_PLAIN_NAME.pattern})$"
)
_REFEREE = re.compile(r"(?:refere[ne]|supervisor|tuteur|jefe)[\w ]{0,20}:")
_LONGEST_DETAILS = 300
_OPENING_ROWS = 14
_ABOUT_OTHERS = ("experience", "education", "references")


def read_person(labelled: LabelledText, blocks: list[Block]) -> Person:
    personal = [row for block in blocks if block.kind == "personal" for row in block.rows]
    own = [row for block in blocks if block.kind != "references" for row in block.rows]
    own = [row for row in own if not ("@" in row.text and _REFEREE.match(fold(row.text)))]
    first = [block for block in blocks[:3] if block.kind not in _ABOUT_OTHERS]
    opening = [row for block in first for row in block.rows[:_OPENING_ROWS]][:_OPENING_ROWS]
    nearby = list(dict.fromkeys([*personal[:80], *opening]))
    person = Person(emails=_emails(nearby))
    if not person.emails and (elsewhere := _emails(own)[:1]):
        person.emails = elsewhere
        at = next(index for index, row in enumerate(own) if row.end >= elsewhere[0].span[1])
        nearby = list(dict.fromkeys([*nearby, *own[max(0, at - 3) : at + 4]]))
    _contacts(person, nearby)
    others = [row for block in blocks if block.kind == "other" for row in block.rows[:20]]
    _details(person, [*nearby, *others[:40]])
    person.name = (
        labelled.name
        or _name_in_margin(labelled.margins, person.emails)
        or _name_after_label(nearby)
        or _plain_name(labelled)
    )
    headlines = (one for one in labelled.phrases if one.field == Field.HEADLINE)
    person.headline = next((labelled.value(one.span) for one in headlines), None)
    places = (
        labelled.value(phrase.span)
        for block in blocks
        if block.kind == "personal" and block.rows
        for phrase in labelled.within(*span_of(block.rows))
        if phrase.field == Field.PLACE
    )
    person.address = person.address or next(places, None)
    return person


def _name_after_label(rows: list[Row]) -> Value | None:
    for row in rows:
        if match := _LABELLED_NAME.match(row.text):
            return structs.replace(row.value(*match.span("name")), unsure=True)
    return None


def _plain_name(labelled: LabelledText) -> Value | None:
    rows = (row for row in labelled.rows[:3] if _PLAIN_NAME.fullmatch(row.text))
    row = next((row for row in rows if _may_be_name(labelled, row)), None)
    return labelled.value((row.start, row.end), unsure=True) if row else None


def _may_be_name(labelled: LabelledText, row: Row) -> bool:
    name, headline = (
        labelled.likeliest(field, row.start, row.end) for field in (Field.NAME, Field.HEADLINE)
    )
    return name > 0.05 and headline < 0.5


def _name_in_margin(rows: list[Row], emails: list[Value]) -> Value | None:
    """A page header's words are a name where the e-mail address echoes them."""
    mailbox = fold(" ".join(email.text.partition("@")[0] for email in emails))
    for row in rows:
        for match in _PLAIN_NAME.finditer(row.text[:200]):
            if any(len(word) > 2 and word in mailbox for word in words_of(fold(match[0]))):
                return row.value(*match.span())
    return None


def _emails(rows: list[Row]) -> list[Value]:
    found: dict[str, Value] = {}
    for row in rows:
        for match in EMAIL.finditer(row.text[:1000]) if "@" in row.text else ():
            start, wording = match.start(), match[0]
            if " @" in wording and not wording.islower():
                continue  # "Developer @ Acme.io"
            # Icon fonts leave a stray capital before the address.
            start += wording[0].isupper() and wording[1:].islower() and _is_icon(wording, rows)
            value = row.value(start, match.end())
            value.text = value.text.replace(" ", "")
            found.setdefault(value.text.lower(), value)
    return list(found.values())


def _is_icon(address: str, rows: list[Row]) -> bool:
    """Whether the address opens with one of the applicant's names only after its first letter."""
    words = [word for row in rows[:4] if "@" not in row.text for word in words_of(fold(row.text))]
    initials = {word[0] for word in words}
    opens = any(len(word) > 2 and address[1:].startswith(word) for word in words)
    return opens and address[0].lower() not in initials


def _contacts(person: Person, rows: list[Row]) -> None:
    for value, before in _search(rows, contact_spans):
        if value.text[0].isdigit() and is_other_number(before):
            continue
        if "@" in value.text and not value.text.startswith(("http", "www.")):
            continue
        kind = person.links if any(map(str.isalpha, value.text)) else person.phones
        if "europass." not in value.text and all(value.text != other.text for other in kind):
            kind.append(value)


def _details(person: Person, rows: list[Row]) -> None:
    for value, before in _search(rows, stated_spans):
        lead = re.split(r"[|•·;,]", before[-22:])[-1]
        labels = [*_DETAIL.finditer(lead)][-1:] or [*_DETAIL.finditer(fold(value.text))]
        kind = labels[0].lastgroup if labels else None
        if kind and getattr(person, kind) is None and "@" not in value.text:
            setattr(person, kind, value)


def _search(
    rows: list[Row], spans_in: Callable[[str], Iterator[Span]]
) -> Iterator[tuple[Value, str]]:
    """Each match within a row, with the folded text before it. One pass is quicker than many."""
    texts = [row.text[:_LONGEST_DETAILS] for row in rows]
    folded = fold("\n".join(texts))
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    for start, end in spans_in(folded):
        index = bisect(starts, start) - 1
        if end < starts[index + 1]:
            offset = starts[index]
            yield rows[index].value(start - offset, end - offset), folded[offset:start]
