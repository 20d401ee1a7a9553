from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy

from careers.messages.wording import BUILT_IN


class MessagesConfig(AppConfig):
    name = "careers.messages"
    label = "outbox"  # Django's own framework has taken "messages"
    verbose_name = gettext_lazy("Messages to applicants")

    def ready(self) -> None:
        post_migrate.connect(self.add_built_in_templates, sender=self)

    def add_built_in_templates(self, using: str, **_: Any) -> None:
        model = self.get_model("MessageTemplate")
        templates = model._default_manager.using(using)
        present = set(templates.values_list("kind", "language"))
        templates.bulk_create(
            model(kind=kind, language=language, **wording._asdict())
            for (kind, language), wording in BUILT_IN.items()
            if (kind, language) not in present
        )
