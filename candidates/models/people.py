from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

NAME_LENGTH = 255


class Candidate(models.Model):
    """A person. The id is also their id in the pool index, and is never used again."""

    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # copied from the current CV
    search_name = models.CharField(max_length=NAME_LENGTH, blank=True)  # no case or accents
    email = models.CharField(max_length=NAME_LENGTH, blank=True)
    stated_sex = models.CharField(max_length=10, blank=True, db_default="")  # for counts alone
    sample = models.BooleanField(default=False)
    # Whether they may be offered to other vacancies: see candidates.people.pool_consent.
    in_pool = models.BooleanField(default=True, db_default=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_contact = models.DateTimeField(default=timezone.now, db_index=True)
    # Release 0.1.0 counted retention from this, which notes renewed too. An admin clears it.
    earlier_activity = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return self.name or _("Candidate %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("candidates:detail", args=[self.pk])


class MergeSuggestion(models.Model):
    """Two candidates who may be one person. Only a recruiter merges them."""

    class Reason(models.TextChoices):
        TEXT = "text", gettext_lazy("Their CVs are nearly identical")
        EMAIL = "email", gettext_lazy("They have an e-mail address in common")
        PHONE = "phone", gettext_lazy("They have the same name and phone number")
        NAME = (
            "name",
            gettext_lazy("They have the same name, and no e-mail address tells them apart"),
        )
        PAGE = (
            "page",
            gettext_lazy("The CV of one was added on the other's page, but has another name"),
        )
        CLAIM = (
            "claim",
            gettext_lazy("One applied with the other's name and address, and has not confirmed it"),
        )
        SPLIT = "split", gettext_lazy("They were one candidate before")

    earlier = models.ForeignKey(Candidate, models.CASCADE, related_name="+")
    later = models.ForeignKey(Candidate, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason)
    dismissed = models.BooleanField(default=False, db_index=True)
    dismissed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["earlier", "later"], name="one_suggestion")]

    def __str__(self) -> str:
        return f"Candidates {self.earlier_id} and {self.later_id}"


class ErasedKey(models.Model):
    """A hash that recognises an erased person in files that were sent before and read after.

    It is kept only while there are such files, unless it is `of_file`: the hash of one that was
    kept out. A backup may still hold that file unread.
    """

    key = models.BigIntegerField(db_index=True)
    of_file = models.BooleanField(default=False)
    erased_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Erased key {self.pk}"
