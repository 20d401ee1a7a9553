"""Start Django for a command that needs the database."""

import os

from recruit.command_error import CommandError

_HOW_TO_MIGRATE = "Start Recruit, or run: recruit manage migrate"
_NOT_INSTALLED = "there is no installation at {} yet. " + _HOW_TO_MIGRATE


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
        raise CommandError(_NOT_INSTALLED.format(settings.DATA_DIR))


def explanation_of(error: Exception) -> str:
    """For a failure that lies in the installation, and not in the code. Otherwise empty."""
    from django.conf import settings
    from django.db import DatabaseError

    from audit.full_disk import is_disk_full

    if is_disk_full(error):
        return f"the disk is full ({error}). Free some space."
    if not isinstance(error, DatabaseError):
        return ""
    from recruit.migrating import is_up_to_date

    try:
        if not is_installed():
            return _NOT_INSTALLED.format(settings.DATA_DIR)
        return "" if is_up_to_date() else f"the database is not up to date. {_HOW_TO_MIGRATE}"
    except DatabaseError:
        return f"the database cannot be opened ({error})."
