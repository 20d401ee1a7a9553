import io
import json
import zipfile

from candidates.models import DeclaredSex
from tests.careers.submissions import person_of, submitted
from tests.world import cv_text, make_offer


def archive_for(client, user, person, language="en"):
    client.force_login(user)
    address = f"/candidates/{person.pk}/everything.zip"
    response = client.get(address, headers={"Accept-Language": language})
    archive = zipfile.ZipFile(io.BytesIO(response.getvalue()))
    return json.loads(archive.read("records.json")), archive.read("README.txt").decode()


def test_a_recruiter_cannot_learn_a_declared_sex_from_the_archive(client, recruiter, admin):
    submission = submitted(make_offer(), cv_text())
    DeclaredSex.objects.create(submission=submission, sex="female")
    records, readme = archive_for(client, recruiter, person_of(submission))
    assert "female" not in str(records)
    assert "your sex is left out" in readme
    records, readme = archive_for(client, admin, person_of(submission))
    assert records["declared sex"][0]["sex"] == "female"
    assert "left out" not in readme


def test_the_guide_to_an_archive_is_translated_and_its_keys_are_not(client, recruiter):
    person = person_of(submitted(make_offer(), cv_text()))
    archive_for(client, recruiter, person)  # for an entry in the log
    records, readme = archive_for(client, recruiter, person, "pt")
    assert "os documentos recebidos" in readme
    assert {"candidates", "log"} <= records.keys()
