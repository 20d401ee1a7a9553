from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from offers.models import Offer


class Company(models.Model):
    """One row: whose careers pages these are, and what they allow."""

    name = models.CharField(pgettext_lazy("company", "name"), max_length=100, blank=True)
    about = models.TextField(pgettext_lazy("company", "about"), blank=True, max_length=1000)
    website = models.URLField(pgettext_lazy("company", "website"), blank=True)
    contact = models.EmailField(gettext_lazy("address for privacy questions"), blank=True)
    country = models.CharField(
        pgettext_lazy("company", "country"),
        max_length=2,
        blank=True,
        validators=[RegexValidator(r"^[A-Z]{2}\Z", gettext_lazy("Give two capitals, such as PT."))],
    )
    colour = models.CharField(
        pgettext_lazy("company", "colour"),
        max_length=7,
        default="#1f5fbf",
        validators=[
            RegexValidator(r"^#[0-9a-fA-F]{6}\Z", gettext_lazy("Give a colour such as #1f5fbf."))
        ],
    )
    asks_sex = models.BooleanField(gettext_lazy("ask for applicants' sex"), default=True)
    hourly_limit = models.PositiveIntegerField(
        gettext_lazy("applications an hour"), default=1000, validators=[MinValueValidator(1)]
    )
    hourly_client_limit = models.PositiveIntegerField(
        gettext_lazy("applications an hour from one network address"),
        default=60,
        validators=[MinValueValidator(1)],
    )
    # By language. What is missing here has the built-in wording.
    notices = models.JSONField(default=dict, blank=True)
    consents = models.JSONField(default=dict, blank=True)
    logo_digest = models.CharField(max_length=16, blank=True)
    logo = models.BinaryField(default=b"")  # a PNG; last, since SQLite reads a row from its start

    class Meta:
        verbose_name = verbose_name_plural = gettext_lazy("company and careers pages")

    def __str__(self) -> str:
        return _("Company and careers pages")

    @classmethod
    def read(cls) -> "Company":
        return cls.objects.defer("logo").filter(pk=1).first() or cls(pk=1)

    @classmethod
    def public(cls) -> "Company":
        """Until an offer has been published, not even the company's name is."""
        return cls.read() if Offer.objects.filter(published_at__isnull=False).exists() else cls()
