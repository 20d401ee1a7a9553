"""Put people on file for a test, without going through an upload."""

import datetime
import hashlib
from itertools import islice

import msgspec
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction

from candidates.models import Application, Candidate, FileKind, StoredFile
from candidates.parsing.pipeline import PARSER_VERSION, parse_bytes
from candidates.people import profiles
from vocabulary.store import current_lexicon

DATED = datetime.date(2026, 12, 1)


def add_person(cv, offer=None, **application):
    """Add a candidate from a CV, plain text or a file's bytes. Keywords go to the application."""
    if isinstance(cv, str | bytes):
        data = cv.encode() if isinstance(cv, str) else cv
        cv = parse_bytes(data, received=DATED, as_of=DATED).cv
    else:
        data = cv.text.encode()
    candidate = Candidate.objects.create()
    # Tests add many people with one text, and originals are unique.
    while StoredFile.objects.filter(sha256=hashlib.sha256(data).hexdigest()).exists():
        data += b" " * candidate.pk
    file = StoredFile.objects.create(
        sha256=hashlib.sha256(data).hexdigest(),
        name="cv.txt",
        size=len(data),
        candidate=candidate,
        current=True,
        kind=FileKind.CV,
        parser_version=PARSER_VERSION,
        document=msgspec.json.encode(cv),
    )
    if not default_storage.exists(file.path):
        default_storage.save(file.path, ContentFile(data))
    profiles.store(candidate, cv)
    if offer:
        application.setdefault("furthest_phase", application.get("phase", 0))
        Application.objects.create(offer=offer, candidate=candidate, **application)
    return candidate


def add_many(cvs, offer=None):
    """Quickly add a candidate for each parsed CV, with no files and no search for duplicates."""
    lexicon, remaining, ids = current_lexicon(), iter(cvs), []
    while batch := list(islice(remaining, 500)):
        drafts = [profiles.draft(cv, lexicon) for cv in batch]
        with transaction.atomic():
            people = [Candidate(**profiles.contact_fields(cv)) for cv in batch]
            Candidate.objects.bulk_create(people)
            for person, profile in zip(people, drafts, strict=True):
                profile.candidate = person
            profiles.save_all(drafts)
            if offer:
                applied = (Application(offer=offer, candidate=person) for person in people)
                Application.objects.bulk_create(applied)
        ids += [person.pk for person in people]
    return ids
