"""Jobs and degrees, from the run of label and value rows."""

from candidates.parsing.structured.composer import tidy
from candidates.parsing.syone.labels import EDUCATION_FIELDS
from candidates.parsing.syone.rows import FieldTexts

# An entry has one of each, so a second one opens an entry whose dates row was deleted.
_SINGLE = {"employer", "title", "institution"}
_JOB_FIELDS = {"employer", "sector", "title", "description", "technologies"}


def group_entries(rows: list[tuple[str | None, str]]) -> tuple[list[FieldTexts], list[FieldTexts]]:
    """The jobs and the degrees. Text under an unknown label goes to a field called `other`."""
    entries: list[FieldTexts] = []
    for field, value in rows:
        if not entries or _opens_entry(field, entries[-1]):
            entries.append({})
        entry, key = entries[-1], field or "other"
        earlier = tidy(entry.get(key, ""))
        if not earlier:
            entry[key] = value
        elif tidy(value) not in ("", earlier):
            entry[key] = f"{earlier}\n{value}"
    jobs: list[FieldTexts] = []
    degrees: list[FieldTexts] = []
    current = jobs
    for entry in entries:
        if entry.keys() & (EDUCATION_FIELDS | _JOB_FIELDS):
            current = degrees if entry.keys() & EDUCATION_FIELDS else jobs
        current.append(entry)
    return jobs, degrees


def _opens_entry(field: str | None, entry: FieldTexts) -> bool:
    if field == "dates" or (field in _SINGLE and entry.get(field or "")):
        return True
    if field in EDUCATION_FIELDS:
        return bool(entry.keys() & _JOB_FIELDS)
    return field in _JOB_FIELDS and bool(entry.keys() & EDUCATION_FIELDS)
