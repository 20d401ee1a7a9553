"""Start Django for a command that needs the database."""

import os

from recruit.cli import CommandError


def start_django() -> None:
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "recruit.settings")
    django.setup()
    from recruit.disk import give_up_reserve_if_needed

    give_up_reserve_if_needed()


def is_installed() -> bool:
    """A command may run before Recruit has ever been started."""
    from django.db import connection

    return bool(connection.introspection.table_names())


def open_installation() -> None:
    """Start Django for a command that has nothing to do without existing data."""
    from django.conf import settings

    start_django()
    if not is_installed():
        raise CommandError(
            f"there is no installation at {settings.DATA_DIR} yet. "
            "Start Recruit, or run: recruit manage migrate"
        )
