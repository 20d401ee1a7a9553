from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save
from django.utils.translation import gettext_lazy


class VocabularyConfig(AppConfig):
    name = "vocabulary"
    verbose_name = gettext_lazy("Vocabulary")

    def ready(self) -> None:
        post_migrate.connect(self.add_builtin_terms, sender=self)
        for model in self.get_models():
            if model.__name__ not in ("Shipped", "Stamp"):
                post_save.connect(self.mark_changed, sender=model)
                post_delete.connect(self.mark_changed, sender=model)

    def add_builtin_terms(self, **_: Any) -> None:
        from vocabulary.upgrade import sync_builtin_terms

        sync_builtin_terms()

    def mark_changed(self, sender: type, **_: Any) -> None:
        from vocabulary.models import Link, Stamp

        Stamp.renew("links" if sender is Link else "entries")
