"""Degrees and the schools that gave them."""

import re

from candidates.parsing.document import Education, Value
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.entries import find_entries
from candidates.parsing.freeform.heads import Head, read_heads
from candidates.parsing.freeform.labels import label_at
from candidates.parsing.freeform.rows import Row, Style, passage, span_of
from vocabulary.text.dates import says_expected
from vocabulary.text.dates.values import Dates

_UNFINISHED = re.compile(
    r"\b(?:in progress|ongoing|pursuing|unfinished|incomplet[eoa]|not (?:completed|finished)"
    r"|dropped out|discontinued|frequ[êe]ncia|a frequentar|em (?:curso|andamento)|cursando"
    r"|trancad[oa]|interrompid[oa]|n[ãa]o conclu[íi]d[oa]|por concluir|en cours|abandon\w*"
    r"|non (?:obtenu|validé|terminé)e?)\b",
    re.IGNORECASE,
)


def read_education(sections: list[list[Row]], body: Style) -> list[Education]:
    found: list[Education] = []
    for rows in sections:
        kept: list[Head] = []
        for head in read_heads(find_entries(rows, cues.education_cues, body)):
            if not kept or not _absorbed(head, kept[-1]):
                kept.append(head)
        found += [_education(head) for head in kept if head.role or head.organisation]
    return found


def _absorbed(head: Head, previous: Head) -> bool:
    """Adds a remark to the entry above it, or gives a second degree its school."""
    entry = head.entry
    if head.role and not head.organisation and previous.organisation_above:
        if head.role_cue >= cues.LIKELY:
            head.organisation, head.organisation_above = previous.organisation, True
            if previous.role:
                return False
            previous.role = head.role
    elif head.role_cue >= cues.LIKELY or head.organisation_cue >= cues.LIKELY:
        return False
    if (head.role or head.organisation) and previous.role is not head.role:
        alike = entry.lines[0].look == previous.entry.lines[0].look
        if alike and (entry.lines[0].stands_out or (head.role and head.organisation)):
            return False
    if entry.anchor is not None and (previous.entry.anchor is None or previous.role is head.role):
        previous.entry.anchor = len(previous.entry.lines) + entry.anchor
    previous.entry.lines += entry.lines
    return True


def _education(head: Head) -> Education:
    rows, dates = head.entry.rows, head.entry.dates
    wording = " ".join(row.text for row in rows[:5] if not row.bullet or row is rows[0])
    return Education(
        span_of(rows),
        degree=head.role,
        institution=head.organisation,
        subjects=_subjects(head),
        dates=dates,
        unfinished=is_unfinished(wording, dates),
    )


def is_unfinished(wording: str, dates: Dates | None) -> bool:
    running = bool(dates and any(period.current for period in dates.periods))
    return running or says_expected(wording) or bool(_UNFINISHED.search(wording))


def _subjects(head: Head) -> Value | None:
    for piece in head.unread:
        if piece.role == 1 and not piece.label and piece.wordiness < 2:
            return piece.row.value(piece.start, piece.end)
    for row in head.entry.rows:
        kind, start = label_at(row)
        if kind == "subjects":
            return passage([row], start)
    return None
