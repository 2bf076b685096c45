"""Saying in one line why a backup or a restore failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError

from caro_site import database_setup
from caro_site.backups.archive import BackupError


@contextmanager
def explained(file: Path) -> Iterator[None]:
    try:
        with database_setup.explained():
            yield
    except BackupError as error:
        raise CommandError(" ".join(str(error).split())) from error
    except OSError as error:
        # The culprit may be a lock in the data folder, or the folder that should hold the file.
        culprit = f" ({error.filename})" if error.filename not in (None, str(file)) else ""
        raise CommandError(f"Cannot use {file}: {error.strerror or error}{culprit}.") from error
