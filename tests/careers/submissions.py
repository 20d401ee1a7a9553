"""Put strangers' submissions through intake, by the form or without it."""

import io

import lxml.html
from django.core.files.uploadedfile import SimpleUploadedFile

from candidates.models import DeclaredSex, Scope, Source, Submission
from careers import arrivals
from careers.entering import submit
from careers.links import mailed_link
from careers.models import ApplicantRequest, ProposedCorrection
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


def filled_in(client, offer, cv, name="Rita Valente", email="rita.valente@example.com", **more):
    """The form's fields, as a browser that has opened the page would send them."""
    page = lxml.html.fromstring(client.get(f"/jobs/{offer.pk}/", more.pop("query", {})).text)
    hidden = {one.name: one.value for one in page.xpath("//input[@type='hidden']")}
    file = SimpleUploadedFile(more.pop("file_name", "cv.txt"), as_bytes(cv))
    return {**hidden, "cv": file, "name": name, "email": email, **more}


def send_form(client, offer, fields, query="", **options):
    fields["cv"].seek(0)
    return client.post(f"/jobs/{offer.pk}/{query}", fields, **options)


def work():
    arrivals.enter(arrivals.waiting())
    process_pending()


def apply(client, offer, cv, **typed):
    """Apply by the form, let intake finish, and return the link that was shown."""
    answer = send_form(client, offer, filled_in(client, offer, cv, **typed))
    assert answer.status_code == 303, answer.text
    work()
    return answer.url


def mailed():
    """The link in the acknowledgement of the last submission."""
    submission = Submission.objects.last()
    return mailed_link(submission, submission.email)


def press(client, link, action):
    answer = client.post(link, {"action": action}, follow=True)
    assert answer.status_code == 200
    return answer.text


def use_everything(application, name, word):
    """Give an application one of each thing that the careers pages store about a person."""
    offer, file = application.offer, application.candidate.files.get(current=True)
    question = offer.questions.create(text="Anything else?", kind="text")
    address = f"{name}@example.com".replace(" ", ".")
    for scope in (Scope.PERSON, Scope.NOTHING):
        submission = Submission.objects.create(
            source=Source.FORM, offer=offer, file=file, filed=True, scope=scope,
            name=name, email=address, letter=f"{name} likes {word}", notice="A notice",
        )  # fmt: skip
        submission.answers.create(question=question, asked=question.text, text=f"{name} {word}")
        DeclaredSex.objects.create(submission=submission, sex="female")
    place = {"file": file, "offer": offer, "submission": submission, "address": address}
    request = ApplicantRequest.objects.create(**place, kind="data")
    for part in ("person", "skills"):
        correction = ProposedCorrection.objects.create(
            **place, part=part, values={"name": f"{name} {word}"}
        )
    return {
        "arrival_id": 0,
        "question_id": question.pk,
        "submission_id": submission.pk,
        "request_id": request.pk,
        "correction_id": correction.pk,
        "part": "jobs",
        "position": 1,
    }
