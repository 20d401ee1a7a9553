from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation

from audit.log import Action, record
from candidates.models import Application
from localisation.sentences import storable
from reports.outcomes import outcomes_of
from reports.register import lines_by_year
from reports.spreadsheets import register_workbook


class Command(BaseCommand):
    help = "Write the recruitment register for an inspector, as Excel, with nothing withheld."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, such as register.xlsx")
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en")

    def handle(self, *_: Any, **options: Any) -> None:
        years = lines_by_year(outcomes_of(Application.objects.all(), {}), exact=True)
        with translation.override(options["language"]):
            data = register_workbook(years, None)
        try:
            with options["file"].open("xb") as file:
                file.write(data)
        except OSError as error:
            raise CommandError(error) from error
        record(
            None, Action.EXPORTED, detail=storable("recruitment register, with nothing withheld")
        )
