from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy

from localisation.sentences import storable
from offers.weights import default_weights

PROFILE_NAMES = {"evidence": storable("Default"), "thesis": storable("Equal weights (thesis)")}


class OffersConfig(AppConfig):
    name = "offers"
    verbose_name = gettext_lazy("Offers")

    def ready(self) -> None:
        post_migrate.connect(self.add_default_profiles, sender=self)

    def add_default_profiles(self, using: str, **_: Any) -> None:
        profiles = self.get_model("WeightProfile")._default_manager.using(using)
        for method, name in PROFILE_NAMES.items():
            shares = default_weights(method).by_name().items()
            percents = {field: round(100 * share, 2) for field, share in shares}
            profiles.get_or_create(default_for=method, defaults={"name": name, **percents})
