from importlib import import_module

from django.apps import AppConfig


class RecruitConfig(AppConfig):
    name = "recruit"

    def ready(self) -> None:
        # Shared tasks need the application loaded; the package's own import must stay light.
        import_module("recruit.celery")
