from decimal import Decimal
from functools import lru_cache
from typing import Any

import msgspec
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from offers.repeats import without_repeats
from offers.spec import OfferSpec
from offers.weights import (
    EQUAL_SHARES,
    GROUPS,
    PARTS,
    SECTIONS,
    Shares,
    Weights,
    normalised,
    section_label,
)

DEFAULT_METHOD = "evidence"
MAX_DESCRIPTION = 50_000
SHOWN_RANGE = [MinValueValidator(1), MaxValueValidator(200)]
CURRENCY = RegexValidator(r"^[A-Z]{3}\Z", _("Give three capitals, such as EUR."))
# What its public page shows, beside the title and the description.
POSTING_FIELDS = (
    "place", "remote", "contract", "pay_min", "pay_max", "pay_currency", "pay_period",
)  # fmt: skip


def _weight(name: str) -> "models.FloatField[float, float]":
    share = Weights(EQUAL_SHARES).by_name()[name]
    label = lazy(section_label, str)(name)
    return models.FloatField(label, default=round(100 * share), validators=[MinValueValidator(0)])


def _pay(label: Any) -> "models.DecimalField[Decimal | None, Decimal | None]":
    positive = [MinValueValidator(Decimal("0.01"))]
    return models.DecimalField(
        label, max_digits=11, decimal_places=2, null=True, blank=True, validators=positive
    )


class WeightProfile(models.Model):
    name = models.CharField(_("name"), max_length=100, unique=True)
    default_for = models.CharField(max_length=20, blank=True, editable=False)  # a method
    requirements = _weight("requirements")
    focus = _weight("focus")
    duties = _weight("duties")
    level = _weight("level")
    experience = _weight("experience")
    education = _weight("education")
    languages = _weight("languages")
    technologies = _weight("technologies")
    programming_languages = _weight("programming_languages")
    databases = _weight("databases")
    operating_systems = _weight("operating_systems")
    tools = _weight("tools")
    limit = models.PositiveSmallIntegerField(
        _("candidates to show"), default=5, validators=SHOWN_RANGE
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = _("weight profile")
        verbose_name_plural = _("weight profiles")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        """Check each set of weights, and scale each to 100."""
        for names in (PARTS, SECTIONS, GROUPS):
            try:
                shares = self._shares(names)
            except ValueError as error:
                raise ValidationError(str(error)) from error
            for name, share in zip(names, shares, strict=True):
                setattr(self, name, round(100 * share, 2))

    @property
    def weights(self) -> Weights:
        return Weights(*map(self._shares, (SECTIONS, GROUPS, PARTS)))

    def _shares(self, names: tuple[str, ...]) -> Shares:
        first, second, third, fourth = (getattr(self, name) for name in names)
        return normalised((first, second, third, fourth))


class OfferQuerySet(models.QuerySet["Offer"]):
    def open(self) -> "OfferQuerySet":
        return self.filter(closed_at=None)

    def public(self) -> "OfferQuerySet":
        return self.open().filter(published=True)


class Contract(models.TextChoices):
    PERMANENT = "permanent", _("Permanent")
    FIXED_TERM = "fixed_term", _("Fixed term")
    PART_TIME = "part_time", _("Part time")
    FREELANCE = "freelance", _("Freelance")
    INTERNSHIP = "internship", _("Internship")


class PayPeriod(models.TextChoices):
    YEAR = "year", _("A year")
    MONTH = "month", _("A month")
    DAY = "day", _("A day")
    HOUR = "hour", _("An hour")


@lru_cache(maxsize=512)
def _read_spec(fields: bytes) -> OfferSpec:
    return without_repeats(msgspec.json.decode(fields, type=OfferSpec))  # 0.1.0 stored repeats


class Offer(models.Model):
    title = models.CharField(max_length=200)
    description = models.TextField(blank=True, max_length=MAX_DESCRIPTION)
    requirements = models.JSONField(default=dict, blank=True)
    method = models.CharField(max_length=200, default=DEFAULT_METHOD)
    profile = models.ForeignKey(WeightProfile, models.PROTECT, verbose_name=_("weight profile"))
    own_weights = models.JSONField(null=True, blank=True)  # saved from the sliders
    limit = models.PositiveSmallIntegerField(
        _("candidates to show"), null=True, blank=True, validators=SHOWN_RANGE
    )
    blind = models.BooleanField(_("blind review"), default=False)
    shared_with = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="shared_offers"
    )
    sample = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)  # so that two editors notice each other
    created_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True, blank=True)

    published = models.BooleanField(default=False)  # on the careers pages, while it is open
    published_at = models.DateTimeField(null=True, blank=True)  # for the first time
    place = models.CharField(max_length=100, blank=True)
    remote = models.BooleanField(default=False)
    contract = models.CharField(_("kind of contract"), max_length=20, choices=Contract, blank=True)
    pay_min = _pay(_("pay from"))
    pay_max = _pay(_("pay up to"))
    pay_currency = models.CharField(
        _("currency"), max_length=3, default="EUR", validators=[CURRENCY]
    )
    pay_period = models.CharField(
        pgettext_lazy("by the year or hour", "paid"),
        max_length=10,
        choices=PayPeriod,
        default=PayPeriod.YEAR,
    )

    objects = OfferQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.profile_id is None:
            self.profile = default_profile(self.method)
        if self.published and not self.published_at:
            self.published_at = timezone.now()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("scoring:ranking", args=[self.pk])

    def clean(self) -> None:
        if self.pay_min and self.pay_max and self.pay_min > self.pay_max:
            raise ValidationError({"pay_max": _("The pay range ends below its start.")})

    @property
    def is_public(self) -> bool:
        return self.published and not self.closed_at

    @property
    def spec(self) -> OfferSpec:
        fields = {**self.requirements, "title": self.title, "description": self.description}
        return _read_spec(msgspec.json.encode(fields))

    @spec.setter
    def spec(self, spec: OfferSpec) -> None:
        fields = msgspec.json.decode(msgspec.json.encode(spec))
        self.title, self.description = fields.pop("title"), fields.pop("description")
        self.requirements = fields

    @property
    def weights(self) -> Weights:
        if self.own_weights:
            return msgspec.convert(self.own_weights, Weights)
        return self.profile.weights

    def choose(self, method: str, profile: WeightProfile) -> None:
        """Another profile replaces the offer's own weights, unless it only follows the method."""
        follows_method = method != self.method and profile == default_profile(method)
        if profile.pk != self.profile_id and not follows_method:
            self.own_weights = None
        self.method, self.profile = method, profile

    @property
    def top(self) -> int:
        return self.limit or self.profile.limit


