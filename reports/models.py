from django.db import models


class RegisterCount(models.Model):
    """What the register keeps of erased people and deleted offers: numbers, and no key or date."""

    year = models.PositiveSmallIntegerField()
    item = models.CharField(max_length=20)  # a key of reports.register.ITEMS
    sex = models.CharField(max_length=10, blank=True)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["year", "item", "sex"], name="one_register_count")
        ]

    def __str__(self) -> str:
        return f"{self.item} in {self.year}"
