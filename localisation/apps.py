from django.apps import AppConfig
from django.utils import translation

from localisation import sentences
from localisation.numbers import localised


class LocalisationConfig(AppConfig):
    name = "localisation"

    def ready(self) -> None:
        sentences.translate_with(translation, localised)
