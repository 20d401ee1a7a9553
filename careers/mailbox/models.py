from django.db import models
from django.utils import timezone

from candidates.models import Submission, Upload
from careers.messages.models import LONGEST_ADDRESS, LONGEST_SUBJECT, Reply


class Bookmark(models.Model):
    """One row: how far the mailbox has been read, and how that last went."""

    folder = models.TextField(blank=True)  # see careers.mail_servers.imap.Folder.identity
    last_uid = models.BigIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)  # at the mail after it
    read_at = models.DateTimeField(null=True)
    problem = models.TextField(blank=True)
    paused_until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Read up to {self.last_uid}"

    @classmethod
    def read(cls) -> "Bookmark":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class Stage(models.TextChoices):
    READING = "reading"  # its files are in the queue
    TRAY = "tray"
    FILED = "filed"
    REPLY = "reply"
    SET_ASIDE = "set_aside"  # a bounce, an absence notice, or one removed from the tray
    ERASED = "erased"  # since the backup that was restored


class TakenMail(models.Model):
    """That a mail was taken. It names nobody, and outlasts erasure so that the mail stays out."""

    digest = models.CharField(max_length=64, unique=True)
    received_at = models.DateTimeField()
    stage = models.CharField(max_length=10, choices=Stage, db_index=True)
    upload = models.OneToOneField(Upload, models.SET_NULL, null=True, related_name="+")
    reply = models.OneToOneField(Reply, models.SET_NULL, null=True, related_name="+")
    remark = models.TextField(blank=True)  # why it has no offer, or could not be read
    sorted_at = models.DateTimeField(null=True, db_index=True)  # by a recruiter

    def __str__(self) -> str:
        return f"Mail {self.pk}"


class Heading(models.Model):
    """What the tray shows of a mail, and whom it may answer. It goes with the mail's first CV."""

    mail = models.OneToOneField(TakenMail, models.CASCADE, related_name="heading")
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="+")
    sender_name = models.CharField(max_length=LONGEST_SUBJECT)
    sender = models.CharField(max_length=LONGEST_ADDRESS)
    subject = models.CharField(max_length=LONGEST_SUBJECT)
    opening = models.TextField()
    answer_to = models.CharField(max_length=LONGEST_ADDRESS)  # empty where RFC 3834 forbids it
    message_id = models.CharField(max_length=400)
    may_acknowledge = models.BooleanField()
    is_reply_text = models.BooleanField(default=False)  # a reply's body, read in case it is a CV

    class Meta:
        verbose_name = "mail heading"

    def __str__(self) -> str:
        return f"Heading of mail {self.mail_id}"
