import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.db import transaction

from candidates.models import Candidate, PoolClock, Removal, StoredFile, Tagging
from candidates.people import removal
from tests.uploads import counts, cv_text, letter, send

pytestmark = pytest.mark.django_db


def everything_stored():
    """But for the copy of the lists' names, in which any short word stands."""
    models = set(apps.get_app_config("candidates").get_models()) - {Tagging}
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


@pytest.mark.parametrize("content", [b"", b"%PDF-1.4 cut"])
def test_deleting_a_failed_file_leaves_the_line_of_an_equal_one(content):
    upload = send({"vale.pdf": content, "paz.pdf": content})
    removal.delete_unowned_items(upload.items.filter(name="vale.pdf"))
    assert "vale" not in everything_stored()
    assert upload.items.get(name="paz.pdf").reason != removal.DELETED
    removal.delete_unowned_items(upload.items.filter(name="paz.pdf"))
    assert not StoredFile.objects.exists() and counts(upload) == (0, 0, 0, 2)
