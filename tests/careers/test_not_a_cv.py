"""“It is a CV” undoes “Not a CV” whole, also after a form, a mail or a message."""

import io
import uuid

import pytest

from candidates.models import Candidate, FileKind, Source, StoredFile
from candidates.people import overrides
from careers.entering import submit
from scoring.review.notes import add_note
from tests.uploads import letter, process_pending, send
from tests.world import cv_text, make_offer


@pytest.mark.parametrize("source", [Source.FORM, Source.MAIL])
def test_the_person_keeps_their_files_and_their_application(recruiter, source):
    offer = make_offer()
    papers = {"cv.txt": cv_text(), "letter.txt": letter("Rita Valente")}
    if source == Source.FORM:
        del papers["letter.txt"]
    files = [(name, io.BytesIO(text.encode())) for name, text in papers.items()]
    submit(files, source=source, offer=offer, email="rita.valente@example.com")
    process_pending()
    application = offer.applications.get()
    add_note(application, "Call on Monday", recruiter)

    for kind in (FileKind.OTHER, FileKind.CV):
        overrides.set_kind(StoredFile.objects.get(name="cv.txt"), kind)
        assert set(application.candidate.files.values_list("name", flat=True)) == set(papers)
    assert Candidate.objects.get().files.get(current=True).name == "cv.txt"
    assert offer.applications.get().notes.count() == 1


def test_an_uploaded_applicant_keeps_the_messages_to_them(db):
    offer = make_offer()
    send({"cv.txt": cv_text()}, offer=offer)
    offer.applications.get().messages.create(kind="free", language="en", message_id=uuid.uuid4())
    for kind in (FileKind.OTHER, FileKind.CV):
        overrides.set_kind(StoredFile.objects.get(), kind)
    assert offer.applications.get().messages.count() == 1
