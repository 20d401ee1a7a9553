"""The one automatic message. Its address is a stranger's word, so it is rationed."""

import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from candidates.models import Application, PoolClock, Source, Submission
from careers.guards import keyed_hash
from careers.mail_servers import accounts
from careers.messages.addressing import known
from careers.messages.composing import new_message_id
from careers.messages.models import (
    AcknowledgedAddress,
    Message,
    MessageTemplate,
    OwedAcknowledgement,
    SendingRules,
)
from careers.messages.wording import Kind
from careers.models import Company

WEEK = datetime.timedelta(days=7)
HOUR = datetime.timedelta(hours=1)
STALE_AFTER = datetime.timedelta(days=3)  # such as the old mail in a newly connected mailbox
MOST_A_WEEK = {Source.FORM.value: 3, Source.MAIL.value: 1}  # to one address; RFC 3834 for mail
MOST_AN_HOUR = 500  # in all; the rest wait
WRITTEN_AT_ONCE = 50


def acknowledge(
    submission: Submission, in_reply_to: str = "", due_at: datetime.datetime | None = None
) -> None:
    """Owe one to `submission.email`. It goes only if the file turns out to be a CV."""
    if submission.email and accounts.is_set("smtp") and SendingRules.read().acknowledge:
        OwedAcknowledgement.objects.get_or_create(
            submission=submission,
            defaults={"in_reply_to": in_reply_to, "due_at": due_at or timezone.now()},
        )


def write_due() -> bool:
    """Returns whether any was settled, so that there may be more."""
    now = timezone.now()
    for expired in (
        OwedAcknowledgement.objects.filter(submission__received_at__lt=now - STALE_AFTER),
        AcknowledgedAddress.objects.filter(at__lt=now - WEEK),
    ):
        if expired.exists():
            expired.delete()
    applied = Application.objects.filter(
        offer=OuterRef("submission__offer"), candidate=OuterRef("submission__file__candidate")
    )
    due = OwedAcknowledgement.objects.filter(
        Exists(applied), submission__filed=True, due_at__lte=now
    )
    if not due.exists():
        return False
    with transaction.atomic():
        PoolClock.lock()
        room = MOST_AN_HOUR - AcknowledgedAddress.objects.filter(at__gt=now - HOUR).count()
        owed = list(due.order_by("pk")[: max(min(room, WRITTEN_AT_ONCE), 0)])
        for one in owed:
            _write(one)
            one.delete()
    return bool(owed)


def _write(owed: OwedAcknowledgement) -> None:
    submission = owed.submission
    application, address = submission.application, accounts.usable_address(submission.email)
    if not application or submission.withdrawn_at or not address:
        return
    if not SendingRules.read().acknowledge or not _take_ration(address, submission):
        return
    language, sender = known(submission.language), accounts.sender()
    Message.objects.create(
        application=application,
        submission=submission,
        kind=Kind.RECEIVED,
        language=language,
        recipient=address,
        values={"job": application.offer.title, "company": Company.read().name},
        message_id=new_message_id(sender.address if sender else ""),
        in_reply_to=owed.in_reply_to,
        **MessageTemplate.objects.get(kind=Kind.RECEIVED, language=language).wording._asdict(),
    )


def _take_ration(address: str, submission: Submission) -> bool:
    local, _, domain = address.casefold().rpartition("@")
    mailbox = f"{local.partition('+')[0].replace('.', '')}@{domain}"  # spellings of one mailbox
    hashed = keyed_hash(mailbox)
    if AcknowledgedAddress.objects.filter(address=hashed).count() >= MOST_A_WEEK[submission.source]:
        return False
    AcknowledgedAddress.objects.create(address=hashed)
    return True
