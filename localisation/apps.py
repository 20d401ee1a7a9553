from django.apps import AppConfig

from localisation import remembered, sentences
from localisation.numbers import localised


class LocalisationConfig(AppConfig):
    name = "localisation"

    def ready(self) -> None:
        sentences.translate_with(remembered, localised)
