"""Who the applicant is: name, headline, contacts and the details that blind review hides."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from itertools import accumulate

from candidates.parsing.document import Person, Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.names import find_name
from candidates.parsing.freeform.rows import Row, Style
from candidates.parsing.freeform.sections import Block
from candidates.parsing.freeform.words import words_of
from candidates.parsing.personal import contact_spans, stated_spans
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span

_EMAIL = re.compile(r"[^\W_][\w.+'%-]{0,63} ?@ ?[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}")
_DETAIL = re.compile(
    r"(?P<birth_date>birth ?(?:date|day)|date of birth|d\.?o\.?b|born|nascimento|nascid"
    r"|date de naissance|^ne(?:e|\(e\))? )"
    r"|(?P<gender>gender|sex|genero|genre|male$|masculin|feminin)"
    r"|(?P<nationality>nationalit|citizenship|nacionalidade|brasileir)"
    r"|(?P<address>(?<!mail )(?:address|morada|endereco|adresse))"
    r"|(?P<age>\bage|idade\b|^\d\d[ -](?:an|y))"
)
_CELL = re.compile(r"(?:(?! [–—] |   )[^\t|•·])+")
_LONGEST_DETAILS = 300
_OPENING_ROWS = 14
_ABOUT_OTHERS = ("experience", "education", "references")


def read_person(blocks: list[Block], body: Style) -> Person:
    personal = [row for block in blocks if block.kind == "personal" for row in block.rows]
    own = [row for block in blocks if block.kind != "references" for row in block.rows]
    first = [block for block in blocks[:3] if block.kind not in _ABOUT_OTHERS]
    opening = [row for block in first for row in block.rows[:_OPENING_ROWS]][:_OPENING_ROWS]
    nearby = list(dict.fromkeys([*personal[:80], *opening]))
    person = Person(emails=_emails(nearby) or _emails(own)[:1])
    if person.emails and not _emails(nearby):
        holder = next(row for row in own if row.end >= person.emails[0].span[1])
        at = own.index(holder)
        nearby = list(dict.fromkeys([*nearby, *own[max(0, at - 3) : at + 4]]))
    _contacts(person, nearby)
    others = [row for block in blocks if block.kind == "other" for row in block.rows[:20]]
    _details(person, [*nearby, *others[:40]])
    large = [row for row in own[:200] if row.style.size > body.size * 1.3][:10]
    handles = [email.text.partition("@")[0] for email in person.emails]
    handles += [
        link.text.rstrip("/").rpartition("/")[2] for link in person.links if "/" in link.text
    ]
    unnamed = [b.heading for b in blocks[:6] if b.heading and not b.named]
    places = list(dict.fromkeys([*nearby, *large, *unnamed]))
    person.name = find_name(places, " ".join(handles), body)
    if (person.name is None or person.name.unsure) and handles:
        # Without type sizes, a name that follows a sidebar is known only by the address.
        mailbox = set(words_of(handles[0].replace(".", " ")))
        echoes = [
            row for row in own[:120] if len(mailbox.intersection(words_of(row.text[:60]))) > 1
        ]
        person.name = find_name(echoes, handles[0], body) or person.name
    person.headline = _headline(person.name, nearby, large)
    person.address = person.address or _address(personal[:40], person)
    return person


def _emails(rows: list[Row]) -> list[Value]:
    found: dict[str, Value] = {}
    for row in rows:
        for match in _EMAIL.finditer(row.text[:1000]) if "@" in row.text else ():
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
    words = [word for row in rows[:4] if "@" not in row.text for word in words_of(row.text)]
    initials = {word[0] for word in words}
    opens = any(len(word) > 2 and address[1:].startswith(word) for word in words)
    return opens and address[0].lower() not in initials


def _contacts(person: Person, rows: list[Row]) -> None:
    for value, _ in _search(rows, contact_spans):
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


def _overlaps(span: Span, values: list[Value | None]) -> bool:
    return any(value and value.span[0] < span[1] and span[0] < value.span[1] for value in values)


def _address(rows: list[Row], person: Person) -> Value | None:
    taken = [person.name, person.headline, *person.emails, *person.phones, *person.links]
    taken += [person.birth_date, person.nationality]
    for row in rows:
        for cell in _CELL.finditer(row.text[:300]):
            value = row.value(*cell.span())
            if len(value.text) > 110 or _overlaps(value.span, taken):
                continue
            parts = re.split(r"[,()/]| - ", value.text)
            if any(cues.is_place(p.strip(), w := words_of(p)) or cues.is_street(w) for p in parts):
                return value
    return None


def _headline(name: Value | None, rows: list[Row], large: list[Row]) -> Value | None:
    for row in rows:
        kind, start = label_at(row)
        if kind == "headline" and start < len(row.text):
            return row.value(start)
    if name is None:  # an anonymised CV may open with its headline
        for row in rows[:1]:
            titled = cues.job_cues(row.text, words_of(row.text))[0] >= cues.LIKELY
            if titled and len(row.text) < 70 and not (row.start or row.dates):
                return row.value()
        return None
    around = sorted({*rows, *large}, key=lambda row: row.start)
    at = next((i for i, row in enumerate(around) if row.end >= name.span[1]), None)
    if at is None:
        return None
    for row in [*around[at : at + 4], *around[max(0, at - 1) : at]]:
        if row.bullet or row.dates or abs(row.start - name.span[0]) > 300:
            continue
        start = max(0, name.span[1] - row.start) if row is around[at] else 0
        for cell in re.finditer(r"[^\t\W][^\t]*", row.text[start:]):
            value = row.value(start + cell.start(), start + cell.end())
            first = re.split(r" [-–—|@·•] |,| (?:at|na|no|chez) ", value.text)[0]
            role = cues.job_cues(first, words_of(first))[0]
            if role >= 1.5 and len(value.text) < 160 and len(first) < 70 and value.text[-1] != ".":
                contact = re.search(r"[|·•]\s*(?:\S+@\S|[+(]?\d[\d ()-]{7})", value.text)
                end = contact.start() if contact else len(value.text)
                return row.value(start + cell.start(), start + cell.start() + end)
    return None
