"""A CV's original pages, with its quotations marked.

Pictures are drawn for each request and never stored, so erasure has none to find.
"""

import contextlib
import datetime
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

import msgspec
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from audit.full_disk import skipped_if_disk_full
from candidates.intake import originals
from candidates.intake.enqueue import wake
from candidates.intake.sandbox import Sandbox
from candidates.models import Application, PoolClock, StoredFile
from candidates.parsing.document import CV
from candidates.people.blind import is_masked
from candidates.reading import page_images
from candidates.reading.document import UnreadableFile
from candidates.reading.page_images import PageArea, PrintedWord
from localisation.sentences import storable
from scoring.models import ScanWords
from scoring.review.highlights import Highlighter
from vocabulary.text.spans import Span

SECONDS = 15  # for one page, and for the wait for one's turn
SNIFFED_BYTES = 65_536
ASK_AGAIN_AFTER = datetime.timedelta(seconds=30)
GIVEN_UP_AFTER = datetime.timedelta(minutes=5)  # the worker that began it has died

Answer = TypeVar("Answer")
_sandbox, _turn = Sandbox(SECONDS), threading.Lock()  # shared by a web process's threads


class Page(Struct):
    width: int
    height: int
    marks: list[tuple[Span, list[PageArea]]]


class Original(Struct):
    pages: list[Page]
    left_out: int  # pages
    awaits_ocr: bool  # the marks are not all there yet


def file_with_pages(application: Application) -> StoredFile | None:
    """The ranked CV's file, if it is a PDF or a picture and blind review does not withhold it."""
    if is_masked(application):
        return None
    file = application.candidate.files.filter(current=True).only("sha256", "candidate").first()
    if file:
        with contextlib.suppress(FileNotFoundError), default_storage.open(file.path) as stored:
            return file if page_images.has_pages(stored.read(SNIFFED_BYTES)) else None
    return None


def page_as_jpeg(file: StoredFile, number: int) -> bytes:
    """Raises UnreadableFile or originals.Damaged, as `marked_pages` does."""
    return _in_sandbox(partial(page_images.page_as_jpeg, originals.load(file.sha256), number))


def marked_pages(file: StoredFile, cv: CV, passages: Iterable[Span]) -> Original:
    found = _in_sandbox(partial(page_images.survey, originals.load(file.sha256)))
    recognised = _recognised(file) if cv.ocr else []
    seen_by_ocr = {word.box.page for word in recognised or []}
    words = [word for word in found.words if word.box.page not in seen_by_ocr] + (recognised or [])
    # A recruiter's corrections are added to the text, and are on no page.
    added = [one.span[0] for one in cv.sections if one.kind == "corrections"]
    highlighter = Highlighter(cv.text[: min(added, default=len(cv.text))], words)
    boxes = {span: highlighter.boxes(span) for span in sorted(passages)}
    pages = []
    for number, (width, height) in enumerate(found.sizes):
        marks = [(span, [box for box in own if box.page == number]) for span, own in boxes.items()]
        pages.append(Page(round(width), round(height), [mark for mark in marks if mark[1]]))
    return Original(pages, found.count - len(pages), awaits_ocr=recognised is None)


def recognise(file_id: int, sandbox: Sandbox) -> None:
    """The worker's part. A scan that fails gets no words, and is not tried again."""
    now = timezone.now()
    row = ScanWords.objects.filter(pk=file_id, document=b"")
    is_free = Q(begun_at=None) | Q(begun_at__lt=now - GIVEN_UP_AFTER)
    file = StoredFile.objects.filter(pk=file_id).only("sha256", "candidate").first()
    if not file or not row.filter(is_free).update(begun_at=now):
        return
    words: list[PrintedWord] = []
    with contextlib.suppress(UnreadableFile, originals.Damaged):
        data = originals.load(file.sha256)
        for number in range(len(sandbox.run(partial(page_images.survey, data)).sizes)):
            words += sandbox.run(partial(page_images.recognised_words, data, number))
    row.update(document=msgspec.json.encode(words))


def _recognised(file: StoredFile) -> list[PrintedWord] | None:
    """None until a worker has found them. The page that waits for them keeps asking it."""
    row = ScanWords.objects.filter(pk=file.pk).first()
    if row and row.document:
        return msgspec.json.decode(row.document, type=list[PrintedWord])
    if not row or timezone.now() - row.asked_at > ASK_AGAIN_AFTER:
        with skipped_if_disk_full("a request for OCR"), transaction.atomic():
            PoolClock.lock()
            if StoredFile.objects.filter(pk=file.pk).exists():
                ScanWords.objects.update_or_create(file=file, defaults={"asked_at": timezone.now()})
        wake("scoring.tasks.recognise_scan", file.pk)
    return None


def _in_sandbox(work: Callable[[], Answer]) -> Answer:
    if not _turn.acquire(timeout=SECONDS):
        raise UnreadableFile(
            storable("Recruit is busy drawing other pages. Try again in a moment.")
        )
    try:
        return _sandbox.run(work)
    finally:
        _turn.release()
