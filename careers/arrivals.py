"""From a sent form to a submission. The request only stores it, so that a rush is answered fast."""

import datetime
import io
import logging
import time
import uuid

import msgspec
from django.db import OperationalError, connection, transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from audit.inserting import insert_statement
from candidates.intake.enqueue import wake
from candidates.intake.originals import checksum
from candidates.models import Answer, DeclaredSex, PoolClock, Source
from careers.entering import submit
from careers.guards import TICKET_LIFE, keyed_hash
from careers.messages.acknowledging import acknowledge
from careers.models import Arrival
from localisation.sentences import storable
from offers.models import Offer

LULL_SECONDS = 0.3
LONGEST_RUSH_SECONDS = 2
ENTERED_TOGETHER = 10
OVERDUE_AFTER = datetime.timedelta(minutes=1)
STUCK_FORM = storable("a form that was not taken in")  # in the log

logger = logging.getLogger(__name__)
_woken_at = 0.0


class SentAnswer(msgspec.Struct):
    question_id: int
    asked: str
    text: str
    number: float | None = None


class SentForm(msgspec.Struct):
    file_name: str
    answers: list[SentAnswer]
    sex: str
    fields: dict[str, str | bool]  # of the submission


class TicketSpent(Exception):
    """The same page has sent something else before."""


class NotStored(Exception):
    pass


def store(offer: Offer, form: SentForm, data: bytes, ticket: str, client: str) -> uuid.UUID:
    """Returns the key of the submission to be. A repeat gets the first one's."""
    global _woken_at
    digest = keyed_hash(msgspec.json.encode([form, checksum(data)]))
    arrival = Arrival(
        offer=offer, ticket=ticket, client=client, digest=digest,
        form=msgspec.to_builtins(form), data=data,
    )  # fmt: skip
    if not _insert(arrival):
        first = Arrival.objects.filter(ticket=ticket, digest=digest).only("key").first()
        if not first:
            raise TicketSpent
        return first.key
    if time.monotonic() - _woken_at > LULL_SECONDS:
        _woken_at = time.monotonic()
        wake("careers.tasks.enter_arrivals")
    return arrival.key


def _insert(arrival: Arrival) -> bool:
    """False if its ticket is spent.

    One statement that commits itself and returns no row. With more, this thread would hold
    SQLite's write lock while it waits for its turn among the process's other threads.
    """
    fields = [field for field in Arrival._meta.concrete_fields if not field.primary_key]
    values = [one.get_db_prep_save(getattr(arrival, one.attname), connection) for one in fields]
    with connection.cursor() as cursor:
        cursor.execute(f"{insert_statement(Arrival, fields)} ON CONFLICT DO NOTHING", values)
        return cursor.rowcount == 1


def waiting() -> QuerySet[Arrival]:
    return Arrival.objects.filter(entered=False)


def overdue() -> QuerySet[Arrival]:
    return waiting().filter(sent_at__lt=timezone.now() - OVERDUE_AFTER)


def sent_form(arrival: Arrival) -> SentForm:
    return msgspec.convert(arrival.form, SentForm)


def await_lull() -> None:
    """Intake holds the database's lock, for which those who are still sending would wait."""
    deadline = time.monotonic() + LONGEST_RUSH_SECONDS
    while time.monotonic() < deadline and (last := waiting().aggregate(at=Max("sent_at"))["at"]):
        if (timezone.now() - last).total_seconds() > LULL_SECONDS:
            return
        time.sleep(LULL_SECONDS / 3)


def enter(arrivals: QuerySet[Arrival]) -> None:
    """One that fails stays as it is, and is tried again."""
    ids = list(arrivals.order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), ENTERED_TOGETHER):
        with transaction.atomic():
            PoolClock.lock()
            some = waiting().filter(pk__in=ids[start : start + ENTERED_TOGETHER])
            for arrival in some.select_related("offer").order_by("pk"):
                try:
                    _enter(arrival)
                except OperationalError:
                    raise
                except Exception as error:  # whose own message could quote the form
                    logger.error("%s could not enter intake: %s", arrival, type(error).__name__)


@transaction.atomic
def _enter(arrival: Arrival) -> None:
    form = sent_form(arrival)
    submission = submit(
        [(form.file_name, io.BytesIO(arrival.data))],
        source=Source.FORM,
        offer=arrival.offer,
        received_at=arrival.sent_at,
        key=arrival.key,
        **form.fields,  # type: ignore[arg-type]
    )
    if not submission.file_id:
        raise NotStored
    if arrival.offer:  # or its questions went with it
        Answer.objects.bulk_create(
            Answer(submission=submission, **msgspec.structs.asdict(one)) for one in form.answers
        )
    if form.sex:
        DeclaredSex.objects.create(submission=submission, sex=form.sex)
    acknowledge(submission)
    Arrival.objects.filter(pk=arrival.pk).update(entered=True, form=None, data=b"")


def forget_old() -> None:
    Arrival.objects.filter(entered=True, sent_at__lt=timezone.now() - TICKET_LIFE).delete()
