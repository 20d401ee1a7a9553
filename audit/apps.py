from importlib import import_module
from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy

RECRUITER_GROUP = "Recruiter"


class AuditConfig(AppConfig):
    name = "audit"
    verbose_name = gettext_lazy("Oversight")

    def ready(self) -> None:
        import_module("audit.sign_in.signals")
        post_migrate.connect(self.add_recruiter_group, sender=self)

    def add_recruiter_group(self, using: str, **_: Any) -> None:
        apps.get_model("auth.Group").objects.using(using).get_or_create(name=RECRUITER_GROUP)
