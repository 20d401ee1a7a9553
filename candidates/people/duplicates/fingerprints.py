"""What tells one person's documents from another's: names, contacts and a sketch of the text."""

import hashlib
import re
import zlib
from collections.abc import Iterator

import numpy as np
from msgspec import Struct, structs

from candidates.parsing.document import CV, Person
from vocabulary.text.email_addresses import addresses_in
from vocabulary.text.person_names import PARTICLES, Name, name_words
from vocabulary.text.tokens import WORD

MAX_NAME_WORDS = 6
MAX_MENTIONS = 300
MAX_CONTACTS = 10
PHONE_DIGITS = 7  # the last ones, which are the same with or without country and trunk codes

SKETCH_SIZE = 100
MIN_SKETCH_WORDS = 30
# Derived from a fixed hash and not from a random generator, since sketches are stored.
_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"sketch").digest(8 * SKETCH_SIZE), "<u8") | 1


class Identity(Struct, array_like=True):
    name: Name
    emails: list[str]
    phones: list[str]
    text: str  # a digest that ignores case and white space
    sketch: bytes  # MinHash of its word triples; empty for a very short text
    latest_start: int  # the month in which its latest job or course began
    misread_name: Name = ()  # what was read, where a recruiter has corrected the name


def identify(cv: CV) -> Identity:
    dated = [entry.dates for entries in (cv.jobs, cv.education) for entry in entries if entry.dates]
    starts = [period.start for dates in dated for period in dates.periods if period.start]
    return Identity(
        *_contacts(cv.person),
        text=hashlib.sha256("".join(cv.text.casefold().split()).encode()).hexdigest()[:32],
        sketch=_sketch(cv.text),
        latest_start=max((12 * start.year + (start.month or 1) for start in starts), default=0),
    )


def with_corrections(identity: Identity, corrected: Person) -> Identity:
    name, emails, phones = _contacts(corrected)
    read = identity.misread_name or identity.name
    misread = read if read != name else ()
    return structs.replace(identity, name=name, emails=emails, phones=phones, misread_name=misread)


def _contacts(person: Person) -> tuple[Name, list[str], list[str]]:
    numbers = (re.sub(r"\D", "", phone.text) for phone in person.phones[:MAX_CONTACTS])
    return (
        name_words(person.name.text) if person.name else (),
        [email.text.casefold() for email in person.emails[:MAX_CONTACTS]],
        [number[-PHONE_DIGITS:] for number in numbers if len(number) >= PHONE_DIGITS],
    )


def same_name(one: Name, other: Name) -> bool:
    """Whether one is the other in any order, with middle names left out or cut to initials."""
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) < 2:
        return bool(shorter) and shorter == longer
    left = list(longer)
    for word in sorted(shorter, key=len, reverse=True):
        initials = (each for each in left if each[0] == word[0] and 1 in (len(each), len(word)))
        match = word if word in left else next(initials, None)
        if match is None:
            return False
        left.remove(match)
    return bool(set(one) & set(other))


def spells_name(email: str, name: Name) -> bool:
    """Whether an address looks personal, and not like an agency's."""
    local = "".join(name_words(email.partition("@")[0]))
    return any(len(word) > 2 and word in local for word in name)


def share_a_contact(one: Identity, other: Identity) -> bool:
    return not {*one.emails, *one.phones}.isdisjoint((*other.emails, *other.phones))


def likeness(one: Identity, other: Identity) -> float:
    """An estimate of the share of word triples that two texts have in common."""
    if not one.sketch or not other.sketch:
        return 0.0
    return float(np.mean(np.frombuffer(one.sketch, "<u2") == np.frombuffer(other.sketch, "<u2")))


def _sketch(text: str) -> bytes:
    words = WORD.findall(text.casefold())[:20_000]
    if len(words) < MIN_SKETCH_WORDS:
        return b""
    codes = np.array([zlib.crc32(word.encode()) for word in words], np.uint64)
    triples = codes[:-2] * _MULTIPLIERS[0] + codes[1:-1] * _MULTIPLIERS[1] + codes[2:]
    smallest = (triples[:, None] * _MULTIPLIERS).min(axis=0)
    return (smallest >> 24).astype("<u2").tobytes()


def mentioned_emails(text: str) -> list[str]:
    return list(dict.fromkeys(addresses_in(text.casefold())))[:MAX_CONTACTS]


def mentioned_names(text: str, file_name: str) -> list[Name]:
    """Whatever could be a person's name in the file's name, or at the start or end of its text."""
    ends = text if len(text) < 4000 else f"{text[:3000]}\n.\n{text[-1000:]}"
    names = (
        run[start:end]
        for run in (name_words(file_name.rsplit(".", 1)[0]), *_capitalised_runs(ends))
        for start in range(len(run))
        for end in range(start + 2, min(start + MAX_NAME_WORDS, len(run)) + 1)
    )
    found = list(dict.fromkeys(names))
    half = MAX_MENTIONS // 2
    return found if len(found) <= MAX_MENTIONS else found[:half] + found[-half:]


def _capitalised_runs(text: str) -> Iterator[Name]:
    run: list[str] = []
    for token in re.findall(r"[^\W\d_]+|[^\s'’-]", f"{text}."):
        initial = token == "." and bool(run) and len(run[-1]) == 1
        if token[0].isupper() or token in PARTICLES:
            run.append(token)
        elif run and not initial:
            yield name_words(" ".join(run))
            run = []
