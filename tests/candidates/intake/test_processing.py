import io
import os
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from candidates import tasks
from candidates.intake import originals, queue, receiving
from candidates.intake.processing import Batch, own_sandbox
from candidates.intake.sandbox import Sandbox
from candidates.intake.unpacking import Sent, unpack_all
from candidates.intake.worker_health import worker_alive
from candidates.models import Candidate, LooseFile, PoolClock, Profile, StoredFile
from candidates.people import tagging
from offers.models import Offer
from tests.archives import zipped
from tests.needs import need_ocr
from tests.uploads import counts, crowd, cv_text, letter, process_pending, queue_files, send

pytestmark = pytest.mark.django_db


def expire_leases():
    StoredFile.objects.exclude(lease=None).update(lease_until=timezone.now() - timedelta(seconds=1))


def process_with(reader):
    while files := queue.claim():
        Batch(files, reader).run()
    reader.stop()


def test_the_report_adds_up(sample):
    offer = Offer.objects.create(title="Developer")
    files = {
        "ana.txt": cv_text(),
        "again.txt": cv_text(),
        "more.zip": zipped({**crowd(2), "letter.txt": letter(), "Thumbs.db": "x"}),
        "cut.pdf": (sample / "cvs/cv01.pdf").read_bytes()[:500],
        "empty.pdf": b"",
    }
    upload = send(files, offer=offer)
    assert counts(upload) == (3, 1, 1, 2)
    failures = dict(upload.items.filter(outcome="failed").values_list("name", "reason"))
    assert failures.keys() == {"cut.pdf", "empty.pdf"} and all(failures.values())
    assert offer.applications.count() == Profile.objects.count() == 3
    assert not LooseFile.objects.exists()
    assert originals.load(upload.items.get(name="ana.txt").file.sha256) == cv_text().encode()


def test_one_candidate_applies_to_many_offers():
    offers = [Offer.objects.create(title=title) for title in "AB"]
    outcomes = [counts(send({"cv.txt": cv_text()}, offer=offer)) for offer in (*offers, offers[0])]
    assert outcomes == [(1, 0, 0, 0), (1, 0, 0, 0), (0, 1, 0, 0)]
    assert Candidate.objects.get().applications.count() == 2
    assert StoredFile.objects.count() == 1


def test_a_chunk_that_was_cut_short_and_sent_again_counts_once():
    files = [Sent(name, text.encode()) for name, text in crowd(receiving.BATCH_FILES + 5).items()]
    upload = receiving.begin()

    def cut_short():
        yield from files[:-2]
        raise ConnectionError

    with pytest.raises(ConnectionError):
        receiving.add(upload, cut_short())
    for _ in range(2):
        receiving.add(upload, files)
    assert sorted(upload.items.values_list("name", flat=True)) == sorted(one.name for one in files)


def test_a_damaged_copy_is_never_read_and_sending_again_mends_it():
    upload = queue_files({"cv.txt": cv_text()})
    with default_storage.open(StoredFile.objects.get().path, "wb") as stored:
        stored.write(cv_text().encode()[:300])
    process_pending()
    assert "damaged" in upload.items.get().reason
    send({"cv.txt": cv_text()})
    assert counts(upload) == (1, 0, 0, 0)


def test_a_storage_without_paths_works(settings):
    memory = {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    settings.STORAGES = {**settings.STORAGES, "default": memory}
    assert counts(send({"a.txt": cv_text(), "b.txt": cv_text()})) == (1, 1, 0, 0)


def test_only_what_was_marked_loose_is_cleared():
    send({"cv.txt": cv_text()})
    kept, (left, unknown) = StoredFile.objects.get().sha256, map(originals.checksum, (b"a", b"b"))
    originals.put(left, b"a")
    originals.put(unknown, b"b")
    originals.mark_loose([kept, left])
    LooseFile.objects.update(since=timezone.now() - timedelta(days=1))
    tasks.clear_loose_files()
    assert originals.load(kept) and originals.load(unknown)
    with pytest.raises(originals.Damaged):
        originals.load(left)


def test_a_file_that_kills_its_worker_is_given_up_and_its_batch_mates_are_not():
    upload = queue_files({"a.txt": cv_text(), "killer.txt": cv_text("Rui Paz", ""), **crowd(2)})
    deaths = 0
    while files := queue.claim():
        if "killer.txt" in [file.name for file in files]:
            deaths += 1
            expire_leases()
        else:
            Batch(files, own_sandbox()).run()
    assert deaths == queue.MAX_ATTEMPTS
    assert counts(upload) == (3, 0, 0, 1)
    assert queue.retry(upload.items.all()) == 1
    process_pending()
    assert counts(upload) == (4, 0, 0, 0)


def test_a_worker_that_lost_its_lease_writes_nothing():
    upload = queue_files({"cv.txt": cv_text()})
    slow = queue.claim()
    assert queue.claim() == []
    expire_leases()
    process_pending()
    revision = PoolClock.read().revision
    Batch(slow, own_sandbox()).run()
    assert (PoolClock.read().revision, Candidate.objects.count()) == (revision, 1)
    assert counts(upload) == (1, 0, 0, 0)


def test_a_file_that_needs_too_much_memory_fails_alone():
    need_ocr()
    picture = io.BytesIO()
    Image.new("RGB", (9000, 9000)).save(picture, "PNG", compress_level=1)
    upload = queue_files({"huge.png": picture.getvalue(), "cv.txt": cv_text()})
    process_with(Sandbox(seconds=60, megabytes=300))
    assert counts(upload) == (1, 0, 0, 1)
    assert "memory" in upload.items.get(outcome="failed").reason


class Crashing(Sandbox):
    def submit(self, work, *arguments):
        super().submit(os.abort if work.args[0] == b"fatal" else work, *arguments)


def test_a_file_that_crashes_its_reader_fails_alone():
    upload = queue_files({"scan.png": "fatal", **crowd(2)})
    process_with(Crashing(seconds=60, megabytes=1000))
    assert counts(upload) == (2, 0, 0, 1)
    assert "crashed 3 times" in upload.items.get(name="scan.png").reason


def test_old_readings_and_tags_are_renewed_behind_new_uploads():
    send(crowd(3))
    StoredFile.objects.update(parser_version="0")
    tasks.sweep()
    queue_files({"new.txt": cv_text()})
    files = queue.claim()
    assert [file.name for file in files] == ["new.txt", "cv0.txt", "cv1.txt", "cv2.txt"]
    queue.release(files)
    before = PoolClock.read().revision
    tasks.process_files()
    process_pending()
    assert not StoredFile.objects.filter(parser_version="0").exists()
    assert Profile.objects.filter(revision__gt=before).count() == Candidate.objects.count() == 4

    features = dict(Profile.objects.values_list("pk", "features"))
    Profile.objects.update(tagged_with="0:old", features=b"")
    before = PoolClock.read().revision
    tasks.retag()
    assert (
        dict(Profile.objects.filter(revision__gt=before).values_list("pk", "features")) == features
    )
    assert not tagging.is_under_way()


def test_a_sweep_shows_that_a_worker_runs():
    assert not worker_alive()
    tasks.sweep()
    assert worker_alive()


def test_queries_to_receive_do_not_grow_with_files():
    def queries(files):
        upload = receiving.begin()
        with CaptureQueriesContext(connection) as captured:
            receiving.add(upload, unpack_all([("all.zip", io.BytesIO(zipped(files)))]))
        return len(captured)

    PoolClock.read()
    assert queries({"one.txt": cv_text()}) == queries(crowd(30))
