"""Give a mail's body to the person whose CV came attached, even if it does not name them."""

from django.db import transaction

from candidates.intake.unpacking import LETTER_NAME
from candidates.models import FileKind, PoolClock, StoredFile, UploadItem


def attach_letters(files: list[StoredFile]) -> None:
    """`files` have just been filed. The letter or the CV may come first."""
    from_mails = UploadItem.objects.filter(file__in=files, name__iregex=r"\.(eml|msg)/[^/]*$")
    mails = {(item.upload_id, item.name.rpartition("/")[0]) for item in from_mails}
    for upload_id, mail in mails:
        with transaction.atomic():
            PoolClock.lock()
            parts = UploadItem.objects.filter(upload=upload_id, name__startswith=f"{mail}/")
            owners = set(
                parts.filter(file__kind=FileKind.CV).values_list("file__candidate", flat=True)
            )
            if len(owners) == 1 and not parts.filter(file__queued__isnull=False).exists():
                StoredFile.objects.filter(
                    pk__in=parts.filter(name=f"{mail}/{LETTER_NAME}").values("file"),
                    kind=FileKind.OTHER,
                    candidate=None,
                    owner_chosen=False,
                ).update(candidate=owners.pop())
