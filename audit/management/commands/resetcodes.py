from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError

from audit.sign_in import codes


class Command(BaseCommand):
    help = "Remove an account's two-factor codes, when no admin can sign in to do it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> str:
        if not (account := User.objects.filter(username=username).first()):
            raise CommandError(f"There is no account called {username}.")
        if codes.reset(account, by=None):
            return f"{username} can now sign in without a code, and set codes up again."
        return f"{username} has no two-factor codes."
