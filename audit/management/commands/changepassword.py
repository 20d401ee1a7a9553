import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.contrib.auth.models import User

from audit import passwords


class Command(changepassword.Command):
    help = "Reset an account's password, and revoke its API tokens."

    def handle(self, *args: Any, **options: Any) -> str | None:
        done = super().handle(*args, **options)
        account = User.objects.get(username=options["username"] or getpass.getuser())
        passwords.after_change(account, by=None)
        return done
