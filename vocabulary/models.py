from uuid import uuid4

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from vocabulary.lexicon.table import DEFAULT_SHARE, MAX_NAME_LENGTH
from vocabulary.lexicon.terms import KINDS, Kind
from vocabulary.text.levels import DEGREE_LABELS

LEVELS = [(level.value, _(label)) for level, label in DEGREE_LABELS.items()]


class Entry(models.Model):
    """A term of any kind. Fields of spellings hold one to a line."""

    KIND: Kind

    kind = models.CharField(max_length=12, choices=[(kind, kind) for kind in KINDS])
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    aliases = models.TextField(
        _("aliases"),
        blank=True,
        help_text=_(
            "Other names for the same thing, one to a line. Letter case, accents and "
            "hyphens do not matter; nor, outside technologies, do gender and plural."
        ),
    )
    ambiguous = models.TextField(
        _("ordinary words"),
        blank=True,
        help_text=_(
            "Spellings that are also everyday words, such as Go or Spring, one to a line. "
            "They count only with these capitals or in a list of technologies."
        ),
    )
    narrower = models.TextField(
        _("narrower kinds"),
        blank=True,
        help_text=_(
            "One kind to a line, with = between its names: Chemistry Teacher = Professor de "
            "Química. Each shows this term, but this term only partly meets an offer that asks for"
            " it."
        ),
    )
    group = models.CharField(_("group"), max_length=MAX_NAME_LENGTH, blank=True)
    family = models.CharField(
        pgettext_lazy("of technologies", "family"),
        max_length=MAX_NAME_LENGTH,
        blank=True,
        help_text=_("Technologies of one family, such as “message broker”, count as similar."),
    )
    level = models.PositiveSmallIntegerField(_("level"), choices=LEVELS, null=True)
    vague = models.BooleanField(
        _("vague"),
        default=False,
        help_text=_("The name alone says little, as with “Consultant” or “Diploma”."),
    )
    regulated = models.BooleanField(
        _("regulated"),
        default=False,
        help_text=_(
            "Only a qualified person may hold it, so an assistant’s, a trainee’s or a "
            "student’s title never counts as this role."
        ),
    )
    imported = models.BooleanField(_("from ESCO or O*NET"), default=False)
    imported_aliases = models.TextField(_("aliases from ESCO or O*NET"), blank=True)
    source = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)

    class Meta:
        ordering = ["name"]
        verbose_name = _("term")
        constraints = [models.UniqueConstraint(fields=["kind", "name"], name="one_term_a_name")]

    def __str__(self) -> str:
        return self.name


class Role(Entry):
    KIND = "role"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "role")
        verbose_name_plural = pgettext_lazy("list", "roles")


class Technology(Entry):
    KIND = "technology"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "technology")
        verbose_name_plural = pgettext_lazy("list", "technologies")


class Area(Entry):
    KIND = "area"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "area of study")
        verbose_name_plural = pgettext_lazy("list", "areas of study")


class Degree(Entry):
    KIND = "degree"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "degree")
        verbose_name_plural = pgettext_lazy("list", "degrees")


class Language(Entry):
    KIND = "language"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "language")
        verbose_name_plural = pgettext_lazy("list", "languages")


class Skill(Entry):
    KIND = "skill"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "skill")
        verbose_name_plural = pgettext_lazy("list", "skills")


class Licence(Entry):
    KIND = "licence"

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "licence")
        verbose_name_plural = pgettext_lazy("list", "licences")


class UnknownTerm(Entry):
    """Gives the page of terms that the lists lack a place in the admin; candidates serves it."""

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("list", "unknown term")
        verbose_name_plural = pgettext_lazy("list", "unknown terms")


class Relation(models.TextChoices):
    """Named as the fields of a Term."""

    RELATED = "related"
    IMPLIES = "implies"
    TYPICAL = "typical"
    LICENCES = "licences"
    CERTIFIES = "certifies"


class Link(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="links")
    relation = models.CharField(max_length=12, choices=Relation, default=Relation.RELATED)
    target = models.ForeignKey(Entry, models.CASCADE, related_name="+", verbose_name=_("name"))
    share = models.FloatField(
        pgettext_lazy("of the points", "share"),
        default=DEFAULT_SHARE,
        validators=[MinValueValidator(0), MaxValueValidator(1)],
        help_text=_("From 0 (nothing) to 1 (as good as what was asked)."),
    )

    class Meta:
        verbose_name = pgettext_lazy("between terms", "link")
        verbose_name_plural = pgettext_lazy("between terms", "links")
        constraints = [
            models.UniqueConstraint(fields=["entry", "relation", "target"], name="one_link_a_pair")
        ]

    def __str__(self) -> str:
        return f"{self.entry} → {self.target}"


class Shipped(models.Model):
    """What earlier versions shipped for a term, so that an upgrade can tell an admin's edits."""

    kind = models.CharField(max_length=12)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    term = models.TextField()

    def __str__(self) -> str:
        return self.name


class Stamp(models.Model):
    """The one row that tells every process whether its lexicon is current.

    Stamps are random, since a counter would repeat itself after a rollback or a restore.
    """

    entries = models.UUIDField(default=uuid4)
    links = models.UUIDField(default=uuid4)
    builtin = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return "vocabulary stamp"

    @classmethod
    def renew(cls, *fields: str) -> None:
        if not cls.objects.filter(pk=1).update(**{field: uuid4() for field in fields}):
            cls.objects.get_or_create(pk=1)
