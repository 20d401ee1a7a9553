"""Mail that came after a backup is taken again once that is restored, unless it was erased."""

from django.db.models import Exists, OuterRef, Q

from candidates.models import UploadItem
from candidates.people.removal import DELETED
from careers.mailbox.models import Stage, TakenMail


def erased_mail() -> list[TakenMail]:
    deleted = UploadItem.objects.filter(upload=OuterRef("upload"), reason=DELETED)
    gone = Exists(deleted) | Q(stage=Stage.REPLY, reply=None) | Q(stage=Stage.ERASED)
    erased = TakenMail.objects.filter(gone)
    return [
        TakenMail(digest=digest, received_at=received_at, stage=Stage.ERASED)
        for digest, received_at in erased.values_list("digest", "received_at")
    ]


def keep_out(erased: list[TakenMail]) -> None:
    TakenMail.objects.bulk_create(erased, batch_size=500, ignore_conflicts=True)
