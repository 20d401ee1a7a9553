"""Start Django for a command that needs the database."""

import os


def start_django() -> None:
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "recruit.settings")
    django.setup()
