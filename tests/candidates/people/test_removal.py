from datetime import timedelta

import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from candidates.models import Candidate, PoolClock, Removal, StoredFile
from candidates.people import removal
from tests.uploads import counts, cv_text, letter, send

pytestmark = pytest.mark.django_db


def everything_stored():
    models = apps.get_app_config("candidates").get_models()
    rows = (row for model in models for row in model.objects.values_list())
    return repr(
        [bytes(cell) if isinstance(cell, memoryview) else cell for row in rows for cell in row]
    )


def test_deleting_a_person_leaves_nothing_and_reports_add_up(django_capture_on_commit_callbacks):
    upload = send({
        "vale-1.txt": cv_text(), "vale-2.txt": cv_text(since=2021), "vale-copy.txt": cv_text(),
        "vale-letter.txt": letter(),
        "rui.txt": cv_text("Rui Paz", "rui@example.org", seed="Ana Vale"),
    })  # fmt: skip
    candidate = Candidate.objects.get(name="Ana Vale")
    send({"vale-broken.pdf": b"%PDF-1.4 cut"}, candidate=candidate)
    paths = [file.path for file in StoredFile.objects.exclude(name="rui.txt")]
    before = counts(upload)
    with django_capture_on_commit_callbacks(execute=True):
        removal.delete_candidate(candidate)
    assert "vale" not in everything_stored().lower()
    assert not any(map(default_storage.exists, paths))
    assert default_storage.exists(StoredFile.objects.get().path)
    assert counts(upload) == before
    assert Removal.objects.get(pk=candidate.pk).revision == PoolClock.read().revision


def test_a_deletion_that_rolls_back_keeps_the_files(django_capture_on_commit_callbacks):
    send({"cv.txt": cv_text()})
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        removal.delete_candidate(Candidate.objects.get())
        transaction.set_rollback(True)
    assert default_storage.exists(StoredFile.objects.get().path)


def test_nobodys_files_are_deleted_by_age():
    files = {
        "cv.txt": cv_text(),
        "paz.txt": letter("Rui Paz"),
        "paz.pdf": b"",
        "paz.zip": b"PK\3\4",
    }
    upload = send(files)
    assert removal.delete_unowned_before(timezone.now() - timedelta(days=1)) == 0
    assert removal.delete_unowned_before(timezone.now()) == 2
    assert "paz" not in everything_stored().lower()
    assert counts(upload) == (1, 0, 1, 2)
