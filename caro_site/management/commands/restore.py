from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from caro_site import environment
from caro_site.backups import failures, restoring
from caro_site.database import database_identity


class Command(BaseCommand):
    help = "Loads a backup into this site's database, SQLite or PostgreSQL. Stop the site first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="made by `caro backup`")
        parser.add_argument("--force", action="store_true", help="replace the data that is there")

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        with failures.explained(file):
            header = restoring.restore(file, force=force)
        self.stdout.write(f"Restored the site of {header.made_at} into {database_identity.name()}.")
        if environment.text("CARO_SECRET_KEY") not in ("", header.secret_key):
            self.stderr.write(
                "CARO_SECRET_KEY is not the backup's key, so everyone would be signed out. Before "
                f"serving, unset it or set it to the text of {settings.CARO_DATA_DIR}/secret-key."
            )
