"""The applicant's name: large, early, shaped like a name, and echoed by the e-mail address."""

import re
from collections.abc import Iterator
from itertools import pairwise

from candidates.parsing.document import Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.headings import heading_kind, is_filler
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.rows import Row, Style
from candidates.parsing.freeform.words import CONNECTORS, words_of
from vocabulary.lexicon.builtin import builtin_lexicon

_SEGMENT = re.compile(r"(?:(?! [-–—/] |  )[^\t|•·,:(])+")
_TITLE_PAGE = re.compile(
    r"\s*(?:(?:europass|curr[ií]cul[ou]m?(?:\s+vit[aæ]e?)?|r[eé]sum[eé]|c\.?v\.?|bio-?\s?data"
    r"|dossier de comp[ée]tences)(?:\s+(?:of|de|[-–]))?(?:\s+|$))*"
    r"(?:(?:dra?|mr|mrs|ms|miss|prof|eng|mme|sra?)\.?[ºª]?\s+)?",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'’\"“”\u0300-\u036f-])*")
_PARTICLES = CONNECTORS - {"and", "of", "for", "the", "in", "at", "with", "em", "to"}
_SURE = 3.5
_BEYOND_DOUBT = 8.0


def find_name(rows: list[Row], contacts: str, body: Style) -> Value | None:
    """`rows` are those where a name may stand, the likeliest first."""
    if in_two := _labelled_in_two(rows[:40]):
        return in_two
    largest = max((style.size for row in rows for _, style in row.styles), default=0)
    mailbox = "".join(words_of(contacts))
    best, found = 1.5, None
    for index, row in enumerate(rows):
        kind, start = label_at(row)
        if best > _BEYOND_DOUBT and kind != "name" and row.style.size < largest:
            continue
        for value in _candidates(row, start if kind == "name" else 0, labelled=kind == "name"):
            size = row.style_at(value.span[0] - row.start).size
            if size > body.size * 1.15 and index + 1 < len(rows):
                value = _with_next_lines(value, row, rows[index + 1 : index + 3])
            merit = _merit(value.text, mailbox) + 4 * (kind == "name")
            merit += 2.5 * (size == largest > body.size + 0.5) + 1.5 * (size > body.size * 1.3)
            merit += 0.5 * row.style.bold + (2.0, 1.2, 0.8, 0.4, 0)[min(index, 4)]
            if merit > best:
                best, found = merit, value
    if found:
        found.unsure = best < _SURE
    return found


def _labelled_in_two(rows: list[Row]) -> Value | None:
    """ "Nom : Dupont" over "Prénom : Marie". The span runs over the second label."""
    for upper, lower in pairwise(rows):
        if ":" in lower.text[:20] or "\t" in lower.text[:20]:
            (first, start), (second, resume) = label_at(upper), label_at(lower)
            kinds = {first, second}
            if len(kinds) == 2 and kinds <= {"name", "given_name", "family_name"}:
                one, other = upper.value(start), lower.value(resume)
                if upper.end + 1 == lower.start and _is_name_shaped(f"{one.text} {other.text}"):
                    return Value(f"{one.text} {other.text}", (one.span[0], other.span[1]))
    return None


def _candidates(row: Row, start: int, *, labelled: bool) -> Iterator[Value]:
    if row.bullet and not labelled and row.style.size < 16:
        return
    text = row.text[:150]
    for count, match in enumerate(_SEGMENT.finditer(text, start)):
        lead = _TITLE_PAGE.match(match[0])
        begin, end = match.start() + (lead.end() if lead else 0), match.end()
        size = row.style_at(begin).size
        for at, style in row.styles:
            if begin < at < end and text[at - 1] == " " and style.size < size * 0.75:
                end = at
        surname_first = re.fullmatch(r"[A-ZÀ-Ý'’ -]+, [^\W\d][^\W\dA-Z]+(?: \w+)?", text[begin:])
        if surname_first and " " not in text[begin:end]:
            end = len(text)
        elif text[end : end + 1] == ":" or ":" in text[start:begin]:  # "Father's name: ..."
            continue
        value = row.value(end - len(text[begin:end].lstrip("-–— ")), end)
        if _is_name_shaped(value.text.replace(",", "")):
            yield value
        if count > 2:
            return


def _is_name_shaped(text: str) -> bool:
    if not 1 < len(text) < 70 or not _NAME.fullmatch(text):
        return False
    tokens = text.split()
    spaced = len(tokens) > 4 and len(text) < 2.5 * len(tokens)
    small = [token for token in tokens if token.islower() and token not in _PARTICLES]
    if (len(tokens) > 8 and not spaced) or (small and (len(tokens) > 3 or not text.islower())):
        return False
    return not heading_kind(text) and not (text.islower() and "." in text)


def _with_next_lines(value: Value, row: Row, following: list[Row]) -> Value:
    """A large name often takes two lines."""
    for later in following:
        if value.span[1] + 1 != later.start or later.column != row.column:
            break
        wording = later.text.split("\t")[0]
        if abs(later.style.size - row.style.size) > row.style.size * 0.15 * (" " not in value.text):
            break
        if not _is_name_shaped(wording) or len(value.text.split()) > 3:
            break
        words = words_of(wording)
        role = cues.job_cues(wording, words)[0]
        if role >= cues.LIKELY and (len(words) > 1 or " " in value.text):
            break
        unlike = wording.isupper() != value.text.isupper() and " " in wording
        if (unlike or cues.is_place(wording, words)) and " " in value.text:
            break
        value = Value(f"{value.text} {wording}", (value.span[0], later.start + len(wording)))
    return value


def _merit(text: str, mailbox: str) -> float:
    words = words_of(text)
    spaced = len(words) > 5 and len(text) < 2.5 * len(words)
    if spaced and cues.ends_in_title("".join(words)):
        return -_BEYOND_DOUBT
    echoed = sum(len(word) > 2 and word in mailbox for word in words)
    merit = min(echoed, 2) * 1.8 + (1.5 if 1 < len(words) < 7 else 0)
    role, organisation = cues.job_cues(text, words)
    # Bakers and Cooks are people too, but nobody is called Sales Manager.
    occupation = role > 1 and (len(words) == 1 or builtin_lexicon().lookup("role", text))
    merit -= (role if role > 1 else 0) * (2.0 if occupation else 0.5 if echoed else 1.0)
    merit -= 0 if text.lower().endswith(" sá") else organisation * 1.3  # a surname, not "S.A."
    merit -= 4 * cues.is_place(text, words) + 1.5 * text.islower() + 4 * is_filler(text)
    if not echoed:
        merit -= 3 * bool(heading_kind(text, loosely=True))
        lookup = builtin_lexicon().lookup
        merit -= 3 * (merit >= 0 and all(lookup("technology", part) for part in text.split(", ")))
        merit -= 2 * (len(text) < 5 and text.isupper())  # "PMP"
    return merit
