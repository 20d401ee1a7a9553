"""People and decisions for reports to count."""

import io

import openpyxl

from candidates.models import DeclaredSex, Scope, Submission
from scoring.review import decisions
from tests.people import add_person
from tests.world import cv_text


def apply(offer, name="Rita Valente", sex="", stated="", weak=False, **application):
    """`sex` is declared on the form, and `stated` in the CV."""
    text = cv_text(name, "Cook", "ovens") if weak else cv_text(name)
    if stated:
        text = text.replace("\n\n", f"\nGender: {stated}\n\n", 1)
    person = add_person(text, offer, **application)
    if sex:
        sent = Submission.objects.create(
            source="form", offer=offer, file=person.files.get(), filed=True, scope=Scope.PERSON
        )
        DeclaredSex.objects.create(submission=sent, sex=sex)
    return person.applications.get()


def decide(application, change, user):
    application.refresh_from_db()
    seen = {application.pk: application.version}
    return decisions.decide(application.offer, seen, change, user).decisions[0]


def sheets(response):
    """Each sheet's rows below its header."""
    book = openpyxl.load_workbook(io.BytesIO(response.getvalue()))
    return {sheet.title: list(sheet.iter_rows(min_row=5)) for sheet in book}


def values(rows):
    return [tuple(cell.value for cell in row if cell.value not in (None, "")) for row in rows]