class QuestionQuerySet(models.QuerySet["Question"]):
    def asked(self) -> "QuestionQuerySet":
        return self.filter(removed=False)


class Question(models.Model):
    """What an offer's application form asks. The answers that it accepts stay private."""

    class Kind(models.TextChoices):
        YES_NO = "yes_no", _("Yes or no")
        CHOICE = "choice", pgettext_lazy("kind of answer", "Choice")
        NUMBER = "number", pgettext_lazy("kind of answer", "Number")
        TEXT = "text", _("Short text")

    offer = models.ForeignKey(Offer, models.CASCADE, related_name="questions")
    position = models.PositiveSmallIntegerField(default=0)
    text = models.CharField(_("question"), max_length=200)
    kind = models.CharField(_("answer"), max_length=10, choices=Kind, default=Kind.YES_NO)
    choices = models.JSONField(default=list, blank=True)
    required = models.BooleanField(default=True)
    # A knock-out: one of these answers, or a number outside these bounds, sets someone apart.
    failing = models.JSONField(default=list, blank=True)
    least = models.FloatField(null=True, blank=True)
    most = models.FloatField(null=True, blank=True)
    removed = models.BooleanField(default=False)  # no longer asked, and kept for its answers

    objects = QuestionQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.text

    @property
    def options(self) -> list[str]:
        """The answers to choose from, as they are stored."""
        return ["yes", "no"] if self.kind == self.Kind.YES_NO else list(self.choices)

    @property
    def is_knockout(self) -> bool:
        return bool(self.failing) or self.least is not None or self.most is not None


def default_profile(method: str) -> WeightProfile:
    return WeightProfile.objects.get(default_for="thesis" if method == "thesis" else DEFAULT_METHOD)
