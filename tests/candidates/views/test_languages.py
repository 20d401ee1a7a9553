"""What a worker or another recruiter stored is shown in the reader's language."""

import pytest
from django.utils import translation

from audit.models import Event
from candidates.models import Candidate, StoredFile
from candidates.people.corrections import editing
from candidates.people.corrections.forms import EntryForm
from tests.archives import zipped
from tests.uploads import cv_text, send
from tests.world import make_offer

PORTUGUESE, FRENCH = {"Accept-Language": "pt-PT"}, {"Accept-Language": "fr"}


def test_a_report_and_its_flags_are_translated(client, recruiter):
    send({"cv.txt": cv_text()})
    file = StoredFile.objects.get()
    job = next(row for row in editing.rows_of(file) if row.part == "jobs")
    editing.change(file, job, {"employer": "Beta"}, recruiter)
    upload = send({"new.txt": cv_text(since=2024), "empty.zip": zipped({".DS_Store": "x"})})
    client.force_login(recruiter)

    report = client.get(upload.get_absolute_url(), headers=PORTUGUESE).text
    assert "O ZIP não contém ficheiros." in report
    assert "Passa a ser a sua versão atual. Algumas correções" in report
    page = client.get(Candidate.objects.get().get_absolute_url(), headers=FRENCH).text
    assert "1 correction d’une autre version" in page


def test_the_log_is_written_in_english_and_read_in_any_language(client, admin):
    client.force_login(admin)
    account = {"username": "rui", "password1": "a long one 7", "password2": "a long one 7"}
    client.post("/admin/auth/user/add/", account | {"role": 2}, headers=PORTUGUESE)
    assert Event.objects.get().detail == "account rui: role recruiter"
    assert "rôle recruteur" in client.get("/admin/audit/event/", headers=FRENCH).text


def test_a_refusal_says_that_blind_review_is_its_cause(client, recruiter):
    send({"cv.txt": cv_text()}, offer=make_offer(blind=True))
    client.force_login(recruiter)
    refusal = client.get(f"/candidates/{Candidate.objects.get().pk}/original/", headers=PORTUGUESE)
    assert refusal.status_code == 403
    assert "A análise anónima oculta isto" in refusal.text


@pytest.mark.parametrize("language", ["en", "pt", "fr"])
def test_the_examples_that_the_form_gives_are_accepted(language):
    with translation.override(language):
        for name in ("dates", "duration", "level"):
            hint = str(EntryForm("skills", {}).fields[name].help_text).partition(". ")[0]
            for joint in ("Such as ", "Por exemplo, ", "Par exemple ", " or ", " ou "):
                hint = hint.replace(joint, ", ")
            for example in hint.strip(", .").split(", "):
                assert not EntryForm("skills", {}, {"name": "Java", name: example}).errors, example
