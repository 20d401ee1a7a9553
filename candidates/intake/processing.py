"""Work through the queue: lease a batch, read it, and file it in one short transaction."""

import functools
import gc
import logging
import time
from collections.abc import Callable

from django.db import OperationalError, transaction
from django.utils import timezone

from candidates.intake import originals, queue
from candidates.intake.filing import Result, file_all
from candidates.intake.mail_letters import attach_letters
from candidates.intake.readings import read_upload
from candidates.intake.sandbox import Crashed, Sandbox
from candidates.models import FileKind, PoolClock, StoredFile
from candidates.parsing.added_terms import added_terms
from candidates.parsing.builder import new_cv
from candidates.parsing.pipeline import PARSER_VERSION
from candidates.people import profiles, tagging
from candidates.reading.document import UnreadableFile
from localisation.sentences import storable
from vocabulary.store import current_lexicon

BATCH_SECONDS = 1.0  # after this, what is read is filed, and the rest goes back

logger = logging.getLogger(__name__)


def collect_garbage_less_often() -> None:
    """Tagging makes many small objects, and each full collection walks all the lists."""
    gc.set_threshold(50_000)


def load_lists() -> None:
    """All that tagging builds on first use."""
    lexicon = current_lexicon()
    added_terms(lexicon)
    tagging.follow_lists(lexicon)
    profiles.draft(new_cv("other", "Curriculum vitae"), lexicon)
    gc.freeze()  # or each fork's collections would walk the lists, and so copy them


@functools.cache
def own_sandbox() -> Sandbox:
    return Sandbox()


class Batch:
    def __init__(
        self,
        files: list[StoredFile],
        sandbox: Sandbox,
        when_slow: Callable[[], None] = lambda: None,
    ) -> None:
        self.unread, self.sandbox, self.when_slow = files, sandbox, when_slow
        self.results: list[Result] = []
        self.lexicon = current_lexicon()

    def run(self) -> None:
        deadline = time.monotonic() + BATCH_SECONDS
        while self.unread:
            file = self.unread.pop(0)
            try:
                result = self._read(file)
            except Crashed:
                queue.release([file], suspect=True)
            except (UnreadableFile, originals.Damaged) as error:
                self.results.append(Result(file, error=str(error)))
            except OperationalError:
                raise  # the database's trouble is not the file's, and the lease will run out
            except Exception as error:
                self.results.append(_unexpected(file, error))
            else:
                self.results.append(result)
            if time.monotonic() > deadline:
                break
        self._hand_over()

    def _read(self, file: StoredFile) -> Result:
        if file.kind and file.parser_version == str(PARSER_VERSION):
            return Result(file)

        def while_waiting() -> None:
            self._hand_over()  # nobody waits behind a slow file
            queue.renew(file)
            self.when_slow()

        received = timezone.localdate(file.received_at)
        data, terms = originals.load(file.sha256), added_terms(self.lexicon)
        work = functools.partial(read_upload, data, received, terms)
        reading = self.sandbox.run(work, while_waiting)
        profile = profiles.draft(reading.cv, self.lexicon) if reading.kind == FileKind.CV else None
        return Result(file, reading, profile)

    def _hand_over(self) -> None:
        results, unread, self.results, self.unread = self.results, self.unread, [], []
        if unread:
            queue.release(unread)
        if results:
            _file(results)
            attach_letters([result.file for result in results])


def _file(results: list[Result]) -> None:
    try:
        file_all(results)
    except OperationalError:
        raise
    except Exception as error:
        if len(results) > 1:
            for result in results:
                _file([result])
            return
        failure = _unexpected(results[0].file, error)
        with transaction.atomic():
            PoolClock.lock()
            if queue.held([failure.file]).exists():
                queue.fail(failure.file, failure.error)


def _unexpected(file: StoredFile, error: Exception) -> Result:
    # The error's own message could quote the CV.
    logger.error("File %s could not be processed: %s", file.pk, type(error).__name__)
    return Result(
        file,
        error=storable("Processing it ran into an error (%(error)s).", error=type(error).__name__),
    )
