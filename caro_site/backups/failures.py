"""Saying in one line why a backup or a restore failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError

from caro_site.backups.archive import BackupError
from caro_site.database import database_setup


@contextmanager
def explained(file: Path) -> Iterator[None]:
    try:
        with database_setup.explained():
            yield
    except BackupError as error:
        raise CommandError(" ".join(str(error).split())) from error
    except OSError as error:
        # A lock in the data folder may be at fault, and not the file.
        ours = error.filename and Path(error.filename).suffix == ".lock"
        culprit = error.filename if ours else file
        raise CommandError(f"Cannot use {culprit}: {error.strerror or error}.") from error
