from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class CareersConfig(AppConfig):
    name = "careers"
    verbose_name = gettext_lazy("Careers")
