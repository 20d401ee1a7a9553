import uuid

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from candidates.models import Application, Submission
from careers.messages.wording import Kind, Language, Wording, filled, unknown_placeholders

LONGEST_SUBJECT = 200
LONGEST_BODY = 10_000
LONGEST_ADDRESS = 320


class State(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("message", "Waiting")
    SENDING = "sending", pgettext_lazy("message", "Being sent")
    SENT = "sent", pgettext_lazy("message", "Sent")
    FAILED = "failed", pgettext_lazy("message", "Not delivered")
    UNKNOWN = "unknown", pgettext_lazy("message", "May not have been sent")
    BY_HAND = "by_hand", pgettext_lazy("message", "For you to send")
    CANCELLED = "cancelled", pgettext_lazy("message", "Cancelled")


class Message(models.Model):
    """One mail to one applicant. The row is also its job in the queue."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="messages")
    batch = models.UUIDField(default=uuid.uuid4, db_index=True)  # written in one action
    author = models.CharField(max_length=150, blank=True)  # empty for the acknowledgement
    created_at = models.DateTimeField(default=timezone.now)

    kind = models.CharField(max_length=20, choices=Kind)
    language = models.CharField(max_length=2, choices=Language)
    sender = models.CharField(max_length=LONGEST_ADDRESS, blank=True)
    recipient = models.CharField(max_length=LONGEST_ADDRESS)
    # Kept apart from their values, so that blind review can leave the name out.
    subject = models.CharField(max_length=LONGEST_SUBJECT)
    body = models.TextField()
    values = models.JSONField(default=dict)
    message_id = models.CharField(max_length=400, unique=True)
    in_reply_to = models.CharField(max_length=400, blank=True)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    due_at = models.DateTimeField(default=timezone.now)  # once it is sending, since when
    attempts = models.PositiveSmallIntegerField(default=0)
    problem = models.TextField(blank=True)  # never names the applicant
    server_reply = models.TextField(blank=True)  # may hold their address
    sent_at = models.DateTimeField(null=True)
    settled_by = models.CharField(max_length=150, blank=True)  # who cancelled it or sent it by hand

    submission = models.ForeignKey(Submission, models.SET_NULL, null=True, related_name="+")
    declined_at = models.DateTimeField(null=True)  # of the decision that it announces

    calendar_uid = models.UUIDField(null=True, db_index=True)
    sequence = models.PositiveIntegerField(default=0)
    starts_at = models.DateTimeField(null=True)
    minutes = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(fields=["state", "due_at"], name="message_queue"),
            models.Index(fields=["sent_at", "author", "application"], name="sent_messages"),
        ]

    def __str__(self) -> str:
        return f"Message {self.pk}"

    def text(self, **replaced: str) -> Wording:
        return filled(Wording(self.subject, self.body), self.values | replaced)


class Reply(models.Model):
    """A mail in answer to a message."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="replies")
    # Whose acknowledgement it answers.
    submission = models.ForeignKey(Submission, models.SET_NULL, null=True, related_name="+")
    sender = models.CharField(max_length=LONGEST_ADDRESS)
    subject = models.CharField(max_length=LONGEST_SUBJECT)
    text = models.TextField()
    attendance = models.CharField(max_length=50, blank=True)  # what their calendar answered
    created_at = models.DateTimeField(default=timezone.now)
    unread = models.BooleanField(default=True, db_index=True)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "replies"

    def __str__(self) -> str:
        return f"Reply {self.pk}"


class OwedAcknowledgement(models.Model):
    """It waits until the submission's file is read, and has made an application."""

    submission = models.OneToOneField(Submission, models.CASCADE, related_name="+")
    in_reply_to = models.CharField(max_length=400, blank=True)
    due_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Acknowledgement of submission {self.submission_id}"


class AcknowledgedAddress(models.Model):
    """Keyed hashes, kept for a week. They outlast erasure, or erasing would lift the limits."""

    address = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Acknowledged address {self.pk}"


class MessageTemplate(models.Model):
    kind = models.CharField(pgettext_lazy("message", "kind"), max_length=20, choices=Kind)
    language = models.CharField(
        pgettext_lazy("message", "language"), max_length=2, choices=Language
    )
    subject = models.CharField(pgettext_lazy("message", "subject"), max_length=LONGEST_SUBJECT)
    body = models.TextField(pgettext_lazy("message", "text"), max_length=LONGEST_BODY)

    class Meta:
        ordering = ["pk"]
        verbose_name = pgettext_lazy("message", "template")
        verbose_name_plural = pgettext_lazy("message", "templates")
        constraints = [models.UniqueConstraint(fields=["kind", "language"], name="one_template")]

    def __str__(self) -> str:
        return _("%(kind)s, in %(language)s") % {
            "kind": self.get_kind_display(),
            "language": self.get_language_display(),
        }

    def clean(self) -> None:
        found = {
            name: unknown_placeholders(self.kind, getattr(self, name)) for name in Wording._fields
        }
        if errors := {name: error for name, error in found.items() if error}:
            raise ValidationError(errors)

    @property
    def wording(self) -> Wording:
        return Wording(self.subject, self.body)


class SendingRules(models.Model):
    """One row."""

    decline_delay_hours = models.PositiveSmallIntegerField(
        gettext_lazy("hours that a decline waits"),
        default=24,
        validators=[MaxValueValidator(30 * 24)],
        help_text=gettext_lazy(
            "Until it goes out, undoing the decision cancels the message. "
            "Messages that already wait keep their time."
        ),
    )
    acknowledge = models.BooleanField(
        gettext_lazy("acknowledge applications automatically"),
        default=True,
        help_text=gettext_lazy(
            "The acknowledgement also carries the link by which an address is confirmed."
        ),
    )

    class Meta:
        verbose_name = verbose_name_plural = gettext_lazy("sending rules")

    def __str__(self) -> str:
        return _("Sending rules")

    @classmethod
    def read(cls) -> "SendingRules":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class MailServer(models.Model):
    """Whether a worker is talking to the SMTP or the IMAP server."""

    protocol = models.CharField(max_length=4, primary_key=True)
    busy_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.protocol
