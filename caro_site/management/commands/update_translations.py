from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.commands import makemessages


class Extract(makemessages.Command):
    """Also finds the rules' `Text(...)` and the scripts' `t(...)`."""

    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=Text", "--keyword=t"]
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]


class Command(BaseCommand):
    help = "Brings the catalogs in caro_site/locale in line with the code. Needs GNU gettext."

    def handle(self, *args: Any, **options: Any) -> None:
        catalogs = Path("caro_site/locale").resolve()
        if not catalogs.is_dir():
            raise CommandError("Run this at the top of a checkout.")
        settings.LOCALE_PATHS = [catalogs]
        for domain in ("django", "djangojs"):
            call_command(
                Extract(),
                domain=domain,
                all=True,
                ignore_patterns=["tests", "node_modules", "docs", "benchmarks", "examples"],
                no_location=True,
                no_wrap=True,
                no_obsolete=True,
            )
