"""Put strangers' submissions through intake, without the form."""

import io

from candidates.models import Source
from careers.entering import submit
from tests.uploads import as_bytes, process_pending


def submitted(offer, cv, email="", answers=(), source=Source.FORM, file_name="cv.txt", **details):
    """`answers` are by question: a number, or a text."""
    files = [(file_name, io.BytesIO(as_bytes(cv)))]
    submission = submit(files, source=source, offer=offer, email=email, **details)
    for question, given in dict(answers).items():
        number = None if isinstance(given, str) else given
        submission.answers.create(question=question, asked=question.text, text=given, number=number)
    process_pending()
    submission.refresh_from_db()
    return submission


def person_of(submission):
    submission.refresh_from_db()
    return submission.file.candidate
