from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from caro_site.backups import failures, saving
from caro_site.database import database_identity


class Command(BaseCommand):
    help = "Copies the site's data and secret key to a file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an older backup of this database is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with failures.explained(file):
            rows = saving.save(file)
        self.stdout.write(f"Saved {rows:,} rows of {database_identity.name()} to {file}.")
        self.stdout.write("It holds the secret key: keep it safe.")
